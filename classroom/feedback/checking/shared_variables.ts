// A function that is right alone can spoil its caller, through an outer variable that it changes.
import { memoised } from "../../memo.ts";
import { namesChangedBy } from "../../project/source/changes.ts";
import type { Exercise } from "../../project/types.ts";
import { type Chosen, definitionsFor, exercisesAmong } from "../../work/choosing.ts";
import { isAction } from "../../work/preparation.ts";
import type { Definition, Work } from "../../work/work.ts";

const changesOuterVariable = (definition: Definition): boolean =>
  !isAction(definition) &&
  namesChangedBy(definition.node).some((name) => definition.uses.includes(name));

const changersIn = memoised(
  (work: Work) => work.definitions.filter(changesOuterVariable).map(({ node }) => node),
  new WeakMap(),
);

/** The `sound` exercises that a function calls, if one of them changes an outer variable. */
export function exercisesTangledWith(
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
