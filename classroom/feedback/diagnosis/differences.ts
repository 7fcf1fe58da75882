// Says how the wrong results differ from the expected ones, where they all differ in one same way.
import type { Translated } from "../../../games/language.ts";
import { calledName, type Node, statementsIn } from "../../project/source/syntax.ts";
import { differsByRounding, fingerprint, isNothing } from "../checking/values.ts";
import type { Evidence, Suspect } from "./cause.ts";
import { isEmpty, type WrongCall } from "./task.ts";
import { changesOf } from "./uses.ts";
import { markOf } from "../../project/pictures/plain_data.ts";

type Relation = (result: unknown, expected: unknown, args: readonly unknown[]) => boolean;

interface Difference extends Translated {
  readonly kind: string;
  readonly holds: Relation;
  /** The fault is where the result is put together, and not where it is returned. */
  readonly isInBuilding?: boolean;
  /** On fewer calls, it may be chance. */
  readonly leastCalls?: number;
}

const ofNumbers =
  (holds: (a: number, b: number, args: readonly unknown[]) => boolean): Relation => (a, b, args) =>
    typeof a === "number" && typeof b === "number" && holds(a, b, args);
const ofTexts = (holds: (a: string, b: string) => boolean): Relation => (a, b) =>
  typeof a === "string" && typeof b === "string" && holds(a, b);
const ofArrays = (holds: (a: unknown[], b: unknown[]) => boolean): Relation => (a, b) =>
  Array.isArray(a) && Array.isArray(b) && holds(a, b);

const isSame = (a: unknown, b: unknown): boolean => fingerprint(a) === fingerprint(b);
const itemsOf = (value: unknown): unknown[] =>
  typeof value === "string" || Array.isArray(value) ? [...value] : [];
const sameWithout = (ignored: RegExp): Relation =>
  ofTexts((a, b) => a.replace(ignored, "") === b.replace(ignored, "") && /[\p{L}\d]/u.test(a));
const roundsTo = (long: number, short: number): boolean =>
  [1, 10, 100, 1000].some((scale) =>
    [Math.round, Math.floor, Math.ceil].some((round) => round(long * scale) / scale === short)
  );
const isItemAt = (args: readonly unknown[], index: unknown, item: unknown): boolean =>
  typeof index === "number" && args.some((arg) => isSame(itemsOf(arg)[index], item));

