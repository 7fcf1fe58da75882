// Reads the doc comment of a project's author: its prose, its tags and its examples.
import { type ExampleImport, importsIn, withoutImports } from "./example_imports.ts";

export interface Tag {
  readonly name: string;
  readonly text: string;
  readonly line: number;
  /** A word comes just before it on its line, so it may be only a mention. */
  readonly isInSentence: boolean;
}

export interface Example {
  readonly title: string;
  /** Blank lines stand for its imports, so that its lines still count from `line`. */
  readonly code: string;
  readonly imports: readonly ExampleImport[];
  readonly isHidden: boolean;
  readonly line: number;
}

export interface Fence {
  /** What follows its opening mark. */
  readonly info: string;
  readonly line: number;
  readonly isClosed: boolean;
}

export interface Doc {
  readonly line: number;
  /** The Markdown before the first tag, without its examples. */
  readonly prose: string;
  readonly tags: readonly Tag[];
  readonly examples: readonly Example[];
  /** The fence that follows `@starter`. */
  readonly starter?: string;
  /** The lines that pupils see: no hidden example, no import, and no tag of ours. */
  readonly shown: readonly string[];
  /** As it is written: its fences, and the lines outside them. */
  readonly fences: readonly Fence[];
  readonly lines: readonly { readonly text: string; readonly line: number }[];
}

const EXERCISE_TAGS = ["points", "bonus", "hint", "starter", "forbid", "recursive"];
/** The tags that Récré gives a meaning to. */
export const OUR_TAGS = [...EXERCISE_TAGS, "help", "open", "supplied", "omit", "plain"];
const BEFORE_OUR_TAG = new RegExp(`(\\S) +(?=@(?:${OUR_TAGS.join("|")})\\b)`, "g");

interface Section {
  readonly name: string;
  readonly line: number;
  readonly isInSentence: boolean;
  /** Its lines that are not examples. */
  readonly text: string[];
  readonly shown: string[];
  readonly examples: Omit<Example, "title">[];
}

function newSection(name: string, line: number, isInSentence: boolean): Section {
  return { name, line, isInSentence, text: [], shown: [], examples: [] };
}

/** `line` is where the comment begins in its file. */
export function readDoc(comment: string, line: number): Doc {
  const lines = comment.replace(/^\/\*\* ?|\s*\*+\/$/g, "").split("\n")
    .map((each) => each.replace(/^\s*\* ?/, "").trimEnd());
  const sections: Section[] = [newSection("", line, false)];
  const fences: Fence[] = [], outside: Doc["lines"][number][] = [];

  let starter: string | undefined;

  for (let at = 0; at < lines.length; at++) {
    const [, mark, info] = lines[at].match(/^\s*(`{3,}|~{3,})([^`]*)$/) ?? [];
    if (!mark) {
      outside.push({ text: lines[at], line: line + at });
      for (const part of lines[at].replace(BEFORE_OUR_TAG, "$1\n").split("\n")) {
        const [, name, rest = part] = part.match(/^\s*@(\w+)\s*(.*)/) ?? [];
        const before = lines[at].slice(0, lines[at].indexOf(part));
        const isInSentence = /[\p{L},] +$/u.test(before) && !/@\w+ +$/.test(before);
        if (name) sections.push(newSection(name, line + at, isInSentence));
        sections.at(-1)!.text.push(rest);
        sections.at(-1)!.shown.push(part);
      }
      continue;
    }
    const closing = lines.findIndex((each, index) => index > at && each.trim().startsWith(mark));
    const end = closing === -1 ? lines.length : closing;
    // A mark with words after it opens the next fence, whose code would pass for text.
    const isClosed = closing !== -1 && !/^\s*[`~]+\s*\w/.test(lines[closing]);
    fences.push({ info: info.trim(), line: line + at, isClosed });
    const [language, ...flags] = info.trim().toLowerCase().split(/[\s,]+/);
    const isHidden = [language, ...flags].includes("hidden");
    const { text, shown, examples } = sections.at(-1)!;
    const written = lines.slice(at + 1, end).join("\n");
    if (sections.at(-1)!.name === "starter" && starter === undefined && !isHidden) {
      starter = written;
      sections.push(newSection("", line + end, false));
    } else if (
      isHidden ||
      (/^(?:m?[tj]s|[tj]sx|typescript|javascript)$/.test(language) && !flags.includes("ignore"))
    ) {
      const code = withoutImports(written);
      examples.push({ code, imports: importsIn(written), isHidden, line: line + at + 1 });
      if (!isHidden) shown.push("```ts", ...code.trim().split("\n"), "```");
    } else {
      for (const list of [text, shown]) list.push(...lines.slice(at, end + 1));
    }
    at = end;
  }

  const textOf = ({ text }: Section): string => text.join("\n").trim();
  const isShown = ({ name, examples }: Section): boolean =>
    !OUR_TAGS.includes(name) &&
    !(name === "example" && examples.length > 0 && examples.every(({ isHidden }) => isHidden));
  const shown = sections.flatMap((section) => {
    if (isShown(section)) return section.shown;
    return section.shown.at(-1) === "" ? [""] : [];
  });
  return {
    line: line + Math.max(0, lines.findIndex(Boolean)),
    prose: textOf(sections[0]),
    starter,
    tags: sections.filter(({ name }) => name).map((section) => ({
      name: section.name,
      text: textOf(section).replace(/\s*\n\s*/g, " "),
      line: section.line,
      isInSentence: section.isInSentence,
    })),
    examples: sections.flatMap((section) =>
      section.examples.map((example) => ({
        ...example,
        title: section.name === "example" ? textOf(section).split("\n")[0] : "",
      }))
    ),
    shown: shown.join("\n").replace(/\n{3,}/g, "\n\n").trim().split("\n"),
    fences,
    lines: outside,
  };
}

export function tagged({ tags }: Doc, name: string): Tag[] {
  return tags.filter((tag) => tag.name === name);
}

export const withTags = (doc: Doc, { tags }: Doc): Doc => ({
  ...doc,
  tags: [...doc.tags, ...tags],
});

export function withExamples(doc: Doc, examples: readonly Example[]): Doc {
  const shown = examples.filter(({ isHidden }) => !isHidden)
    .flatMap(({ code }) => ["", "@example", "```ts", ...code.trim().split("\n"), "```"]);
  return { ...doc, examples, shown: [...doc.shown, ...shown].join("\n").trim().split("\n") };
}

/** Overloads, or a getter and its setter, each have a comment. */
export function joinedDocs([first, ...others]: readonly Doc[]): Doc {
  return others.reduce((doc, next) => ({
    ...withTags(doc, next),
    prose: doc.prose || next.prose,
    starter: doc.starter ?? next.starter,
    examples: [...doc.examples, ...next.examples],
    shown: [...doc.shown, "", ...next.shown],
    fences: [...doc.fences, ...next.fences],
    lines: [...doc.lines, ...next.lines],
  }), first);
}

/** It has what only an exercise needs. */
export const looksLikeExercise = ({ tags, examples }: Doc): boolean =>
  tags.some(({ name }) => EXERCISE_TAGS.includes(name)) ||
  examples.some(({ isHidden }) => isHidden);

export const isSupplied = ({ doc }: { doc: Doc }): boolean => tagged(doc, "supplied").length > 0;
