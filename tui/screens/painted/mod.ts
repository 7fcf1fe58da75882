// The one screen of every game that is written with `@recre/paint`.
import type { PaintedGame, PaintedMove } from "../../../common/painted_game.ts";
import type { Language } from "../../../games/language.ts";
import type { Painted } from "../../../games/paint/pictures.ts";
import type { GameScreen, Words } from "../../app.ts";
import { asLogo, LOGO_COLOURS } from "../../art/logo.ts";
import { paintedText } from "../../locales/painted.ts";
import type { Canvas, Rect } from "../../terminal/canvas.ts";
import { THEME } from "../../widgets/theme.ts";
import { startGame } from "../play.ts";
import { drawPicture, placeIn } from "./picture.ts";
import { END, type Move, saveableOf, type Settings, type Ui } from "./record.ts";
import { untilNextTick, update } from "./update.ts";
import { view } from "./view.ts";
import { eachLanguage } from "../../../common/language.ts";

export function paintedScreen(game: PaintedGame): GameScreen<Settings, boolean, Move, Ui> {
  const settings = { code: game.fingerprint };
  // Made now, since loading the code again would upset a game that is under way.
  const cover: Painted = game.start(1).picture();

  function drawCover(canvas: Canvas, room: Rect): void {
    const rect = placeIn(room);
    canvas.paint(rect.x - 1, 2 * rect.y - 1, rect.width + 2, 2 * rect.height + 2, THEME.border);
    drawPicture(canvas, rect, cover);
  }

  function wordsIn(language: Language): Words {
    const text = paintedText[language], name = game.title[language];
    const tagline = game.author ? text.by(game.author) : text.tagline;
    const missing = game.missing.length > 0 ? [text.missing(game.missing.join(", "))] : [];
    return { name, logo: asLogo(name), tagline, rules: [text.rules, ...missing], keys: text.keys };
  }

  return {
    ...saveableOf(game.id),
    words: eachLanguage(wordsIn),
    command: { name: game.id, help: game.title, flags: [] },
    settingsFromCall: () => undefined,
    options: [],
    logoColours: LOGO_COLOURS,
    takesEveryClick: true,
    drawBackdrop: (canvas, rect) => canvas.fill(rect, THEME.bar),
    drawEmblem: drawCover,
    drawPreview: drawCover,
    newGame: (app) => startGame(app, settings),
    adopt: (run) => run.settings.code === settings.code ? undefined : { ...run, settings },
    freshUi({ seed, moves }) {
      const match = game.start(seed);
      match.play(moves.filter((move): move is PaintedMove => move !== END));
      return { match };
    },
    update,
    view: (app, canvas) => view(app, canvas, game),
    wake: untilNextTick,
    progress(run, language) {
      const text = paintedText[language];
      const moves = text.moves(run.moves.filter((move) => typeof move !== "number").length);
      return run.settings.code === settings.code ? moves : `${moves} · ${text.otherCode}`;
    },
  };
}
