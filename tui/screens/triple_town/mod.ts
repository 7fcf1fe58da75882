import * as v from "valibot";
import { inBoth } from "../../../common/language.ts";
import { emptyCells } from "../../../games/triple_town/board.ts";
import { game, type Move, SHOP, type State } from "../../../games/triple_town/game.ts";
import type { App, GameScreen } from "../../app.ts";
import { formatNumber } from "../../locales/format.ts";
import { townText } from "../../locales/triple_town.ts";
import { chosen } from "../../storage/options.ts";
import { Whole } from "../../storage/records.ts";
import type { Canvas, Rect } from "../../terminal/canvas.ts";
import { askWhichSize, showEnding } from "./dialogs.ts";
import { mergeChart } from "./help.ts";
import { drawCountry, drawGround, drawPiece, MEADOW } from "./tiles.ts";
import { BOT_SPEED, LETTERS, type Settings, type Ui } from "./ui.ts";
import { update } from "./update.ts";
import { view, wake } from "./view.ts";

const SHOWCASE = ["AMXOD", "BOECA", "HQVYM"];

/** A corner of a town, as many tiles as fit. */
function drawEmblem(canvas: Canvas, rect: Rect, app: App): void {
  const height = rect.height >= 20 && rect.width >= 65 ? 12 : 8;
  const width = height + 1;
  const rows = Math.max(1, Math.min(SHOWCASE.length, Math.floor(rect.height * 2 / height)));
  const columns = Math.min(SHOWCASE[0].length, Math.floor(rect.width / width));
  const left = rect.x + ((rect.width - columns * width) >> 1);
  const top = (rect.y + rect.height) * 2 - rows * height -
    (rect.height * 2 > rows * height + 1 ? 2 : 0);
  SHOWCASE.slice(0, rows).forEach((line, row) =>
    [...line].slice(0, columns).forEach((symbol, column) => {
      const tile = { x: left + column * width, y: top + row * height, width, height };
      drawGround(canvas, tile, MEADOW[(row + column) % 2]);
      drawPiece(canvas, tile, symbol, chosen(app.choices, LETTERS) === "yes");
    })
  );
}

export const townScreen: GameScreen<Settings, State, Move, Ui> = {
  game,
  settingsSchema: v.object({ size: Whole }),
  moveSchema: v.union([
    v.strictTuple([Whole, Whole]),
    v.literal("swap"),
    v.object({ buy: v.picklist(SHOP.map(({ piece }) => piece)) }),
  ]),
  words: townText,
  command: {
    name: game.id,
    help: inBoth(townText, (text) => text.command),
    flags: [{
      name: "size",
      value: "n",
      accepts: { min: 4, max: 10 },
      help: inBoth(townText, (text) => text.sizeFlag),
    }],
  },
  settingsFromCall: ({ flags: { size } }) =>
    size === undefined ? undefined : { size: Number(size) },
  options: [LETTERS, BOT_SPEED],
  logoColours: [0xffffff, 0xffffaf, 0xd7ff87, 0xafff5f],
  drawBackdrop: drawCountry,
  drawEmblem,
  drawPreview: drawEmblem,
  help: mergeChart(),
  newGame: askWhichSize,
  freshUi({ state: { board } }) {
    const free = emptyCells(board);
    return { cursor: free[free.length >> 1] ?? [0, 0] };
  },
  showEnding,
  update,
  view,
  wake,
  progress({ settings: { size }, state: { score, turns } }, language) {
    const text = townText[language];
    return `${size}×${size} · ${text.score} ${
      formatNumber(score, language)
    } · ${text.turn} ${turns}`;
  },
};
