// Signs that are valid code, but do not mean what the pupil takes them to.
import { fieldsUsedIn } from "../../../project/source/members.ts";
import { replaced } from "../../../project/source/patches.ts";
import type { Finder } from "../cause.ts";
import { COMMENT_FOR_DIVISION } from "../syntax/brackets.ts";

/** `n = n // 10` or `return total // n;`, where the rest of the line is a comment. */
export const commentForDivision: Finder = (node, program) => {
  const isAssignment = node.type === "AssignmentExpression";
  if (!isAssignment && node.type !== "ReturnStatement") return;
  const [, comment] = program.text.slice(node.end!).match(/^ *\/\/(.*)/) ?? [];
  if (comment === undefined || program.source(node).endsWith(";")) return;
  const isIdle = isAssignment && node.operator === "=" &&
    program.source(node.left) === program.source(node.right);
  return (isIdle || /^ *[\w$.]+;\s*$/.test(comment)) &&
    { kind: "comment-for-division", node, isSure: true, ...COMMENT_FOR_DIVISION };
};

export const reversedOperator: Finder = (node, program) => {
  if (node.type !== "AssignmentExpression" || node.operator !== "=") return;
  const [, sign] = program.text.slice(node.left.end!, node.end!).match(/^\s*=([+-])/) ?? [];
  return !!sign && {
    kind: "reversed-operator",
    node,
    isSure: sign === "+",
    repairs: [[[node.left.end!, node.right.start! + 1, ` ${sign}= `]]],
    fr: `\`=${sign}\` se lit « = », puis « ${sign} » : cette ligne remplace la valeur de ${
      program.quote(node.left)
    }, et l'ancienne est perdue.`,
    en: `\`=${sign}\` reads as "=", then "${sign}": this line replaces the value of ${
      program.quote(node.left)
    }, and the old one is lost.`,
  };
};

export const caret: Finder = (node, program) =>
  node.type === "BinaryExpression" && node.operator === "^" && {
    kind: "caret-for-power",
    node,
    isSure: true,
    fr: `Dans ${
      program.quote(node)
    }, \`^\` n'est pas la puissance : c'est une opération sur les bits, et 2 ^ 3 vaut 1.`,
    en: `In ${program.quote(node)}, \`^\` is not a power: it works on bits, and 2 ^ 3 is 1.`,
  };

export const commaIndex: Finder = (node, program) =>
  node.type === "MemberExpression" && node.property.type === "SequenceExpression" && {
    kind: "comma-in-index",
    node,
    isSure: true,
    fr: `Dans ${
      program.quote(node)
    }, seul le dernier indice compte : une paire de crochets n'en prend qu'un.`,
    en: `In ${program.quote(node)}, only the last index counts: a pair of brackets takes just one.`,
  };

export const decimalComma: Finder = (node, program) => {
  const [whole, decimals] = node.type === "SequenceExpression" ? node.expressions : [];
  return decimals?.type === "NumericLiteral" &&
    /\b\d+,$/.test(program.text.slice(whole.start!, decimals.start!)) && {
    kind: "decimal-comma",
    node,
    isSure: true,
    repairs: [[[whole.end!, decimals.start!, "."]]],
    fr: `Dans ${
      program.quote(node)
    }, la virgule sépare deux valeurs : un nombre décimal s'écrit avec un point.`,
    en: `In ${
      program.quote(node)
    }, the comma separates two values: a decimal number is written with a dot.`,
  };
};

export const tuple: Finder = (node, program) =>
  node.type === "SequenceExpression" &&
  !/Assignment|Update|Call/.test(node.expressions[0].type) && {
    kind: "tuple",
    node,
    isSure: true,
    fr: `${
      program.quote(node)
    } n'est ni un tableau ni un objet : la virgule ne garde que la dernière valeur.`,
    en: `${
      program.quote(node)
    } is neither an array nor an object: the comma keeps only the last value.`,
  };

export const plainQuotes: Finder = (node, program) =>
  node.type === "StringLiteral" && /\$\{.+\}/.test(node.value) && {
    kind: "template-in-plain-quotes",
    node,
    isSure: true,
    repairs: [[replaced(node, `\`${program.source(node).slice(1, -1)}\``)]],
    fr: `Entre ces guillemets, ${
      program.quote(node)
    } reste tel quel : aucune valeur n'y est insérée.`,
    en: `Between these quotes, ${program.quote(node)} stays as it is: no value is put into it.`,
  };

export const keepsOldValue: Finder = (node, program) =>
  node.type === "AssignmentExpression" && node.operator === "=" &&
  node.right.type === "UpdateExpression" && !node.right.prefix &&
  program.source(node.left) === program.source(node.right.argument) && {
    kind: "undoes-increment",
    node,
    isSure: true,
    repairs: [[replaced(node, program.source(node.right))]],
    fr: `${program.quote(node.right)} donne l'ancienne valeur, et le \`=\` la remet dans ${
      program.quote(node.left)
    } : cette ligne ne change rien.`,
    en: `${program.quote(node.right)} gives the old value, and the \`=\` puts it back in ${
      program.quote(node.left)
    }: this line changes nothing.`,
  };

/** `f(n--)` for `f(n - 1)`. */
export const passesOldValue: Finder = (node, program) => {
  if (node.type !== "UpdateExpression" || node.prefix) return;
  const name = program.source(node.argument), meant = `${name} ${node.operator[0]} 1`;
  const call = program.parent(node)!;
  if (call.type !== "CallExpression") return;
  const alike = program.nodes.filter((each) =>
    program.source(each) === program.source(node) && program.parent(each)!.type === call.type
  );
  return {
    kind: "passes-old-value",
    node,
    repairs: [alike.map((each) => replaced(each, meant))],
    fr: `${
      program.quote(node)
    } transmet l'ancienne valeur de \`${name}\`, et ne la change qu'ensuite. Ce n'est pas \`${meant}\`.`,
    en: `${
      program.quote(node)
    } hands over the old value of \`${name}\`, and only then changes it. It is not \`${meant}\`.`,
  };
};

/** `counts.word` for `counts[word]`. */
export const dotForVariable: Finder = (node, program, { solution, calls }) => {
  if (node.type !== "MemberExpression" || node.computed) return;
  const name = program.source(node.property), text = program.source(node);
  if (name === "length" || node.object.type !== "Identifier") return;
  if (!program.variablesAt(node).includes(name)) return;
  const all = program.nodes.filter((each) => program.source(each) === text);
  const { name: object } = node.object;
  return all[0] === node && {
    kind: "dot-for-variable",
    node,
    // Nothing that the function is given, and nothing in the solution, has a field of that name.
    isLikely: !!solution && !fieldsUsedIn([solution]).has(name) &&
      Object(program.parent(node)).callee !== node &&
      calls.some(({ args }) => !JSON.stringify(args).includes(`"${name}":`)),
    repairs: [all.map((each) => replaced(each, `${object}[${name}]`))],
    fr:
      `\`${text}\` désigne le champ qui s'appelle "${name}", sans regarder ce que contient la variable \`${name}\` : pour cela, il faut des crochets.`,
    en:
      `\`${text}\` is the field called "${name}", whatever the variable \`${name}\` holds: that takes square brackets.`,
  };
};