const DIFFERENCES: readonly Difference[] = [{
  kind: "rounding-errors",
  holds: differsByRounding,
  isInBuilding: true,
  fr:
    "Le résultat est presque juste, mais chaque calcul à virgule fait une toute petite erreur d'arrondi, et ces erreurs s'additionnent. Faites-en le moins possible.",
  en:
    "The result is nearly right, but each step with decimals makes a tiny rounding error, and these add up. Make as few of them as you can.",
}, {
  kind: "missing-step",
  holds: ofNumbers((a, b, args) =>
    args.some((arg) => itemsOf(arg).length > 1 && Math.abs(a - b * itemsOf(arg).length) < 1e-9) &&
    a !== 0
  ),
  fr:
    "Le résultat est autant de fois trop grand qu'il y a d'éléments : il manque une étape du calcul avant de le renvoyer.",
  en:
    "The result is as many times too large as there are items: a step of the work is missing before it is returned.",
}, {
  kind: "not-rounded",
  holds: ofNumbers(roundsTo),
  fr:
    "Le résultat a trop de chiffres après la virgule : il n'est pas arrondi comme l'énoncé le demande.",
  en: "The result has too many decimals: it is not rounded as the statement asks.",
}, {
  kind: "rounded",
  holds: ofNumbers((a, b) => roundsTo(b, a) && a !== 0),
  fr:
    "Le résultat a perdu des chiffres après la virgule : il est arrondi plus que l'énoncé ne le demande.",
  en: "The result has lost some decimals: it is rounded more than the statement asks.",
}, {
  kind: "wrong-sign",
  holds: ofNumbers((a, b) => a === -b && Math.abs(a) > 1),
  isInBuilding: true,
  fr: "Le résultat est l'opposé de celui qui est attendu : seul son signe est faux.",
  en: "The result is the opposite of the expected one: only its sign is wrong.",
}, {
  kind: "length-for-value",
  holds: (a, b) => itemsOf(b).length > 0 && a === itemsOf(b).length,
  isInBuilding: true,
  fr: "La fonction renvoie la longueur du résultat attendu, et non ce résultat lui-même.",
  en: "The function returns the length of the expected result, and not that result itself.",
}, {
  kind: "value-for-length",
  holds: (a, b) => itemsOf(a).length > 0 && b === itemsOf(a).length,
  leastCalls: 2,
  fr: "La fonction renvoie les éléments eux-mêmes, alors que l'énoncé demande leur nombre.",
  en: "The function returns the items themselves, while the statement asks how many there are.",
}, {
  kind: "index-for-item",
  holds: (a, b, args) => isItemAt(args, a, b),
  isInBuilding: true,
  leastCalls: 2,
  fr: "La fonction renvoie la position de l'élément attendu, et non cet élément.",
  en: "The function returns the position of the expected item, and not that item.",
}, {
  kind: "item-for-index",
  holds: (a, b, args) => isItemAt(args, b, a),
  leastCalls: 2,
  fr: "La fonction renvoie l'élément, alors que l'énoncé demande sa position.",
  en: "The function returns the item, while the statement asks for its position.",
}, {
  kind: "wrong-case",
  holds: ofTexts((a, b) => a.toLowerCase() === b.toLowerCase()),
  isInBuilding: true,
  fr:
    "Le texte obtenu ne diffère de celui qui est attendu que par les majuscules et les minuscules.",
  en: "The text differs from the expected one only in its capitals.",
}, {
  kind: "separator-too-many",
  holds: ofTexts((a, b) => b !== "" && a.includes(b) && /^[^\p{L}\d]+$/u.test(a.replace(b, ""))),
  isInBuilding: true,
  fr: "Le texte obtenu a un séparateur ou une espace en trop, au début ou à la fin.",
  en: "The text has a separator or a space too many, at its start or at its end.",
}, {
  kind: "wrong-spaces",
  holds: sameWithout(/\s/g),
  isInBuilding: true,
  fr: "Le texte obtenu ne diffère de celui qui est attendu que par ses espaces : chacune compte.",
  en: "The text differs from the expected one only in its spaces: each one counts.",
}, {
  kind: "wrong-punctuation",
  holds: sameWithout(/[^\p{L}\d]/gu),
  isInBuilding: true,
  fr:
    "Le texte obtenu ne diffère de celui qui est attendu que par ses espaces et sa ponctuation : comparez-les signe par signe.",
  en:
    "The text differs from the expected one only in its spaces and punctuation: compare them sign by sign.",
}, {
  kind: "reversed",
  holds: (a, b) =>
    itemsOf(a).length > (Array.isArray(a) ? 2 : 1) && typeof a === typeof b &&
    isSame(itemsOf(a).reverse(), itemsOf(b)),
  isInBuilding: true,
  fr: "Le résultat a les bons éléments, mais dans l'ordre inverse.",
  en: "The result has the right items, but in the opposite order.",
}, {
  kind: "wrong-order",
  holds: ofArrays((a, b) =>
    isSame(a.map((item) => fingerprint(item)).sort(), b.map((item) => fingerprint(item)).sort())
  ),
  isInBuilding: true,
  fr:
    "Le résultat a les bons éléments, mais pas dans le bon ordre. Que dit l'énoncé de cet ordre ?",
  en:
    "The result has the right items, but not in the right order. What does the statement say of that order?",
}, {
  kind: "undefined-items",
  holds: ofArrays((a, b) => isSame(a.filter((item) => !isNothing(item)), b)),
  isInBuilding: true,
  fr: "Le tableau obtenu a les bons éléments, mais aussi des cases en trop, qui valent undefined.",
  en: "The array has the right items, but also extra places, which are undefined.",
}, {
  kind: "argument-unchanged",
  holds: (a, _, args) => itemsOf(a).length > 1 && isSame(a, args[0]),
  leastCalls: 2,
  isInBuilding: true,
  fr: "La fonction renvoie la même chose que ce qu'elle a reçu : rien n'y a été changé.",
  en: "The function returns just what it was given: nothing in it has been changed.",
}];

