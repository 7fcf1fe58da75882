// The lesson's pictures, by the name that it gives after `picture:`.
import type { Picture, ProjectSpec } from "@recre/kit";
import {
  type Board,
  type Cell,
  connectedGroup,
  emptyCells,
  neighbours,
  withSymbol,
} from "../../games/triple_town/board.ts";
import { parseBoard } from "../../games/triple_town/text.ts";
import { boardPicture } from "./drawing.ts";

function board(
  rows: string,
  focus?: Cell,
  mark?: (board: Board, row: number, column: number) => Cell[],
): () => Picture {
  return () => boardPicture(parseBoard(rows), focus, mark?.(parseBoard(rows), ...focus ?? [0, 0]));
}

export const pictures = {
  town: board("#.AM../.HH.O./..B.../P...BB/..E.../H....A"),
  emptyBoard: board("#.../..../..../....", [1, 2]),
  changedCell: board("#.../..H./..../....", [1, 2]),
  emptyCells: board("#HB./BHBH/H.HB/BHBH", undefined, emptyCells),
  fullBoard: board("#HBH/BAHB/HBAH/BHBA"),
  neighbours: board("#.../..../..../....", [2, 1], neighbours),
  group: board("#HH../..H.H/.HH.H/B.H../H....", [0, 1], connectedGroup),
  merge: board("#H../.HH./..../....", [1, 2], connectedGroup),
  cascade: board("#B../HHB./H.../....", [1, 1], connectedGroup),
  bearStep: board(
    "#.../.OH./..../....",
    [1, 1],
    (town, ...cell) => neighbours(town, ...cell).filter(([r, c]) => town[r][c] === "."),
  ),
  packs: board("#OOB./.HA../...../HB.../OOO..", [0, 1], connectedGroup),
  crystal: () => boardPicture(withSymbol(parseBoard("#.../H.A./H.A./...."), 1, 1, "Y"), [1, 1]),
} satisfies ProjectSpec["pictures"];
