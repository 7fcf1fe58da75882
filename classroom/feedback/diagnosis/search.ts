// Looks for one small edit of the pupil's code that makes every case pass.
import type { Bench } from "../checking/trials.ts";
import type { Run } from "../../project/runs.ts";
import type { Evidence, Suspect } from "./cause.ts";
import { outcomeOfAll, type Variant } from "./inside/sifter.ts";
import type { Linking } from "./inside/versions.ts";
import { bare, type Known, type Probes, repeatedAtMost, solved, spread } from "./probes.ts";
import type { Steps } from "../../realm/runner.ts";
import { sifted } from "./scripts.ts";
import type { Variants } from "./variants.ts";

/** In steps: for each round, and for one call beyond what the solution's steps allow it. */
const USUAL = { budget: 2_000_000, margin: 3000 };
/** Most variants of an endless loop use all that they are given, and the loop is a cause anyway. */
const IF_ENDLESS = { budget: 400_000, margin: 300 };
const MAX_REPAIRS = 1500, FIRST_FAILING = 10, FEW_RUNS = 16;

export type Searched = Pick<Evidence, "repaired" | "partial" | "passesAlone">;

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
  const { budget, margin } = isEndless ? IF_ENDLESS : USUAL;
  function* round(
    variants: readonly Candidate[],
    first: readonly Known[],
    others: readonly Known[],
    maxSurvivors: number,
    isGlance = false,
  ): Steps<[survivors: Candidate[], partial: Candidate[], passesAlone?: boolean]> {
    if (variants.length === 0) return [[], []];
    const probes = [...first, ...others];
    const { survivors = [], partial = [], passesAlone } = (yield* sifted({
      ...linking,
      original,
      variants: variants.map(([, variant]) => variant),
      probes: probes.map(bare),
      failing: first.length,
      anyOrder,
      maxSurvivors,
      isGlance,
      budget,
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
      passesAlone,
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
    maxSteps: margin + solved(bench, probe.call).allowance,
  });
  if (!all.some(({ judge }) => judge)) {
    const [[found], partial, passesAlone] = yield* round(
      variants,
      [tight(first[0]), ...first.slice(1)],
      others,
      1,
    );
    return { repaired: found?.[0], partial: partial.map(([suspect]) => suspect), passesAlone };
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
  const saysLittle = alike.every(({ wanted, judge }) =>
    !judge || /^(?:true|false|\{\$)/.test(wanted!)
  );
  const [[twin]] = yield* round(saysLittle ? [] : variants, alike, [], 1, true);
  if (twin) return { repaired: twin[0] };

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
  return { repaired: found?.[0] };
}
