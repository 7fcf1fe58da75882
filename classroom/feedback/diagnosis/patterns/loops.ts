// Mistakes that show in how a loop is written.
import { declaredBy, freeNames } from "../../../project/source/scopes.ts";
import { replaced } from "../../../project/source/patches.ts";
import { calledName } from "../../../project/source/syntax.ts";
import type { Finder } from "../cause.ts";
import { sentenceOn } from "../../errors/explain.ts";

export const inForOf: Finder = (node) =>
  node.type === "ForInStatement" && {
    kind: "in-for-of",
    node,
    repairs: [[[node.left.end!, node.right.start!, " of "]]],
    ...sentenceOn("in-for-of"),
  };

export const removesWhileLooping: Finder = (node, program) => {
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
export const sameAtEveryTurn: Finder = (node, program) => {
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
    fr: `${program.quote(node)} ne dépend pas de l'élément que la boucle est en train de traiter.`,
    en: `${program.quote(node)} does not depend on the item that the loop is visiting.`,
  };
};

/** The step of a `while`, in a branch or after a `continue`. */
export const stepSkipped: Finder = (node, program) => {
  if (node.type !== "ExpressionStatement") return;
  const { expression: step } = node, loop = program.loopAround(node);
  const name: string | undefined = Object(Object(step).argument ?? Object(step).left).name;
  if (loop?.type !== "WhileStatement" || !name || !freeNames(loop.test).has(name)) return;
  const { body } = loop;
  const maySkip = program.parent(node) !== body ||
    program.inside(body).some(({ type, start }) =>
      type === "ContinueStatement" && start! < node.start!
    );
  return maySkip && node !== body && {
    kind: "step-skipped",
    node,
    repairs: [[
      [body.start!, body.start!, "try {"],
      replaced(node, ";"),
      [body.end!, body.end!, `} finally { ${program.source(node)} }`],
    ]],
    fr:
      `Cette ligne fait avancer \`${name}\`, mais certains tours de la boucle la sautent : \`${name}\` ne change alors pas.`,
    en:
      `This line moves \`${name}\` on, but some turns of the loop skip it: \`${name}\` then stays where it is.`,
  };
};
