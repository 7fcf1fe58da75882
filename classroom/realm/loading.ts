// The patches by which a statement that fails while the pupil's code loads harms nothing else. It
// leaves its names undefined. They add no line.
import { type Patch, wrapped } from "../project/source/patches.ts";
import { declaredBy, namesInPattern } from "../project/source/scopes.ts";
import type { Node } from "../project/source/syntax.ts";

export function loadingPatches(statement: Node): Patch[] {
  switch (statement.type) {
    case "FunctionDeclaration":
    case "EmptyStatement":
      return [];
    case "ClassDeclaration": {
      const [name] = declaredBy(statement);
      return [wrapped(statement, `let ${name} = __attempt(() => { `, ` return ${name}; });`)];
    }
    case "VariableDeclaration":
      return statement.declarations.flatMap((declarator) => {
        const { id, init } = declarator, names = `{ ${namesInPattern(id)} }`;
        if (id.type === "Identifier") return init ? [wrapped(init, "__attempt(() => (", "))")] : [];
        const before = `${names} = __attempt(() => { const `;
        return [wrapped(declarator, before, `; return ${names}; }) ?? {}`)];
      });
    default:
      return [wrapped(statement, "try { __attempt(); ", " } catch {}")];
  }
}

/** A constant that is an exercise becomes a variable, since the runtime gives it another value. */
export function reboundPatches(statement: Node, isExercise: (name: string) => boolean): Patch[] {
  const isRebound = statement.type === "VariableDeclaration" && statement.kind === "const" &&
    declaredBy(statement).some(isExercise);
  return isRebound ? [[statement.start!, statement.start! + "const".length, "let"]] : [];
}
