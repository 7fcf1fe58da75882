// The parts of a class, whether it is an author's or a pupil's.
import type { Class } from "@babel/types";
import { groupedBy } from "../../groups.ts";
import { calledName, type Node, nodesIn } from "./syntax.ts";
import { CHANGING_CALLS } from "./changes.ts";

export type { Class };

/** The class that a statement declares, with `class` or as a constant. */
export function classIn(node: Node): Class | undefined {
  if (node.type === "ClassDeclaration") return node;
  const value = node.type === "VariableDeclaration" ? node.declarations[0].init : undefined;
  return value?.type === "ClassExpression" ? value : undefined;
}

/** `push`, `#items`, `constructor`, and `iterator` for `[Symbol.iterator]`. Empty if it has no name. */
export function keyOf(member: Node): string {
  const key: Node | undefined = Object(member).key;
  const named = key?.type === "MemberExpression" ? key.property : key;
  if (named?.type === "PrivateName") return `#${named.id.name}`;
  return String(Object(named).name ?? Object(named).value ?? "");
}

/** A getter and its setter, or a method and its overloads, are one member. */
export function membersOf({ body }: Class): Map<string, Node[]> {
  return groupedBy(body.body as Node[], keyOf);
}

export const isPrivate = (member: Node): boolean =>
  keyOf(member).startsWith("#") || Object(member).accessibility === "private";

/** The names after a dot in some code. With `onThis`, only those after `this.`. */
export function fieldsUsedIn(roots: readonly Node[], onThis = false): Set<string> {
  return new Set(
    roots.flatMap((root) => nodesIn(root)).flatMap((node) => {
      if (node.type !== "MemberExpression" && node.type !== "OptionalMemberExpression") return [];
      if (node.computed || (onThis && node.object.type !== "ThisExpression")) return [];
      return keyOf({ key: node.property } as Node);
    }),
  );
}

/** Its members, its constructor's `public x`, and each `this.x`. */
export function namesOfClass(node: Class): Set<string> {
  const parameters = nodesIn(node).flatMap((each) =>
    each.type === "TSParameterProperty"
      ? Object(Object(each.parameter).left ?? each.parameter).name as string
      : []
  );
  return new Set([...membersOf(node).keys(), ...parameters, ...fieldsUsedIn([node], true)]);
}

/** The fields of `this` that some code gives a value to, or fills. */
export function fieldsChangedIn(root: Node): string[] {
  return nodesIn(root).flatMap((node) => {
    let place: Node | undefined = node.type === "AssignmentExpression"
      ? node.left
      : node.type === "UpdateExpression"
      ? node.argument
      : CHANGING_CALLS.test(calledName(node) ?? "")
      ? Object(node).callee.object
      : undefined;
    while (place?.type === "MemberExpression" && place.object.type !== "ThisExpression") {
      place = place.object;
    }
    return place?.type === "MemberExpression" ? keyOf({ key: place.property } as Node) : [];
  });
}
