// Puts into words what a failing call did that is probably not meant, such as reading past an array.
import type { Translated } from "../../../games/language.ts";
import { isComparison, isFunction, type Node } from "../../project/source/syntax.ts";
import type { Suspect } from "./cause.ts";
import type { Warning, WatchedCall } from "./inside/watcher.ts";
import type { Program } from "../../realm/program.ts";
import { sentenceOn } from "../errors/explain.ts";

/** `@` is the code, and `{0}` the first value noted. */
const SENTENCES: Readonly<Record<string, Translated>> = {
  "negative-index": {
    fr: "@ lit la case {0}, qui n'existe pas, et donne undefined : les indices partent de 0.",
    en: "@ reads place {0}, which does not exist, and gives undefined: indices start at 0.",
  },
  "counts-from-the-end": {
    fr:
      "@ lit la case {0}, qui n'existe pas, et donne undefined. Un indice négatif ne compte pas depuis la fin.",
    en:
      "@ reads place {0}, which does not exist, and gives undefined. A negative index does not count from the end.",
  },
  "loosely-equal": {
    fr:
      "Dans @, {0} et {1} passent pour égaux : avec seulement deux signes, la comparaison convertit d'abord les valeurs.",
    en:
      "In @, {0} and {1} pass for equal: with only two signs, a comparison first converts its values.",
  },
  "inside-null": {
    fr:
      "Pour cet appel, @ vaut null sur cette ligne : il n'y a rien à y lire ni à y écrire. Ce cas est-il prévu ?",
    en:
      "For this call, @ is null on this line: there is nothing in it to read or to write. Is that case provided for?",
  },
  "divides-by-zero": {
    fr:
      "Pour cet appel, @ divise par 0. Que doit donner la fonction dans ce cas, d'après l'énoncé ?",
    en: "For this call, @ divides by 0. What does the statement want in that case?",
  },
  "past-the-end": {
    fr:
      "@ lit la case {0}, alors que la longueur est {1} et que les indices partent de 0 : cela donne undefined.",
    en: "@ reads place {0}, while the length is {1} and indices start at 0: that gives undefined.",
  },
  "fraction": {
    fr: "@ lit la case {0}, qui n'est pas un entier : cela donne undefined.",
    en: "@ reads place {0}, which is not a whole number: that gives undefined.",
  },
  "not-an-index": {
    fr:
      "Dans @, ce qui est entre crochets vaut {0}, qui n'est pas un indice : cela donne undefined.",
    en: "In @, what is between the brackets is {0}, which is no index: that gives undefined.",
  },
  "not-an-array": {
    fr: "@ cherche une case dans {2}, qui n'est ni un tableau ni un texte : cela donne undefined.",
    en: "@ looks for a place in {2}, which is neither an array nor a text: that gives undefined.",
  },
  "no-field": {
    fr: "@ donne undefined : {2} n'a rien qui s'appelle {0}.",
    en: "@ gives undefined: {2} has nothing called {0}.",
  },
  "in-on-array": {
    fr: "@ teste si {0} est un indice du tableau, et non l'un de ses éléments.",
    en: "@ asks whether {0} is an index of the array, and not one of its items.",
  },
  "in-for-of": sentenceOn("in-for-of"),
  "compares-arrays": {
    fr:
      "@ teste s'il s'agit d'un seul et même tableau ou objet, sans regarder leur contenu : deux tableaux créés séparément ne sont jamais égaux.",
    en:
      "@ asks whether it is one and the same array or object, without looking inside: two arrays made apart are never equal.",
  },
  "seeks-array": {
    fr:
      "@ cherche ce tableau-là, et non un tableau de même contenu : deux tableaux créés séparément ne sont jamais égaux.",
    en:
      "@ looks for that very array, and not one with the same items: two arrays made apart are never equal.",
  },
  "different-types": {
    fr: "@ compare {0} à {1} : ces valeurs ne sont pas du même type.",
    en: "@ compares {0} with {1}: these values are not of the same type.",
  },
  "empty-array-is-true": {
    fr:
      "@ est un tableau vide ici, et il est pourtant considéré comme vrai, comme tous les tableaux.",
    en: "@ is an empty array here, and yet counts as true: every array is true.",
  },
  "minus-one-is-true": {
    fr:
      "@ vaut -1 ici, ce qui est considéré comme vrai : parmi les nombres, c'est 0 qui est considéré comme faux.",
    en: "@ is -1 here, which counts as true: among numbers, it is 0 that counts as false.",
  },
  "not-called": {
    fr: "@ utilise la fonction elle-même, et non son résultat : elle n'est pas appelée.",
    en: "@ uses a function itself, and not its result: it is not called.",
  },
  "adds-arrays": {
    fr: "Dans @, + ne met pas des tableaux bout à bout : il en fait un texte.",
    en: "In @, + does not join arrays: it makes a text of them.",
  },
  "orders-arrays": {
    fr:
      "@ compare {0} à {1} : c'est tout un tableau ou un objet qui est comparé, et non un nombre.",
    en: "@ compares {0} with {1}: a whole array or object is compared, and not a number.",
  },
  "array-as-number": {
    fr: "@ calcule avec {0} et {1} : un tableau y est pris pour un nombre.",
    en: "@ works on {0} and {1}: an array is taken for a number there.",
  },
  "text-as-number": {
    fr: "@ calcule avec {0} et {1} : un texte y est pris pour un nombre.",
    en: "@ works on {0} and {1}: a text is taken for a number there.",
  },
  "joins-texts": {
    fr: "@ met {0} et {1} bout à bout au lieu de les additionner, car l'un des deux est un texte.",
    en: "@ joins {0} and {1} and does not add them, because one of them is a text.",
  },
  "uses-undefined": {
    fr: "@ calcule avec {0} et {1} : l'un des deux n'a pas reçu de valeur.",
    en: "@ works on {0} and {1}: one of them has not been given a value.",
  },
  "text-onto-number": {
    fr:
      "@ ajoute le texte {1} au nombre {0} : ils sont mis bout à bout, et le total devient un texte.",
    en: "@ adds the text {1} to the number {0}: they are joined, and the total becomes a text.",
  },
  "nothing-to-add-to": {
    fr:
      "@ part de undefined, car rien n'a encore été rangé à cet endroit : il manque une valeur de départ.",
    en:
      "@ starts from undefined, since nothing has been stored there yet: a starting value is missing.",
  },
  "no-result": {
    fr: "@ ne donne rien ici, et la ligne continue avec undefined.",
    en: "@ gives nothing here, and the line goes on with undefined.",
  },
  "result-thrown-away": {
    fr: "@ renvoie une valeur, mais cette ligne n'en fait rien : elle est perdue.",
    en: "@ returns a value, but this line does nothing with it: it is lost.",
  },
  "not-a-number": {
    fr: "@ donne NaN ici, « pas un nombre » : avec NaN, <, > et === sont toujours faux.",
    en: '@ gives NaN here, "not a number": with NaN, <, > and === are always false.',
  },
};

