import {
  both,
  drawn,
  drawnAmong,
  each,
  type ExerciseSpec,
  firstCalls,
  KEEPS_ARRAYS,
  repeated,
  rule,
  together,
} from "@recre/kit";
import { neighbours } from "../../../games/triple_town/board.ts";
import { parseBoard } from "../../../games/triple_town/text.ts";
import { BOARD, farCorner, isCellOf, type Spot, spot } from "../cases.ts";

const waysOut = (...[board, row, column]: Spot): (readonly number[])[] =>
  neighbours(board, row, column).filter(([r, c]) => board[r][c] === ".");

const ONE_WAY: Spot = [parseBoard("#H../HOH./..../...."), 1, 1];
const TWO_WAYS: Spot = [parseBoard("#O../..../..../...."), 0, 1];
const THREE_WAYS: Spot = [parseBoard("#.../.OH./..../...."), 1, 1];
const FOUR_WAYS: Spot = [parseBoard("#.../..O./..../...."), 1, 2];

export default {
  name: "bearStep",
  fr: {
    name: "pas_ours",
    summary:
      "Renvoie la case où va un ours : une case voisine et vide, tirée au hasard. S'il n'y en a pas, l'ours reste sur sa case.",
    parameters: { ...BOARD, ligne: "La ligne de l'ours.", colonne: "La colonne de l'ours." },
  },
  points: 2,
  details: [
    both(
      "Toutes les voisines vides ont la même probabilité d'être choisies.",
      "Every empty neighbour has the same chance.",
    ),
    KEEPS_ARRAYS,
  ],
  rules: [
    rule(
      "au plus une voisine vide",
      "at most one way out",
      drawn(
        25,
        spot([".HBA"], "O"),
        (...at) => waysOut(...at).length <= 1,
      ),
    ),
    rule(
      "l'ours va sur une voisine vide",
      "the bear goes to an empty neighbour",
      // A bear that tries a few neighbours, then gives up, seldom misses its only way out.
      together(repeated(15, TWO_WAYS, THREE_WAYS, farCorner("O", 0, 0)), repeated(1500, ONE_WAY)),
      each(
        (result, at) =>
          Array.isArray(result) &&
          waysOut(...at as Spot).some(([r, c]) => r === result[0] && c === result[1]),
        {
          id: "not-a-free-neighbour",
          fr: "L'ours doit aller sur une case qui est à la fois voisine et vide.",
          en: "The bear must go to a cell that is both next to it and empty.",
        },
      ),
    ),
    rule(
      "un tirage équitable",
      "a fair draw",
      () => [
        { args: THREE_WAYS, repeat: 600 },
        // Enough to see the skew of a shuffle by sort(), whichever way the engine sorts.
        { args: FOUR_WAYS, repeat: 1800 },
        { args: TWO_WAYS, repeat: 150 },
        firstCalls(...FOUR_WAYS),
      ],
      (runs, call) => drawnAmong(waysOut(...call.args as Spot))(runs, call),
    ),
  ],
  hints: [
    both(
      "Faites d'abord la liste des voisines vides.",
      "First make the list of the empty neighbours.",
    ),
    both(
      "S'il n'y en a aucune, l'ours reste où il est.",
      "If it is empty, the bear stays where it is.",
    ),
    both(
      "Sinon, tirez un indice dans cette liste avec Math.floor et Math.random.",
      "Otherwise draw an index into that list with Math.floor and Math.random.",
    ),
  ],
  makesSense: (result, [board]) => isCellOf(board)(result),
} satisfies ExerciseSpec;
