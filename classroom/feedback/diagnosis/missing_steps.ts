// Small edits that do one more thing to a value.
import { calledName, isComparison, type Node } from "../../project/source/syntax.ts";
import type { Program } from "../../realm/program.ts";
import { replaced } from "../../project/source/patches.ts";
import type { Finder } from "./cause.ts";
import { goesToTheEnd } from "./value_edits.ts";
import type { Vocabulary } from "./vocabulary.ts";

interface Step {
  readonly kind: string;
  /** `@` stands for the value, in the code and in the sentences. */
  readonly code: readonly string[];
  fits(node: Node, parent: Node, program: Program): boolean;
  readonly fr: string;
  readonly en: string;
}

const isKept = (node: Node, parent: Node): boolean =>
  /^(?:VariableDeclarator|AssignmentExp|ReturnStatement)/.test(parent.type) ||
  (parent.type === "CallExpression" && parent.callee !== node);
const isIndex = (node: Node, parent: Node): boolean =>
  parent.type === "MemberExpression" && parent.property === node;
const isOperand = (node: Node, parent: Node): boolean =>
  isKept(node, parent) || isIndex(node, parent) || /^(?:Binary|Array)Exp/.test(parent.type);
const isAnswer = (node: Node): boolean => calledName(node) === "prompt";

const STEPS: readonly Step[] = [{
  kind: "not-a-copy",
  code: ["structuredClone(@)"],
  fits: (node, parent) => isKept(node, parent) && !/Binary/.test(node.type),
  fr:
    "Il faut ici une copie complète : avec @, un même tableau reste partagé, et le modifier d'un côté le modifie de l'autre.",
  en:
    "A full copy is needed here: with @, an array is still shared, and a change on one side shows on the other.",
}, {
  kind: "answer-as-typed",
  code: ["@?.toLowerCase()", "@?.trim()", "@?.trim().toLowerCase()"],
  fits: isAnswer,
  fr:
    "La réponse est prise telle qu'elle a été tapée : avec une majuscule ou une espace en plus, ce n'est plus le même texte.",
  en: "The answer is taken just as it was typed: a capital or a space makes it another text.",
}, {
  kind: "not-whole",
  code: ["Math.floor(@)", "Math.round(@)", "Math.ceil(@)"],
  fits: (node, parent, program) =>
    node.type === "BinaryExpression" && /\/|random/.test(program.source(node)) &&
    !/^(?:floor|round|ceil|trunc)$/.test(calledName(parent) ?? ""),
  fr: "@ peut donner un nombre à virgule, là où il faut un entier.",
  en: "@ can give a number with decimals, where a whole one is needed.",
}, {
  kind: "off-by-one",
  code: ["(@ - 1)", "(@ + 1)"],
  // In a sort's comparison, a shift only reorders the ties.
  fits: (node, parent, program) =>
    (isOperand(node, parent) || parent.type === "TemplateLiteral") && !/Array/.test(node.type) &&
    !program.ancestors(node).some((each) => /^(?:sort|toSorted)$/.test(calledName(each) ?? "")),
  fr: "Sur cette ligne, @ est décalé de 1 par rapport à la bonne valeur.",
  en: "On this line, @ is one away from the right value.",
}, {
  kind: "text-for-number",
  code: ["Number(@)"],
  fits: (node, parent) => isAnswer(node) || (isOperand(node, parent) && !/Array/.test(node.type)),
  fr:
    "@ n'est pas un nombre ici, alors que la suite s'en sert comme d'un nombre : un texte ou un tableau n'en tient pas lieu.",
  en: "@ is not a number here, while the rest uses it as one: a text or an array will not do.",
}, {
  kind: "nested-array",
  code: ["...@"],
  fits: (node, parent) =>
    parent.type === "ArrayExpression" || (calledName(parent) === "push" && isKept(node, parent)),
  fr: "@ est un tableau, et il est ajouté d'un seul bloc : cela fait un tableau dans le tableau.",
  en: "@ is an array, and it is added as one item: that makes an array inside the array.",
}, {
  kind: "wrong-shape",
  code: ["@.length", "@[0]", "@.at(-1)", "[@]", "String(@)", '@.join("")'],
  fits: isOperand,
  fr: "@ n'a pas le type qu'il faut ici. Est-ce un nombre, un texte, un tableau ?",
  en: "@ is not the sort of value that is needed here. Is it a number, a text, an array?",
}, {
  kind: "wrong-sign",
  code: ["Math.abs(@)", "(-@)"],
  fits: (node, parent) => isOperand(node, parent) && /Binary|Identifier/.test(node.type),
  fr: "@ n'a pas toujours le signe qu'il faut ici.",
  en: "@ does not always have the sign that is needed here.",
}];

const VALUE = /^(?:Identifier|(?:Member|Call|Binary|Array)Expression)$/;

export const MISSING_STEPS: readonly Finder[] = STEPS.map(
  ({ kind, code, fits, fr, en }) => (node, program) => {
    if (!VALUE.test(node.type) || isComparison(node) || program.isTarget(node)) return;
    if (node.type === "Identifier" && !program.isUse(node)) return;
    const isEnd = goesToTheEnd(program.parent(node), program);
    const filled = (pattern: string, text: string): string => pattern.replace("@", () => text);
    return fits(node, program.parent(node)!, program) && {
      kind,
      node,
      repairs: code.filter((each) => !isEnd || (each === "(@ - 1)" && node.type !== "Identifier"))
        .map((each) => [replaced(node, filled(each, `(${program.source(node)})`))]),
      fr: filled(fr, program.quote(node)),
      en: filled(en, program.quote(node)),
    };
  },
);

/** A value that should have been combined with another, or used as an index. */
export const leavesOut = ({ literals }: Vocabulary): Finder => (node, program) => {
  const parent = program.parent(node);
  if (!parent || !(VALUE.test(node.type) || node.type === "NumericLiteral")) return;
  if (!/^(?:Return|Assignment|VariableDeclarator|Binary)/.test(parent.type)) return;
  if (program.isTarget(node) || (node.type === "Identifier" && !program.isUse(node))) return;
  const text = `(${program.source(node)})`, isCompared = parent.type === "BinaryExpression";
  const ways = (name: string): string[] => [
    ...node.type === "Identifier" ? [`${name}[${text}]`, `${text}[${name}]`] : [],
    ...isCompared ? [] : ["*", "+", "-", "/"].map((sign) => `(${text} ${sign} ${name})`),
  ];
  return {
    kind: "leaves-out",
    node,
    repairs: [
      ...program.variablesAt(node),
      ...parent.type === "ReturnStatement" ? literals.filter((text) => text.length < 4) : [],
    ]
      .flatMap(ways).map((each) => [replaced(node, each)]),
    fr: `Cette ligne prend ${
      program.quote(node)
    } tel quel, alors qu'une autre valeur doit entrer dans le calcul.`,
    en: `This line takes ${program.quote(node)} as it is, while another value has a part to play.`,
  };
};
