// Small edits of one operator, one name or one value.
import type { Translated } from "../../../games/language.ts";
import { calledName, isComparison, isLoop, type Node } from "../../project/source/syntax.ts";
import { type Operation, withOperator } from "../../project/source/small_changes.ts";
import type { Finder, Repair } from "./cause.ts";
import type { Program } from "../../realm/program.ts";
import { replaced } from "../../project/source/patches.ts";
import { walkOf } from "./uses.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A larger number could ask for a huge array. */
const MAX_NUMBER = 999;

const each = (node: Node, texts: readonly string[]): Repair[] =>
  [...new Set(texts)].map((text) => [replaced(node, text)]);

function withOperators(node: Node, operators: readonly string[], program: Program): Repair[] {
  return operators.filter((other) => other !== (node as Operation).operator)
    .map((other) => [withOperator(node as Operation, program.text, other)]);
}

const isLoopHead = (node: Node, program: Program): boolean => {
  const statement = program.ancestors(node).find(({ type }) => /Statement$/.test(type));
  return !!statement && isLoop(statement);
};

/** `i < t.length`, in a loop that reads `t[i]`. One more turn could only mend something by chance. */
export function goesToTheEnd(test: Node | undefined, program: Program): boolean {
  const loop = test && program.parent(test), { array, index } = walkOf(loop, program) ?? {};
  return !!index && program.source(test!).replace(/\s/g, "") === `${index}<${array}.length` &&
    program.source(loop!).includes(`${array}[${index}]`);
}

export const bound: Finder = (node, program) => {
  if (!isComparison(node) || !/[<>]/.test(node.operator)) return;
  const isWide = node.operator.endsWith("="), quoted = program.quote(node);
  const inLoop = isLoopHead(node, program);
  if (goesToTheEnd(node, program)) return;
  const fr = inLoop
    ? `la boucle ${
      isWide ? "continue alors qu'elle devrait s'arrêter" : "s'arrête un tour trop tôt"
    }`
    : "ce cas limite est mal traité";
  const en = inLoop
    ? `the loop ${isWide ? "goes on when it should stop" : "stops one turn too soon"}`
    : "that edge case falls on the wrong side";
  return {
    kind: "off-by-one",
    node,
    repairs: withOperators(node, [isWide ? node.operator[0] : `${node.operator}=`], program),
    fr: `${quoted} est ${isWide ? "encore vrai" : "faux"} quand les deux côtés sont égaux : ${fr}.`,
    en: `${quoted} is ${isWide ? "still true" : "false"} when both sides are equal: ${en}.`,
  };
};

export const looseEquality: Finder = (node, program) =>
  isComparison(node) && /^[=!]=$/.test(node.operator) && {
    kind: "loosely-equal",
    node,
    repairs: withOperators(node, [`${node.operator}=`], program),
    fr: `Avec seulement deux signes, ${
      program.quote(node)
    } convertit d'abord les valeurs : "1" et 1, ou 0 et "", passent alors pour égaux.`,
    en: `With only two signs, ${
      program.quote(node)
    } first converts its values: "1" and 1, or 0 and "", then pass for equal.`,
  };

const MEANINGS: Record<string, Translated> = {
  "<": { fr: "plus petit que", en: "less than" },
  "<=": { fr: "au plus égal à", en: "at most" },
  ">": { fr: "plus grand que", en: "greater than" },
  ">=": { fr: "au moins égal à", en: "at least" },
  "==": { fr: "égal à", en: "equal to" },
  "!=": { fr: "différent de", en: "different from" },
};

export const comparison: Finder = (node, program) => {
  if (!isComparison(node) || goesToTheEnd(node, program)) return;
  const { fr, en } = MEANINGS[node.operator.slice(0, 2)];
  const [left, right] = [program.quote(node.left), program.quote(node.right)];
  return {
    kind: "wrong-comparison",
    node,
    repairs: withOperators(node, ["===", "!==", "<", "<=", ">", ">="], program),
    fr:
      `Cette ligne teste si ${left} est ${fr} ${right}. Ce n'est pas la comparaison qu'il faut d'après l'énoncé.`,
    en:
      `This line asks whether ${left} is ${en} ${right}. That is not the comparison that the statement needs.`,
  };
};

