// A starter's blanks. Its author writes `...`, and pupils get a name, since their code must parse.

/** tslab cannot import a name that begins with two underscores. */
export const BLANK = "_TODO_";

/** Texts and comments, then three dots that spread nothing. */
const DOTS =
  /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\$]|\\.)*`|\/\/.*|\/\*[^]*?\*\/|[[({,]\s*\.\.\.(?=[\p{ID_Start}$_[("]))|(?:\.\.\.|…)(\s*(?:[-+*/]?=(?![=>])|\+\+|--))?/gu;

/** A name that is imported cannot be given a value, but its field can. */
export function withBlanks(code: string): string {
  return code.replace(DOTS, (_, kept?: string, assigning?: string, at?: number) => {
    if (kept) return kept;
    const isDeclared = /\b(?:const|let|var)\s+$/.test(code.slice(0, at));
    return assigning && !isDeclared ? `${BLANK}._${assigning}` : BLANK + (assigning ?? "");
  });
}
