// What a pupil's class holds of each method that is an exercise.
import { classIn, keyOf, membersOf, namesOfClass } from "../project/source/members.ts";
import { docCommentsOf, functionIn, type Node, textOf } from "../project/source/syntax.ts";
import { writtenWith } from "../project/names.ts";
import type { Exercise, Project } from "../project/types.ts";
import type { Definition } from "./definitions.ts";
import { isStarter } from "./starters.ts";

/** `push` for `Stack.push`. Undefined for a whole class, or a function. */
export const methodOf = ({ name }: Exercise): string | undefined => name.split(".")[1];

/** The code that an exercise is about. A class's own exercise has what no other has. */
export function partsFor(project: Project, exercise: Exercise, { node }: Definition): Node[] {
  const written = classIn(node), method = methodOf(exercise);
  if (!written) return [node];
  if (method) return membersOf(written).get(method) ?? [];
  const others = writtenWith(project, exercise).map(methodOf);
  return [...membersOf(written)].flatMap(([key, parts]) => others.includes(key) ? [] : parts);
}

/** A method may also be inherited, or be set by the constructor. */
export function progressOf(
  project: Project,
  exercise: Exercise,
  definition: Definition,
): "written" | "starter" | "missing" {
  const written = classIn(definition.node)!, method = methodOf(exercise);
  const parts = partsFor(project, exercise, definition);
  if (method && parts.length === 0) {
    const isSet = namesOfClass(written).has(method) &&
      new RegExp(`\\b${method.replace(/\W/g, ".")}\\s*[=:,)]`).test(definition.text);
    return isSet || written.superClass ? "written" : "missing";
  }
  const isTouched = (node: Node): boolean =>
    functionIn(node)
      ? !isStarter(project, exercise.className!, node, definition.source)
      : !!method && node.type !== "TSDeclareMethod";
  // Such a class is written in its methods alone.
  const hasOnlyFields = !method && !parts.some(functionIn);
  const all = hasOnlyFields ? written.body.body : parts;
  return all.some(isTouched) ? "written" : "starter";
}

export function docsFor(
  project: Project,
  exercise: Exercise,
  definition: Definition,
): Definition["docs"] {
  return methodOf(exercise)
    ? partsFor(project, exercise, definition).flatMap(docCommentsOf)
    : definition.docs;
}

/** The class with its fields and what is this exercise's, and without the other exercises. */
export function excerptFor(
  project: Project,
  exercise: Exercise,
  { node, source }: Definition,
): string {
  const written = classIn(node)!,
    others = writtenWith(project, exercise).filter((each) => each !== exercise);
  const kept = written.body.body.filter((member) =>
    !others.some((each) => methodOf(each) === keyOf(member))
  );
  const lines = kept.map((member) => `  ${textOf(member, source)}`);
  return [source.slice(node.start!, written.body.start! + 1), ...lines, "}"].join("\n");
}
