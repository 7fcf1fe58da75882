// Withholds the points of a rule that an idle function would pass too: one that does nothing, always
// throws, gives one same result or gives back an argument. Such a rule earns once the pupil's function
// is also right where the idle one is wrong. The visible examples do not prove that: they can be copied.
import { groupedBy } from "../../groups.ts";
import { isImage } from "../../project/paint/showing.ts";
import type { Exercise } from "../../project/types.ts";
import type { Answer, Observation } from "./observations.ts";
import { fingerprint, isNothing } from "./values.ts";
import type { Way } from "./variations.ts";
import type { Unearned, Verdict } from "./verdict.ts";

/** One idle function: its kind, then which result or which argument it gives. */
type Idle = `${Exclude<Unearned, "copied" | "starter" | "method">} ${string}`;

const kindOf = (idle: Idle): Unearned => idle.slice(0, idle.indexOf(" ")) as Unearned;

/** How many calls that an idle function fails it takes to be sure, and to need no variations. */
const SURE = 3, PLENTY = 20;

/** How many right results that no example shows prove that a function computes. */
const NEW_RESULTS = 2;

/** Of an example's variations. A few can be right by luck, and a few be outside the statement. */
const RIGHT_SHARE = 1 / 3;

function isOftenRight(
  variations: readonly Observation[],
  isRight: (each: Observation) => boolean,
): boolean {
  return variations.filter(isRight).length >= Math.max(1, RIGHT_SHARE * variations.length);
}

/**
 * A copy knows its example by a value or by a length, and stays right on the variations that keep
 * that one. So it takes a right answer where the values change, and one where the lengths do.
 */
function isComputed(
  variations: readonly Observation[],
  isRight: (each: Observation) => boolean,
): boolean {
  const survives = (way: Way): boolean => {
    const changed = variations.filter(({ origin }) => origin!.way === way);
    return changed.length === 0 || changed.some(isRight);
  };
  return isOftenRight(variations, isRight) &&
    survives("values") && survives("lengths") && survives("text lengths");
}

/** The idle functions that would have given this answer. */
function idleLike({ talks }: Exercise, answer: Answer): Idle[] {
  const { args, result, changed, printed, stopped } = answer;
  if (stopped) return [];
  if (result === undefined) return ["throws "];
  // What a function that only prints gives back is its text.
  const text = talks && isNothing(result) && printed || "", given = fingerprint(result);
  if (isNothing(result) && !text && changed === undefined) return ["nothing "];
  const returned = args.flatMap((arg, at): Idle[] =>
    changed === undefined && fingerprint(arg) === given ? [`argument ${at}`] : []
  );
  return [...returned, `same ${given} ${fingerprint(changed)} ${text}`];
}

/** The idle functions that would have given all these answers. */
function idleLikeAll(exercise: Exercise, answers: Iterable<Answer>): Idle[] {
  let shared: Idle[] | undefined;
  for (const answer of answers) {
    const like = idleLike(exercise, answer);
    shared = shared?.filter((idle) => like.includes(idle)) ?? like;
    if (shared.length === 0) break;
  }
  return shared ?? [];
}

/** An example gives no picture to copy. So only one same picture is idle, and not where there is no argument. */
function drawsHonestly(observations: readonly Observation[]): boolean {
  const answers = observations.flatMap(({ theirs }) => theirs);
  const pictures = answers.map(({ result }) => result).filter(isImage);
  return pictures.length > 0 && (answers.every(({ args }) => args.length === 0) ||
    pictures.some((each) => fingerprint(each) !== fingerprint(pictures[0])));
}

export interface Idleness {
  readonly verdict: Verdict;
  /** Something is withheld, or nothing is known, on so few calls that variations could change it. */
  readonly wantsVariations: boolean;
}

