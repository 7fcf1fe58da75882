// Finds copies of the project's own solution.
import { memoised } from "../../memo.ts";
import { definitionsFor } from "../../work/choosing.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { readCode } from "../../work/work.ts";
import { solutionOf } from "../../project/source/model.ts";
import { textOf } from "../../project/source/syntax.ts";
import type { ComparedFunction } from "./pairs.ts";
import { closeness, type Shape, shapeOf } from "./shapes.ts";
import { LANGUAGES } from "../../../common/language.ts";

const CLOSE = 0.9;
/** A function with fewer runs than this is one that anyone might write as we did. */
const SHORT_FUNCTION = 20;
const ENOUGH_RUNS = 130;

/** The teacher's copy in each language, and the rules as they stand in the source. */
export const ourShapes = memoised((project: Project): Map<Exercise, Shape[]> => {
  const copies = LANGUAGES.map((language) =>
    project.exercises.map((each) => solutionOf(project, each, language)).join("\n")
  );
  const source = [...project.rules.values.values()].map(({ node, source }) => textOf(node, source))
    .join("\n");
  const works = [...new Set([...copies, source])].map((code) => readCode(project, code));
  return new Map(project.exercises.map((exercise) => [
    exercise,
    works.map((work) => {
      const definitions = definitionsFor(work, [exercise.name], (each) => each === exercise);
      return shapeOf(project, exercise, definitions.map(({ text }) => text).join("\n"));
    }),
  ]));
});

/** The functions that are ours, if they are too many to be so by chance. */
export function copiedFromUs(
  project: Project,
  versions: readonly ComparedFunction[],
): ComparedFunction[] {
  const telling = versions.filter(({ shape }) => shape.size >= SHORT_FUNCTION);
  const copied = telling.filter(({ exercise, shape }) =>
    ourShapes(project).get(exercise)!.some((ours) => closeness(shape, ours) >= CLOSE)
  );
  const size = copied.reduce((sum, { shape }) => sum + shape.size, 0);
  return size >= ENOUGH_RUNS && copied.length >= telling.length / 2 ? copied : [];
}
