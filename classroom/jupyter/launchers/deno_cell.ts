// Runs inside Deno's kernel: our launcher begins each cell with a call to `beginCell`.
import type { Language } from "../../../games/language.ts";
import { floodGate } from "./flood.ts";
import { watchLoops } from "./loop_watch.ts";
import { WORDS } from "./words.ts";

export { stopping } from "./loop_watch.ts";

const { warn } = console;
let admits: (characters: number) => boolean;

for (const name of ["log", "info", "warn", "error", "debug", "table"] as const) {
  const print: (...values: unknown[]) => void = console[name].bind(console) as typeof console.log;
  console[name] = (...values: unknown[]): void => {
    const texts = values.filter((value) => typeof value === "string");
    if (admits(texts.join("").length)) print(...values);
  };
}

export function beginCell(seconds: number, language: Language): void {
  admits = floodGate(() => warn(WORDS[language].flood));
  watchLoops(seconds, language);
}
