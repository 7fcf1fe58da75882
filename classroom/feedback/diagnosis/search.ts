// Looks for one small edit of the pupil's code that makes every case pass, or else for two.
import { groupedBy, spread } from "../../groups.ts";
import type { Bench } from "../checking/trials.ts";
import { isComparison } from "../../project/source/syntax.ts";
import type { Run } from "../../project/runs.ts";
import type { Evidence, Repair, Suspect } from "./cause.ts";
import { outcomeOfAll, type Sifting } from "./inside/sifter.ts";
import type { Linking, Probe } from "./inside/versions.ts";
import { bare, type Known, type Probes, repeatedAtMost, solved } from "./probes.ts";
import type { Steps } from "../../realm/runner.ts";
import { sifted } from "./scripts.ts";
import type { Variants } from "./variants.ts";
import { isMakeshift } from "./deeper_faults.ts";
import { isSound, soundest, variedProbes } from "./weighing.ts";

/** In steps: for each round, and for one call beyond what the solution's steps allow it. */
const USUAL = { budget: 2_000_000, margin: 3000 };
/** Most variants of an endless loop use all that they are given, and the loop is a cause anyway. */
const IF_ENDLESS = { budget: 200_000, margin: 300 };
const MAX_REPAIRS = 1500, FIRST_FAILING = 10, FEW_RUNS = 16;

export type Searched = Pick<
  Evidence,
  "repaired" | "halfRepaired" | "pair" | "partial" | "passesAlone"
>;

/** With fewer cases than this, several repairs are looked for, and weighed. */
const FEW = { cases: 16, repairs: 8 };
/** How many first repairs are followed by a second search, on how many cases they are chosen, and with what steps. */
const PAIRS = { firsts: 6, failing: 4, passing: 2, budget: 1_200_000, budgetIfMany: 300_000 };

type Candidate = readonly [suspect: Suspect, repair: Repair, second?: Suspect];

const overlap = (a: Repair, b: Repair): boolean =>
  a.some(([start, end]) => b.some(([from, to]) => from < end && to > start));

