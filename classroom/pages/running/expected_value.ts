// Tells a call whose `undefined` is worth showing from one that returns nothing by design.
import { exerciseNamed } from "../../project/names.ts";
import { examplesOf, signatureOf } from "../../project/source/model.ts";
import { parseStatements } from "../../project/source/syntax.ts";
import type { Exercise, Project } from "../../project/types.ts";

function returnsValue(project: Project, exercise: Exercise): boolean {
  const signature = signatureOf(project, exercise.name, "en");
  if (!signature.endsWith(": any")) return !/\): (?:void|undefined|never)$/.test(signature);
  // With no type to go by, an example shows whether the result is used.
  return examplesOf(project, exercise, "en").some((example) =>
    /^assert(?!Throws)/.test(example) && example.includes(`(${exercise.name}(`)
  );
}

/** Whether the code ends with a call to an exercise that should return a value. */
export function expectsValue(project: Project, code: string): boolean {
  try {
    const last = parseStatements(code).at(-1);
    const call = last?.type === "ExpressionStatement" ? last.expression : undefined;
    const exercise = call?.type === "CallExpression" && call.callee.type === "Identifier" &&
      exerciseNamed(project, call.callee.name);
    return !!exercise && returnsValue(project, exercise);
  } catch {
    return false;
  }
}
