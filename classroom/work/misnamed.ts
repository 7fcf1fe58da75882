// A function that is not found may be there under nearly its name.
import { distance } from "fastest-levenshtein";
import { withoutAccents } from "../../common/text.ts";
import { exerciseNamed } from "../project/names.ts";
import { classIn, membersOf } from "../project/source/members.ts";
import { functionIn } from "../project/source/syntax.ts";
import type { Exercise } from "../project/types.ts";
import { methodOf } from "./classes.ts";
import type { Work } from "./work.ts";

/** A shorter name is one letter away from too many words. */
const LONG_NAME = 8;

const plain = (name: string): string => withoutAccents(name).replaceAll("_", "").toLowerCase();

function functionsBeside({ classes, definitions }: Work, { className }: Exercise): string[] {
  if (!className) {
    // A declaration of several names may hold a function too.
    return definitions.flatMap(({ names, node }) =>
      functionIn(node) || names.length > 1 ? names : []
    );
  }
  const written = classes.get(className);
  return [...written ? membersOf(classIn(written.node)!) : []]
    .flatMap(([name, nodes]) => nodes.some(functionIn) ? name : []);
}

/** The name of the pupil's that is an unwritten exercise's but for capitals, accents, underscores or one slip. */
export function misnamedIn(work: Work, exercise: Exercise): string | undefined {
  if (work.functions.has(exercise.name)) return undefined;
  const { project } = work, { className } = exercise;
  const asked = className ? [methodOf(exercise) ?? []].flat() : [exercise.name, exercise.fr.name];
  return functionsBeside(work, exercise).find((name) =>
    !exerciseNamed(project, className ? `${className}.${name}` : name) &&
    asked.some((own) =>
      own !== name && distance(plain(own), plain(name)) <= Number(own.length >= LONG_NAME)
    )
  );
}
