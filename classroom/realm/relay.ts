// Runs scripts in realms that are thrown away: processes under Deno, workers in a page.
import { readReply } from "./reply.ts";
import type { Outcome, Runner } from "./runner.ts";

/**
 * Counted steps stop endless code. This clock is for a realm that falls silent, in a slow regular
 * expression for instance, or whose steps are each far slower than they count for. Its ticks are
 * counted, so a host that was itself held up loses only one.
 */
const TICK_MS = 250, SILENT_TICKS = 40, TICKS_FOR_A_SCRIPT = 480;

/** A realm at work on some scripts, with `runnerScriptOf`. */
export interface Batch {
  /** For a realm that may be slow to start, or never start. The clock waits for it. */
  readonly started?: Promise<void>;
  /** Whether it ended by itself, as opposed to running out of memory or being stopped. */
  readonly ended: Promise<boolean>;
  stop(): void;
}

/** Each reply is a script's JSON, or an empty text which says that steps are still being counted. */
export type StartBatch = (scripts: readonly string[], onReply: (json: string) => void) => Batch;

/** Gives the replies that came, and why the next is missing unless the realm ended by itself. */
export async function runBatch(
  start: StartBatch,
  scripts: readonly string[],
  signal?: AbortSignal,
): Promise<{ replies: string[]; crash?: "time" | "memory" }> {
  // What has a Stop button may go on as long as it counts steps.
  const mostTicks = signal ? Infinity : TICKS_FOR_A_SCRIPT, replies: string[] = [];
  let silence = 0, age = 0, isLate = false;
  const { started, ended, stop } = start(scripts, (json) => {
    silence = 0;
    if (json) replies.push(json), age = 0;
  });
  signal?.addEventListener("abort", stop);
  if (started) await Promise.race([started, ended]);
  const clock = setInterval(() => {
    if (++silence === SILENT_TICKS || ++age === mostTicks) isLate = true, stop();
  }, TICK_MS);
  try {
    const isClean = await ended && replies.length > 0;
    return isClean ? { replies } : { replies, crash: isLate ? "time" : "memory" };
  } finally {
    clearInterval(clock);
    signal?.removeEventListener("abort", stop);
  }
}

/** When a script takes its realm down or spoils it, a new one carries on with the next. */
export function relay(start: StartBatch): Runner {
  return async (scripts) => {
    const outcomes: Outcome[] = [];
    while (outcomes.length < scripts.length) {
      const { replies, crash } = await runBatch(start, scripts.slice(outcomes.length));
      outcomes.push(...replies.slice(0, scripts.length - outcomes.length).map(readReply));
      if (crash && outcomes.length < scripts.length) outcomes.push(crash);
    }
    return outcomes;
  };
}
