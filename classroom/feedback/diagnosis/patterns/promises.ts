// A promise that is used in place of its result.
import { replaced } from "../../../project/source/patches.ts";
import { declaredBy } from "../../../project/source/scopes.ts";
import { calledName, functionIn, isFunction, type Node } from "../../../project/source/syntax.ts";
import type { Finder } from "../cause.ts";
import { usesOf } from "../uses.ts";

export const missingAwait: Finder = (node, program, task) => {
  const name = calledName(node), owner = program.ancestors(node).find(isFunction);
  if (!name || !owner || Object(node).callee.type !== "Identifier") return;
  const own = program.roots.find((root) => declaredBy(root).includes(name));
  if (!(own ? functionIn(own)?.async : task.isAsync(name))) return;
  const isUsedAsResult = (value: Node): boolean => {
    const parent = program.parent(value)!;
    return program.isTest(value) || /^(?:Binary|Template|Spread|ForOf)/.test(parent.type) ||
      /^[-+*/]=$/.test(Object(parent).operator) ||
      (parent.type === "MemberExpression" &&
        !/^(?:then|catch|finally)$/.test(program.source(parent.property)));
  };
  const parent = program.parent(node)!;
  const kept: string | undefined = parent.type === "VariableDeclarator"
    ? Object(parent.id).name
    : undefined;
  const uses = kept
    ? usesOf(kept, program.parent(program.parent(parent)!) ?? owner, program)
    : [node];
  return parent.type !== "AwaitExpression" && {
    kind: "missing-await",
    node,
    isSure: uses.some(isUsedAsResult),
    repairs: [[replaced(node, `(await ${program.source(node)})`)]],
    fr: `${
      program.quote(node)
    } donne une promesse, et non son résultat : sans \`await\`, la suite s'exécute sans l'attendre.`,
    en: `${
      program.quote(node)
    } gives a promise, and not its result: with no \`await\`, the rest goes on without waiting for it.`,
  };
};
