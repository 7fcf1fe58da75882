// Small tools for reading what a dialogue showed, whatever its wording.
import type { Run } from "./runs.ts";

export function withoutColours(text: string): string {
  // deno-lint-ignore no-control-regex
  return text.replace(/\x1b\[[\d;?]*[a-z]/gi, "");
}

/** What the player saw before the case's first answer, and then after each. */
export function screensOf({ printed, answeredAt }: Run): string[] {
  const starts = [0, ...Array.isArray(answeredAt) ? answeredAt : []];
  return starts.map((start, turn) => withoutColours(printed.slice(start, starts[turn + 1])));
}

/** Every number that a text can be read to hold: "1 300,00" is 1300, but may be 1 and then 300. */
export function numbersIn(text: string): number[] {
  const written = /([-−])?(\d+(?:[ \u00a0\u202f,.'’_]\d{3}(?!\d)){0,4})([.,]\d+)?/g;
  const plain = withoutColours(text);
  return [...plain.matchAll(written)].flatMap(({ 1: dash, 2: whole, 3: decimals = "", index }) => {
    const minus = dash && !/\d/.test(plain[index - 1] ?? "");
    const groups = whole.split(/\D/);
    const starts = whole.includes(" ") ? [...groups.keys()] : [0];
    const readings = starts.map((start) =>
      (minus && start === 0 ? -1 : 1) *
      Number(groups.slice(start).join("") + decimals.replace(",", "."))
    );
    // In "Ada.....-20" and "Ada-----20", the dash may be a sign or a filler.
    if (minus && /[^\s:(=]/.test(plain[index - 1] ?? "")) readings.push(-readings[0]);
    return starts.length > 1 ? [...readings, Number(groups[0])] : readings;
  });
}