export const logic: Finder = (node, program) => {
  if (node.type !== "LogicalExpression" || node.operator === "??") return;
  const isAnd = node.operator === "&&", other = isAnd ? "||" : "&&";
  const chain = program.inside(node).filter((inner) => Object(inner).operator === node.operator);
  const all = chain.flatMap((inner) => withOperators(inner, [other], program).flat());
  return {
    kind: "and-for-or",
    node,
    repairs: [...withOperators(node, [other], program), ...chain.length > 1 ? [all] : []],
    fr: `Avec \`${node.operator}\`, cette condition ${
      isAnd
        ? "n'est vraie que si les deux côtés le sont à la fois"
        : "est vraie dès qu'un seul des deux côtés l'est"
    }.`,
    en: `With \`${node.operator}\`, this condition is true ${
      isAnd ? "only when both sides are true at once" : "as soon as just one side is"
    }.`,
  };
};

export const grouping: Finder = (node, program) => {
  if (node.type !== "LogicalExpression" && node.type !== "BinaryExpression") return;
  const { left, right } = node;
  const isBare = (side: Node) => side.type === node.type && !side.extra?.parenthesized;
  const wrapped = (
    from: Node,
    to: Node,
  ): Repair => [[from.start!, from.start!, "("], [to.end!, to.end!, ")"]];
  const inner = [left, right].find(isBare);
  return !!inner && !isComparison(node) && {
    kind: "precedence",
    node,
    repairs: [
      inner === left ? wrapped(Object(left).right, right) : wrapped(left, Object(right).left),
    ],
    fr: `Dans ${program.quote(node)}, c'est ${program.quote(inner)} qui est calculé en premier.`,
    en: `In ${program.quote(node)}, ${program.quote(inner)} is worked out first.`,
  };
};

export const arithmetic: Finder = (node, program) => {
  const quoted = () => program.quote(node);
  if (node.type === "UpdateExpression") {
    const isUp = node.operator === "++";
    return {
      kind: "wrong-direction",
      node,
      repairs: each(node, [program.source(node).replace(node.operator, isUp ? "--" : "++")]),
      fr: `${quoted()} fait ${isUp ? "monter" : "descendre"} ${
        program.quote(node.argument)
      }, qui part ainsi dans le mauvais sens.`,
      en: `${quoted()} makes ${program.quote(node.argument)} go ${
        isUp ? "up" : "down"
      }, which is the wrong way.`,
    };
  }
  if (node.type === "AssignmentExpression" && node.operator === "=") {
    const [to, value] = [program.source(node.left), program.source(node.right)];
    return {
      kind: "overwrites",
      node,
      repairs: each(
        node,
        ["+=", "-=", "*="].map((sign) => `${to} ${sign} ${value}`).concat(
          `${to}.push(${value})`,
          `${to}.push(...${value})`,
        ),
      ),
      fr: `Cette ligne remplace ${
        program.quote(node.left)
      } : ce qu'il contenait jusque-là est perdu.`,
      en: `This line replaces ${program.quote(node.left)}: what it held until then is lost.`,
    };
  }
  const isSum = node.type === "BinaryExpression" && /^[-+*/%]+$/.test(node.operator);
  if (!isSum && node.type !== "AssignmentExpression") return;
  const operators = isSum ? ["+", "-", "*", "/", "%", "**"] : ["=", "+=", "-=", "*="];
  return {
    kind: "wrong-operation",
    node,
    repairs: withOperators(node, operators, program),
    fr: `L'opération \`${
      Object(node).operator
    }\` de ${quoted()} ne donne pas la valeur qu'il faut pour la suite.`,
    en: `The \`${
      Object(node).operator
    }\` in ${quoted()} does not give the value that the rest needs.`,
  };
};

