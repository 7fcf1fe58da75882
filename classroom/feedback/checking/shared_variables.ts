// Two functions that are each right alone can spoil one another, through a variable that both change.
import { namesChangedBy } from "../../project/source/changes.ts";
import { isAction } from "../../work/preparation.ts";
import type { Exercise } from "../../project/types.ts";
import { type Chosen, definitionsFor, exercisesAmong } from "../../work/choosing.ts";
import type { Work } from "../../work/work.ts";

/** Those declared outside the function, or nowhere. */
function outerNamesChangedBy(definition: Chosen): string[] {
  const { node, uses, renames } = definition;
  return isAction(definition) ? [] : namesChangedBy(node).filter((name) => uses.includes(name))
    .map((name) => renames.get(name) ?? name);
}

/** The `sound` exercises that a function calls, if one changes a variable that its own code does. */
export function exercisesTangledWith(
  work: Work,
  exercise: Exercise,
  alone: readonly Chosen[],
  isSound: (other: Exercise) => boolean,
): Exercise[] {
  if (alone.flatMap(outerNamesChangedBy).length === 0) return [];
  const all = definitionsFor(work, [exercise.name], (each) => each === exercise || isSound(each));
  const changedBy = (areItsOwn: boolean): string[] =>
    all.filter((each) => alone.some(({ node }) => node === each.node) === areItsOwn)
      .flatMap(outerNamesChangedBy);
  const own = changedBy(true);
  return changedBy(false).some((name) => own.includes(name)) ? exercisesAmong(work, all) : [];
}
