import { translated } from "../../common/language.ts";
import { both } from "../../exercises/catalogue/helpers.ts";
import type { Translated } from "../../games/language.ts";

/** What the compiler's usual complaints mean for someone who comes from Python. */
export const COMPILER_MESSAGES: readonly (readonly [RegExp, Translated])[] = [
  [
    /Property 'append'/,
    both("En TypeScript, append s'appelle push.", "In TypeScript, append is called push."),
  ],
  [
    /Cannot find name '(?:len|range|print|input|int|str|True|False|None|and|or|not|elif|def)'/,
    both(
      "Ce mot vient de Python. Son équivalent est dans le notebook « De Python à TypeScript ».",
      'That word comes from Python. Its twin is in the notebook "From Python to TypeScript".',
    ),
  ],
  [
    /Cannot find name/,
    both(
      "Nom inconnu : une faute de frappe, un let oublié, ou une cellule pas encore exécutée ?",
      "An unknown name: a typing mistake, a missing let, or a cell that has not been run?",
    ),
  ],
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
  [/must return a value/, both("Il manque un return.", "A return is missing.")],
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

/** What each tool of a lesson is called, and its type. */
export const TOOLS = {
  check: { fr: "verifier", type: "(name: string): void" },
  hint: { fr: "coup_de_pouce", type: "(name: string): void" },
  progress: { fr: "progression", type: "(): void" },
  tryOut: { fr: "essayer", type: "(action: () => unknown, answers?: string[]): void" },
  checkDocs: { fr: "verifier_documentation", type: "(): void", topic: "bomb" },
  plot: { fr: "tracer", type: "(bars: (string | number)[][]): void", topic: "slots" },
  animate: { fr: "animer", type: "(discs: number): void", topic: "hanoi" },
} as const;

export const words = translated({
  unknown: (name: string, names: string) =>
    `« ${name} » n'est pas un exercice de ce notebook. Au choix : ${names}.`,
  howToStart:
    "Remplacez sa ligne « throw » par votre code, exécutez sa cellule (Maj + Entrée), puis relancez celle-ci.",
  staleTitle: "Une cellule vient d'afficher une erreur",
  stale:
    "Son code n'a donc pas été pris en compte. Corrigez-la, exécutez-la, puis relancez celle-ci.",
  undocumented: (names: string) => `Pas encore documentées : ${names}`,
  assertion: (expected: string, actual: string) => `Attendu : ${expected}. Obtenu : ${actual}.`,
  notRun: "Sa cellule n'a pas été exécutée, ou bien elle a affiché une erreur.",
  askForHint: (name: string) => `Besoin d'aide ? coup_de_pouce("${name}")`,
  hint: (number: number) => `Coup de pouce ${number} sur 3`,
  nextHint: "Relancez la cellule pour le suivant.",
  progress: (done: number, total: number) => `Exercices réussis : ${done} sur ${total}`,
  needsFunction: "Une fonction dont cet essai a besoin n'est pas encore écrite.",
  endless: "L'essai a été arrêté : une boucle semble ne jamais finir.",
  error: "L'essai s'est arrêté sur une erreur",
  noKeyboard:
    'Un notebook ne peut pas lire le clavier. Donnez les réponses d\'avance : essayer(() => ma_fonction(), ["20", "n"]).',
  noMoreAnswers: "Le programme pose plus de questions qu'il n'y a de réponses dans la liste.",
  moveCount: (count: number) => `Votre solution, en ${count} coups`,
  tooManyDiscs: "L'animation accepte de 1 à 7 anneaux.",
  notMoves: "La fonction ne renvoie pas encore une liste de coups.",
  illegalMove: (number: number) =>
    `Le coup n° ${number} enfreint les règles : l'animation s'arrête là.`,
  unfinished: "Tous les coups sont permis, mais la pile n'arrive pas sur la dernière tour.",
  saveFirst: "D'après le notebook tel qu'il est enregistré (Ctrl + S)",
  nothingWritten: "Aucune fonction n'y est encore écrite.",
}, {
  unknown: (name, names) => `"${name}" is not an exercise of this notebook. Choose from: ${names}.`,
  howToStart:
    'Replace its "throw" line with your code, run its cell (Shift + Enter), then run this one again.',
  staleTitle: "A cell has just shown an error",
  stale: "So its code was not taken in. Mend it, run it, then run this one again.",
  undocumented: (names) => `Not documented yet: ${names}`,
  assertion: (expected, actual) => `Expected: ${expected}. Got: ${actual}.`,
  notRun: "Its cell has not been run, or it showed an error.",
  askForHint: (name) => `Need help? hint("${name}")`,
  hint: (number) => `Hint ${number} of 3`,
  nextHint: "Run the cell again for the next one.",
  progress: (done, total) => `Exercises done: ${done} of ${total}`,
  needsFunction: "A function that this needs is not written yet.",
  endless: "It was stopped: a loop seems never to end.",
  error: "It stopped on an error",
  noKeyboard:
    'A notebook cannot read the keyboard. Give the answers ahead: tryOut(() => myFunction(), ["20", "n"]).',
  noMoreAnswers: "The program asks more questions than the list has answers.",
  moveCount: (count) => `Your solution, in ${count} moves`,
  tooManyDiscs: "The animation takes 1 to 7 discs.",
  notMoves: "The function does not return a list of moves yet.",
  illegalMove: (number) => `Move ${number} breaks the rules: the animation stops there.`,
  unfinished: "Every move is allowed, but the tower does not reach the last peg.",
  saveFirst: "From the notebook as last saved (Ctrl + S)",
  nothingWritten: "No function is written in it yet.",
});
