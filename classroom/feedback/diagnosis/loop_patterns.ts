// Mistakes that show in how a loop is written.
import { declaredBy, freeNames } from "../../project/source/scopes.ts";
import { replaced } from "../../project/source/patches.ts";
import { calledName } from "../../project/source/syntax.ts";
import type { Finder } from "./patterns.ts";
import { sentenceOn } from "../errors/explain.ts";

const inForOf: Finder = (node) =>
  node.type === "ForInStatement" && {
    kind: "in-for-of",
    node,
    repairs: [[[node.left.end!, node.right.start!, " of "]]],
    ...sentenceOn("in-for-of"),
  };

const removesWhileLooping: Finder = (node, program) => {
  if (node.type !== "CallExpression" || calledName(node) !== "splice") return;
  const loop = program.loopAround(node), array = Object(node.callee).object, [at] = node.arguments;
  if (!loop || !array || !at) return;
  return {
    kind: "removes-while-looping",
    node,
    repairs: loop.type === "ForOfStatement"
      ? [[replaced(loop.right, `[...${program.source(loop.right)}]`)]]
      : [[replaced(at, `${program.source(at)}--`)]],
    fr: `Cette ligne retire un élément de ${
      program.quote(array)
    } pendant que la boucle le parcourt : les suivants reculent d'une case, et l'un d'eux est sauté.`,
    en: `This line takes an item out of ${
      program.quote(array)
    } while the loop goes through it: the later ones move back a place, and one is skipped.`,
  };
};

/** A call that ignores what `for (const [a, b] of …)` gives at each turn. */
const sameAtEveryTurn: Finder = (node, program) => {
  if (node.type !== "CallExpression") return;
  const loop = program.ancestors(node).find((each) =>
    each.type === "ForOfStatement" && each.body.start! <= node.start!
  );
  const names = loop ? declaredBy(Object(loop).left) : [], given = node.arguments;
  if (names.length < 2 || names.some((name) => freeNames(node).has(name))) return;
  return {
    kind: "same-at-every-turn",
    node,
    repairs: given.slice(names.length - 1)
      .map((_, first) => names.map((name, at) => replaced(given[first + at], name))),
    fr: `${program.quote(node)} ne dépend pas de l'élément que la boucle est en train de visiter.`,
    en: `${program.quote(node)} does not depend on the item that the loop is visiting.`,
  };
};

export const LOOP_PATTERNS: readonly Finder[] = [inForOf, removesWhileLooping, sameAtEveryTurn];
