// An exercise's cell is stored and handed in with its doc comment. The page typesets the statement,
// so the editor holds the cell without that comment, and what the pupil wrote in it has its own fields.
import { memoised } from "../../../memo.ts";
import { exerciseName } from "../../../project/names.ts";
import {
  DOC_PROMPTS,
  docCommentFor,
  starterCodeOf,
  starterOf,
} from "../../../project/source/model.ts";
import type { Exercise, Project } from "../../../project/types.ts";
import { isGivenLine } from "../../../work/given_lines.ts";
import { tokensOf } from "../../../work/tokens.ts";
import { withMethodOf, withoutStatements, withStatements } from "./class_comments.ts";
import type { Language } from "../../../../games/language.ts";
import { type Patch, patched } from "../../../project/source/patches.ts";

interface Subject {
  readonly project: Project;
  readonly language: Language;
}

/** What a project that marks documentation asks the pupil to add to the comment. */
export interface OwnDocs {
  readonly description: string;
  readonly examples: string;
}

export interface CellParts {
  readonly code: string;
  /** Missing if the cell has none, or if the pupil has changed ours: it then stays in the code. */
  readonly comment?: string;
}

const COMMENT = /^\/\*\*\n(?: \*(?!\/).*\n)+ \*\/(?:\n|$)/gm;
const ENDS_WITH_COMMENT = /^\/\*\*(?:(?!\*\/)[^])*\*\/\s*(?![^])/m;

const linesOf = (comment: string): string[] =>
  comment.trimEnd().split("\n").slice(1, -1).map((line) => line.replace(/^ \* ?/, ""));

const commentOf = (lines: readonly string[]): string =>
  ["/**", ...lines.map((line) => line ? ` * ${line}` : " *"), " */\n"].join("\n");

const givenComments = memoised(
  (project: Project) =>
    memoised((language: Language) =>
      memoised((exercise: Exercise) => docCommentFor(project, exercise, language))
    ),
  new WeakMap(),
);

const givenComment = ({ project, language }: Subject, exercise: Exercise): string =>
  givenComments(project)(language)(exercise);

