import { exerciseName } from "../names.ts";
import type { Exercise, Project } from "../types.ts";
import { examplesOf } from "./model.ts";
import { nodesIn, parseStatements, rewrite } from "./syntax.ts";
import type { Language } from "../../../games/language.ts";

/** A call worth trying: the first of the examples, with their variables written out. */
export function firstCall(project: Project, exercise: Exercise, language: Language): string {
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
