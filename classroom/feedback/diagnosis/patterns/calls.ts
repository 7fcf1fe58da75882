// Mistakes that show in how a function is called, or in what becomes of its result.
import {
  calledName,
  functionIn,
  isComparison,
  isFunction,
  type Node,
  statementsIn,
} from "../../../project/source/syntax.ts";
import { declaredBy, freeNames } from "../../../project/source/scopes.ts";
import { replaced } from "../../../project/source/patches.ts";
import { sentenceOn } from "../../errors/explain.ts";
import type { Finder } from "../cause.ts";
import { returnsOf } from "../uses.ts";
import { CHANGING_CALLS } from "../../../project/source/changes.ts";

/** The calls that change nothing, and only give a result. */
const PURE =
  /^(?:to[A-Z]\w+|trim\w*|slice|concat|replace\w*|substring|pad\w+|split|join|filter|floor|ceil|round|abs|max|min|Number|String|parseInt|parseFloat|structuredClone)$/;
/** The calls that change an array, and give something else. */
const CHANGES = /^(?:push|unshift)$/;

const isBuiltInFunction = (name: string): boolean =>
  [[], "", Math, { log() {} }].some((owner) => typeof Object(owner)[name] === "function");

export const thrownAway: Finder = (node, program) => {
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
        `${quoted} compare deux valeurs, mais le résultat n'est pas utilisé : cette ligne ne modifie rien et ne renvoie rien.`,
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
  const name = calledName(value), around = statementsIn(program.parent(node)!);
  // A `return` here would only hide the `throw` that was left below.
  if (around[around.indexOf(node) + 1]?.type === "ThrowStatement" && name) return;
  if (
    name === undefined
      ? !/^(?:Binary|Member|Identifier|Array)/.test(value.type) &&
        !/Literal$/.test(Object(value).consequent?.type ?? "")
      : /^(?:log|prompt|confirm)$/.test(name)
  ) {
    return;
  }
  const variables = program.variablesAt(node), mentioned = freeNames(value);
  const keepers = variables.toSorted((a, b) => Number(mentioned.has(b)) - Number(mentioned.has(a)));
  const uses = (to: string) => [`${to} = ${text}`, `${to} += ${text}`, `${to}.push(...${text})`];
  // What changes an array has done its work, and only a last line can have forgotten to return.
  const hasEffect = CHANGING_CALLS.test(name ?? "") ||
    /^(?:sort|reverse|forEach)$/.test(name ?? "");
  return !CHANGES.test(name ?? "") && !(hasEffect && program.loopAround(node)) && {
    kind: "result-thrown-away",
    node,
    isSure: name === undefined || PURE.test(name),
    repairs: [`return ${text}`, ...hasEffect ? [] : keepers.flatMap(uses)].map((
      each,
    ) => [replaced(value, each)]),
    fr:
      `${quoted} calcule une valeur, mais cette ligne n'en fait rien : elle n'est ni gardée ni renvoyée.`,
    en:
      `${quoted} works out a value, but this line does nothing with it: it is neither kept nor returned.`,
  };
};

