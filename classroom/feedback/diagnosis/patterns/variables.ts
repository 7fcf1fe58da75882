// One variable or array where the pupil means several, or the other way round.
import { calledName, functionIn, type Node } from "../../../project/source/syntax.ts";
import { declaredBy, freeNames, namesInPattern } from "../../../project/source/scopes.ts";
import type { Finder } from "../cause.ts";
import { changesOf } from "../uses.ts";
import { namesFilledBy } from "../../../project/source/changes.ts";
import { replaced } from "../../../project/source/patches.ts";

const COPY = /^(?:\[\.\.\.(\w+)\]|(\w+)\.slice\(0?\)|(?:Array\.from|structuredClone)\((\w+)\))$/;

export const shadowed: Finder = (node, program) => {
  if (node.type !== "VariableDeclaration") return;
  const name = declaredBy(node).find((each) => program.variablesAt(node).includes(each));
  const loop = program.loopAround(node);
  return !!name && {
    kind: "shadowed-variable",
    node,
    isSure: (loop?.type === "WhileStatement" || loop?.type === "DoWhileStatement") &&
      freeNames(loop.test).has(name),
    repairs: [[[node.start!, node.declarations[0].start!, ""]]],
    fr:
      `Cette ligne crée une deuxième variable \`${name}\`, qui n'existe qu'entre ces accolades. La première ne change pas.`,
    en:
      `This line makes a second variable \`${name}\`, which exists only between these braces. The first one does not change.`,
  };
};

/** A list or a counter that is made once, above the function that fills it. */
export const keptBetweenCalls: Finder = (node, program, { owner, isProgram }) => {
  if (node.type !== "VariableDeclarator" || program.ancestors(node).length > 1) return;
  const name = program.source(node.id), start = node.init;
  if (!start || !/^(?:\[[\d, ]*\]|\{\}|-?\d+|""|''|true|false|null)$/.test(program.source(start))) {
    return;
  }
  const changers = program.roots.filter((root) => changesOf(name, root, program).length > 0);
  if (changers.every((root) => isProgram && functionIn(root) === owner)) return;
  const sharers = changers.filter((root) => functionIn(root)).map((root) =>
    `\`${declaredBy(root)[0]}\``
  );
  const [first] = owner && freeNames(owner).has(name) ? changesOf(name, owner, program) : [];
  const isReset = Object(first).operator === "=" &&
    program.parent(program.parent(first)!) === owner!.body;
  const bodies = program.roots.filter((root) => freeNames(root).has(name))
    .flatMap((root) => functionIn(root)?.body ?? []).filter(({ type }) =>
      type === "BlockStatement"
    );
  return {
    kind: "kept-between-calls",
    node,
    isLikely: !isProgram && !!first && !isReset && start.type !== "ObjectExpression",
    repairs: bodies.map((
      { start: at },
    ) => [[at! + 1, at! + 1, `let ${name} = ${program.source(start)};`]]),
    fr:
      `La variable \`${name}\` est créée une seule fois, en dehors de la fonction : chaque appel y retrouve ce que le précédent a laissé.`,
    en:
      `The variable \`${name}\` is made only once, outside the function: each call finds in it what the last one left.`,
    ...sharers.length > 1 && {
      fr: `La variable \`${name}\` est créée en dehors des fonctions, et plusieurs la modifient (${
        sharers.join(", ")
      }) : appeler l'une change sa valeur pour les autres.`,
      en: `The variable \`${name}\` is made outside the functions, and several change it (${
        sharers.join(", ")
      }): calling one changes its value for the others.`,
    },
  };
};

/** An array from outside the function, such as a supplied constant, that it changes in place. */
export const spoiltConstant: Finder = (node, program, { owner }) => {
  if (node.type !== "Identifier" || !owner || !program.isUse(node)) return;
  const { name } = node, parent = program.parent(node)!;
  const isChanged = parent.type === "VariableDeclarator"
    ? namesFilledBy(owner).has(name)
    : Object(parent).object === node && namesFilledBy(program.parent(parent)!).has(name);
  return isChanged && /^\p{Lu}/u.test(name) && freeNames(owner).has(name) && {
    kind: "kept-between-calls",
    node,
    repairs: [[replaced(node, `[...${name}]`)]],
    fr:
      `La fonction modifie le tableau \`${name}\` lui-même, et non une copie : chaque appel le retrouve tel que le précédent l'a laissé.`,
    en:
      `The function changes the array \`${name}\` itself, and not a copy: each call finds it as the last one left it.`,
  };
};

export const sharedRow: Finder = (node, program) =>
  node.type === "CallExpression" && calledName(node) === "fill" && !!node.arguments[0] &&
  /^(?:\[|(?:new )?Array\()/.test(program.source(node.arguments[0])) && {
    kind: "shared-rows",
    node,
    isSure: true,
    fr:
      "`fill` met un seul et même tableau dans toutes les cases : modifier une ligne les modifie toutes.",
    en: "`fill` puts one and the same array in every place: changing a row changes them all.",
  };

export const sameRowTwice: Finder = (node, program) => {
  if (node.type !== "ArrayExpression") return;
  const names = node.elements.flatMap((each) => each?.type === "Identifier" ? each.name : []);
  const name = names.find((each, at) => names.indexOf(each) < at);
  const isArray = (each: Node): boolean =>
    each.type === "VariableDeclarator" && Object(each.id).name === name &&
    each.init?.type === "ArrayExpression";
  return !!name && program.nodes.some(isArray) && {
    kind: "shared-rows",
    node,
    fr:
      `\`${name}\` figure ici plusieurs fois, et c'est un seul et même tableau : modifier l'un modifie l'autre.`,
    en:
      `\`${name}\` stands here more than once, and is one and the same array: changing one changes the other.`,
  };
};

/** Where the solution changes what it is given, and returns nothing. */
export const worksOnCopy: Finder = (node, program, { owner, solution, wantsResult }) => {
  const [target, value] = node.type === "VariableDeclarator"
    ? [node.id, node.init]
    : node.type === "AssignmentExpression"
    ? [node.left, node.right]
    : [];
  if (!target || !value || !owner || !solution || wantsResult) return;
  const [, ...found] = program.source(value).match(COPY) ?? [], given = found.find(Boolean);
  const at = owner.params.findIndex((each) => namesInPattern(each)[0] === given);
  const [ours] = namesInPattern(functionIn(solution)?.params[at]), filled = namesFilledBy(owner);
  const [copy] = namesInPattern(target), isReplaced = copy === given;
  const [frCopy, frGiven, enCopy, enGiven] = isReplaced
    ? ["devient ici", "le tableau reçu", "becomes", "the array that was given"]
    : ["est", `\`${given}\``, "is", `\`${given}\``];
  return !!given && namesFilledBy(solution).has(ours) && filled.has(copy) &&
    (isReplaced || !filled.has(given)) && {
    kind: "works-on-a-copy",
    node,
    isSure: true,
    repairs: [[replaced(value, given)]],
    fr:
      `\`${copy}\` ${frCopy} une copie : la modifier ne change pas ${frGiven}, alors que l'énoncé demande de modifier ce tableau lui-même.`,
    en:
      `\`${copy}\` ${enCopy} a copy: changing it does not change ${enGiven}, while the statement asks for that very array to change.`,
  };
};
