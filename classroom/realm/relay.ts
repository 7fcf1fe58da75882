// Runs scripts in realms that are thrown away: processes under Deno, workers in a page.
import type { Attempt } from "./runtime/records.ts";
import type { Runner } from "../feedback/checking/check_work.ts";
import { type Crash, readReply } from "./reply.ts";

/** Ordinary endless loops are stopped far sooner, by counting steps. This catches the rest. */
const TIME_LIMIT_MS = 2000, TIME_LIMIT_ALONE_MS = 6000;

/** A realm at work on some scripts, with `runnerScriptOf`. */
export interface Shift {
  /** Whether it ended by itself, as opposed to running out of memory or being stopped. */
  readonly ended: Promise<boolean>;
  stop(): void;
}

export type StartShift = (scripts: readonly string[], onReply: (json: string) => void) => Shift;

/** When a script takes its realm down or spoils it, a new one carries on with the next. */
export function relay(start: StartShift): Runner {
  return async (scripts, alone) => {
    const outcomes: (Attempt | Crash)[] = [];
    while (outcomes.length < scripts.length) {
      const replies: string[] = [];
      let timer: ReturnType<typeof setTimeout> | undefined, isLate = false;
      const wind = (): void => {
        clearTimeout(timer);
        timer = setTimeout(
          () => (isLate = true, shift.stop()),
          alone ? TIME_LIMIT_ALONE_MS : TIME_LIMIT_MS,
        );
      };
      const shift = start(scripts.slice(outcomes.length), (json) => (replies.push(json), wind()));
      wind();
      const isClean = await shift.ended.finally(() => clearTimeout(timer));
      outcomes.push(...replies.slice(0, scripts.length - outcomes.length).map(readReply));
      if (outcomes.length < scripts.length && !(isClean && replies.length > 0)) {
        outcomes.push(isLate ? "time" : "memory");
      }
    }
    return outcomes;
  };
}
