// What the compiler's usual complaints mean for someone who comes from Python.
import { both } from "../../project/cases.ts";
import type { Translated } from "../../../games/language.ts";

// deno-fmt-ignore
const PYTHON_WORDS = new Map(Object.entries({
  print: "console.log(x)", input: 'prompt("…")', len: "x.length", int: "Number(x)", str: "String(x)",
  range: "for (let i = 0; i < n; i++)", random: "Math.random()", def: "function", elif: "else if",
  randint: "Math.floor(Math.random() * n)", True: "true", False: "false", None: "null",
  and: "&&", or: "||", not: "!",
  append: "push", lower: "toLowerCase", upper: "toUpperCase", strip: "trim",
}));

const UNKNOWN_NAME = both(
  "Nom inconnu : une faute de frappe, un let oublié, ou une cellule pas encore exécutée ?",
  "An unknown name: a typing mistake, a missing let, or a cell that has not been run?",
);

const MESSAGES: readonly (readonly [RegExp, Translated])[] = [
  [
    /cannot be applied to types 'boolean' and 'number'/,
    both(
      "a < x < b n'existe pas ici : écrivez deux comparaisons, reliées par &&.",
      "There is no a < x < b here: write two comparisons, joined by &&.",
    ),
  ],
  [
    /side of an arithmetic operation/,
    both(
      "On ne calcule qu'avec des nombres. [x] * 8 ne répète pas un tableau, et Number(…) convertit un texte.",
      "Only numbers can be calculated with. [x] * 8 does not repeat an array, and Number(…) converts a text.",
    ),
  ],
  [
    /because it is a constant/,
    both(
      "Une variable qui change se déclare avec let.",
      "A variable that changes is declared with let.",
    ),
  ],
  [
    /must return a value/,
    both(
      "Il manque un return : console.log affiche une valeur, mais ne la renvoie pas.",
      "A return is missing: console.log shows a value, but does not return it.",
    ),
  ],
  [
    /compares objects by reference/,
    both(
      "Deux tableaux distincts ne sont jamais ===. Comparez leur longueur, ou leurs éléments.",
      "Two separate arrays are never ===. Compare their lengths, or their items.",
    ),
  ],
  [
    /Operator '\+' cannot be applied to types '.*\[\]'/,
    both(
      "+ n'assemble pas deux tableaux : écrivez [...a, ...b].",
      "+ does not join two arrays: write [...a, ...b].",
    ),
  ],
  [
    /comma operator/,
    both(
      "Il n'y a pas de tuple (a, b) : écrivez un tableau, [a, b].",
      "There is no tuple (a, b): write an array, [a, b].",
    ),
  ],
  [
    /'for\.\.\.in' statement/,
    both(
      "Pour parcourir les éléments, écrivez for (const x of t).",
      "To go through the items, write for (const x of a).",
    ),
  ],
  [
    /Property 'count'/,
    both(
      "count n'existe pas ici : comptez avec une boucle.",
      "There is no count here: count with a loop.",
    ),
  ],
  [
    /This condition will always return '\w+'\./,
    both(
      "Rien n'est égal à NaN, pas même NaN : utilisez Number.isNaN(x).",
      "Nothing equals NaN, not even NaN: use Number.isNaN(x).",
    ),
  ],
  [
    /is not assignable to/,
    both(
      "Cette valeur n'a pas le type attendu : string est un texte, number un nombre, et [] un tableau.",
      "This value has the wrong type: string is a text, number a number, and [] an array.",
    ),
  ],
  [
    /'[(){}\]]' expected/,
    both(
      "Il manque une parenthèse, un crochet ou une accolade, ici ou un peu plus haut.",
      "A bracket or a brace is missing, here or a little higher up.",
    ),
  ],
];

export function explainCompiler(
  message: string,
  unknownName = UNKNOWN_NAME,
): Translated | undefined {
  const word = message.match(/(?:Cannot find name|Property) '(\w+)'/)?.[1] ?? "";
  const twin = PYTHON_WORDS.get(word);
  return twin
    ? both(
      `${word} vient de Python. En TypeScript : ${twin}`,
      `${word} comes from Python. In TypeScript: ${twin}`,
    )
    : message.includes("Cannot find name")
    ? unknownName
    : MESSAGES.find(([pattern]) => pattern.test(message))?.[1];
}
