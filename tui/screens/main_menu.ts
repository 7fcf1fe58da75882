import { type App, open, perform, quit, replaceTop, type Screen, show } from "../app.ts";
import { keyOf } from "../events.ts";
import { drawLogo, logoLines, logoWidth } from "../art/logo.ts";
import { shellText } from "../locales/shell.ts";
import { type Canvas, centreIn, type Rect } from "../terminal/canvas.ts";
import { buttonWidth, drawButton, keyButton } from "../widgets/button.ts";
import { drawMenu, type Item, updateMenu } from "../widgets/menu.ts";
import { drawPanel } from "../widgets/panel.ts";
import { widest } from "../widgets/text.ts";
import { FAINT, STRONG, THEME } from "../widgets/theme.ts";
import { isNarrow } from "./frame.ts";
import { openHelp } from "./help.ts";
import { openLoadList } from "./load_list.ts";
import { optionsScreen } from "./options.ts";
import { loadSaves, loadScores } from "./persistence.ts";
import { showPicker } from "./picker.ts";
import { resumeGame } from "./play.ts";

const MENU_WIDTH = 28;

/** Leaves any game in progress for the current game's title screen. */
export function showMainMenu(app: App): App {
  const cleared = show({ ...app, run: undefined, ui: undefined, autosave: undefined }, mainMenu(0));
  return perform(perform(cleared, loadSaves), loadScores);
}

function items(app: App): Item[] {
  const text = shellText[app.language];
  const [latest] = app.saves;
  return [
    ...(latest ? [{ label: text.resume, choose: (app: App) => resumeGame(app, latest) }] : []),
    { label: text.newGame, choose: (app) => app.current!.newGame(app) },
    { label: text.loadGame, choose: openLoadList },
    { label: text.options, choose: (app) => open(app, optionsScreen()) },
    { label: text.quit, choose: quit },
  ];
}

function mainMenu(focus: number): Screen {
  // Deleting the last save takes an item away.
  const focusIn = (app: App): number => Math.min(focus, items(app).length - 1);
  return {
    update(app, event) {
      if (keyOf(event) === "?") return openHelp(app);
      if (keyOf(event) === "escape" && app.games.length > 1) return showPicker(app, showMainMenu);
      return updateMenu(app, event, items(app), focusIn(app), (i) => replaceTop(app, mainMenu(i)));
    },
    view: (app, canvas) => drawTitle(app, canvas, focusIn(app)),
  };
}

/** Where the parts of the title screen go. */
interface Layout {
  readonly backdrop: Rect;
  /** One for each line of the logo. */
  readonly logos: readonly Rect[];
  readonly emblem: Rect;
  readonly menu: Rect;
}

function sideBySide({ width, height }: Canvas, itemCount: number): Layout {
  const logo = { x: 0, y: 1, width, height: height < 36 ? 5 : Math.floor(height * 0.26) };
  const y = logo.y + logo.height + 2, margin = Math.floor(width / 20);
  const emblem = { x: margin, y, width: width - 3 * margin - MENU_WIDTH, height: height - 1 - y };
  const side = { ...emblem, x: width - margin - MENU_WIDTH, width: MENU_WIDTH };
  return {
    backdrop: { x: 0, y: 0, width, height: height - 1 },
    logos: [logo],
    emblem,
    menu: centreIn(side, MENU_WIDTH, itemCount + 4),
  };
}

function stacked({ width, height }: Canvas, itemCount: number, logoCount: number): Layout {
  const top = height < 36 ? 0 : 1, menuRows = itemCount + (height < 36 ? 2 : 4);
  const logos = Array.from(
    { length: logoCount },
    (_, line) => ({ x: 0, y: top + 4 * line, width, height: 5 }),
  );
  const y = top + 4 * logoCount + 4, menuTop = height - 2 - menuRows;
  return {
    backdrop: { x: 0, y: 0, width, height: menuTop },
    logos,
    emblem: { x: 0, y, width, height: menuTop - y },
    menu: centreIn({ x: 0, y: menuTop, width, height: menuRows }, MENU_WIDTH, menuRows),
  };
}

function drawTitle(app: App, canvas: Canvas, focus: number): void {
  const game = app.current!, entries = items(app);
  const { name, logo, tagline } = game.words[app.language];
  const lines = logoLines(logo, canvas.width);
  const { backdrop, logos, emblem, menu } = isNarrow(canvas)
    ? stacked(canvas, entries.length, lines.length)
    : sideBySide(canvas, entries.length);
  const captions = isNarrow(canvas) ? [name, tagline] : [`${name} · ${tagline}`];
  const widths = lines.map((line, index) => logoWidth(canvas, logos[index], line));
  const top = { ...backdrop, height: emblem.y - 1 };
  const title = centreIn(top, Math.max(...widths, widest(captions)) + 2, top.height);
  canvas.fill(canvas.bounds, THEME.bar);
  game.drawBackdrop(canvas, backdrop, title);
  lines.forEach((line, index) => drawLogo(canvas, logos[index], line, game.logoColours));
  const band = { ...backdrop, y: emblem.y - 1 - captions.length, height: captions.length };
  // A narrow backdrop is short, so the captions would stand on its busiest part.
  if (isNarrow(canvas)) canvas.fill(band, THEME.bar);
  captions.forEach((caption, row) => canvas.centred(band, band.y + row, caption, STRONG));
  game.drawEmblem(canvas, emblem, app);
  canvas.disableAreas();

  const panel = drawPanel(canvas, menu);
  drawMenu(canvas, centreIn(panel, panel.width, entries.length), entries, focus);
  drawFooter(app, canvas);
}

function drawFooter(app: App, canvas: Canvas): void {
  const text = shellText[app.language], { bounds, width } = canvas, y = canvas.height - 1;
  const others = keyButton("escape", text.otherGames, text.escapeKey);
  const spare = width - buttonWidth(others);
  if (isNarrow(canvas)) canvas.centred(bounds, y, text.menuKeys, FAINT);
  else canvas.text(1, y, text.menuKeys, FAINT);
  if (app.games.length === 1) return;
  if (isNarrow(canvas)) drawButton(canvas, spare >> 1, y - 1, others);
  else drawButton(canvas, spare, y, others);
}
