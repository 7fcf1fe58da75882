// Tells the top-level statements that prepare something from those that try or play it.
import { exerciseNamed } from "../project/names.ts";
import { compileError } from "./javascript.ts";
import type { Definition, Work } from "./work.ts";
import { functionIn, type Node, textOf } from "../project/source/syntax.ts";
import type { Resolver } from "./resolving.ts";

const ADDS_TO_JAVASCRIPT =
  /\.prototype\b|\b(?:globalThis|Math|Array|String|Object|Number)\.(?!random|prompt)\w+\s*=[^=]/;

/** `stock.add(…)`, where `add` may be a method of the pupil's own. */
function receiverOf(node: Node, source: string): string[] {
  const call = node.type === "ExpressionStatement" ? node.expression : undefined;
  if (call?.type !== "CallExpression" || call.callee.type !== "MemberExpression") return [];
  return textOf(call.callee.object, source).match(/^[\p{ID_Continue}$]+/u) ?? [];
}

/**
 * The definitions that a statement changes, by itself or through helpers, or "all" for an addition to
 * JavaScript itself. One that talks to a player is a game, and prepares nothing.
 */
export function preparedBy(
  work: Work,
  statement: Definition,
  resolve: Resolver,
): Set<Definition> | "all" {
  const changed = new Set<Definition>();
  const reached = new Set([statement]);
  let addsToJavaScript = false;
  for (const each of reached) {
    const names = [...each.changes, ...receiverOf(each.node, each.source)];
    for (const used of each.uses) {
      const exercise = exerciseNamed(work.project, used);
      if (exercise?.talks || used === "prompt" || used === "confirm") return new Set();
      const { definition } = exercise ? {} : resolve(used, each);
      if (!definition) continue;
      if (names.includes(used)) changed.add(definition);
      if (functionIn(definition.node) || definition.isGlue) reached.add(definition);
    }
    addsToJavaScript ||= ADDS_TO_JAVASCRIPT.test(each.text);
  }
  // `fill(table)` changes what it is given.
  const changesArgument = [...reached].slice(1).some(({ changes, node, source }) =>
    functionIn(node)?.params.some((parameter) =>
      changes.includes(textOf(parameter, source).split(/[\s:=?]/)[0])
    )
  );
  for (const used of changesArgument ? statement.uses : []) {
    const { definition } = resolve(used, statement);
    if (definition && !functionIn(definition.node)) changed.add(definition);
  }
  const prepares = addsToJavaScript || changed.size > 0;
  if (!prepares || compileError(statement) !== undefined) return new Set();
  return addsToJavaScript ? "all" : changed;
}
