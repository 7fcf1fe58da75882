// Classes of whole lesson notebooks, for the benchmarks. The slips are model-written.
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { notebookOf } from "../../classroom/project/notebook.ts";
import { folderWith } from "../support/grading.ts";

export const SLOTS = notebookOf(shippedProject("slots"), { language: "fr", solved: true });
export const TOWN = notebookOf(shippedProject("triple-town"), { language: "en", solved: true });

/** No two are the same, so nothing could be remembered from one to the next. */
export function classOf(size, textOf = (_pupil: number) => SLOTS) {
  const own = (pupil) =>
    textOf(pupil).replace(/^( *"function .* \{)\\n/gm, `$1 const pupil = ${pupil};\\n`);
  return folderWith(
    Object.fromEntries(
      Array.from({ length: size }, (_, pupil) => [`Pupil x${pupil}.ipynb`, own(pupil)]),
    ),
  );
}

function withSlips(text: string, slips: string[][]): string {
  return slips.reduce((text, [right, wrong]) => {
    if (!text.includes(right)) throw new Error(`The lesson no longer has ${right}`);
    return text.replaceAll(right, wrong);
  }, text);
}

/** One for each function. */
const SLOTS_SLIPS = [
  ["Math.floor(Math.random() * choix.length)", "Math.round(Math.random() * choix.length)"],
  ["rouleau < taille", "rouleau <= taille"],
  ["let compte = 0;", "let compte = 1;"],
  ["chaine) > 1) return true", "chaine) > 0) return true"],
  ["return 20 * mise", "return 20 + mise"],
  ["reponse.trim().toLowerCase()", "reponse.trim()"],
  ["pot = pot - mise + gain", "pot = pot + gain"],
];

/** Each pupil makes three slips, and no two neighbours the same three. */
export const withThreeSlips = (pupil: number): string =>
  withSlips(SLOTS, [0, 2, 3].map((offset) => SLOTS_SLIPS[(pupil + offset) % SLOTS_SLIPS.length]));

/** One for each function but the two that the endless loops are in. */
const TOWN_SLIPS = [
  ["row < size; row++", "row <= size; row++"],
  ["copy[row][column] = symbol", "copy[column][row] = symbol"],
  ["let column = 0; column < board.length", "let column = 1; column < board.length"],
  ["emptyCells(board).length === 0", "emptyCells(board).length <= 1"],
  ["r >= 0 && r < board.length", "r > 0 && r < board.length"],
  ["group.length < neededToMerge(symbol)", "group.length <= neededToMerge(symbol)"],
  ["free[Math.floor(Math.random() * free.length)]", "free[0]"],
  ["&& emptyCells(board).length > 0) return false", ") return false"],
  ["points > bestPoints", "points > 0"],
];

/** They spend their time in a built-in, in our functions, and in the pupil's own. */
const ENDLESS = [
  ["group.some((cell) => cell[0] === r && cell[1] === c)", "group.includes([r, c])"],
  [
    "if (first.points === 0) return first;",
    "while (first.points > 0) merge(first.board, row, column); return first;",
  ],
  ["cell[0] === r && cell[1] === c", "cell[0] === c && cell[1] === r + 9"],
];

/** Five or six of the eleven functions are wrong, and one pupil in three has an endless loop. */
export function weakPupil(pupil: number): string {
  const slips = [0, 2, 4, 5, 7].map((offset) => TOWN_SLIPS[(pupil + offset) % TOWN_SLIPS.length]);
  return withSlips(TOWN, pupil % 3 === 0 ? [...slips, ENDLESS[pupil / 3 % ENDLESS.length]] : slips);
}