export const literal = ({ literals, constants }: Vocabulary): Finder => (node, program) => {
  if (!/^(?:Numeric|String|Boolean)Literal$/.test(node.type)) return;
  if (/^(?:log|prompt|Error)$/.test(calledName(program.parent(node)!) ?? "")) return;
  const { value } = Object(node), own = program.nodes.filter(({ type }) => type === node.type);
  const alike = [...own.map((other) => program.source(other)), ...literals]
    .filter((text) => typeof value === "number" ? Number(text) <= MAX_NUMBER : !/^\d/.test(text));
  // A number of the statement can only stand for another, though 49 * x would make up for 50 * x - x.
  const isOfStatement = value > 2 && literals.includes(`${value}`);
  const isOneRemoved = value === 1 && calledName(program.parent(node)!) === "splice" &&
    Object(program.parent(node)).arguments[1] === node;
  if (isOneRemoved) return;
  const others = isOfStatement
    ? literals.filter((text) => Number(text) > 2)
    : typeof value === "boolean"
    ? [`${!value}`]
    : typeof value === "number"
    ? [
      `${value + 1}`,
      `(${value - 1})`,
      "0",
      "1",
      "(-1)",
      ...alike,
      ...value === 0 ? ['""', "[]", `${MAX_NUMBER}`, `(-${MAX_NUMBER})`] : [],
    ]
    : [
      '""',
      "0",
      "[]",
      ...[value.toLowerCase(), value.toUpperCase()].map((text) => JSON.stringify(text)),
      ...constants,
      ...alike,
    ];
  const parent = program.parent(node)!, holder = parent.type === "UnaryExpression" ? parent : node;
  const quoted = program.quote(holder);
  const name = parent.type === "VariableDeclarator" && program.quote(parent.id);
  const around = program.quote(program.parent(holder)!);
  return {
    kind: name ? "wrong-start" : "wrong-value",
    node,
    repairs: each(holder, others.filter((text) => text !== program.source(holder))),
    fr: name
      ? `${name} part de ${quoted}, et cette valeur de départ fausse le résultat.`
      : `Dans ${around}, la valeur ${quoted} n'est pas celle qu'il faut d'après l'énoncé.`,
    en: name
      ? `${name} starts at ${quoted}, and that starting value makes the result wrong.`
      : `In ${around}, the value ${quoted} is not the one that the statement needs.`,
  };
};

/** In a loop, an array may double at each turn: joined to itself, or turned into text by a sum. */
function mayDouble(node: Node, name: string, program: Program): boolean {
  const parent = program.parent(node)!;
  if (parent.type === "BinaryExpression") return program.text.includes(` ${name}.push(`);
  const line = program.ancestors(node).find(({ type }) => /Statement$|Declaration$/.test(type))!;
  const isJoined = parent.type === "SpreadElement" || calledName(parent) === "concat";
  return isJoined && program.source(line).includes(name);
}

