// Small edits that try a piece of the solution in the pupil's code. They find a line, and show nothing.
import { renamedText } from "../../project/source/renaming.ts";
import { type Node, parseStatements } from "../../project/source/syntax.ts";
import type { Program } from "../../realm/program.ts";
import { replaced } from "../../project/source/patches.ts";
import type { Finder } from "./cause.ts";
import type { Piece, Vocabulary } from "./vocabulary.ts";

/** A piece that has one variable which the pupil lacks is tried with each of theirs. */
function fitting(pieces: readonly Piece[], node: Node, program: Program): string[] {
  const variables = program.variablesAt(node);
  return pieces.flatMap(({ text, needs }) => {
    const [lacking, ...more] = needs.filter((name) => !variables.includes(name));
    if (lacking === undefined) return text;
    return more.length > 0 ? [] : variables.map((name) => `((${lacking}) => ${text})(${name})`);
  });
}

const isWholeCondition = (node: Node, program: Program): boolean => {
  const parent = program.parent(node);
  return !!parent && (Object(parent).test === node ||
    (parent.type === "ReturnStatement" && node.type !== "ConditionalExpression" &&
      /[<>]|[=!]=|&&|\|\|/.test(program.source(node))));
};

export const missingCondition = ({ conditions }: Vocabulary): Finder => (node, program) => {
  if (!isWholeCondition(node, program) || node.type === "BooleanLiteral") return;
  const usual = program.variablesAt(node).slice(0, 3).map((name) => `Number.isInteger(${name})`);
  const text = program.source(node), quoted = program.quote(node);
  return {
    kind: "missing-condition",
    node,
    repairs: [...fitting(conditions, node, program), ...usual]
      .flatMap((other) => [`&& (${other})`, `|| (${other})`, `&& !(${other})`, `|| !(${other})`])
      .map((more) => [replaced(node, `(${text}) ${more}`)]),
    fr:
      `${quoted} ne fait pas toujours le bon choix : il y a un cas que cette condition traite mal, ou qu'elle oublie.`,
    en:
      `${quoted} does not always make the right choice: there is a case that this condition gets wrong, or forgets.`,
  };
};

export const otherValue = ({ values, conditions }: Vocabulary): Finder => (node, program) => {
  const parent = program.parent(node), isTest = program.isTest(node);
  const isKept = Object(parent).init === node ||
    (parent?.type === "AssignmentExpression" && parent.right === node);
  const isCompared = parent?.type === "BinaryExpression" && program.isTest(parent);
  if (
    /Declaration|Function/.test(node.type) || (isTest && node.type === "BooleanLiteral") ||
    !(isTest || isKept || isCompared)
  ) return;
  return {
    kind: isTest ? "wrong-condition" : "wrong-expression",
    node,
    repairs: fitting(isTest ? conditions : values, node, program)
      .map((text) => [replaced(node, `(${text})`)]),
    fr: `${
      program.quote(node)
    } ne donne pas la valeur qu'il faut pour la suite. Que vaut-il pour l'appel qui échoue ?`,
    en: `${
      program.quote(node)
    } does not give what the rest needs. What is it for the call that fails?`,
  };
};

/** One of the solution's steps, before a line or at the end of the function. */
export const missingStep = ({ steps }: Vocabulary): Finder => (node, program, { owner }) => {
  const block = program.parent(node);
  if (!owner || block?.type !== "BlockStatement" || !program.ancestors(node).includes(owner)) {
    return;
  }
  const isReturn = node.type === "ReturnStatement";
  if (!isReturn && !(block === owner.body && block.body.at(-1) === node)) return;
  const variables = program.variablesAt(node), at = isReturn ? node.start! : node.end!;
  const texts = steps.flatMap(({ text, needs }) => {
    const [lacking, ...more] = needs.filter((name) => !variables.includes(name));
    if (lacking === undefined) return text;
    const [step] = parseStatements(text);
    return more.length > 0
      ? []
      : variables.map((name) => renamedText(step, text, new Map([[lacking, name]])));
  });
  return {
    kind: "step-left-out",
    node,
    repairs: texts.map((text) => [[at, at, `;${text};`]]),
    fr: `${
      isReturn ? "Avant" : "Après"
    } cette ligne, il manque une étape que demande l'énoncé. Relisez-le phrase par phrase, en cherchant chacune dans votre code.`,
    en: `${
      isReturn ? "Before" : "After"
    } this line, a step that the statement asks for is missing. Read it again, and look for each of its sentences in your code.`,
  };
};
