// Where a program reads and changes its variables.
import { bindingsIn, declaredBy } from "../../project/source/scopes.ts";
import { calledName, isFunction, type Node } from "../../project/source/syntax.ts";
import type { Program } from "../../realm/program.ts";
import { CHANGING_CALLS } from "../../project/source/changes.ts";

/** The places where some code names a variable, without those where another one hides it. */
export function usesOf(name: string, scope: Node, program: Program): Node[] {
  return program.inside(scope).filter((node) =>
    node.type === "Identifier" && node.name === name &&
    (program.isUse(node) || program.parent(node)?.type === "AssignmentPattern") &&
    !program.ancestors(node).some((outer) =>
      outer.start! >= scope.start! && outer.end! <= scope.end! && outer !== scope &&
      bindingsIn(outer).some((each) => each.name === name)
    )
  );
}

/** The expression that changes a variable at this use: `x = …`, `x++`, `x[i] = …` or `x.push(…)`. */
export function changeAt(use: Node, program: Program): Node | undefined {
  let place = use;
  while (Object(program.parent(place)).object === place) place = program.parent(place)!;
  const parent = program.parent(place)!;
  const isFilled = CHANGING_CALLS.test(calledName(parent) ?? "") &&
    Object(parent).callee === place;
  return isFilled || program.isTarget(place) ? parent : undefined;
}

export const changesOf = (name: string, scope: Node, program: Program): Node[] =>
  usesOf(name, scope, program).flatMap((use) => changeAt(use, program) ?? []);

/** The `return`s of a function, without those of the functions inside it. */
export const returnsOf = (owner: Node, program: Program): Node[] =>
  program.inside(owner).filter((node) =>
    node.type === "ReturnStatement" && program.ancestors(node).find(isFunction) === owner
  );

/** What a `for` loop goes through, and the name of its index or of its item. */
export interface Walk {
  readonly array: string;
  readonly index?: string;
  readonly item?: string;
}

export function walkOf(loop: Node | undefined, program: Program): Walk | undefined {
  if (loop?.type === "ForOfStatement") {
    const [item, more] = declaredBy(loop.left);
    return item && !more ? { array: program.source(loop.right), item } : undefined;
  }
  if (loop?.type !== "ForStatement" || !loop.init || !loop.test) return undefined;
  const index: string | undefined = declaredBy(loop.init)[0] ?? Object(loop.init).left?.name;
  const size = [loop.test, loop.init].flatMap((part) => program.inside(part))
    .find((node) => node.type === "MemberExpression" && Object(node.property).name === "length");
  return index && size ? { array: program.source(Object(size).object), index } : undefined;
}
