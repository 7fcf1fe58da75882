import { both, type ProjectSpec } from "@recre/kit";
import { isBoard, isCellOf, isCells } from "./cases.ts";
import { boardPicture } from "./drawing.ts";
import { pictures } from "./pictures.ts";
import { drawStep } from "./steps.ts";

export default {
  id: "triple-town",
  title: both("Triple Town", "Triple Town"),
  fileName: both("triple_town", "triple_town"),
  isOpen: true,
  helpUpTo: "solution",
  rules: [
    "../../games/language.ts",
    "../../games/random.ts",
    "../../games/world.ts",
    "../../games/triple_town/pieces.ts",
    "../../games/triple_town/board.ts",
    "../../games/triple_town/text.ts",
    "../../games/triple_town/merging.ts",
    "../../games/triple_town/bears.ts",
    "../../games/triple_town/place.ts",
    "../../games/triple_town/deal.ts",
    "../../games/triple_town/game.ts",
  ],
  french: {
    supplied: {
      parseBoard: "lire_plateau",
      formatBoard: "ecrire_plateau",
      MERGEABLE: "FUSIONNABLES",
      neededToMerge: "seuil_fusion",
      mergedInto: "symbole_suivant",
      mergePoints: "points_fusion",
    },
    words: {
      after: "apres",
      allBears: "tous_ours",
      around: "autour",
      best: "meilleur",
      bestPoints: "meilleurs_points",
      board: "plateau",
      cell: "case_connue",
      cells: "cases",
      column: "colonne",
      copy: "copie",
      first: "premier",
      free: "libres",
      group: "groupe",
      groupColumn: "colonne_groupe",
      groupRow: "ligne_groupe",
      isKnown: "deja_vue",
      isOnBoard: "sur_plateau",
      line: "rangee",
      packColumn: "colonne_meute",
      packRow: "ligne_meute",
      r: "l",
      rest: "suite",
      row: "ligne",
      symbol: "symbole",
      text: "texte",
      tried: "essai",
    },
  },
  needs: ["basics"],
  hasGame: true,
  program: { call: (nameOf) => `console.log(${nameOf("createBoard")}(Number(Deno.args[0] ?? 6)))` },
  pictures,
  drawStep,
  draw(_, args, result) {
    const after = isBoard(result) ? result : Object(result).board;
    if (isBoard(after)) return boardPicture(after);
    const [board, ...place] = args;
    const focus = place.slice(0, 2);
    const cells = isCellOf(board)(result) ? [result] : result;
    return isBoard(board)
      ? boardPicture(
        board,
        isCellOf(board)(focus) ? focus : undefined,
        isCells(cells, args) ? cells : [],
      )
      : undefined;
  },
  writeValue(value, { nameOf }) {
    const isSquare = Array.isArray(value) && value.length >= 4 &&
      value.every((row) =>
        Array.isArray(row) && row.length === value.length &&
        row.every((cell) => /^[A-Z.#]$/.test(cell))
      );
    return isSquare
      ? `${nameOf("parseBoard")}("${value.map((row) => row.join("")).join("/")}")`
      : undefined;
  },
} satisfies ProjectSpec;
