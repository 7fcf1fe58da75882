// Control codes, line separators, and the marks that reverse the direction of what follows.
// deno-lint-ignore no-control-regex
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Makes someone else's text safe for one line of a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (code) => "\n\t".includes(code) ? " " : "?");
}

/** "Zoé" becomes "Zoe". */
export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** For comparing names: "Zoé Lebœuf" becomes "zoe leboeuf". */
export function plainLetters(text: string): string {
  return withoutAccents(text.normalize("NFKC")).toLowerCase().replaceAll("œ", "oe");
}

/** Text pasted from a chat comes between two lines of backticks. Line numbers are kept. */
export function withoutFence(text: string): string {
  const opening = text.match(/^(\s*)```\w*[ \t]*(?=[\r\n])/);
  const body = opening ? text.slice(opening[0].length).trimEnd() : "";
  return opening && body.endsWith("```") ? opening[1] + body.slice(0, -3) : text;
}

/** For a sentence that is quoted inside another. */
export const withoutFullStop = (text: string): string => text.replace(/([^.])\.$/, "$1");

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** What could be names in some code, those in its texts and comments included. */
export const wordsInCode = (code: string): string[] => code.split(/[^\p{ID_Continue}$]+/u);
