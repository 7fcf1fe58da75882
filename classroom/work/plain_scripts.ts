// A `.js` file with no import or export is a script, as in a browser or in Node. It is not strict:
// above all, giving a value to an undeclared name creates a global variable.
import { exerciseNamed, suppliedBy } from "../project/names.ts";
import { nodesIn } from "../project/source/syntax.ts";
import { namesInPattern } from "../project/source/scopes.ts";
import type { Project } from "../project/types.ts";
import { type Definition, definitionOf, rewritten } from "./definitions.ts";
import { readStatements } from "./statements.ts";

const SAYS_STRICT = /^(?:\s|(?:\/\/|#!).*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*["']use strict["']/;

export function isPlainScript(file: string, code: string): boolean {
  return /\.c?js$/i.test(file) && !SAYS_STRICT.test(code) &&
    readStatements(code).every((each) =>
      "statement" in each
        ? !/^(?:Import|Export)/.test(each.statement.type)
        : !/^\s*(?:import|export)\s/m.test(each.text)
    );
}

/** The names that a statement gives a value to, and does not declare. */
function assignedBy({ node, uses }: Definition): string[] {
  const assigned = nodesIn(node).flatMap((each) =>
    each.type === "ForInStatement" || each.type === "ForOfStatement" ||
      (each.type === "AssignmentExpression" && each.operator === "=")
      ? namesInPattern(each.left)
      : []
  );
  return assigned.filter((name) => uses.includes(name));
}

/**
 * A definition for each global variable that the scripts create, so that the statements which prepare
 * it are found as for any other. It has no code: reading the variable too early is still an error.
 */
export function impliedGlobals(project: Project, definitions: readonly Definition[]): Definition[] {
  const known = new Set([
    ...definitions.flatMap(({ names }) => names),
    ...suppliedBy(project).flat(),
  ]);
  return definitions.filter(({ isScript }) => isScript).flatMap((each) =>
    assignedBy(each).flatMap((name) => {
      if (known.has(name) || exerciseNamed(project, name)) return [];
      known.add(name);
      const { file, source, firstLine } = each;
      const declaration = rewritten(`var ${name};`, each.node, { file, source, firstLine });
      return {
        ...definitionOf(...declaration),
        isGlue: true,
        isImplied: true,
        javascript: () => "",
      };
    })
  );
}
