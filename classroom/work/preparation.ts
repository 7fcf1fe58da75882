// Tells the top-level statements that prepare something from those that try or play it.
import { exerciseNamed } from "../project/names.ts";
import { namesFilledBy } from "../project/source/changes.ts";
import { namesInPattern } from "../project/source/scopes.ts";
import { childrenOf, functionIn, isFunction, type Node } from "../project/source/syntax.ts";
import { compileError } from "./javascript.ts";
import type { Resolver } from "./resolving.ts";
import type { Definition, Work } from "./work.ts";

const ADDS_TO_JAVASCRIPT =
  /\.prototype\b|\b(?:globalThis|Math|Array|String|Object|Number)\.(?!random|prompt)\w+\s*=[^=]/;

const actsAtOnce = (node: Node): boolean =>
  !isFunction(node) &&
  (/^(?:Call|New|Assignment|Update)Expression$/.test(node.type) ||
    childrenOf(node).some(actsAtOnce));

/** It does something as its file loads, as `init()` and `const boss = add(5)` do. */
export const isAction = ({ names, node }: Definition): boolean =>
  names.length === 0 || node.type === "TSModuleDeclaration" ||
  (node.type === "VariableDeclaration" && actsAtOnce(node));

/**
 * The definitions that a statement changes, by itself or through helpers, or "all" for an addition to
 * JavaScript itself. One that talks to a player is a game, and prepares nothing.
 */
export function preparedBy(
  work: Work,
  statement: Definition,
  resolve: Resolver,
): Set<Definition> | "all" {
  const assigned = new Set<Definition>(), filled = new Set<Definition>();
  const reached = new Set([statement]), data = new Set<Definition>();
  let addsToJavaScript = false, fillsArgument = false;
  for (const each of reached) {
    const names = namesFilledBy(each.node);
    for (const used of each.uses) {
      const exercise = exerciseNamed(work.project, used);
      if (exercise?.talks || used === "prompt" || used === "confirm") return new Set();
      const { definition } = exercise ? {} : resolve(used, each);
      if (!definition) continue;
      if (each.changes.includes(used)) assigned.add(definition);
      if (names.has(used) && !functionIn(definition.node)) filled.add(definition);
      (functionIn(definition.node) ? reached : data).add(definition);
      if (definition.isGlue) reached.add(definition);
    }
    addsToJavaScript ||= ADDS_TO_JAVASCRIPT.test(each.text);
    fillsArgument ||= !!functionIn(each.node)?.params.flatMap(namesInPattern)
      .some((name) => names.has(name));
  }
  // `fill(table)` changes what it is given.
  for (const each of fillsArgument ? data : []) filled.add(each);
  // After `const row = grid[0]`, a change to `row` is one to `grid`.
  for (const each of filled) {
    for (const used of each.node.type === "VariableDeclaration" ? each.uses : []) {
      const { definition } = resolve(used, each);
      if (definition?.node.type === each.node.type && !functionIn(definition.node)) {
        filled.add(definition);
      }
    }
  }
  const changed = new Set([...assigned, ...filled]);
  const prepares = addsToJavaScript || changed.size > 0;
  if (!prepares || compileError(statement) !== undefined) return new Set();
  return addsToJavaScript ? "all" : changed;
}
