import { exerciseName } from "../names.ts";
import type { Exercise, Project } from "../types.ts";
import { examplesOf } from "./model.ts";
import { nodesIn, parseStatements, rewrite, textOf } from "./syntax.ts";
import type { Language } from "../../../games/language.ts";

/** An example of a class, up to the value that it first asserts. */
function firstUse(source: string): string {
  const statements = parseStatements(source);
  const last = statements.findIndex((each) => textOf(each, source).startsWith("assert"));
  const [value] = Object(statements[last]).expression?.arguments ?? [];
  return [
    ...last < 0 ? statements : statements.slice(0, last),
    ...value ? [value.body ?? value] : [],
  ]
    .map((node) => textOf(node, source).replace(/\s*\n\s*/g, " ").replace(/;$/, "")).join("; ");
}

/** A call worth trying: the first of the examples, with their variables written out. */
export function firstCall(project: Project, exercise: Exercise, language: Language): string {
  if (exercise.className) {
    return firstUse(examplesOf(project, exercise, language)[0] ?? `new ${exercise.className}()`);
  }
  const name = exerciseName(exercise, language);
  for (const source of examplesOf(project, exercise, language)) {
    const nodes = parseStatements(source).flatMap((each) => nodesIn(each));
    const call = nodes.find((node) =>
      node.type === "CallExpression" && node.callee.type === "Identifier" &&
      node.callee.name === name
    );
    if (!call) continue;
    const values = new Map(
      nodes.flatMap((node) =>
        node.type === "VariableDeclarator" && node.id.type === "Identifier" && node.init &&
          node.end! < call.start!
          ? [[node.id.name, node.init]]
          : []
      ),
    );
    return rewrite(call, source, (node, print) => {
      const value = node.type === "Identifier" ? values.get(node.name) : undefined;
      return value && value.end! < node.start! ? print(value) : undefined;
    }).replace(/\s*\n\s*/g, " ");
  }
  return `${name}()`;
}
