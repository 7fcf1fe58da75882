// Control codes, line separators, and the marks that reverse the direction of what follows.
// deno-lint-ignore no-control-regex
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]/g;

/** Makes someone else's text safe for one line of a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (code) => "\n\t".includes(code) ? " " : "?");
}

/** How editors save text: UTF-8 or UTF-16, with or without a mark, or else Windows-1252. */
export function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** "Zoé" becomes "Zoe". */
export function withoutAccents(text: string): string {
  return text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
}

/** Text pasted from a chat comes between two lines of backticks. Line numbers are kept. */
export function withoutFence(text: string): string {
  const opening = text.match(/^(\s*)```\w*[ \t]*(?=[\r\n])/);
  const body = opening ? text.slice(opening[0].length).trimEnd() : "";
  return opening && body.endsWith("```") ? opening[1] + body.slice(0, -3) : text;
}

// Strings are matched first, so that nothing inside one is touched.
const COMMENT = /("[^"\\]*(?:\\.[^"\\]*)*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
const NOT_JSON = /("[^"\\]*(?:\\.[^"\\]*)*"?)|(,)(?=\s*[}\]])|NaN|-?Infinity/g;

/** Also takes comments and trailing commas, as editors do, and Python's NaN and Infinity as null. */
export function parseLooseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return JSON.parse(
      withoutFence(text)
        .replace(COMMENT, (_, string) => string ?? " ")
        .replace(NOT_JSON, (_, string, comma) => string ?? (comma ? "" : "null")),
    );
  }
}
