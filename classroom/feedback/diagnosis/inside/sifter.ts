// Runs beside a pupil's code: tries many variants of it, each only until a case refutes it.
import type { Run } from "../../../project/runs.ts";
import { type Patch, patched } from "../../../project/source/patches.ts";
import type { Runtime } from "../../../realm/runtime/mod.ts";
import type { Repair } from "../cause.ts";
import { type Linking, type Probe, versionRunner } from "./versions.ts";

/** The pupil's program, and the patches that make it ready to run. */
export interface Original {
  readonly text: string;
  readonly linking: readonly Patch[];
  readonly weights: readonly Patch[];
}

/** A repair of the original, or a whole text that is ready to run. */
export type Variant = Repair | string;

export interface Sifting extends Linking {
  readonly original: Original;
  readonly variants: readonly Variant[];
  /** Those that the pupil fails come first. */
  readonly probes: readonly Probe[];
  readonly failing: number;
  readonly anyOrder?: boolean;
  readonly maxSurvivors: number;
  /** The probes have so few runs that the pupil's own code may pass them. */
  readonly isGlance: boolean;
  /** Tries each variant on every probe, and counts its failed checks, or the probes with other values. */
  readonly tally?: "checks" | "values";
  /** In steps. */
  readonly budget: number;
}

export interface Sifted {
  readonly survivors: readonly { readonly index: number; readonly runs: readonly Run[][] }[];
  /** The variants that mend every failing probe, but break another. */
  readonly partial: readonly number[];
  /** The pupil's own code passes, now that each probe has it freshly loaded. */
  readonly passesAlone?: boolean;
  /** The tally of each variant, until the budget ran out. */
  readonly misses?: readonly number[];
}

/** What compiling a variant and making a call are worth, in steps. */
const COST = { variant: 500, run: 60 };

function canonical(value: unknown, anyOrder?: boolean): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const items = Object.entries(value).map(([key, item]) =>
    (Array.isArray(value) ? "" : `${key}:`) + canonical(item)
  );
  return Array.isArray(value) ? `[${anyOrder ? items.sort() : items}]` : `{${items.sort()}}`;
}

function outcomeOf(run: Run, anyOrder?: boolean): string {
  if (run.error !== undefined || run.stopped) return "failed";
  if (run.failedChecks) {
    const crashes = run.calls!.filter(({ crash }) => crash);
    return `${run.failedChecks.length} checks failed, ${crashes.length} crashes`;
  }
  return [canonical(run.result, anyOrder), run.asked, canonical(run.changed), run.sharesRows]
    .join();
}

export function outcomeOfAll(runs: readonly Run[], anyOrder?: boolean): string {
  return runs.map((run) => outcomeOf(run, anyOrder)).join(";");
}

/** What an example's checks were given, where their expected values no longer hold. */
export function valuesOf({ error, stopped, failedChecks = [] }: Run): string {
  if (error !== undefined || stopped) return "failed";
  return failedChecks.map(({ number, values }) => `${number} ${canonical(values[0])}`).join();
}

/** An example that throws makes none of its later checks. */
const CHECKS_OF_A_CRASH = 4, UNUSABLE = 1e6;

function textOf({ text, linking, weights }: Original, variant: Variant): string {
  if (typeof variant === "string") return variant;
  // A built-in's weight repeats a part of its call, and would no longer be true of it.
  const kept = weights.filter(([start, end]) =>
    variant.every(([from, to]) => to <= start || from >= end)
  );
  return patched(text, [...variant, ...linking, ...kept]);
}

export function sift(runtime: Runtime, sifting: Sifting): Sifted {
  const { original, variants, probes, failing, anyOrder, maxSurvivors } = sifting;
  const runner = versionRunner(runtime, sifting), { spent } = runtime.harness.budget;
  const order = probes.map((_, index) => index);
  const survivors: Sifted["survivors"][number][] = [], partial: number[] = [];
  let left = sifting.budget;

  /** Gives the runs to be judged, or else the place in `order` of the probe that refutes it. */
  function attempt(variant: Variant): Run[][] | number {
    left -= COST.variant;
    try {
      runner.use(textOf(original, variant));
    } catch {
      return 0;
    }
    const kept: Run[][] = [];
    for (const [place, index] of order.entries()) {
      const { wanted } = probes[index], before = spent(), runs = runner.run(probes[index]);
      left -= spent() - before + COST.run * runs.length;
      const { error, stopped } = runs.at(-1)!;
      if (error !== undefined || stopped) return place;
      if (wanted !== undefined && outcomeOfAll(runs, anyOrder) !== wanted) return place;
      if (wanted === undefined) kept.push([...runs]);
    }
    return kept;
  }

  function missesOf(variant: Variant): number {
    left -= COST.variant;
    try {
      runner.use(textOf(original, variant));
    } catch {
      return UNUSABLE;
    }
    let misses = 0;
    for (const probe of probes) {
      const before = spent(), runs = runner.run(probe), [{ error, stopped, failedChecks }] = runs;
      left -= spent() - before + COST.run;
      if (stopped && variant.length > 0) return UNUSABLE;
      if (sifting.tally === "values") misses += Number(valuesOf(runs[0]) !== probe.wanted);
      else if (outcomeOfAll(runs, anyOrder) === probe.wanted) continue;
      else {misses += !failedChecks
          ? 1
          : error === undefined
          ? failedChecks.length
          : CHECKS_OF_A_CRASH;}
    }
    return misses;
  }

  if (sifting.tally) {
    const misses = variants.flatMap((variant) => left < 0 ? [] : missesOf(variant));
    return { survivors, partial, misses };
  }
  const isJudged = probes.some(({ wanted }) => wanted === undefined);
  const asItIs = sifting.isGlance || !isJudged ? attempt([]) : 0;
  // If it passes, any edit that changes nothing would seem to mend it.
  if (!isJudged && typeof asItIs !== "number") return { survivors, partial, passesAlone: true };
  // A variant that does just what the pupil's code does, or what an earlier one did, is no news.
  const seen = new Set([JSON.stringify(asItIs)]);
  left = sifting.budget;
  for (const [index, variant] of variants.entries()) {
    if (left < 0 || survivors.length === maxSurvivors) break;
    const runs = attempt(variant);
    if (typeof runs !== "number") {
      const text = JSON.stringify(runs);
      left -= text.length / 4;
      if (!seen.has(text)) survivors.push({ index, runs });
      if (isJudged) seen.add(text);
    } else if (runs >= failing) {
      partial.push(index);
      order.splice(failing, 0, ...order.splice(runs, 1)); // It will likely refute the next too.
    }
  }
  return { survivors, partial };
}
