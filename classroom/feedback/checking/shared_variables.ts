// A function that is right alone can spoil its caller, through an outer variable that it changes.
import { memoised } from "../../memo.ts";
import { namesChangedBy } from "../../project/source/changes.ts";
import type { Exercise } from "../../project/types.ts";
import { type Chosen, definitionsFor, exercisesAmong } from "../../work/choosing.ts";
import { isAction } from "../../work/preparation.ts";
import type { Definition, Work } from "../../work/work.ts";
import { type Judged, type Try, unlessFaulty } from "./tries.ts";
import type { Outcome, Steps } from "../../realm/runner.ts";

export const changesOuterVariable = (definition: Definition): boolean =>
  !isAction(definition) &&
  namesChangedBy(definition.node).some((name) => definition.uses.includes(name));

const changersIn = memoised(
  (work: Work) => work.definitions.filter(changesOuterVariable).map(({ node }) => node),
  new WeakMap(),
);

/** The `sound` exercises that a function calls, if one of them changes an outer variable. */
function exercisesTangledWith(
  work: Work,
  exercise: Exercise,
  alone: readonly Chosen[],
  isSound: (other: Exercise) => boolean,
): Exercise[] {
  const changers = changersIn(work).filter((node) => alone.every((each) => each.node !== node));
  if (changers.length === 0) return [];
  const all = definitionsFor(work, [exercise.name], (each) => each === exercise || isSound(each));
  return all.some(({ node }) => changers.includes(node))
    ? exercisesAmong(work, all).filter((each) => each !== exercise)
    : [];
}

/** For a function, those that it calls and for which ours must not stand in: that would hide the change. */
export type Tangles = ReadonlyMap<Exercise, readonly Exercise[]>;

/** Of the functions that passed when each was tried alone. */
export function tanglesAmong(work: Work, alone: readonly Judged[]): Tangles {
  const sound = alone.filter(({ verdict }) => verdict?.passed);
  const isSound = (other: Exercise): boolean => sound.some(({ exercise }) => exercise === other);
  return new Map(sound.flatMap(({ exercise, definitions }) => {
    const others = !exercise.className &&
      unlessFaulty(() => exercisesTangledWith(work, exercise, definitions, isSound));
    return others && others.length > 0 ? [[exercise, others] as const] : [];
  }));
}

/** The first caller that is spoilt is charged, and not those that call that one. */
export function* spoiltAmong(
  tangles: Tangles,
  tryOf: (exercise: Exercise) => Try,
  judged: (each: Try, outcome: Outcome) => Judged,
): Steps<Judged[]> {
  const tries = [...tangles.keys()].flatMap((each) => unlessFaulty(() => tryOf(each)) ?? []);
  const outcomes = tries.length > 0 ? yield tries.map(({ script }) => script) : [];
  const spoilt = tries.map((each, at) => judged(each, outcomes[at]))
    .filter(({ verdict }) => !verdict?.passed);
  return spoilt.filter((each) =>
    !spoilt.some(({ exercise }) => tangles.get(each.exercise)!.includes(exercise))
  );
}
