// Mistakes in a loop that looks for the best item, or for one that it has met before.
import { replaced } from "../../../project/source/patches.ts";
import { declaredBy } from "../../../project/source/scopes.ts";
import { isComparison, type Node, nodesIn, statementsIn } from "../../../project/source/syntax.ts";
import type { Finder } from "../cause.ts";
import { changesOf } from "../uses.ts";

/** Each item is compared with the best so far, which stays at its start. */
export const recordNeverMoves: Finder = (node, program) => {
  const loop = node.type === "IfStatement" && program.loopAround(node);
  if (!loop || !isComparison(node.test) || !/[<>]/.test(node.test.operator)) return;
  const { left, right } = node.test, scope = program.parent(loop)!;
  return [[left, right], [right, left]].flatMap(([record, item]) => {
    const name = program.source(record);
    const isVariable = statementsIn(scope).some((each) =>
      Object(each).kind !== "const" && declaredBy(each).includes(name)
    );
    return !isVariable || changesOf(name, scope, program).length > 0 ? [] : {
      kind: "record-never-moves",
      node,
      repairs: [[
        replaced(
          node.consequent,
          `{${program.source(node.consequent)};${name} = ${program.source(item)};}`,
        ),
      ]],
      fr:
        `\`${name}\` ne change jamais : chaque élément est comparé à sa valeur de départ, et non au meilleur trouvé jusque-là.`,
      en:
        `\`${name}\` never changes: each item is compared with its starting value, and not with the best one so far.`,
    };
  });
};

/** `t[i + 1]` or `t[i - 1]`. */
const isNeighbour = (node: Node): boolean =>
  node.type === "MemberExpression" && node.computed && node.property.type === "BinaryExpression" &&
  node.property.left.type === "Identifier" && Object(node.property.right).value === 1;

/** Where the solution does not, and the loop does not sort by swapping. */
export const comparesNeighbours: Finder = (node, program, { solution, isYesOrNo }) => {
  const loop = isComparison(node) && program.loopAround(node);
  if (!loop || !solution || nodesIn(solution).some(isNeighbour)) return;
  const [neighbour, more] = program.inside(node).filter(isNeighbour);
  const array = neighbour && program.source(Object(neighbour).object);
  const own = neighbour && `${array}[${program.source(Object(neighbour).property.left)}]`;
  return !!neighbour && !more && program.source(node).includes(own) &&
    changesOf(array, loop, program).length === 0 && !/\.sort\(/.test(program.text) &&
    !isYesOrNo && {
    kind: "compares-neighbours",
    node,
    isLikely: true,
    fr: `Cette ligne ne compare \`${own}\` qu'à son voisin, ${
      program.quote(neighbour)
    } : elle ne tient pas compte de ce que les autres tours ont rencontré.`,
    en: `This line compares \`${own}\` only with its neighbour, ${
      program.quote(neighbour)
    }: it takes no account of what the other turns have met.`,
  };
};

/** A flag that each turn sets one way or the other, in a loop that nothing leaves. */
export const lastTurnDecides: Finder = (node, program) => {
  const loop = node.type === "AssignmentExpression" && node.right.type === "BooleanLiteral" &&
    program.loopAround(node);
  if (
    !loop || node.left.type !== "Identifier" || /\b(?:break|return)\b/.test(program.source(loop))
  ) return;
  const { name } = node.left,
    uses = program.inside(loop).filter((each) => Object(each).name === name && program.isUse(each));
  const values = uses.map((use) =>
    program.isTarget(use) && Object(program.parent(use)).right?.value
  );
  const isReadLater = program.nodes.some((each) =>
    Object(each).name === name && each.start! > loop.end!
  );
  // The line at fault puts back the value that the flag starts from.
  const start = program.nodes.findLast((each) =>
    each.type === "VariableDeclarator" && Object(each.id).name === name && each.end! < loop.start!
  );
  const undoing = uses[values.lastIndexOf(Object(start).init?.value)] ?? uses.at(-1);
  return undoing === node.left && uses.every((use) => program.isTarget(use)) &&
    values.includes(true) &&
    values.includes(false) && isReadLater && {
    kind: "undone-by-else",
    node,
    isLikely: true,
    fr:
      `Chaque tour redonne une valeur à \`${name}\`, et efface ce que les précédents ont trouvé : seul le dernier décide.`,
    en:
      `Each turn gives \`${name}\` a new value, and undoes what the earlier ones found: only the last decides.`,
  };
};

/** A total is divided in the loop that adds to it. */
export const dividesTooSoon: Finder = (node, program) => {
  const loop = node.type === "AssignmentExpression" && program.loopAround(node);
  if (!loop) return;
  const name = program.source(node.left), text = program.source(node).replace(/\s/g, "");
  const isDivided = text.startsWith(`${name}/=`) || text.startsWith(`${name}=${name}/`);
  return isDivided &&
    changesOf(name, loop, program).some((each) =>
      each !== node && /\+/.test(program.source(each))
    ) && {
    kind: "inside-the-loop",
    node,
    isLikely: true,
    fr:
      `Cette ligne est dans la boucle : \`${name}\` est divisé à chaque tour, et non une seule fois à la fin.`,
    en:
      `This line is inside the loop: \`${name}\` is divided at every turn, and not once at the end.`,
  };
};
