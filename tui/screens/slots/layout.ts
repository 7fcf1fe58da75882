// Where the cabinet and the panels go. A narrow screen shows the panels that it has room for.
import { type Canvas, centreIn, type Rect } from "../../terminal/canvas.ts";
import { roomOf } from "../bars.ts";
import { isNarrow } from "../frame.ts";
import { PAY_TABLE_ROWS } from "./panels.ts";

const SIDE_WIDTH = 30, SCORES_ROWS = 12, CABINET_ROWS = 16;
/** Under this, a graph or the top of the scores says too little. */
const LEAST_ROWS = 5;

export interface Layout {
  readonly cabinet: Rect;
  readonly payTable?: Rect;
  readonly scores?: Rect;
  readonly graph?: Rect;
  /** Where a dialog leaves the scores in view. */
  readonly dialog: Rect;
}

export function layOut(canvas: Canvas, hasEnded: boolean): Layout {
  return isNarrow(canvas) ? stacked(roomOf(canvas), hasEnded) : sideBySide(canvas);
}

function sideBySide(canvas: Canvas): Layout {
  const room = roomOf(canvas);
  const stage = centreIn(room, Math.min(room.width, 150), Math.min(room.height, 44));
  const graphRows = stage.height < 30 ? LEAST_ROWS : stage.height >> 2;
  const cabinet = { ...stage, width: stage.width - SIDE_WIDTH, height: stage.height - graphRows };
  const column = { ...stage, x: stage.x + cabinet.width, width: SIDE_WIDTH };
  const side = centreIn(column, SIDE_WIDTH, PAY_TABLE_ROWS + SCORES_ROWS);
  return {
    cabinet,
    graph: { ...cabinet, y: cabinet.y + cabinet.height, height: graphRows },
    payTable: { ...side, height: PAY_TABLE_ROWS },
    scores: { ...side, y: side.y + PAY_TABLE_ROWS, height: SCORES_ROWS },
    dialog: { ...canvas.bounds, width: canvas.width - SIDE_WIDTH },
  };
}

/** Filled from the bottom, what matters most first. The cabinet gets what is left. */
function stacked(room: Rect, hasEnded: boolean): Layout {
  let cabinet = room;
  const take = (height: number): Rect => {
    cabinet = { ...cabinet, height: cabinet.height - height };
    return { ...room, y: cabinet.y + cabinet.height, height };
  };
  const takeSpare = (most: number, least = LEAST_ROWS): Rect | undefined => {
    const height = Math.min(most, cabinet.height - CABINET_ROWS);
    return height >= least ? take(height) : undefined;
  };

  let payTable: Rect | undefined, scores: Rect | undefined;
  if (room.width >= 2 * SIDE_WIDTH) {
    const both = take(SCORES_ROWS), width = room.width >> 1;
    payTable = { ...both, width };
    scores = { ...both, x: width, width: room.width - width };
  } else if (hasEnded) {
    scores = take(SCORES_ROWS);
    payTable = takeSpare(PAY_TABLE_ROWS, PAY_TABLE_ROWS);
  } else {
    const rows = Math.min(SCORES_ROWS, room.height - CABINET_ROWS - PAY_TABLE_ROWS);
    scores = rows >= LEAST_ROWS ? take(rows) : undefined;
    payTable = take(PAY_TABLE_ROWS);
  }
  const graph = takeSpare(8);
  return { cabinet, payTable, scores, graph, dialog: cabinet };
}
