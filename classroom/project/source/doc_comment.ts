import { withoutAccents } from "../../../common/text.ts";
import { withoutImports } from "./example_imports.ts";

export interface DocComment {
  readonly summary: string;
  /** The code of the examples, without their imports. */
  readonly code: string;
}

const FENCED = /```\w*\n([^]*?)(?:```|$)/g;

/** A comment's lines, without their stars. */
export const linesOf = (comment: string): string[] =>
  comment.replace(/^\s*\/\*+|\*+\/\s*$/g, "").replace(/^[ \t]*\* ?/gm, "").split("\n");

export const sentencesOf = (text: string): string[] => text.split(/[.!?:;](?=\s|$)|#/);

/** In lower case, and without accents. */
export const wordsOf = (text: string): string[] =>
  withoutAccents(text).toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** An assertion, or what prepares one, goes on after a comma or an opening bracket, and up to its closing ones. */
function codeLinesAmong(lines: readonly string[]): boolean[] {
  let isCode = false;
  return lines.map((line, at) =>
    isCode =
      /^\s*(?:assert\w*\(|(?:const|let|var) [^\s=]+(?: *:[^=]+)? *=|for *\((?:const|let) )/.test(
        line,
      ) ||
      (isCode && (/[,([{]$/.test(lines[at - 1].trimEnd()) || /^\s*[)\]}]/.test(line)))
  );
}

export function readDocComment(comment: string): DocComment {
  const text = linesOf(comment).join("\n");
  const fenced = [...text.matchAll(FENCED)].map(([, code]) => code);
  // Beginners also put their examples before or after the fence.
  const outside = text.replace(FENCED, "").split("\n");
  const isCode = codeLinesAmong(outside);
  const prose = outside.filter((_, at) => !isCode[at]).join("\n");
  const oneLine = (words: string): string => words.trim().replace(/\s+/g, " ");
  return {
    summary: oneLine(prose.replace(/^\s*@(?:param|returns?).*|@example/gm, "")),
    code: withoutImports([...fenced, ...outside.filter((_, at) => isCode[at])].join("\n")).trim(),
  };
}

/** Several comments as one. No sentence or fence runs on from one into the next. */
export function readDocComments(comments: readonly string[] = []): DocComment {
  const all = comments.map(readDocComment);
  return {
    summary: all.map(({ summary }) => summary).filter(Boolean).join(". "),
    code: all.map(({ code }) => code).join("\n"),
  };
}

/** Breaks prose into lines that fit a notebook's cell. */
export function wrapProse(text: string, width = 88): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= (?![:;?!»])|$)|\\S+`, "g")) ?? [];
}

export function writeDocComment(lines: readonly string[]): string {
  return ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"].join("\n");
}