export function withIdleness(
  exercise: Exercise,
  verdict: Verdict,
  observations: readonly Observation[],
): Idleness {
  if (drawsHonestly(observations)) return { verdict, wantsVariations: false };
  const actsLike = (idle: Idle, { theirs }: Observation): boolean =>
    idleLikeAll(exercise, theirs).includes(idle);
  const isFailedBy = (idle: Idle) => (each: Observation): boolean =>
    each.ours
      ? !idleLike(exercise, each.ours).includes(idle)
      : !(each.isRight && actsLike(idle, each));
  const beats = (idle: Idle) => (each: Observation): boolean =>
    each.isRight && !actsLike(idle, each);
  /** The calls that can tell the pupil's function from this one. */
  const telling = (idle: Idle): Observation[] =>
    observations.filter(isFailedBy(idle)).filter((each) => !each.isShown());
  const visible = (idle: Idle): Observation[] =>
    observations.filter(({ rule }) => rule === 0).filter(isFailedBy(idle));

  const resultsIn = (calls: readonly Observation[]): Set<string> =>
    new Set(calls.flatMap(({ ours }) => ours ? fingerprint(ours.result) : []));
  /** A copy can only repeat the examples' results. */
  function newResultsIn(calls: readonly Observation[]): number {
    const shown = resultsIn(observations.filter(({ rule }) => rule === 0));
    const computed = calls.filter(({ theirs }) =>
      idleLikeAll(exercise, theirs).every((idle) => kindOf(idle) === "same")
    );
    return [...resultsIn(computed)].filter((result) => !shown.has(result)).length;
  }

  function isBeaten(idle: Idle): boolean {
    const isProof = (each: Observation): boolean =>
      each.rule !== undefined && each.isRight && isFailedBy(idle)(each) && beats(idle)(each) &&
      !each.isShown();
    if (observations.some(isProof)) return true;
    const calls = telling(idle);
    if (calls.length === 0) return visible(idle).length === 0 || visible(idle).some(beats(idle));
    const varied = calls.filter(({ origin }) => origin);
    if (newResultsIn(varied.filter(beats(idle))) >= NEW_RESULTS) return true;
    // A function that fails the examples has not copied them.
    if (!visible(idle).some(beats(idle))) return varied.some(beats(idle));
    return [...groupedBy(varied, ({ origin }) => origin!.example)].some(([example, all]) => {
      const named = all.filter(({ origin }) => origin!.way === "named");
      const shifted = all.filter((each) => !named.includes(each));
      const ofExample = observations.filter(({ origin }) => origin?.example === example);
      return isComputed(shifted, beats(idle)) ||
        (isComputed(named, beats(idle)) && isOftenRight(ofExample, ({ isRight }) => isRight));
    });
  }

  function* answersNotShown(): Generator<Answer> {
    for (const each of observations) if (!each.isShown()) yield* each.theirs;
  }
  const idleElsewhere = idleLikeAll(exercise, answersNotShown());
  const idleEverywhere = idleLikeAll(exercise, observations.flatMap(({ theirs }) => theirs));
  const surelyIdle = idleElsewhere.filter((idle) =>
    telling(idle).length >= SURE ||
    (idleEverywhere.includes(idle) && !verdict.passed && !isBeaten(idle))
  );

  // A function that passes everything may be right in its own way, so only what it lacks costs it.
  const lapsesInto = (idle: Idle): boolean =>
    telling(idle).filter((each) => each.ours && actsLike(idle, each)).length >= SURE;
  const unbeaten = verdict.rules.map(({ misses }, rule) => {
    if (misses.length > 0) return [];
    const calls = observations.filter((each) => each.rule === rule);
    const ours = calls.flatMap(({ ours }) => ours ?? []);
    return [
      ...(ours.length === calls.length ? idleLikeAll(exercise, ours) : []),
      ...idleLikeAll(exercise, calls.flatMap(({ theirs }) => theirs)),
    ].filter((idle) => !isBeaten(idle) && (!verdict.passed || lapsesInto(idle)));
  });

  const rules = verdict.rules.map((each, rule) => {
    const [idle] = unbeaten[rule];
    const isTried = observations.some((each) => each.rule === rule);
    if (each.misses.length > 0 || !isTried || !(idle || surelyIdle[0])) return each;
    const alike = idle ??
      surelyIdle.find((idle) =>
        observations.every((each) => each.rule !== rule || actsLike(idle, each))
      );
    return { ...each, unearned: alike ? kindOf(alike) : "copied" as const };
  });
  const isThin = (idle: Idle): boolean =>
    telling(idle).filter(({ origin }) => !origin).length < SURE && visible(idle).some(beats(idle));
  // A function that works in place has no result to be constant.
  const hasResult = observations.some(({ ours }) =>
    !ours || (ours.result !== undefined && !isNothing(ours.result))
  );
  const variesElsewhere = new Set(
    [...answersNotShown()].map(({ printed = "", unasked }) => `${printed} ${fingerprint(unasked)}`),
  ).size > 1;
  const mayBeHonest = rules.some(({ unearned }) => unearned) &&
    (verdict.passed || unbeaten.flat().some(isThin));
  return {
    verdict: {
      ...verdict,
      rules,
      isConstant: !mayBeHonest &&
        surelyIdle.some((idle) =>
          kindOf(idle) === "same" || (kindOf(idle) === "nothing" && hasResult && !variesElsewhere)
        ),
      mayBeHonest,
    },
    wantsVariations: answersNotShown().next().done ||
      [...idleElsewhere, ...unbeaten.flat()].some((idle) => telling(idle).length < PLENTY),
  };
}
