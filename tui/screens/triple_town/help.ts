// The chain of merges in pictures, which is also all sixteen pieces side by side.
import {
  mergePoints,
  neededToMerge,
  type Piece,
  PIECES,
} from "../../../games/triple_town/pieces.ts";
import type { Language } from "../../../games/language.ts";
import { close, replaceTop, type Screen } from "../../app.ts";
import { keyOf } from "../../events.ts";
import { formatNumber } from "../../locales/format.ts";
import { shellText } from "../../locales/shell.ts";
import { townText } from "../../locales/triple_town.ts";
import type { Canvas, Rect } from "../../terminal/canvas.ts";
import { buttonRows, drawButtons, keyButton } from "../../widgets/button.ts";
import { dialog } from "../../widgets/dialog.ts";
import { drawModal } from "../../widgets/panel.ts";
import { wrap } from "../../widgets/text.ts";
import { ACCENT, FAINT, PLAIN } from "../../widgets/theme.ts";
import { isNarrow } from "../frame.ts";
import { describeHelp } from "../help.ts";
import { drawPortrait } from "./side_view.ts";

const ALL = Object.keys(PIECES) as Piece[];
/** Under each picture: its name, what it makes, and a gap. */
const CAPTION_ROWS = 4;

/** A screen too small for all the pieces shows half of them at a time. */
export function mergeChart(showsSecondHalf = false): Screen {
  return {
    update(app, event) {
      const key = keyOf(event);
      if (key === "enter" || key === " ") return replaceTop(app, dialog(describeHelp));
      if (key === "left" || key === "right") return replaceTop(app, mergeChart(!showsSecondHalf));
      return key === "escape" || key === "?" ? close(app) : app;
    },
    view: ({ language }, canvas) => drawChart(canvas, language, showsSecondHalf),
  };
}

function drawChart(canvas: Canvas, language: Language, showsSecondHalf: boolean): void {
  const text = townText[language], shell = shellText[language];
  const [width, rows] = canvas.width >= 120 && canvas.height >= 30 ? [14, 7] : [9, 4];
  const perRow = isNarrow(canvas) ? 4 : 8, pitch = rows + CAPTION_ROWS;
  const isHalved = ALL.length / perRow * pitch + 5 > canvas.height;
  const half = ALL.length / 2;
  const pieces = !isHalved ? ALL : showsSecondHalf ? ALL.slice(half) : ALL.slice(0, half);
  const buttons = [
    ...isHalved ? [keyButton("right", text.otherPieces, "→")] : [],
    keyButton("enter", text.rulesAndKeys, shell.enterKey),
    keyButton("escape", shell.back, shell.escapeKey),
  ];
  const inside = perRow * width + 2, buttonsTop = 1 + pieces.length / perRow * pitch;
  const height = buttonsTop + buttonRows(buttons, inside).length;
  const rect = drawModal(canvas, text.merges, inside, height);
  pieces.forEach((piece, index) => {
    const x = rect.x + 1 + index % perRow * width;
    const y = rect.y + 1 + Math.floor(index / perRow) * pitch;
    drawEntry(canvas, { x, y, width: width - 1, height: rows }, piece, language);
  });
  drawButtons(canvas, rect, rect.y + buttonsTop, buttons);
}

function drawEntry(canvas: Canvas, picture: Rect, piece: Piece, language: Language): void {
  const text = townText[language], symbol = PIECES[piece], below = picture.y + picture.height;
  drawPortrait(canvas, picture, symbol);
  const names = wrap(text.pieces[piece], 9);
  names.forEach((line, row) => canvas.centred(picture, below + row, line, PLAIN));
  const needed = neededToMerge(symbol);
  if (needed === Infinity) {
    const abilities: Partial<Record<Piece, string>> = text.abilities;
    return canvas.centred(picture, below + names.length, abilities[piece] ?? "", FAINT);
  }
  canvas.text(picture.x + picture.width, picture.y + (picture.height >> 1), "▸", ACCENT);
  canvas.centred(picture, below + 1, `×${needed} →`, ACCENT);
  canvas.centred(picture, below + 2, `+${formatNumber(mergePoints(symbol), language)}`, FAINT);
}