function sortOf(value: unknown): Translated | undefined {
  if (typeof value === "number") return { fr: "un nombre", en: "a number" };
  if (typeof value === "string") return { fr: "un texte", en: "a text" };
  if (typeof value === "boolean") return { fr: "un booléen", en: "a boolean" };
  if (Array.isArray(value) || markOf(value)?.startsWith("[")) {
    return { fr: "un tableau", en: "an array" };
  }
  if (typeof value !== "object" || value === null) return undefined;
  if (!("$" in value)) return { fr: "un objet", en: "an object" };
  const [name] = String(value.$).match(/Set|Map|^function|^Promise/) ?? [];
  return name === "function"
    ? { fr: "une fonction", en: "a function" }
    : name === undefined
    ? undefined
    : { fr: `un objet \`${name}\``, en: `a \`${name}\`` };
}

function otherSort(calls: readonly WrongCall[]): Difference | undefined {
  const [given, wanted] = [sortOf(calls[0].result), sortOf(calls[0].expected)];
  return given && wanted && given.en !== wanted.en
    ? {
      kind: "wrong-shape",
      holds: (a, b) => sortOf(a)?.en === given.en && sortOf(b)?.en === wanted.en,
      fr: `Cette ligne renvoie ${given.fr}, alors que l'énoncé demande ${wanted.fr}.`,
      en: `This line returns ${given.en}, while the statement asks for ${wanted.en}.`,
    }
    : undefined;
}

function otherItems(calls: readonly WrongCall[]): Difference | undefined {
  const sortOfItems = (value: unknown) => Array.isArray(value) ? sortOf(value[0]) : undefined;
  const [given, wanted] = [sortOfItems(calls[0].result), sortOfItems(calls[0].expected)];
  return given && wanted && given.en !== wanted.en
    ? {
      kind: "wrong-items",
      holds: (a, b) => sortOfItems(a)?.en === given.en && sortOfItems(b)?.en === wanted.en,
      isInBuilding: true,
      fr:
        `Chaque élément du tableau obtenu est ${given.fr}, alors que l'énoncé demande à chaque fois ${wanted.fr}.`,
      en:
        `Each item of the resulting array is ${given.en}, while the statement asks for ${wanted.en} each time.`,
    }
    : undefined;
}

/** The one line that fills the variable which a `return` gives, or that sorts it. */
function building(left: Node, kind: string, { program, task }: Evidence): Node {
  const name: string | undefined = Object(left).argument?.name;
  const [change, more] = name ? changesOf(name, task.owner!.body, program) : [];
  if (change) return more ? left : change;
  const sorted = program.inside(task.owner!).filter((each) =>
    /^(?:sort|toSorted)$/.test(calledName(each) ?? "")
  );
  if (/order|reversed/.test(kind) && sorted.length === 1) return Object(sorted[0]).callee.property;
  const made = program.inside(task.owner!).find((each) => name && Object(each).id?.name === name);
  return made && kind !== "wrong-items" ? made : left;
}

/** A `return` whose sort of value suits other calls: this one should not have got there. */
const isRightElsewhere = (node: Node, { program, passing }: Evidence): boolean =>
  passing.some(({ left }) => program.nodes[left ?? -1] === node);

