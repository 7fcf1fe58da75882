// Mistakes that show in how a line is written.
import {
  calledName,
  functionIn,
  isComparison,
  isFunction,
  isLoop,
  type Node,
} from "../../project/source/syntax.ts";
import { declaredBy, freeNames } from "../../project/source/scopes.ts";
import type { Suspect } from "./cause.ts";
import type { Program } from "../../realm/program.ts";
import { replaced } from "../../project/source/patches.ts";
import { COMMENT_FOR_DIVISION } from "./syntax/brackets.ts";
import { STRAY_SEMICOLON } from "./syntax/stop.ts";
import { sentenceOn } from "../errors/explain.ts";

export type Finder = (node: Node, program: Program) => Suspect | false | undefined;

/** The calls that change nothing, and only give a result. */
const PURE =
  /^(?:to[A-Z]\w+|trim\w*|slice|concat|replace\w*|substring|pad\w+|split|join|filter|floor|ceil|round|abs|max|min|Number|String|parseInt|parseFloat|structuredClone)$/;
/** The calls that change an array, and give something else. */
const CHANGES = /^(?:push|unshift)$/;

const isBuiltInFunction = (name: string): boolean =>
  [[], "", Math, { log() {} }].some((owner) => typeof Object(owner)[name] === "function");

const isConstant = (node: Node): boolean =>
  /^(?:String|Numeric)Literal$/.test(node.type) ||
  (node.type === "Identifier" && /^[A-Z_]{2,}$/.test(node.name));

const valueAsCondition: Finder = (node, program) => {
  if (node.type !== "LogicalExpression" || node.operator === "??") return;
  const { left, right } = node, parent = program.parent(node)!;
  const isFirst = left.type !== "LogicalExpression" || !isConstant(left.right);
  const isAfterComparison = program.inside(left).some(isComparison) && isConstant(right) &&
    isFirst && (program.isTest(node) || isComparison(left));
  const isCompared = (isComparison(parent) || calledName(parent)) && isConstant(right) &&
    isConstant(left);
  const isBefore = isComparison(right) && !isComparison(left) && left.type !== "LogicalExpression";
  if (isCompared) {
    return {
      kind: "value-as-condition",
      node,
      isSure: true,
      fr: `${
        program.quote(node)
      } est calculé d'abord, et ne donne qu'une seule de ces valeurs : l'autre n'est jamais examinée.`,
      en: `${
        program.quote(node)
      } is worked out first, and gives only one of these values: the other is never looked at.`,
    };
  }
  if (!isAfterComparison && !isBefore) return;
  const alone = isAfterComparison ? right : left, quoted = program.quote(alone);
  const rest = isComparison(right) && `${right.operator} ${program.source(right.right)}`;
  return {
    kind: "value-as-condition",
    node: alone,
    isSure: isAfterComparison,
    repairs: rest ? [[replaced(left, `${program.source(left)} ${rest}`)]] : [],
    fr:
      `${quoted} n'est comparé à rien : chaque côté de \`${node.operator}\` est une condition à part, et une valeur seule compte comme vraie, sauf 0 et le texte vide.`,
    en:
      `${quoted} is compared with nothing: each side of \`${node.operator}\` is a condition of its own, and a value alone counts as true, except 0 and the empty text.`,
  };
};

