// Cuts code into the pieces that sprites are made of. A slip spoils no more than its own line.

export interface Token {
  readonly text: string;
  readonly from: number;
  readonly to: number;
  /** What stands between its quotes, if it is a text. */
  readonly value?: string;
}

const TOKEN = /(\/\/.*|\/\*[^]*?\*\/)|(["'`])((?:\\.|(?!\2)[^\\\n])*)\2?|[\p{ID_Continue}$]+|\S/gu;

/** Without comments. A text that is left open ends with its line. */
export function looseTokensOf(code: string): Token[] {
  return [...code.matchAll(TOKEN)].filter(([, comment]) => !comment).map((
    { 0: text, 3: value, index: from },
  ) => ({ text, from, to: from + text.length, value }));
}

const MOST_TOKENS = 2000;

/** Where each item begins, in the brackets that open at this index. */
export function itemsAt(tokens: readonly Token[], open: number): number[] {
  const starts = [open + 1], end = Math.min(tokens.length, open + MOST_TOKENS);
  for (let at = open + 1, depth = 0; at < end && depth >= 0; at++) {
    const { text } = tokens[at];
    if ("([{".includes(text)) depth++;
    else if (")]}".includes(text)) depth--;
    else if (text === "," && depth === 0) starts.push(at + 1);
  }
  return starts;
}

/** The name of the constant or the field whose value begins at this index. */
export function nameBefore(tokens: readonly Token[], at: number): string | undefined {
  const before = tokens.slice(Math.max(0, at - 14), at).map(({ text }) => text).join(" ");
  const [, declared, field] =
    before.match(/\b(?:const|let|var) (\S+) (?::[^=;]*)?=$|([\p{ID_Continue}$]+)"? [:=]$/u) ?? [];
  return declared ?? field;
}
