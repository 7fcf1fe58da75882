// Runs beside a pupil's code: tries many variants of it, each only until a case refutes it.
import type { Runtime } from "../../../realm/runtime/mod.ts";
import type { Case, Run, Trial } from "../../../project/runs.ts";
import type { Repair } from "../cause.ts";
import { sizeGuard } from "./sizes.ts";

type Load = Parameters<Runtime["linker"]>[0];

export interface Probe {
  readonly call: Case;
  /** What `outcomeOfAll` must give. Without it, the runs are sent back to be judged. */
  readonly wanted?: string;
  readonly maxSteps: number;
}

export interface Linking {
  readonly around: readonly [before: string, after: string];
  readonly plan: Parameters<Runtime["linker"]>[1];
  readonly program: string;
  readonly trial: Pick<Trial, "names" | "isProgram" | "through">;
}

export interface Sifting extends Linking {
  readonly repairs: readonly Repair[];
  /** Those that the pupil fails come first. */
  readonly probes: readonly Probe[];
  readonly failing: number;
  readonly anyOrder?: boolean;
  readonly maxSurvivors: number;
  /** The probes have so few runs that the pupil's own code may pass them. */
  readonly isGlance: boolean;
  /** In steps. */
  readonly budget: number;
}

export interface Sifted {
  readonly survivors: readonly { readonly index: number; readonly runs: readonly Run[][] }[];
  /** The repairs that mend every failing probe, but break another. */
  readonly partial: readonly number[];
}

/** What a variant, a call and each step of an endless call are worth, in steps. */
const COST = { variant: 500, run: 60, stop: 2 };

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

function spliced(text: string, repair: Repair): string {
  return [...repair].sort((a, b) => b[0] - a[0])
    .reduce((now, [start, end, piece]) => now.slice(0, start) + piece + now.slice(end), text);
}

/** `use` puts a program in place, and `run` tries one case. `check` sees what our functions get. */
export function openBench(
  { linker, harness }: Runtime,
  { around, plan, trial }: Linking,
  check?: (name: string, argument: unknown) => void,
) {
  const evaluate = eval;
  let load: Load, called: string[] = [];
  const link = linker((given, ...rest) => {
    for (const name of called) {
      const ours = given[name] as (...args: unknown[]) => unknown;
      given[name] = (...args: unknown[]) => {
        for (let at = 0; at < args.length; at++) check!(name, args[at]);
        return Reflect.apply(ours, undefined, args);
      };
    }
    return load(given, ...rest);
  }, plan);
  return {
    use(program: string, ...tools: unknown[]): void {
      called = plan.visible.filter(([name, , isFunction]) =>
        check && isFunction && program.includes(name)
      ).map(([name]) => name);
      load = evaluate(`(__see) => ${around[0]}${program}${around[1]}`)(...tools);
    },
    run({ call, maxSteps }: Probe): [runs: readonly Run[], steps: number] {
      const { rules: [[runs]], mostSteps } = harness.run(
        { ...trial, examples: [], rules: [[call]], maxSteps, takesNoAsides: true },
        link,
      );
      return [
        runs,
        (COST.run + mostSteps) * runs.length +
        (runs.at(-1)!.stopped === "loop" ? COST.stop * maxSteps : 0),
      ];
    },
  };
}

export function sift(runtime: Runtime, sifting: Sifting): Sifted {
  const { program, repairs, probes, failing, anyOrder, maxSurvivors } = sifting;
  const sizes = sizeGuard(probes.flatMap(({ call }) => call.answers ?? []));
  const bench = openBench(runtime, sifting, sizes.check);
  bench.use(program);
  for (const probe of probes) bench.run({ ...probe, call: { ...probe.call, repeat: 1 } });
  sizes.close();
  const order = probes.map((_, index) => index);
  const survivors: Sifted["survivors"][number][] = [], partial: number[] = [];
  let left = sifting.budget;

  /** Gives the runs to be judged, or else the place in `order` of the probe that refutes it. */
  function attempt(repair: Repair): Run[][] | number {
    left -= COST.variant;
    try {
      bench.use(spliced(program, repair));
    } catch {
      return 0;
    }
    const kept: Run[][] = [];
    for (const [place, index] of order.entries()) {
      const { wanted } = probes[index], [runs, steps] = bench.run(probes[index]);
      left -= steps;
      const { error, stopped } = runs.at(-1)!;
      if (error !== undefined || stopped) return place;
      if (wanted !== undefined && outcomeOfAll(runs, anyOrder) !== wanted) return place;
      if (wanted === undefined) kept.push([...runs]);
    }
    return kept;
  }

  // A variant that does just what the pupil's code does, or what an earlier one did, is no news.
  const isJudged = probes.some(({ wanted }) => wanted === undefined);
  const asItIs = sifting.isGlance ? attempt([]) : 0;
  if (!isJudged && typeof asItIs !== "number") return { survivors, partial };
  const seen = new Set([JSON.stringify(asItIs)]);
  left = sifting.budget;
  for (const [index, repair] of repairs.entries()) {
    if (left < 0 || survivors.length === maxSurvivors) break;
    const runs = attempt(repair);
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