/** The suspects come likeliest first, and the first that mends everything is the answer. */
export function* search(
  linking: Linking,
  { original, of: variantOf }: Variants,
  bench: Bench,
  { failing, passing }: Probes,
  suspects: readonly Suspect[],
  isYesOrNo: boolean,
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
    steps = budget,
  ): Steps<[survivors: Candidate[], partial: Candidate[], passesAlone?: boolean]> {
    if (variants.length === 0) return [[], []];
    const probes = [...first, ...others];
    const { survivors = [], partial = [], passesAlone } = (yield* sifted({
      ...linking,
      original,
      variants: variants.map(([, repair]) => variantOf(repair)),
      probes: probes.map(bare),
      failing: first.length,
      anyOrder,
      maxSurvivors,
      isGlance,
      budget: steps,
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
    .slice(0, MAX_REPAIRS).map(({ suspect, repair }): Candidate => [suspect, repair]);
  const all = [...failing, ...passing], first = spread(failing, FIRST_FAILING);
  const others = all.filter((each) => !first.includes(each));
  const tight = (probe: Known): Known => ({
    ...probe,
    maxSteps: margin + solved(bench, probe.call).allowance,
  });
  const isFew = all.length < FEW.cases, wanted = isFew ? FEW.repairs : 1;
  const pairSteps = isFew ? PAIRS.budget : PAIRS.budgetIfMany;

  /** The misses of the pupil's own code, then those of each candidate. */
  function* tallies(
    candidates: readonly Candidate[],
    probes: readonly Probe[],
    tally: Sifting["tally"],
  ): Steps<readonly number[]> {
    const variants = [[], ...candidates.map(([, repair]) => variantOf(repair))];
    const settings = { failing: 0, maxSurvivors: 0, isGlance: false, anyOrder, budget: pairSteps };
    return (yield* sifted({ ...linking, ...settings, original, variants, probes, tally }))
      ?.misses ?? [];
  }

  /** The repair to believe, and whether it leaves varied examples wrong. */
  function* believed(found: readonly Candidate[]): Steps<[best?: Candidate, isHalf?: boolean]> {
    if (bench.project.closedFrom && found[0]?.[0].isTentative) {
      const readings = new Set(found.map(([{ kind, node }]) => `${kind} ${node.loc!.start.line}`));
      return readings.size === 1 && !isMakeshift(found[0][0]) ? [found[0]] : [];
    }
    const varied = isFew && found.length > 0 ? yield* variedProbes(bench) : [];
    if (varied.length === 0) return [found[0]];
    const [before, ...after] = yield* tallies(found, varied, "values");
    if (after.length === 0) return [found[0]];
    const at = soundest(before, after, varied.length);
    if (at < 0) return [];
    const [suspect, , second] = found[at];
    const isChancy = isYesOrNo || isMakeshift(suspect) || !!(suspect.isTentative && second);
    return [found[at], !isSound(after[at], varied.length, isChancy)];
  }

  /** Keeps the repairs that mend the most cases, and those of likely lines, and searches again from each. */
  function* paired(leading: readonly Known[]): Steps<Searched> {
    const plain = variants.filter(([suspect]) => !isMakeshift(suspect));
    const sample = [...spread(failing, PAIRS.failing), ...spread(passing, PAIRS.passing)];
    const [before, ...after] = yield* tallies(plain, sample.map(tight).map(bare), "checks");
    const gainOf = (at: number): number =>
      before - after[at] + (plain[at][0].isSure || plain[at][0].isLikely ? 0.5 : 0);
    const helpful = after.map((_, at) => at).filter((at) => gainOf(at) > 0)
      .sort((a, b) => gainOf(b) - gainOf(a));
    const firsts = [...groupedBy(helpful, (at) => plain[at][0].kind).values()]
      .slice(0, PAIRS.firsts).map(([at]) => at);
    // A forgotten case stands apart from the rest, which can then be mended in any way.
    const guards = firsts.filter((at) => plain[at][0].kind === "missing-case");
    const guarded = variants.filter(([suspect]) => isMakeshift(suspect)).flatMap((
      [suspect, repair],
    ) => guards.map((at): Candidate => [suspect, [...plain[at][1], ...repair], plain[at][0]]));
    // Two slips on one line, as at both ends of a loop, may each hide what mending the other gains.
    const onOneLine = [
      ...groupedBy(
        plain.filter(([{ kind }]) => /^(?:off-by-one|wrong-(?:value|start))$/.test(kind)),
        ([{ node }]) => node.loc!.start.line,
      ).values(),
    ].flatMap((line) =>
      line.filter(([{ node }]) => isComparison(node)).flatMap(([suspect, repair]) =>
        line.flatMap(([other, more]): Candidate[] =>
          overlap(repair, more) ? [] : [[suspect, [...repair, ...more], other]]
        )
      )
    );
    const pairs = plain.flatMap(([suspect, repair], at) =>
      firsts.flatMap((other): Candidate[] => {
        const [helper, help] = plain[other], both = [...help, ...repair];
        if (helper === suspect || overlap(help, repair)) return [];
        // The one that mends something by itself is the surer.
        const isSecond = gainOf(at) > 0 && at < other;
        return [isSecond ? [suspect, both, helper] : [helper, both, suspect]];
      })
    );
    const [found] = yield* round(
      [...pairs, ...onOneLine, ...guarded],
      leading,
      others,
      wanted,
      false,
      pairSteps,
    );
    const [[suspect, , second] = [], isHalf] = yield* believed(found);
    return suspect && second && !(isHalf && !suspect.isSure && !suspect.isLikely)
      ? { pair: [suspect, second] }
      : {};
  }

  if (!all.some(({ judge }) => judge)) {
    const leading = [tight(first[0]), ...first.slice(1)];
    const [found, partial, passesAlone] = yield* round(variants, leading, others, wanted);
    const [[best] = [], isHalf] = yield* believed(found);
    const halfRepaired = isHalf && best!.isTentative ? best : undefined;
    const repaired = halfRepaired ? undefined : best;
    // In a closed project, two edits would pass its few examples by chance.
    const isOver = repaired || passesAlone || isEndless || bench.project.closedFrom;
    const searched = isOver ? { repaired } : yield* paired(leading);
    return { ...searched, halfRepaired, partial: partial.map(([suspect]) => suspect), passesAlone };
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
  // An edit that nothing calls for may match a few draws, and still not be fair over many.
  const isChancy = twin?.[0].isTentative && failing[0].call.repeat;
  const [[held]] = isChancy ? yield* round([twin], failing.slice(0, 1), [], 1) : [[twin]];
  if (held) return { repaired: held[0] };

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
