// Runs the JavaScript that tslab has made of a cell.
import type vm from "node:vm";
import type { Language } from "../../../games/language.ts";
import { stopping, watchLoops } from "./loop_watch.ts";
import { WORDS } from "./words.ts";

/** The clock stops what has no loop to watch, or waits. It leaves room for a busy machine. */
const CLOCK_ALLOWANCE = 3;

export interface RunningCell {
  readonly seconds: number;
  readonly language: Language;
  fail(error: unknown, isInterrupted: boolean): void;
}

/** Code that is cut short runs no `finally`, so the stand-ins that it has put in place would stay. */
function rememberStandIns(): () => void {
  const printing = { ...console }, { random } = Math, { prompt, alert } = globalThis;
  return () => {
    Object.assign(console, printing);
    Object.assign(Math, { random });
    Object.assign(globalThis, { prompt, alert });
  };
}

/** tslab keeps a function only once its line is reached, which an error above it prevents. */
function withFunctionsFirst(script: string): string {
  const kept = [...script.matchAll(/^(?:async )?function\*? ([\p{ID_Continue}$]+)\(/gmu)]
    .map(([, name]) => `exports.${name} = ${name};`).filter((line) => script.includes(line));
  return script.replace(/^exports\..* = void 0;$/m, (line) => line + kept.join(""));
}

/** Never throws, because tslab would then forget what the cell declares. */
export function runCell(
  evaluate: typeof vm.runInThisContext,
  script: string,
  { seconds, language, fail }: RunningCell,
): unknown {
  const timeout = Math.ceil(CLOCK_ALLOWANCE * 1000 * Math.max(seconds, 1));
  const restore = rememberStandIns();
  function onError(error: unknown): void {
    const { code } = Object(error);
    const isInterrupted = code === "ERR_SCRIPT_EXECUTION_INTERRUPTED";
    if (!isInterrupted && code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") return fail(error, false);
    restore();
    const { interrupted, time } = WORDS[language];
    fail(stopping(isInterrupted ? interrupted : time(seconds)), isInterrupted);
  }
  watchLoops(seconds, language, Date.now() + timeout);
  try {
    const result = evaluate(withFunctionsFirst(script), { breakOnSigint: true, timeout });
    return result instanceof Promise ? result.catch(onError) : result;
  } catch (error) {
    onError(error);
  }
}