/** `r !== "o" || r !== "n"`, and `r === "o" && r === "n"`. */
const neverBoth: Finder = (node, program) => {
  if (node.type !== "LogicalExpression" || node.operator === "??") return;
  const isOr = node.operator === "||", sides = [node.left, node.right].filter(isComparison);
  const [name, other] = sides.map(({ left }) => program.source(left));
  const values = new Set(sides.map(({ right }) => Object(right).value));
  const isAlike = sides.every(({ operator }) => operator.startsWith(isOr ? "!=" : "=="));
  return isAlike && name === other && !/\(/.test(name) && values.size === 2 &&
    !values.has(undefined) && {
    kind: "and-for-or",
    node,
    isSure: true,
    repairs: [[[node.left.end!, node.right.start!, isOr ? " && " : " || "]]],
    fr: `${program.quote(node)} est toujours ${
      isOr ? "vrai" : "faux"
    } : \`${name}\` ne peut pas être égal à ces deux valeurs à la fois.`,
    en: `${
      program.quote(node)
    } is always ${isOr}: \`${name}\` cannot be equal to both values at once.`,
  };
};

/** `if (Number(c))` or `t.indexOf(x) || -1`, where 0 is a value like any other. */
const zeroIsFalse: Finder = (node, program) => {
  if (!/^(?:Identifier|MemberExpression|CallExpression)$/.test(node.type)) return;
  const parent = program.parent(node)!, text = program.source(node);
  const isFallback = parent.type === "LogicalExpression" && parent.operator === "||" &&
    parent.left === node && !program.isTest(node);
  return (isFallback || program.isTest(node)) && {
    kind: "zero-is-false",
    node,
    repairs: [[
      isFallback
        ? replaced(
          parent,
          `((__v) => __v === 0 ? 0 : __v || (${program.source(parent.right)}))(${text})`,
        )
        : replaced(node, `((__v) => __v === 0 || __v)(${text})`),
    ]],
    fr: `Quand ${
      program.quote(node)
    } vaut 0, il compte comme faux : cette ligne le traite alors comme s'il n'y avait pas de valeur.`,
    en: `When ${
      program.quote(node)
    } is 0, it counts as false: this line then treats it as if there were no value.`,
  };
};

/** `n = n // 10`, where the rest of the line is a comment. */
const commentForDivision: Finder = (node, program) =>
  node.type === "AssignmentExpression" && node.operator === "=" &&
  program.source(node.left) === program.source(node.right) &&
  /^ *\/\//.test(program.text.slice(node.end!)) &&
  { kind: "comment-for-division", node, isSure: true, ...COMMENT_FOR_DIVISION };

const assignsInCondition: Finder = (node, program) =>
  node.type === "AssignmentExpression" && node.operator === "=" && program.isTest(node) && {
    kind: "assigns-in-condition",
    node,
    isSure: !isLoop(program.parent(node)!) || node.right.type !== "CallExpression",
    repairs: [[[node.left.end!, node.right.start!, " === "]]],
    fr: `${program.quote(node)} ne compare pas : un seul signe = range une valeur dans ${
      program.quote(node.left)
    }, alors que === compare.`,
    en: `${program.quote(node)} does not compare: a single = stores a value in ${
      program.quote(node.left)
    }, while === compares.`,
  };

const chainedComparison: Finder = (node, program) =>
  isComparison(node) && isComparison(node.left) && !node.left.extra?.parenthesized &&
  node.right.type !== "BooleanLiteral" && {
    kind: "chained-comparison",
    node,
    isSure: true,
    repairs: [[[node.left.end!, node.left.end!, ` && ${program.source(node.left.right)}`]]],
    fr: `${
      program.quote(node.left)
    } est calculé d'abord et donne true ou false ; c'est ce booléen qui est ensuite comparé à ${
      program.quote(node.right)
    }. Les comparaisons ne s'enchaînent pas.`,
    en: `${
      program.quote(node.left)
    } is worked out first and gives true or false; that boolean is then compared with ${
      program.quote(node.right)
    }. Comparisons do not chain.`,
  };

const negatesTooLittle: Finder = (node, program) =>
  node.type === "BinaryExpression" && node.left.type === "UnaryExpression" &&
  node.left.operator === "!" && {
    kind: "negates-too-little",
    node,
    repairs: [[replaced(node, `!(${program.source(node).slice(1)})`)]],
    fr: `Le \`!\` ne porte que sur ${
      program.quote(node.left.argument)
    }, et non sur toute la comparaison.`,
    en: `The \`!\` applies only to ${
      program.quote(node.left.argument)
    }, and not to the whole comparison.`,
  };

const reversedOperator: Finder = (node, program) => {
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

const caret: Finder = (node, program) =>
  node.type === "BinaryExpression" && node.operator === "^" && {
    kind: "caret-for-power",
    node,
    isSure: true,
    fr: `Dans ${
      program.quote(node)
    }, \`^\` n'est pas la puissance : c'est une opération sur les bits, et 2 ^ 3 vaut 1.`,
    en: `In ${program.quote(node)}, \`^\` is not a power: it works on bits, and 2 ^ 3 is 1.`,
  };

const commaIndex: Finder = (node, program) =>
  node.type === "MemberExpression" && node.property.type === "SequenceExpression" && {
    kind: "comma-in-index",
    node,
    isSure: true,
    fr: `Dans ${
      program.quote(node)
    }, seul le dernier indice compte : une paire de crochets n'en prend qu'un.`,
    en: `In ${program.quote(node)}, only the last index counts: a pair of brackets takes just one.`,
  };

const tuple: Finder = (node, program) =>
  node.type === "SequenceExpression" &&
  !/Assignment|Update|Call/.test(node.expressions[0].type) && {
    kind: "tuple",
    node,
    isSure: true,
    fr: `${program.quote(node)} n'est pas un tableau : la virgule ne garde que la dernière valeur.`,
    en: `${program.quote(node)} is not an array: the comma keeps only the last value.`,
  };

const thrownAway: Finder = (node, program) => {
  if (node.type !== "ExpressionStatement") return;
  const { expression: value } = node, text = program.source(value), quoted = program.quote(value);
  if (isComparison(value)) {
    return {
      kind: "compares-for-assigns",
      node,
      isSure: true,
      repairs: [[[value.left.end!, value.right.start!, " = "]], [
        replaced(value, `return ${text}`),
      ]],
      fr:
        `${quoted} compare deux valeurs, puis oublie la réponse : cette ligne ne modifie rien et ne renvoie rien.`,
      en:
        `${quoted} compares two values, then forgets the answer: this line changes nothing and returns nothing.`,
    };
  }
  if (value.type === "Identifier" && !program.variablesAt(node).includes(text)) {
    return {
      kind: "not-called",
      node,
      isSure: true,
      fr:
        `${quoted} est seul sur cette ligne, qui ne fait donc rien. Pour appeler une fonction, il faut des parenthèses.`,
      en:
        `${quoted} stands alone on this line, which thus does nothing. It takes brackets to call a function.`,
    };
  }
  const name = calledName(value);
  if (
    name === undefined
      ? !/^(?:Binary|Member|Identifier|Array)/.test(value.type)
      : /^(?:log|prompt|confirm)$/.test(name)
  ) {
    return;
  }
  const variables = program.variablesAt(node), mentioned = freeNames(value);
  const keepers = variables.toSorted((a, b) => Number(mentioned.has(b)) - Number(mentioned.has(a)));
  const uses = (to: string) => [`${to} = ${text}`, `${to} += ${text}`, `${to}.push(...${text})`];
  return !CHANGES.test(name ?? "") && {
    kind: "result-thrown-away",
    node,
    isSure: name === undefined || PURE.test(name),
    repairs: [`return ${text}`, ...keepers.flatMap(uses)].map((each) => [replaced(value, each)]),
    fr:
      `${quoted} calcule une valeur, mais cette ligne n'en fait rien : elle n'est ni gardée ni renvoyée.`,
    en:
      `${quoted} works out a value, but this line does nothing with it: it is neither kept nor returned.`,
  };
};

const keepsWhatPushGives: Finder = (node, program) =>
  CHANGES.test(calledName(node) ?? "") &&
  /^(?:Assignment|VariableDeclarator|Return)/.test(program.parent(node)!.type) && {
    kind: "result-of-push",
    node,
    isSure: true,
    fr: `${
      program.quote(node)
    } modifie le tableau, mais donne sa nouvelle longueur : c'est ce nombre que la ligne garde.`,
    en: `${
      program.quote(node)
    } changes the array, but gives its new length: that number is what the line keeps.`,
  };

const notCalled: Finder = (node, program) => {
  const parent = program.parent(node), text = program.source(node);
  if (!parent || /Call|New/.test(parent.type) && Object(parent).callee === node) return;
  const isMethod = node.type === "MemberExpression" && !node.computed &&
    /\.(?:random|toLowerCase|toUpperCase|trim|pop|shift|slice|reverse|toString)$/.test(text);
  const isOwn = program.isUse(node) && /^[a-z]+(?:_|[A-Z])/.test(text) &&
    !program.variablesAt(node).includes(text);
  return (isMethod || isOwn) && {
    kind: "not-called",
    node,
    isSure: isMethod && parent.type !== "AssignmentPattern",
    repairs: [[replaced(node, `${text}()`)]],
    fr: `${
      program.quote(node)
    } désigne la fonction elle-même : elle n'est pas appelée, et ne calcule donc rien.`,
    en: `${program.quote(node)} is the function itself: it is not called, so it works nothing out.`,
  };
};

const shadowed: Finder = (node, program) => {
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

const emptyBody: Finder = (node) => {
  const body: Node | undefined = Object(node).consequent ?? (isLoop(node) && Object(node).body);
  return !!body && !Array.isArray(body) && body.type === "EmptyStatement" &&
    {
      kind: "stray-semicolon",
      node,
      isSure: true,
      ...STRAY_SEMICOLON,
    };
};

const plainQuotes: Finder = (node, program) =>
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

/** The value is on the next line, where no call ever goes. */
const returnAloneOnItsLine: Finder = (node, program) => {
  if (node.type !== "ReturnStatement" || program.source(node) !== "return") return;
  const block = program.parent(node)!;
  const next = block.type === "BlockStatement" && block.body[block.body.indexOf(node) + 1];
  return !!next && /^(?:Expression|Block)Statement$/.test(next.type) && {
    kind: "return-alone-on-its-line",
    node,
    isSure: true,
    repairs: [[[node.end!, next.start!, " "]]],
    fr:
      "Un `return` seul sur sa ligne renvoie undefined : la valeur doit commencer sur la même ligne que lui.",
    en: "A `return` alone on its line gives undefined: the value must begin on the same line.",
  };
};

const returnsInCallback: Finder = (node, program) => {
  const owner = node.type === "ReturnStatement" && node.argument &&
    program.ancestors(node).find(isFunction);
  return !!owner && calledName(program.parent(owner) ?? owner) === "forEach" && {
    kind: "returns-in-for-each",
    node,
    isSure: true,
    fr:
      "Ce return ne quitte que la petite fonction donnée à forEach : sa valeur est perdue, et le parcours continue.",
    en:
      "This return leaves only the small function given to forEach: its value is lost, and the loop goes on.",
  };
};

/** `age => 13` for `age >= 13`: an arrow that is tested, or that takes the name of a variable and ignores it. */
const arrowForComparison: Finder = (node, program) => {
  if (node.type !== "ArrowFunctionExpression" || node.body.type === "BlockStatement") return;
  const [left] = node.params, parent = program.parent(node)!;
  if (left?.type !== "Identifier" || left.start !== node.start) return;
  const isValue = /^(?:Return|VariableDeclarator|Assignment)/.test(parent.type) &&
    program.variablesAt(node).includes(left.name);
  return (program.isTest(node) || isValue) && {
    kind: "arrow-for-comparison",
    node,
    isSure: true,
    repairs: [[[
      left.end!,
      left.end! + program.source(node).slice(left.name.length).indexOf("=>") + 2,
      " >=",
    ]]],
    ...sentenceOn("arrow-for-comparison"),
  };
};

const bracketsForCall: Finder = (node, program) => {
  if (node.type !== "MemberExpression" || !node.computed) return;
  const { object, property } = node;
  const isMethod = object.type === "MemberExpression" && !object.computed &&
    isBuiltInFunction(program.source(object.property));
  const isOwn =
    program.roots.some((root) =>
      functionIn(root) && declaredBy(root)[0] === program.source(object)
    ) &&
    !program.ancestors(node).some((outer) =>
      Object(outer).params?.some(({ name }: { name?: string }) => name === program.source(object))
    );
  return (isMethod || isOwn) && {
    kind: "brackets-for-call",
    node,
    isSure: /^(?:Math|console)\.|\.(?:push|unshift|includes|indexOf)$/.test(program.source(object)),
    repairs: [[[object.end!, node.end!, `(${program.source(property)})`]]],
    ...sentenceOn("brackets-for-call", program.source(object)),
  };
};

/** A list or a counter that is made once, above the function that fills it. */
const keptBetweenCalls: Finder = (node, program) => {
  if (node.type !== "VariableDeclaration" || program.parent(node)) return;
  const [name] = declaredBy(node), start = node.declarations[0].init;
  if (!start || !/^(?:\[\]|0|""|'')$/.test(program.source(start))) return;
  const bodies = program.roots.filter((root) => freeNames(root).has(name))
    .flatMap((root) => functionIn(root)?.body ?? []).filter(({ type }) =>
      type === "BlockStatement"
    );
  return {
    kind: "kept-between-calls",
    node,
    repairs: bodies.map((
      { start: at },
    ) => [[at! + 1, at! + 1, `let ${name} = ${program.source(start)};`]]),
    fr:
      `La variable \`${name}\` est créée une seule fois, en dehors de la fonction : chaque appel y retrouve ce que le précédent a laissé.`,
    en:
      `The variable \`${name}\` is made only once, outside the function: each call finds in it what the last one left.`,
  };
};

const sharedRow: Finder = (node, program) =>
  node.type === "CallExpression" && calledName(node) === "fill" && !!node.arguments[0] &&
  /^(?:\[|(?:new )?Array\()/.test(program.source(node.arguments[0])) && {
    kind: "shared-rows",
    node,
    isSure: true,
    fr:
      "`fill` met un seul et même tableau dans toutes les cases : modifier une ligne les modifie toutes.",
    en: "`fill` puts one and the same array in every place: changing a row changes them all.",
  };

const sameRowTwice: Finder = (node, program) => {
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

const roundsADraw: Finder = (node, program) =>
  node.type === "CallExpression" && calledName(node) === "round" &&
  Object(node.arguments[0]).operator === "*" && Object(program.parent(node)).operator !== "%" &&
  program.inside(node).some((each) => calledName(each) === "random") && {
    kind: "uneven",
    node,
    fr:
      "`Math.round` arrondit au plus proche : la première et la dernière valeur sortent deux fois moins souvent que les autres.",
    en:
      "`Math.round` goes to the nearest number: the first and the last value come up half as often as the others.",
  };

const splitsNowhere: Finder = (node, program) =>
  node.type === "CallExpression" && calledName(node) === "split" && !node.arguments[0] && {
    kind: "split-without-separator",
    node,
    isSure: true,
    repairs: ['" "', '""'].map((separator) => [[node.end! - 1, node.end! - 1, separator]]),
    fr: `Sans séparateur, ${
      program.quote(node)
    } ne découpe rien : le tableau obtenu contient le texte entier.`,
    en: `With no separator, ${
      program.quote(node)
    } cuts nothing: the array that it gives holds the whole text.`,
  };

const comparesWithItself: Finder = (node, program) =>
  isComparison(node) && program.source(node.left) === program.source(node.right) &&
  !/\(/.test(program.source(node)) && {
    kind: "compares-with-itself",
    node,
    isSure: true,
    fr: `${
      program.quote(node)
    } compare une valeur à elle-même : des deux côtés, le même nom désigne la même chose.`,
    en: `${
      program.quote(node)
    } compares a value with itself: on both sides, the same name is the same thing.`,
  };

const answerThrownAway: Finder = (node, program) => {
  if (node.type !== "ExpressionStatement" || calledName(node.expression) !== "prompt") {
    return;
  }
  return {
    kind: "result-thrown-away",
    node,
    repairs: program.variablesAt(node).flatMap((name) =>
      ["Number(prompt())", "prompt()", "prompt().trim().toLowerCase()"]
        .map((answer) => [replaced(node, `${name} = ${answer};`)])
    ),
    fr: "Cette ligne pose la question, mais la réponse n'est gardée nulle part.",
    en: "This line asks the question, but the answer is kept nowhere.",
  };
};

export const PATTERNS: readonly Finder[] = [
  valueAsCondition,
  assignsInCondition,
  neverBoth,
  zeroIsFalse,
  commentForDivision,
  arrowForComparison,
  bracketsForCall,
  chainedComparison,
  negatesTooLittle,
  reversedOperator,
  caret,
  commaIndex,
  tuple,
  emptyBody,
  notCalled,
  thrownAway,
  answerThrownAway,
  comparesWithItself,
  keepsWhatPushGives,
  shadowed,
  plainQuotes,
  returnAloneOnItsLine,
  returnsInCallback,
  sharedRow,
  sameRowTwice,
  roundsADraw,
  splitsNowhere,
  keptBetweenCalls,
];
