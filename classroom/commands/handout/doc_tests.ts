// Runs in a handout, under `deno test --doc`. Deno names an example by its line numbers alone, so
// this gives each one its function's name, and shows it when it fails. It imports nothing.

export interface Lesson {
  readonly language: "fr" | "en";
  /** The pupil's module. */
  readonly file: string;
  /** What a starter throws. */
  readonly notWritten: string;
  readonly exercises: readonly string[];
  readonly bonuses: readonly string[];
}

type Example = (context: Deno.TestContext) => unknown;

const WORDS = {
  fr: {
    fails: (name: string) => `Pour ${name}, cet exemple échoue :`,
    thrownAt: (name: string, line: string) => `(dans ${name}, ligne ${line})`,
    left: (names: string) => `Il reste à écrire : ${names}.`,
  },
  en: {
    fails: (name: string) => `This example of ${name} fails:`,
    thrownAt: (name: string, line: string) => `(in ${name}, line ${line})`,
    left: (names: string) => `Still to write: ${names}.`,
  },
};

const TEXT_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\/[ \t]*/g;
/** The name that a line declares. That of a method is indented, and needs no keyword. */
const DECLARATION =
  /^([ \t]*)((?:(?:export|default|abstract|async|static|public|protected|override|function|class|const|let|get|set)[\s*]+)*)\*?(?:\[Symbol\.)?([\p{ID_Continue}$]+)/u;
const ONLY_THROWS = /^(?:(?!\{$)[^])*\{\s*(?:super\(.*\s*)?throw new Error\("(.*)"\);\s*\}/m;

interface Declaration {
  readonly name: string;
  /** Where its doc comment ends. */
  readonly line: number;
  readonly isUnwritten: boolean;
}

/** Deno cannot read the accents of a file that an editor saved as "ANSI". */
const inAscii = (text: string): string => text.replace(/\P{ASCII}/gu, "");

/** What each doc comment is about. A pupil may have put comments, constants or helpers in between. */
function declarationsIn(source: string, { notWritten, exercises }: Lesson): Declaration[] {
  const lineAt = (index: number): number => source.slice(0, index).split("\n").length;
  const docs = [...source.matchAll(TEXT_OR_COMMENT)].filter(([text]) => text.startsWith("/**"))
    .map(({ 0: text, index }) => ({ text, line: lineAt(index + text.length) }));
  const lines = source
    .replace(TEXT_OR_COMMENT, (text) => text.startsWith("/") ? text.replace(/[^\n]/g, "") : text)
    .split("\n").map((line) => line.trimEnd());
  const heads = lines.flatMap((text, at) => {
    const [, indent, keywords, name] = text.match(DECLARATION) ?? [];
    return name && (indent || keywords) ? [{ indent, name, line: at + 1 }] : [];
  });
  return docs.flatMap(({ text, line }) => {
    const below = heads.filter((head) => head.line >= line), [first] = below;
    if (!first) return [];
    const isCalled = ({ name }: { name: string }): boolean =>
      text.split(/[^\p{ID_Continue}$(]|(?<=\()/u).includes(`${name}(`);
    const exercise = below.find(({ indent, name }) => !indent && exercises.includes(name));
    const isAstray = !first.indent && exercise && isCalled(exercise) && !isCalled(first);
    const { indent, name, line: start } = isAstray ? exercise : first;
    const end = docs.find((doc) => doc.line > start)?.line ?? Infinity;
    const before = lines.slice(0, start).join("\n"),
      code = lines.slice(start - 1, end - 1).join("\n");
    const owner = indent && [...before.matchAll(/^[\w ]*\bclass (\S+?)[\s<{]/gm)].at(-1)?.[1];
    const thrown = code.match(ONLY_THROWS);
    return {
      name: owner ? `${owner}.${name}` : name,
      line,
      isUnwritten: (thrown?.index === 0 && inAscii(thrown[1]) === inAscii(notWritten)) ||
        code.includes("_TODO_"),
    };
  });
}

/** An error that shows as its message alone. */
function plainError(message: string): Error {
  const limit = Error.stackTraceLimit;
  Error.stackTraceLimit = 0;
  const error = Object.assign(new Error(message), { name: "" });
  Error.stackTraceLimit = limit;
  return error;
}

/** The line of Deno's own copy of an example that a stack trace goes through. */
const lineInCopy = (stack = ""): number =>
  Number([...stack.matchAll(/#.*:(\d+):\d+/g)].at(-1)?.[1]);

const beginsStatement = (line: string): boolean => /^(?!\/\/)[^\s)\]}.]/.test(line);

/** Deno's copy is laid out anew, so the statement that failed is found by counting. */
function withArrow(lines: readonly string[], copy: string, failedLine: number): string[] {
  const inCopy = copy.split("\n").slice(1, -1);
  const indent = inCopy[0]?.search(/\S/);
  const startsOf = (all: readonly string[]): number[] =>
    all.flatMap((line, index) => beginsStatement(line) ? [index] : []);
  const [own, copied] = [lines, inCopy.map((line) => line.slice(indent))].map(startsOf);
  const failed = own.length === copied.length
    ? own[copied.findLastIndex((start) => start < failedLine)]
    : undefined;
  return lines.map((line, index) => `${index === failed ? "→" : " "} ${line}`);
}

/** `source` is the text of the lesson's file. The examples of any other are left as they are. */
export function nameExamples(lesson: Lesson, source: string): void {
  const { file, notWritten, bonuses } = lesson, words = WORDS[lesson.language];
  const declarations = declarationsIn(source, lesson);
  const left = declarations
    .filter(({ name, isUnwritten }) => isUnwritten && !bonuses.includes(name));
  const namesLeft = [...new Set(left.map(({ name }) => name))], { test } = Deno;

  function causeOf(error: unknown): string {
    if (!(error instanceof Error)) return String(error);
    const frames = [...(error.stack ?? "").matchAll(/at (\S+) \((file:[^#\n]*):(\d+):\d+\)/g)];
    const [, name, , line] = frames.find(([, , url]) => decodeURI(url).endsWith(`/${file}`)) ?? [];
    return name ? `${error.message} ${words.thrownAt(name, line)}` : error.message;
  }

  function register(title: string, example: Example, ...rest: unknown[]): void {
    const [, url = "", first, end] = `${title}`.match(/^(file:.*)#(\d+)-(\d+)\.ts$/) ?? [];
    const owner = declarations.find(({ line }) => line >= Number(first));
    if (!owner || !decodeURI(url).endsWith(`/${file}`)) {
      return Reflect.apply(test, Deno, [title, example, ...rest]);
    }
    if (owner.isUnwritten) {
      // The first one fails for all, so that unfinished work is never said to be "ok".
      const name = `${owner.name}${bonuses.includes(owner.name) ? " (bonus)" : ""}, ${notWritten}`;
      return test({
        name,
        ignore: owner !== left[0],
        fn: () => Promise.reject(plainError(words.left(namesLeft.join(", ")))),
      });
    }
    const start = lineInCopy(new Error().stack);
    const lines = source.split(/\r?\n/).slice(Number(first), Number(end) - 2)
      .map((line) => line.replace(/^\s*\* ?/, "")).filter((line) => !line.startsWith("import "));
    test(owner.name, async (context) => {
      try {
        await example(context);
      } catch (error) {
        const shown = withArrow(lines, String(example), lineInCopy(Object(error).stack) - start);
        throw plainError([words.fails(owner.name), ...shown, causeOf(error)].join("\n"));
      }
    });
  }
  Object.defineProperty(Deno, "test", { value: Object.assign(register, test) });
}
