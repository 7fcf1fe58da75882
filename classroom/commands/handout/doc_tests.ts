// Runs in a handout, under `deno test --doc`. Deno names an example by its line numbers alone, so
// this gives each one its function's name, and shows it when it fails. It imports nothing.

export interface Lesson {
  readonly language: "fr" | "en";
  /** The pupil's module. */
  readonly file: string;
  /** What a starter throws. */
  readonly notWritten: string;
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

/** The end of a doc comment, and the name that follows it. That of a method is indented. */
const DECLARATION =
  /\*\/\s*?^([ \t]*)(?:(?:export|default|abstract|async|static|public|protected|override|function|class|const|let|get|set)[\s*]+)*\*?(?:\[Symbol\.)?([\p{ID_Continue}$]+)/gmu;
const ONLY_THROWS = /^(?:(?!\{$)[^])*\{\s*(?:super\(.*\s*)?throw new Error\("(.*)"\);\s*\}/m;

interface Declaration {
  readonly name: string;
  readonly line: number;
  readonly isUnwritten: boolean;
}

/** Deno cannot read the accents of a file that an editor saved as "ANSI". */
const inAscii = (text: string): string => text.replace(/\P{ASCII}/gu, "");

function declarationsIn(source: string, notWritten: string): Declaration[] {
  return [...source.matchAll(DECLARATION)].map(({ 1: indent, 2: name, index }) => {
    const before = source.slice(0, index), [code] = source.slice(index).split("/**");
    const owner = indent && [...before.matchAll(/^[\w ]*\bclass (\S+?)[\s<{]/gm)].at(-1)?.[1];
    const thrown = code.match(ONLY_THROWS);
    return {
      name: owner ? `${owner}.${name}` : name,
      line: before.split("\n").length,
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
  const declarations = declarationsIn(source, notWritten);
  const left = declarations
    .filter(({ name, isUnwritten }) => isUnwritten && !bonuses.includes(name));
  const { test } = Deno;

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
        fn: () => Promise.reject(plainError(words.left(left.map(({ name }) => name).join(", ")))),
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
