// Looks for one small edit of the pupil's code that makes every case pass.
import type { Bench } from "../checking/trials.ts";
import type { Run } from "../../project/runs.ts";
import type { Suspect } from "./cause.ts";
import { outcomeOfAll, type Variant } from "./inside/sifter.ts";
import type { Linking } from "./inside/versions.ts";
import { bare, type Known, type Probes, repeatedAtMost, solved, spread } from "./probes.ts";
import type { Steps } from "../../realm/runner.ts";
import { sifted } from "./scripts.ts";
import type { Variants } from "./variants.ts";

/** In steps, for each round. */
const BUDGET = 2_000_000;
/** Most variants of an endless loop are endless too, and dear. The loop is a cause even with no repair. */
const BUDGET_IF_ENDLESS = 500_000;
const MAX_REPAIRS = 1500, FIRST_FAILING = 10, FEW_RUNS = 16;

export interface Searched {
  readonly repaired?: Suspect;
  /** These mend the failing calls, but break others. */
  readonly partial: readonly Suspect[];
}

type Candidate = readonly [suspect: Suspect, variant: Variant];

/** The suspects come likeliest first, and the first that mends everything is the answer. */
export function* search(
  linking: Linking,
  { original, of: variantOf }: Variants,
  bench: Bench,
  { failing, passing }: Probes,
  suspects: readonly Suspect[],
): Steps<Searched> {
  const { anyOrder } = bench.exercise;
  const isEndless = failing[0].miss!.run.stopped === "loop" && !failing[0].judge;
  function* round(
    variants: readonly Candidate[],
    first: readonly Known[],
    others: readonly Known[],
    maxSurvivors: number,
    isGlance = false,
  ): Steps<[survivors: Candidate[], partial: Candidate[], passesAsItIs?: boolean]> {
    if (variants.length === 0) return [[], []];
    const probes = [...first, ...others];
    const { survivors = [], partial = [], passesAsItIs } = (yield* sifted({
      ...linking,
      original,
      variants: variants.map(([, variant]) => variant),
      probes: probes.map(bare),
      failing: first.length,
      anyOrder,
      maxSurvivors,
      isGlance,
      budget: isEndless ? BUDGET_IF_ENDLESS : BUDGET,
    })) ?? {};
    const judged = probes.filter(({ wanted }) => wanted === undefined);
    const right = survivors.filter(({ runs }) =>
      judged.every(({ judge, call }, at) =>
        runs[at].every(({ changed }) => changed === undefined) && !judge!(runs[at], call)
      )
    );
    return [
      right.map(({ index }) => variants[index]),
      partial.map((index) => variants[index]),
      passesAsItIs,
    ];
  }

  const variants = suspects.flatMap((suspect) =>
    suspect.repairs?.map((repair) => ({ suspect, repair })) ?? []
  )
    .slice(0, MAX_REPAIRS).map(({ suspect, repair }): Candidate => [suspect, variantOf(repair)]);
  const all = [...failing, ...passing], first = spread(failing, FIRST_FAILING);
  const others = all.filter((each) => !first.includes(each));
  const tight = (probe: Known): Known => ({
    ...probe,
    maxSteps: solved(bench, probe.call).maxSteps,
  });
  if (!all.some(({ judge }) => judge)) {
    const [[found], partial, passesAsItIs] = yield* round(
      variants,
      [tight(first[0]), ...first.slice(1)],
      others,
      1,
    );
    // Then it fails only after other calls, and any edit that changes nothing would seem to mend it.
    if (passesAsItIs) {
      return { repaired: suspects.find(({ kind }) => kind === "kept-between-calls"), partial: [] };
    }
    return { repaired: found?.[0], partial: partial.map(([suspect]) => suspect) };
  }

  // A judge stays on our side, and may want thousands of runs: few variants must get that far.
  const brief = (probes: readonly Known[]) => probes.map((each) => repeatedAtMost(each, FEW_RUNS));
  const glance = brief([...spread(failing, 3), ...spread(passing, 2)]);
  const asSolved = (
    probes: readonly Known[],
    change: (probe: Known, runs: readonly Run[]) => Partial<Known>,
  ): Known[] =>
    probes.map((each) =>
      each.judge ? { ...tight(each), ...change(each, solved(bench, each.call).runs) } : each
    ).sort((a, b) => a.maxSteps - b.maxSteps);

  // With the same luck, most right programs give just what the solution gives, run after run.
  const alike = asSolved(
    [repeatedAtMost(failing[0], 2), ...glance, ...brief(spread(all, 8))],
    (_, runs) => ({ wanted: outcomeOfAll(runs, anyOrder) }),
  );
  const saysLittle = alike.every(({ wanted }) => /^(?:true|false|\{\$)/.test(wanted!));
  const [[twin]] = yield* round(saysLittle ? [] : variants, alike, [], 1, true);
  if (twin) return { repaired: twin[0], partial: [] };

  // On so few runs a judge may fault the solution too, and that fault is then excused.
  const lenient = asSolved(glance, ({ judge, call }, runs) => {
    const excused = judge!(runs, call)?.id;
    return {
      judge: (...args) => [judge!(...args)].find((remark) => remark?.id !== excused),
    };
  });
  let [left] = yield* round(variants, lenient, [], MAX_REPAIRS, true);
  if (left.length > 3) [left] = yield* round(left, failing.slice(0, 1), [], 24);
  const [[found]] = yield* round(left.slice(0, 3), first, others, 3);
  return { repaired: found?.[0], partial: [] };
}