export const variable = ({ constants, functions }: Vocabulary): Finder => (node, program) => {
  const isLiteral = /^(?:Numeric|String)Literal$/.test(node.type);
  if (!isLiteral && !program.isUse(node)) return;
  const name = program.source(node), parent = program.parent(node)!;
  const variables = program.variablesAt(node);
  const fits = (other: string): boolean => other !== name && !mayDouble(node, other, program);
  if (isLiteral) {
    // Any variable in place of a message makes it vary, which may pass for a repair.
    const isMessage = node.type === "StringLiteral" && /^(?:log|alert)$/.test(calledName(parent)!);
    if (isMessage && !variables.includes(node.value)) return;
    const sizes = node.type === "NumericLiteral"
      ? variables.flatMap((v) => [`${v}.length`, `(${v}.length - 1)`])
      : [];
    return {
      kind: "fixed-value",
      node,
      repairs: each(node, [...variables.filter(fits), ...sizes]),
      fr: `Cette ligne utilise toujours ${
        program.quote(node)
      }, alors que la bonne valeur dépend de ce que la fonction reçoit.`,
      en: `This line always uses ${
        program.quote(node)
      }, while the right value depends on what the function is given.`,
    };
  }
  const family = [variables, constants, functions].find((names) => names.includes(name)) ?? [];
  const others = [
    ...family,
    ...family === functions || !family[0] ? [] : [...variables, ...constants],
  ].filter(fits);
  const holder = /^(?:Spread|Member)/.test(parent.type) ? program.parent(parent)! : parent;
  const around = program.quote(holder).replace(/^(`(?:for|while|if) ?\(.*?\)) .*/, "$1`");
  return {
    kind: "wrong-name",
    node,
    repairs: each(node, others),
    fr:
      `Dans ${around}, \`${name}\` n'est pas ce qu'il faut utiliser ici. Que représente-t-il à ce moment-là ?`,
    en:
      `In ${around}, \`${name}\` is not what this line needs. What does it stand for at that point?`,
  };
};

export const swapped: Finder = (node, program) => {
  const parts: (Node | null)[] = node.type === "CallExpression"
    ? node.arguments
    : node.type === "ArrayExpression" || node.type === "ArrayPattern"
    ? node.elements
    : node.type === "ObjectExpression"
    ? node.properties.map((field) => Object(field).value)
    : node.type === "MemberExpression" && node.computed && node.object.type === "MemberExpression"
    ? [node.object.property, node.property]
    : node.type === "ConditionalExpression"
    ? [node.consequent, node.alternate]
    : /^(?:Binary|Logical|Assignment)Exp/.test(node.type) && !isComparison(node)
    ? [Object(node).left, Object(node).right]
    : [];
  const some = parts.filter((part) => !!part).slice(0, 5);
  return some.length > 1 && calledName(node) !== "prompt" && {
    kind: "swapped",
    node,
    repairs: some.flatMap((a, at) =>
      some.slice(at + 1).map((
        b,
      ) => [replaced(a, program.source(b)), replaced(b, program.source(a))])
    ),
    fr: `Dans ${program.quote(node)}, l'ordre compte : deux éléments ne sont pas à leur place.`,
    en: `In ${program.quote(node)}, the order matters: two items are not in their places.`,
  };
};

const FAMILIES = [
  "floor round ceil trunc",
  "min max",
  "push unshift",
  "pop shift",
  "indexOf lastIndexOf",
  "some every",
  "slice splice",
  "toLowerCase toUpperCase",
  "includes startsWith endsWith",
  "parseInt parseFloat Number",
  "padStart padEnd",
  "replace replaceAll",
  "find findLast findIndex filter",
  "map flatMap filter",
].map((names) => names.split(" "));

export const method: Finder = (node, program) => {
  const name = calledName(node) ?? "", family = FAMILIES.find((names) => names.includes(name));
  if (node.type !== "CallExpression" || !family) return;
  const named: Node = Object(node.callee).property ?? node.callee;
  return {
    kind: "wrong-method",
    node: named,
    repairs: each(named, family.filter((other) => other !== name)),
    fr: `Dans ${
      program.quote(node)
    }, \`${name}\` ne fait pas exactement ce qu'il faut ici. Essayez-le seul sur un petit exemple.`,
    en: `In ${
      program.quote(node)
    }, \`${name}\` does not do quite what this line needs. Try it alone on a small example.`,
  };
};

export const negation: Finder = (node, program) => {
  const parent = program.parent(node), quoted = program.quote(node);
  const isNegated = node.type === "UnaryExpression" && node.operator === "!";
  const isAnswer = parent?.type === "ReturnStatement" && !/String|Template/.test(node.type) &&
    Object(node).operator !== "+";
  if (!program.isTest(node) && !isAnswer && !isNegated) return;
  // With two branches, the condition may well be right and the branches swapped.
  const hasTwoBranches = !!Object(parent).alternate;
  return {
    kind: "inverted",
    node,
    repairs: each(node, [`!(${program.source(node)})`]),
    fr: hasTwoBranches
      ? `Les deux cas sont inversés : ce qui se fait quand ${quoted} est vrai devrait se faire quand c'est faux.`
      : `${quoted} dit le contraire de ce qu'il faut : c'est vrai quand ce devrait être faux.`,
    en: hasTwoBranches
      ? `The two cases are swapped: what is done when ${quoted} is true should be done when it is false.`
      : `${quoted} says the opposite of what is needed: it is true when it should be false.`,
  };
};

export const partTooMany: Finder = (node, program) => {
  const isPair = /^(?:Binary|Logical)Exp/.test(node.type) && !isComparison(node);
  const kept: Node[] = isPair
    ? [Object(node).left, Object(node).right]
    : node.type === "CallExpression"
    ? [Object(node.callee).object, node.arguments[0]].filter(Boolean)
    : node.type === "ArrayExpression" && node.elements.length === 1
    ? [node.elements[0]!]
    : node.type === "MemberExpression"
    ? [node.object, ...node.computed ? [node.property] : []]
    : [];
  return kept.length > 0 && program.parent(node)!.type !== "ExpressionStatement" && {
    kind: "part-too-many",
    node,
    repairs: each(node, kept.map((part) => `(${program.source(part)})`)),
    fr: `${program.quote(node)} contient quelque chose en trop, qui fausse le résultat.`,
    en: `${program.quote(node)} does too much: one part of this expression makes the result wrong.`,
  };
};
