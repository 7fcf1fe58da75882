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
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/\p{L}{2,}/gu) ?? [];

export function readDocComment(comment: string): DocComment {
  const text = linesOf(comment).join("\n");
  const fenced = [...text.matchAll(FENCED)].map(([, code]) => code);
  // Beginners also put their examples before or after the fence.
  const outside = text.replace(FENCED, "").split("\n");
  const isCode = (line: string): boolean => /^\s*assert\w*\(/.test(line);
  const prose = outside.filter((line) => !isCode(line)).join("\n");
  const oneLine = (words: string): string => words.trim().replace(/\s+/g, " ");
  return {
    summary: oneLine(prose.replace(/^\s*@(?:param|returns?).*|@example/gm, "")),
    code: [...fenced, ...outside.filter(isCode)].join("\n").replace(
      /^\s*import\b[^;]*?["'][^"'\n]+["'];?/gm,
      "",
    ).trim(),
  };
}

/** Breaks prose into lines that fit a notebook's cell. */
export function wrapProse(text: string, width = 88): string[] {
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= (?![:;?!»])|$)|\\S+`, "g")) ?? [];
}

export function writeDocComment(lines: readonly string[]): string {
  return ["/**", ...lines.map((line) => ` * ${line}`.trimEnd()), " */"].join("\n");
}
