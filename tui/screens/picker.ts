import { type App, quit, replaceTop, type Screen, show } from "../app.ts";
import { keyOf } from "../events.ts";
import { drawLogo, LOGO_COLOURS } from "../art/logo.ts";
import { shellText } from "../locales/shell.ts";
import { type Canvas, inset, type Rect } from "../terminal/canvas.ts";
import { type Item, updateMenu } from "../widgets/menu.ts";
import { drawFrame } from "../widgets/panel.ts";
import { centredLines } from "../widgets/text.ts";
import { ACCENT, FAINT, FOCUSED, PLAIN, THEME } from "../widgets/theme.ts";
import { isNarrow } from "./frame.ts";

const COLUMNS = 2;
const NAME_CARD_ROWS = 4;

/** `enter` is given the app with the chosen game as its current one. */
export function showPicker(app: App, enter: (app: App) => App): App {
  const focus = Math.max(0, app.games.findIndex((game) => game === app.current));
  return show({ ...app, current: undefined }, picker(focus, enter));
}

function picker(focus: number, enter: (app: App) => App): Screen {
  return {
    update(app, event) {
      const key = keyOf(event);
      const count = app.games.length;
      const refocus = (index: number): App => replaceTop(app, picker(index, enter));
      if (key === "escape" || key === "q") return quit(app);
      if (key === "down") return refocus((focus + COLUMNS) % count);
      if (key === "up") return refocus((focus + COLUMNS * (count - 1)) % count);
      const items = app.games.map((current, index): Item => ({
        label: current.words[app.language].name,
        keys: [String(index + 1)],
        choose: (app) => enter({ ...app, current }),
      }));
      return updateMenu(app, event, items, focus, refocus);
    },
    view(app, canvas) {
      const { pickerKeys } = shellText[app.language];
      const keys = isNarrow(canvas) ? pickerKeys.replaceAll("   ", "  ") : pickerKeys;
      canvas.fill(canvas.bounds, THEME.bar);
      (isNarrow(canvas) ? drawOnePicture : drawAllPictures)(app, canvas, focus);
      canvas.centred(canvas.bounds, canvas.height - 1, keys, FAINT);
    },
  };
}

/** A game's share of a rectangle. */
function cardOf({ games }: App, rect: Rect, index: number): Rect {
  const width = Math.floor(rect.width / COLUMNS);
  const height = Math.floor(rect.height / Math.ceil(games.length / COLUMNS));
  const [x, y] = [index % COLUMNS * width, Math.floor(index / COLUMNS) * height];
  return { x: rect.x + x, y: rect.y + y, width, height };
}

function drawPicture(app: App, canvas: Canvas, rect: Rect, index: number): void {
  app.games[index].drawBackdrop(canvas, rect);
  app.games[index].drawEmblem(canvas, rect, app);
}

function drawAllPictures(app: App, canvas: Canvas, focus: number): void {
  const { width, height } = canvas;
  const header = { x: 0, y: 0, width: width >> 1, height: height < 40 ? 5 : 10 };
  const { tagline } = shellText[app.language];
  drawLogo(canvas, header, "RÉCRÉ", LOGO_COLOURS);
  canvas.centred({ ...header, x: header.width }, header.height >> 1, tagline, PLAIN);
  const cards = { x: 0, y: header.height, width, height: height - header.height - 1 };
  app.games.forEach((game, index) => {
    const card = cardOf(app, cards, index), isFocused = index === focus;
    drawPicture(app, canvas, inset(card, 1, 1), index);
    drawFrame(canvas, card, isFocused ? THEME.accent : THEME.button);
    const label = ` ${isFocused ? "▸" : index + 1} ${game.words[app.language].name} `;
    canvas.centred(card, card.y + card.height - 1, label, isFocused ? FOCUSED : PLAIN);
    canvas.area(card, `item:${index}`);
  });
}

/** A narrow screen has room for the picture of the focused game, over the names of all. */
function drawOnePicture(app: App, canvas: Canvas, focus: number): void {
  const { width, height } = canvas;
  const header = { x: 0, y: 0, width, height: height < 44 ? 5 : 10 };
  drawLogo(canvas, header, "RÉCRÉ", LOGO_COLOURS);
  canvas.centred(header, header.height, shellText[app.language].tagline, PLAIN);
  const rows = NAME_CARD_ROWS * Math.ceil(app.games.length / COLUMNS);
  const cards = { x: 0, y: height - 1 - rows, width, height: rows };
  const picture = { x: 0, y: header.height + 2, width, height: cards.y - header.height - 2 };
  drawPicture(app, canvas, picture, focus);
  canvas.area(picture, `item:${focus}`);
  app.games.forEach((game, index) => {
    const card = cardOf(app, cards, index), isFocused = index === focus;
    const { name } = game.words[app.language], style = isFocused ? ACCENT : PLAIN;
    drawFrame(canvas, card, isFocused ? THEME.accent : THEME.button);
    canvas.centred(card, card.y, ` ${isFocused ? "▸" : index + 1} `, isFocused ? FOCUSED : FAINT);
    centredLines(canvas, inset(card, 2, 0), card.y + 1, name, style);
    canvas.area(card, `item:${index}`);
  });
}