export function sameDifference(evidence: Evidence): Suspect | undefined {
  const { task, program, failing } = evidence;
  // An empty argument is often a case of its own, with a fault of its own.
  const usual = task.calls.filter(({ args }) => !args.some(isEmpty));
  const calls = usual[0] ? usual : task.calls;
  if (!task.owner || task.talks || calls.length === 0) return;
  if (calls.some(({ result, expected }) => result === undefined || expected === undefined)) return;
  const found = [...DIFFERENCES, otherSort(calls), otherItems(calls)].find((each) =>
    each && calls.length >= (each.leastCalls ?? 1) &&
    calls.every(({ result, expected, args }) =>
      !isSame(result, expected) && each.holds(result, expected, args)
    )
  );
  // The calls come smallest first, so the last is the least likely to be an empty one.
  const left = task.owner.body.type === "BlockStatement"
    ? program.nodes[failing[usual[0] === task.calls[0] ? 0 : failing.length - 1].left ?? -1]
    : task.owner.body;
  if (!found || !left || left === task.owner) return;
  if (found.kind === "wrong-shape" && isRightElsewhere(left, evidence)) return;
  const { kind, fr, en, isInBuilding } = found;
  return {
    kind,
    fr,
    en,
    node: isInBuilding ? building(left, kind, evidence) : left,
  };
}

/** The one condition that chooses what is counted or kept, where too many or too few items are. */
export function selectingCondition({ task, program, failing }: Evidence): Suspect | undefined {
  const { owner, calls: [call] } = task;
  if (!owner || !call || task.talks) return;
  const [test, more] = program.inside(owner).filter((each) =>
    each.type === "IfStatement" && program.loopAround(each)
  );
  if (test?.type !== "IfStatement" || more || test.alternate) return;
  const [step, other] = statementsIn(test.consequent).map((each) => program.source(each));
  const isKept = /^\w+\.push\(/.test(step), isCounted = /^\w+ ?(?:\+\+|\+= ?1\b)/.test(step);
  const [given, wanted] = [call.result, call.expected]
    .map((value) => isKept && Array.isArray(value) ? value.length : isCounted && value);
  if (other || typeof given !== "number" || typeof wanted !== "number" || given === wanted) return;
  // The start, the loop and the `return` must leave no other doubt.
  const [name] = step.match(/^\w+/)!, loop = program.loopAround(test)!;
  const start = program.inside(owner).find((each) => Object(each).id?.name === name);
  const isWhole = loop.type === "ForOfStatement" ||
    /^for ?\(\w+ \w+ ?= ?0; ?\w+ ?< ?\w+\.length; ?\w+\+\+\)/.test(program.source(loop));
  const isPlain = !!start && /= ?(?:0|\[\])$/.test(program.source(start)) &&
    changesOf(name, owner.body, program).length === 1 && program.parent(loop) === owner.body &&
    Object(program.nodes[failing[0]?.left ?? -1]).argument?.name === name;
  if (!isWhole || !isPlain) return;
  const quoted = program.quote(test.test), isMore = given > wanted;
  return {
    kind: "deciding-condition",
    node: test,
    fr: `C'est ${quoted} qui choisit les éléments ${
      isKept ? "gardés" : "comptés"
    }, et pour cet appel il y en a ${
      isMore ? "trop" : "trop peu"
    }. Que vaut cette condition à chaque tour ?`,
    en: `It is ${quoted} that chooses the items that are ${
      isKept ? "kept" : "counted"
    }, and for this call there are too ${
      isMore ? "many" : "few"
    }. What is this condition at each turn?`,
  };
}

/** Whatever the other calls do, the one that is shown gives another sort of value. */
export function wrongSort(evidence: Evidence): Suspect | undefined {
  const { task: { calls, talks }, program, failing } = evidence;
  const found = calls[0] && !talks && otherSort(calls), node = program.nodes[failing[0].left ?? -1];
  if (!found || node?.type !== "ReturnStatement" || isRightElsewhere(node, evidence)) return;
  return { kind: found.kind, fr: found.fr, en: found.en, node };
}
