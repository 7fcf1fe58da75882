// Beside the board: the next piece, the basket, the score and the shop.
import { SHOP } from "../../../games/triple_town/game.ts";
import { type Piece, PIECES } from "../../../games/triple_town/pieces.ts";
import { formatNumber } from "../../locales/format.ts";
import { townText } from "../../locales/triple_town.ts";
import { chosen } from "../../storage/options.ts";
import { ranking } from "../../storage/scores.ts";
import { type Canvas, centreIn, inset, type Rect, type Style } from "../../terminal/canvas.ts";
import { drawPanel } from "../../widgets/panel.ts";
import { fit } from "../../widgets/text.ts";
import { ACCENT, FAINT, FOCUSED, PLAIN, STRONG } from "../../widgets/theme.ts";
import type { Layout } from "./layout.ts";
import { drawPiece, MEADOW, showsSprites } from "./tiles.ts";
import { categoryOf, isCell, LETTERS, type Town } from "./ui.ts";

/** A piece alone on a patch of meadow. `rect` is in cells. */
export function drawPortrait(canvas: Canvas, rect: Rect, symbol: string, letters = false): void {
  canvas.fill(rect, MEADOW[0]);
  drawPiece(canvas, { ...rect, y: rect.y * 2, height: rect.height * 2 }, symbol, letters);
}

function drawHolder(
  app: Town,
  canvas: Canvas,
  rect: Rect,
  title: string,
  piece: Piece | undefined,
  letters: boolean,
): void {
  const text = townText[app.language];
  drawPanel(canvas, rect, title);
  const picture = { ...inset(rect, 2, 1), height: rect.height - 3 };
  drawPortrait(
    canvas,
    picture,
    piece ? PIECES[piece] : "#",
    letters,
  );
  canvas.centred(
    rect,
    rect.y + rect.height - 2,
    piece ? text.pieces[piece] : text.emptyBasket,
    STRONG,
  );
}

export function drawSide(app: Town, canvas: Canvas, { side, tile }: Layout): void {
  // The piece in hand must look as it will on the board.
  const letters = chosen(app.choices, LETTERS) === "yes" ||
    !showsSprites(canvas, tile(0, 0).height);
  const { language, run: { state, settings, assisted }, ui: { hint } } = app;
  const text = townText[language];
  const holderRows = side.height >= 26 ? 10 : 7;
  const column = centreIn(side, side.width, Math.min(side.height, holderRows + 14));
  const half = { ...column, width: column.width >> 1, height: holderRows };
  const waiting = state.hand.length > 1 ? ` +${state.hand.length - 1}` : "";
  drawHolder(app, canvas, half, text.next + waiting, state.hand[0], letters);
  const basket = { ...half, x: half.x + half.width };
  drawHolder(
    app,
    canvas,
    basket,
    `${text.basket} (${text.basketKey.toUpperCase()})`,
    state.basket,
    letters,
  );
  canvas.area(basket, `key:${text.basketKey}`);

  const row = (
    rect: Rect,
    offset: number,
    label: string,
    value: string,
    style: Style,
  ): void =>
    void canvas.text(rect.x, rect.y + offset, fit(label, rect.width - value.length) + value, style);
  const scores = drawPanel(canvas, { ...column, y: column.y + holderRows, height: 5 });
  const [best] = ranking(app.scores, categoryOf(settings), assisted);
  row(scores, 0, text.score, formatNumber(state.score, language), ACCENT);
  row(scores, 1, text.best, formatNumber(best?.points ?? 0, language), FAINT);
  row(scores, 2, text.purse, formatNumber(state.purse, language), PLAIN);

  const shop = drawPanel(canvas, { ...column, y: column.y + holderRows + 5, height: 9 }, text.shop);
  SHOP.forEach(({ piece, price }, item) => {
    const isHinted = typeof hint === "object" && !isCell(hint) && hint.buy === piece;
    const style = isHinted
      ? FOCUSED
      : state.stock[item] > 0 && state.purse >= price
      ? STRONG
      : FAINT;
    row(
      shop,
      1 + item,
      `${item + 1} ${text.pieces[piece]}`,
      `${formatNumber(price, language)}  ×${state.stock[item]}`,
      style,
    );
    canvas.area({ ...shop, y: shop.y + 1 + item, height: 1 }, `key:${item + 1}`);
  });
}