/** A right program may do these on purpose, so they count only where no passing call does them. */
const MAY_BE_MEANT =
  /^(?:negative-index|past-the-end|result-thrown-away|in-for-of|joins-texts|no-result|not-a-number|uses-undefined|different-types|loosely-equal|divides-by-zero)$/;

export const mayBeMeant = (kind: string): boolean => MAY_BE_MEANT.test(kind);

export function endsWithoutReturn(owner: Node): Suspect {
  const last: Node = Object(owner).body.body.at(-1) ?? owner;
  return {
    kind: "returns-nothing",
    node: last,
    fr:
      "Pour cet appel, la fonction arrive au bout de cette instruction sans rencontrer de return : elle renvoie undefined.",
    en:
      "For this call, the function gets to the end of this statement without meeting a return: it returns undefined.",
  };
}

const WRITTEN_NEGATIVE = /\[\s*-\s*\d+\s*\]$/;

/** The sentence that suits how the line is written. */
function sentenceFor(kind: string, node: Node, program: Program): Translated {
  if (WRITTEN_NEGATIVE.test(program.source(node))) return SENTENCES["counts-from-the-end"];
  const { left } = Object(program.parent(program.parent(node)!));
  const isAddedTo = kind === "no-field" && left && program.isTarget(left) &&
    program.source(left) === program.source(node);
  return SENTENCES[isAddedTo ? "nothing-to-add-to" : kind];
}

function suspectOf({ id, kind, values }: Warning, program: Program): Suspect {
  const node = program.nodes[id], left = program.nodes[Number(values[0])];
  if (kind === "no-result" && left && isFunction(left)) return endsWithoutReturn(left);
  const { fr, en } = sentenceFor(kind, node, program);
  const filled = (sentence: string): string =>
    sentence.replace(
      /@|\{(\d)\}/g,
      (_, at) =>
        at ? values[at] : program.quote(kind === "inside-null" ? Object(node).object : node),
    );
  return { kind, node, fr: filled(fr), en: filled(en) };
}

/** Those of the first failing call that go with failing, in the order in which they happened. */
export function warningsIn(
  program: Program,
  failing: WatchedCall[],
  passing: WatchedCall[],
): Suspect[] {
  return (failing[0]?.warnings ?? []).flatMap((warning) => {
    const shows = ({ warnings }: WatchedCall): boolean =>
      warnings.some(({ id, kind }) => id === warning.id && kind === warning.kind);
    // A comparison that sometimes finds one array on both sides is meant to ask just that.
    const findsSame = ({ warnings }: WatchedCall): boolean =>
      warnings.some(({ id, kind }) => id === warning.id && kind === "same-array");
    if ([...failing, ...passing].some(findsSame)) return [];
    const node = program.nodes[warning.id], parent = program.parent(node)!;
    const isGuarded = /^Optional/.test(parent.type) || program.isTest(node) ||
      (/Expression$/.test(parent.type) &&
        /\?\?|\|\||[=!]= ?undefined/.test(program.source(parent)));
    const isWritten = WRITTEN_NEGATIVE.test(program.source(node));
    // Before the first item there is nothing, and comparing with nothing is often just right.
    if (warning.kind === "negative-index" && !isWritten && isComparison(parent)) return [];
    const isMisspelt = warning.kind === "no-field" && !Object(node).computed &&
      /^["[]/.test(warning.values[2]);
    const isSure = isWritten ||
      (!mayBeMeant(warning.kind) && !(isGuarded && /^(?:no-field|fraction)$/.test(warning.kind))) ||
      isMisspelt ||
      (!isGuarded && !passing.some(shows) && failing.filter(shows).length > failing.length / 2);
    // Items of several types are rightly compared with `===`.
    const isOfTypes = warning.kind === "loosely-equal" || (warning.kind === "different-types" &&
      (/[<>]/.test(Object(node).operator) ||
        warning.values.some((value) => /^(?:\[|"\d+"$)/.test(value))));
    const isConstant = (!isGuarded || isOfTypes) && failing.every(shows) &&
      warning.kind !== "past-the-end";
    return isSure || isConstant ? { ...suspectOf(warning, program), isSure } : [];
  });
}
