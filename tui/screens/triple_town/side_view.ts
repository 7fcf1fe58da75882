// Beside the board: the next piece, the basket, the score and the shop.
import { SHOP } from "../../../games/triple_town/game.ts";
import { PIECES } from "../../../games/triple_town/pieces.ts";
import { formatNumber } from "../../locales/format.ts";
import { townText } from "../../locales/triple_town.ts";
import { chosen } from "../../storage/options.ts";
import { ranking } from "../../storage/scores.ts";
import { type Canvas, centreIn, inset, type Rect, type Style } from "../../terminal/canvas.ts";
import { drawPanel } from "../../widgets/panel.ts";
import { fit, wrap } from "../../widgets/text.ts";
import { ACCENT, FAINT, FOCUSED, PLAIN, STRONG, THEME } from "../../widgets/theme.ts";
import { isNarrow } from "../frame.ts";
import type { Layout } from "./layout.ts";
import { drawPiece, MEADOW, showsSprites } from "./tiles.ts";
import { categoryOf, isCell, LETTERS, type Town } from "./ui.ts";

const STRIP_SHOP_WIDTH = 24;

/** A piece alone on a patch of meadow. `rect` is in cells. */
export function drawPortrait(canvas: Canvas, rect: Rect, symbol: string, letters = false): void {
  canvas.fill(rect, MEADOW[0]);
  drawPiece(canvas, { ...rect, y: rect.y * 2, height: rect.height * 2 }, symbol, letters);
}

export function bestScore({ scores, run: { settings, assisted } }: Town): number {
  return ranking(scores, categoryOf(settings), assisted)[0]?.points ?? 0;
}

/** The hand or the basket. */
interface Holder {
  readonly title: string;
  readonly symbol: string;
  readonly name: string;
  readonly letters: boolean;
  readonly target?: string;
}

function holdersOf(
  { language, run: { state: { hand, basket } } }: Town,
  letters: boolean,
): Holder[] {
  const text = townText[language];
  return [{
    title: text.next + (hand.length > 1 ? ` +${hand.length - 1}` : ""),
    symbol: PIECES[hand[0]],
    name: text.pieces[hand[0]],
    letters,
  }, {
    title: `${text.basket} (${text.basketKey.toUpperCase()})`,
    symbol: basket ? PIECES[basket] : "#",
    name: basket ? text.pieces[basket] : text.emptyBasket,
    letters,
    target: `key:${text.basketKey}`,
  }];
}

export function drawSide(app: Town, canvas: Canvas, { side, tile }: Layout): void {
  // The piece in hand must look as it will on the board.
  const letters = chosen(app.choices, LETTERS) === "yes" ||
    !showsSprites(canvas, tile(0, 0).height);
  (isNarrow(canvas) ? drawStrip : drawColumn)(app, canvas, side, holdersOf(app, letters));
}

function drawColumn(app: Town, canvas: Canvas, side: Rect, holders: readonly Holder[]): void {
  const { language, run: { state } } = app, text = townText[language];
  const holderRows = side.height >= 26 ? 10 : 7;
  const column = centreIn(side, side.width, Math.min(side.height, holderRows + 14));
  holders.forEach(({ title, symbol, name, letters, target }, index) => {
    const width = column.width >> 1;
    const rect = { ...column, x: column.x + index * width, width, height: holderRows };
    drawPanel(canvas, rect, title);
    drawPortrait(canvas, { ...inset(rect, 2, 1), height: holderRows - 3 }, symbol, letters);
    canvas.centred(rect, rect.y + holderRows - 2, name, STRONG);
    if (target) canvas.area(rect, target, text.swap);
  });

  const scores = drawPanel(canvas, { ...column, y: column.y + holderRows, height: 5 });
  drawRow(canvas, scores, 0, text.score, formatNumber(state.score, language), ACCENT);
  drawRow(canvas, scores, 1, text.best, formatNumber(bestScore(app), language), FAINT);
  drawRow(canvas, scores, 2, text.purse, formatNumber(state.purse, language), PLAIN);
  const shop = drawPanel(canvas, { ...column, y: column.y + holderRows + 5, height: 9 }, text.shop);
  drawShop(app, canvas, shop, "  ");
}

/** The same without frames, in the few rows under a narrow screen's board. */
function drawStrip(app: Town, canvas: Canvas, strip: Rect, holders: readonly Holder[]): void {
  const { language, run: { state } } = app, text = townText[language];
  const width = Math.min(14, (strip.width - STRIP_SHOP_WIDTH) >> 1);
  canvas.fill({ ...strip, x: 0, width: canvas.width }, THEME.panel);
  holders.forEach(({ title, symbol, name, letters, target }, index) => {
    const rect = { ...strip, x: strip.x + index * width, width };
    const names = wrap(name, width - 1), nameTop = rect.y + rect.height - names.length;
    canvas.centred(rect, rect.y, title.length < width ? title : title.replace(" ", ""), ACCENT);
    drawPortrait(canvas, { ...inset(rect, 1, 1), height: 4 }, symbol, letters);
    canvas.fill({ ...rect, y: nameTop, height: names.length }, THEME.panel);
    names.forEach((line, row) => canvas.centred(rect, nameTop + row, line, STRONG));
    if (target) canvas.area(rect, target, text.swap);
  });
  const shop = { ...strip, x: strip.x + 2 * width + 1, width: strip.width - 2 * width - 1 };
  drawRow(canvas, shop, 0, text.purse, formatNumber(state.purse, language), ACCENT);
  drawShop(app, canvas, shop, " ");
}

function drawRow(
  canvas: Canvas,
  rect: Rect,
  offset: number,
  label: string,
  value: string,
  style: Style,
): void {
  canvas.text(rect.x, rect.y + offset, fit(label, rect.width - value.length) + value, style);
}

/** From the rectangle's second row. `gap` stands between a price and the stock. */
function drawShop(app: Town, canvas: Canvas, rect: Rect, gap: string): void {
  const { language, run: { state: { stock, purse } }, ui: { hint } } = app,
    text = townText[language];
  SHOP.forEach(({ piece, price }, item) => {
    const isHinted = typeof hint === "object" && !isCell(hint) && hint.buy === piece;
    const style = isHinted ? FOCUSED : stock[item] > 0 && purse >= price ? STRONG : FAINT;
    const name = text.pieces[piece], cost = formatNumber(price, language);
    drawRow(canvas, rect, 1 + item, `${item + 1} ${name}`, `${cost}${gap}×${stock[item]}`, style);
    const row = { ...rect, y: rect.y + 1 + item, height: 1 };
    canvas.area(row, `key:${item + 1}`, text.buy(name, cost, stock[item]));
  });
}