export const answerThrownAway: Finder = (node, program) => {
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

export const defaultAnswer: Finder = (node, program) =>
  node.type === "CallExpression" && calledName(node) === "prompt" && node.arguments.length > 1 && {
    kind: "default-answer",
    node,
    repairs: [[replaced(node, `prompt(${program.source(node.arguments[0])})`)]],
    fr:
      `Le second argument de \`prompt\` est une réponse par défaut : si le joueur ne tape rien, la fonction reçoit ${
        program.quote(node.arguments[1])
      }.`,
    en:
      `The second argument of \`prompt\` is a default answer: if the player types nothing, the function gets ${
        program.quote(node.arguments[1])
      }.`,
  };

/** A draw or a question, written a second time where its first result was meant. */
export const madeTwice: Finder = (node, program, { owner }) => {
  if (node.type !== "CallExpression" || owner?.body.type !== "BlockStatement") return;
  const first = program.inside(owner).find((each) => program.source(each) === program.source(node));
  if (!first || first.end! > node.start!) return;
  const top = owner.body.start! + 1;
  return {
    kind: "made-twice",
    node,
    repairs: [[
      [top, top, "let __first;"],
      replaced(first, `(__first = ${program.source(first)})`),
      replaced(node, "__first"),
    ]],
    fr: `${
      program.quote(node)
    } est appelé une deuxième fois, et ne donne pas forcément le même résultat. Gardez le premier dans une variable.`,
    en: `${
      program.quote(node)
    } is called a second time, and may not give the same result. Keep the first one in a variable.`,
  };
};

export const keepsWhatPushGives: Finder = (node, program) =>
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

export const notCalled: Finder = (node, program, task) => {
  const parent = program.parent(node), text = program.source(node);
  if (!parent || /Call|New/.test(parent.type) && Object(parent).callee === node) return;
  if (/^(?:call|apply|bind)$/.test(Object(parent).property?.name)) return;
  const isMethod = node.type === "MemberExpression" && !node.computed &&
    /\.(?:random|toLowerCase|toUpperCase|trim|pop|shift|slice|reverse|toString)$/.test(text);
  const isOwn = program.isUse(node) && /^[a-z]+(?:_|[A-Z])/.test(text) &&
    !program.variablesAt(node).includes(text);
  const isUsedAsValue = program.isTest(node) || /^(?:Binary|Assignment)Exp/.test(parent.type);
  return (isMethod || isOwn) && {
    kind: "not-called",
    node,
    isSure: isMethod
      ? parent.type !== "AssignmentPattern"
      : isUsedAsValue && !program.isTarget(node) && !!task.parametersOf(text),
    repairs: [[replaced(node, `${text}()`)]],
    fr: `${
      program.quote(node)
    } désigne la fonction elle-même : elle n'est pas appelée, et ne calcule donc rien.`,
    en: `${program.quote(node)} is the function itself: it is not called, so it works nothing out.`,
  };
};

export const bracketsForCall: Finder = (node, program) => {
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

/** The value is on the next line, where no call ever goes. */
export const returnAloneOnItsLine: Finder = (node, program) => {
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

export const returnsInCallback: Finder = (node, program) => {
  const owner = node.type === "ReturnStatement" && node.argument &&
    program.ancestors(node).find(isFunction);
  if (!owner || calledName(program.parent(owner) ?? owner) !== "forEach") return;
  // Such a return may only be meant to skip the rest of a turn.
  const outer = program.ancestors(owner).find(isFunction);
  const last = outer && returnsOf(outer, program).at(-1);
  return !(last && program.source(last) === program.source(node)) && {
    kind: "returns-in-for-each",
    node,
    isSure: true,
    fr:
      "Ce return ne quitte que la petite fonction donnée à forEach : sa valeur est perdue, et le parcours continue.",
    en:
      "This return leaves only the small function given to forEach: its value is lost, and the loop goes on.",
  };
};

export const roundsADraw: Finder = (node, program) =>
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

export const splitsNowhere: Finder = (node, program) =>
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

export const joinsWithCommas: Finder = (node, program) =>
  node.type === "CallExpression" && calledName(node) === "join" && !node.arguments[0] && {
    kind: "join-without-separator",
    node: node.callee.type === "MemberExpression" ? node.callee.property : node,
    repairs: ['""', '" "'].map((separator) => [[node.end! - 1, node.end! - 1, separator]]),
    fr: `Sans séparateur, \`join()\` met une virgule entre les éléments de ${
      program.quote(Object(node.callee).object ?? node)
    }.`,
    en: `With no separator, \`join()\` puts a comma between the items of ${
      program.quote(Object(node.callee).object ?? node)
    }.`,
  };

export const extremeOfArray: Finder = (node, program) =>
  node.type === "CallExpression" && /^Math\.m(?:in|ax)$/.test(program.source(node.callee)) &&
  node.arguments.length === 1 && node.arguments[0].type !== "SpreadElement" && {
    kind: "extreme-of-array",
    node,
    isSure: true,
    repairs: [[[node.arguments[0].start!, node.arguments[0].start!, "..."]]],
    fr: `${
      program.quote(node.callee)
    } compare les nombres qu'on lui donne un par un. Ici, il ne reçoit qu'une valeur, et ne cherche pas à l'intérieur d'un tableau.`,
    en: `${
      program.quote(node.callee)
    } compares the numbers that it is given one by one. Here it gets just one value, and it does not look inside an array.`,
  };

export const reordersInPlace: Finder = (node, program) => {
  const name = calledName(node), array: Node | undefined = Object(node).callee?.object;
  return (name === "reverse" || name === "sort") && array?.type === "Identifier" &&
    program.parent(node)!.type !== "ExpressionStatement" && {
    kind: "not-a-copy",
    node,
    repairs: [[replaced(array, `[...${array.name}]`)]],
    fr:
      `\`${name}\` ne crée pas de nouveau tableau : il modifie \`${array.name}\` lui-même, dont l'ordre d'origine est perdu.`,
    en:
      `\`${name}\` makes no new array: it changes \`${array.name}\` itself, whose first order is lost.`,
  };
};

/** `t.indexOf(x) > 0`, and `if (t.indexOf(x))`. */
export const positionAsAnswer: Finder = (node, program) => {
  if (calledName(node) !== "indexOf") return;
  const parent = program.parent(node)!;
  const isCompared = isComparison(parent) && parent.left === node &&
    /^(?:> 0|<= 0|[=!]==? (?:true|false))$/.test(
      `${parent.operator} ${program.source(parent.right)}`,
    );
  return (isCompared || program.isTest(node)) && {
    kind: "position-as-answer",
    node,
    isSure: !isCompared,
    isLikely: true,
    repairs: [[replaced(node, `Number(${program.source(node)} >= 0)`)]],
    fr: `${
      program.quote(node)
    } donne une position : 0 pour le premier élément, et -1 quand la valeur est absente. Cette condition ne sépare pas bien ces deux cas.`,
    en: `${
      program.quote(node)
    } gives a position: 0 for the first item, and -1 when the value is not there. This condition does not tell these two apart as it should.`,
  };
};

export const sortsAtRandom: Finder = (node, program) =>
  /^(?:sort|toSorted)$/.test(calledName(node) ?? "") &&
  Object(node).arguments.some((order: Node) => program.source(order).includes("Math.random")) && {
    kind: "sorts-at-random",
    node,
    isLikely: true,
    fr:
      "Un tri qui compare au hasard ne mélange pas équitablement : certains ordres sortent plus souvent que d'autres.",
    en:
      "A sort that compares at random does not shuffle fairly: some orders come up more often than others.",
  };

export const sortsByYesOrNo: Finder = (node, program) => {
  if (
    !isFunction(node) || !/^(?:sort|toSorted)$/.test(calledName(program.parent(node) ?? node) ?? "")
  ) return;
  const results: Node[] = node.body.type === "BlockStatement"
    ? returnsOf(node, program).flatMap((each) => Object(each).argument ?? [])
    : [node.body];
  return results.length === 1 && isComparison(results[0]) && {
    kind: "sorts-by-yes-or-no",
    node: results[0],
    isSure: true,
    fr: `La fonction donnée au tri doit renvoyer un nombre, négatif, nul ou positif. Or ${
      program.quote(results[0])
    } vaut true ou false.`,
    en: `The function given to a sort must return a number: negative, zero or positive. But ${
      program.quote(results[0])
    } is true or false.`,
  };
};
