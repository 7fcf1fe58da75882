import {
  both,
  calls,
  drawn,
  type ExerciseSpec,
  isBoolean,
  KEEPS_ARRAYS,
  type Random,
  rule,
  together,
} from "@recre/kit";
import { isTrapped } from "../../../games/triple_town/bears.ts";
import { type Board, connectedGroup } from "../../../games/triple_town/board.ts";
import { BOARD, farCorner, type Spot, spot } from "../cases.ts";

const packAt = (board: Board, row: number, column: number): string =>
  connectedGroup(
    board.map((line) => line.map((symbol) => symbol === "G" ? "O" : symbol)),
    row,
    column,
  ).map(([r, c]) => board[r][c]).join("");

const woods = spot([".OOHB", ".OHBA", ".OOGHBA", "OGHB"], "OOOG");

const either = (count: number, keep: (...at: Spot) => boolean) => (random: Random) =>
  [true, false].flatMap((answer) =>
    drawn(count, woods, (...at) => keep(...at) && isTrapped(...at) === answer)(random)
  );

export default {
  name: "isTrapped",
  fr: {
    name: "est_piege",
    summary:
      'Dit si une meute d\'ours "O" et de grizzlys "G" est piégée : aucune case vide ne la touche. Si elle contient un grizzly, il faut en plus que le plateau soit plein.',
    parameters: {
      ...BOARD,
      ligne: "La ligne d'un membre de la meute.",
      colonne: "Sa colonne.",
    },
  },
  points: 3,
  details: [KEEPS_ARRAYS],
  rules: [
    rule("un ours seul", "a lone bear", either(10, (...at) => packAt(...at) === "O")),
    rule(
      "une meute d'ours",
      "a pack of bears",
      together(
        either(18, (...at) => /^OO+$/.test(packAt(...at))),
        calls(farCorner("OOOOOOO.", 0, 0, "H"), farCorner(".HHHHHHH/HOOOOOOO", 1, 7, "H")),
      ),
    ),
    rule(
      "avec un grizzly",
      "with a grizzly",
      together(
        either(22, (...at) => packAt(...at).includes("G")),
        calls(farCorner("OOGH.", 0, 0, "H")),
      ),
    ),
  ],
  hints: [
    both(
      "La meute est un groupe connexe. Il suffit qu'un de ses membres ait une voisine vide pour qu'elle soit libre.",
      "The pack is a connected group. Just one of its members sees an empty cell? It is free.",
    ),
    both(
      'Une meute peut mélanger des ours et des grizzlys : cherchez le groupe sur une copie où les "G" sont devenus des "O".',
      'Bears and grizzlies pack together: look for the group on a copy where each "G" has become an "O".',
    ),
    both(
      "Si la meute compte un grizzly, n'importe quelle case vide du plateau la libère.",
      "If the pack holds a grizzly, any empty cell of the board frees it.",
    ),
  ],
  mistakes: [{
    id: "pack-ignored",
    edit: ["connectedGroup(allBears, row, column)", "[[row, column]]"],
    fr:
      "Cet ours est coincé, mais pas sa meute : un autre de ses membres peut bouger, et lui faire de la place.",
    en: "This bear is stuck, but its pack is not: another member can move, and make room for it.",
  }, {
    id: "grizzly-cannot-jump",
    edit: ['=== "G" && emptyCells', '=== "" && emptyCells'],
    fr: "Un grizzly saute sur n'importe quelle case vide, même loin de lui.",
    en: "A grizzly jumps to any empty cell, however far.",
  }],
  makesSense: isBoolean,
} satisfies ExerciseSpec;