/** Where the pupil's lines stand: from a prompt's line, up to our next one. */
function roomsIn({ language }: Subject, lines: readonly string[]) {
  const prompts = DOC_PROMPTS[language];
  const description = lines.findIndex((line) => line.startsWith(prompts.description));
  const tags = lines.findIndex((line, at) => at > description && /^(?:@|```)/.test(line));
  const examples = lines.findIndex((line, at) => at > tags && line.startsWith(prompts.examples));
  const fence = lines.lastIndexOf("```");
  if (description >= 0 && tags >= 0 && examples >= 0 && fence > examples) {
    return { description, tags, examples, fence };
  }
}

/** Whether the page can show all that this comment says, without the comment itself. */
function isStatement(subject: Subject, exercise: Exercise, comment: string): boolean {
  const lines = linesOf(withDocs(subject, comment, { description: "", examples: "" }));
  // A short comment of the pupil's may repeat our summary, and must not vanish as it is typed.
  return lines.length > Math.min(3, linesOf(givenComment(subject, exercise)).length - 1) &&
    lines.some((line) => /^[^@`]/.test(line)) &&
    lines.every((line) => isGivenLine(subject.project, line));
}

export function partsOf(subject: Subject, exercise: Exercise, source: string): CellParts {
  const { project, language } = subject;
  if (exercise.className) return { code: withoutStatements(project, exercise, language, source) };
  const found = [...source.matchAll(COMMENT)]
    .find(([comment]) => isStatement(subject, exercise, comment));
  if (!found) return { code: source };
  const [comment] = found;
  return {
    code: source.slice(0, found.index) + source.slice(found.index + comment.length),
    comment,
  };
}

/** The start of the line that declares the function, or else of the code. */
function placeOf(name: string, code: string): number {
  const tokens = tokensOf(code);
  // Our comment's end would close one that the pupil has left open.
  if (tokens.some(({ kind }) => kind === "unclosed")) return 0;
  const all = tokens.filter(({ text }, at) =>
    text === name &&
    /^(?:function|const|let)$/.test(tokens[at - (tokens[at - 1]?.text === "*" ? 2 : 1)]?.text)
  );
  // Overloads end with their line, and share the comment above the first.
  const declared = all.find(({ start }, at) =>
    at === all.length - 1 || /^[^{\n]*;\n/.test(code.slice(start))
  );
  const start = code.lastIndexOf("\n", declared?.start ?? 0) + 1;
  const isFirst = /^\s*(?:export\s+)?(?:async\s+)?\w+[\s*]+$/.test(
    code.slice(start, declared?.start),
  );
  return declared && isFirst ? start : 0;
}

export function isWrittenIn(subject: Subject, comment = ""): boolean {
  return Object.values(docsIn(subject, comment) ?? {}).some((text) => text.trim() !== "");
}

/** The reverse of `partsOf`. The comment goes above the function, whatever helpers come first. */
export function sourceOf(
  subject: Subject,
  exercise: Exercise,
  { code, comment }: CellParts,
): string {
  if (exercise.className) return withStatements(subject.project, exercise, subject.language, code);
  // A statement that is pasted with the code counts only for the documentation that it brings.
  const pasted = partsOf(subject, exercise, code);
  const kept = isWrittenIn(subject, pasted.comment) ? pasted.comment : comment ?? pasted.comment;
  const place = placeOf(exerciseName(exercise, subject.language), pasted.code);
  const own = pasted.code.slice(0, place).match(ENDS_WITH_COMMENT);
  if (own && !kept) return code;
  // An editor describes a function by its last comment, so ours goes above the pupil's own.
  const at = own?.index ?? place, added = kept ?? givenComment(subject, exercise);
  return pasted.code.slice(0, at) + added.replace(/\n?$/, "\n") + pasted.code.slice(at);
}

/** Whether the pupil has put a doc comment in the code, on this function and not on a helper. */
export function hasOwnComment({ language }: Subject, exercise: Exercise, code: string): boolean {
  return ENDS_WITH_COMMENT.test(code.slice(0, placeOf(exerciseName(exercise, language), code)));
}

/** Undefined if the comment has no room for them. */
export function docsIn(subject: Subject, comment: string): OwnDocs | undefined {
  const lines = linesOf(comment), rooms = roomsIn(subject, lines);
  if (!rooms) return undefined;
  const prompts = DOC_PROMPTS[subject.language];
  const after = (at: number, prompt: string) => lines[at].slice(prompt.length).replace(/^ /, "");
  const description = [
    after(rooms.description, prompts.description),
    ...lines.slice(rooms.description + 1, rooms.tags),
  ];
  const onPrompt = after(rooms.examples, prompts.examples);
  return {
    description: description.join("\n").replace(/\n$/, ""),
    examples: [...onPrompt ? [onPrompt] : [], ...lines.slice(rooms.examples + 1, rooms.fence)]
      .join("\n"),
  };
}

/** The comment that the fields write in. None if the code holds one with room of its own. */
export function commentForDocs(
  subject: Subject,
  exercise: Exercise,
  { code, comment }: CellParts,
): string | undefined {
  const isInCode = code.includes(DOC_PROMPTS[subject.language].description);
  return comment ?? (isInCode ? undefined : givenComment(subject, exercise));
}

/** The cell as it was given, but for the documentation that the pupil has written since. */
export function restarted(subject: Subject, exercise: Exercise, source: string): string {
  if (exercise.className) {
    return withMethodOf(starterOf(subject.project, exercise, subject.language), source, exercise);
  }
  const { comment } = partsOf(subject, exercise, source);
  return sourceOf(subject, exercise, {
    code: starterCodeOf(subject.project, exercise, subject.language),
    comment: isWrittenIn(subject, comment) ? comment : undefined,
  });
}

/** What the pupil wrote in an exercise's cell, to be read and not edited. */
export function ownTextOf(subject: Subject, exercise: Exercise, source: string): string {
  const { code, comment = "" } = partsOf(subject, exercise, source);
  return [code, ...Object.values(docsIn(subject, comment) ?? {})].filter(Boolean).join("\n\n");
}

/** Nothing in the result can end the comment, or a fence. */
const harmless = (text: string): string => text.replaceAll("*/", "* /").replace(/`{3,}/g, "``");

const TEXT_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*([^]*?)\*\/(?=(.*))/g;

/** A block comment cannot stand inside the doc comment, so it is written with `//`. */
const withLineComments = (code: string): string =>
  code.replace(
    TEXT_OR_COMMENT,
    (whole, inside?: string, after = "") =>
      inside === undefined ? whole : inside.replace(/^/gm, "//") + (after.trim() && "\n"),
  );

/** A text or a regular expression keeps its meaning, where it would have ended the comment. */
function withTextsEscaped(code: string): string {
  const patches = tokensOf(code).filter(({ kind }) => kind === "text").map(
    ({ text, start }): Patch => {
      const closed = text.startsWith("/") ? text.replace(/\*(?=\/\w*$)/, "*(?:)") : text;
      return [start, start + text.length, closed.replaceAll("*/", "*\\/")];
    },
  );
  return patched(code, patches);
}

export function withDocs(subject: Subject, comment: string, docs: OwnDocs): string {
  const lines = linesOf(comment), rooms = roomsIn(subject, lines);
  if (!rooms) return comment;
  const prompts = DOC_PROMPTS[subject.language];
  const [first, ...others] = harmless(docs.description).replaceAll("\n@", "\n @").split("\n");
  return commentOf([
    ...lines.slice(0, rooms.description),
    first ? `${prompts.description} ${first}` : prompts.description,
    ...others,
    "",
    ...lines.slice(rooms.tags, rooms.examples),
    prompts.examples,
    ...docs.examples ? harmless(withLineComments(withTextsEscaped(docs.examples))).split("\n") : [],
    ...lines.slice(rooms.fence),
  ]);
}
