// Mistakes in how several comparisons go together.
import { replaced } from "../../../project/source/patches.ts";
import { freeNames } from "../../../project/source/scopes.ts";
import { isComparison, type Node } from "../../../project/source/syntax.ts";
import type { Finder } from "../cause.ts";

/** `x <= 59`, then `x >= 60`, where `x` need not be whole. */
export const gapBetweenRanges: Finder = (node, program, { owner, calls }) => {
  if (node !== owner) return;
  const bounds = program.inside(node).filter(isComparison)
    .filter(({ right }) => Number.isInteger(Object(right).value));
  const valueOf = ({ right }: { right: Node }): number => Object(right).value;
  const tops = bounds.filter((top) =>
    top.operator === "<=" &&
    bounds.some((next) =>
      next.operator === ">=" && valueOf(next) === valueOf(top) + 1 &&
      program.source(next.left) === program.source(top.left)
    )
  );
  const hasDecimals = program.inside(node).some((each) => Object(each).operator === "/") ||
    calls.some(({ args }) => args.some((arg) => typeof arg === "number" && !Number.isInteger(arg)));
  if (!tops[0] || !hasDecimals) return;
  const name = program.quote(tops[0].left), top = valueOf(tops[0]);
  return {
    kind: "gap-between-ranges",
    node: tops[0],
    isLikely: !/Math\.(?:floor|round|ceil|trunc)/.test(program.text),
    repairs: [
      tops.map((each) => replaced(each, `${program.source(each.left)} < ${valueOf(each) + 1}`)),
    ],
    fr: `${name} peut avoir une virgule : entre ${top} et ${
      top + 1
    }, aucune des deux conditions n'est vraie.`,
    en: `${name} may have decimals: between ${top} and ${top + 1}, neither condition is true.`,
  };
};

export const sameTestTwice: Finder = (node, program) => {
  if (node.type !== "LogicalExpression" || !isComparison(node.right)) return;
  const before = node.left.type === "LogicalExpression" && node.left.operator === node.operator
    ? node.left.right
    : node.left;
  return program.source(before) === program.source(node.right) && {
    kind: "same-test-twice",
    node,
    isLikely: true,
    fr: `Cette ligne teste deux fois ${
      program.quote(node.right)
    } : l'un des deux tests devait sans doute porter sur autre chose.`,
    en: `This line tests ${
      program.quote(node.right)
    } twice: one of the two was probably meant for something else.`,
  };
};

/** `low = middle`, in a loop that halves the range between two bounds. */
export const boundStays: Finder = (node, program) => {
  const loop = node.type === "AssignmentExpression" && program.loopAround(node);
  if (!loop || node.right.type !== "Identifier" || !isComparison(Object(loop).test ?? loop)) return;
  const bounds = [Object(loop).test.left, Object(loop).test.right].map((each) =>
    program.source(each)
  );
  const bound = program.source(node.left), { name } = node.right;
  const isMiddle = program.inside(loop).some((each) => {
    const { id, init, left = id, right = init } = Object(each);
    return left?.name === name && right && bounds.every((end) => freeNames(right).has(end));
  });
  return isMiddle && bounds.includes(bound) && {
    kind: "bound-stays",
    node,
    repairs: ["+", "-"].map((sign) => [replaced(node.right, `${name} ${sign} 1`)]),
    fr:
      `Quand \`${name}\` vaut déjà \`${bound}\`, cette ligne ne change rien : l'intervalle ne rétrécit plus.`,
    en:
      `When \`${name}\` already equals \`${bound}\`, this line changes nothing: the range stops shrinking.`,
  };
};
