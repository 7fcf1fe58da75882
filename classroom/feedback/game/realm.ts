// What every game on a pupil's code needs of the place where that code runs.
import type { Translated } from "../../../games/language.ts";

/** Where a project's prelude has just run. */
export interface Realm {
  evaluate(script: string): unknown;
  /** Gives undefined if the action had to be stopped. A worker is stopped from outside instead. */
  withinTime<T>(milliseconds: number, action: () => T): T | undefined;
}

/** For a move, or from one question to the next. The clock is for what counts no steps. */
export const MAX_STEPS = 3_000_000, TIME_LIMIT_MS = 10_000;

/** A busy machine can cause it, so it blames nobody. */
export const OUT_OF_TIME: Translated = {
  fr: "La partie est arrêtée : un calcul a pris trop de temps. La machine est peut-être occupée.",
  en: "The game has stopped: a computation took too long. The machine may be busy.",
};

export const SCRIPT_NAME = "recre-live";

/** The lines of that script that an error went through, the innermost first. */
export function linesIn(error: unknown): number[] {
  const frames = String(Object(error).stack).matchAll(new RegExp(`${SCRIPT_NAME}:(\\d+)`, "g"));
  return [...frames].map(([, line]) => Number(line));
}
