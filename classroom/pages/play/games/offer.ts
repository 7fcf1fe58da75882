// Makes a bundle of one game's screens.
import type { Language } from "../../../../games/language.ts";
import type { App, GameScreen } from "../../../../tui/app.ts";
import { firstApp } from "../../../../tui/full_screen.ts";
import { shelf } from "../protocol.ts";
import { openLive } from "./live_session.ts";
import { type Describe, sessionOf } from "./session.ts";

/** `settings` are those of the game that starts by itself beside the lesson. */
export function offer<Settings, State, Move, Ui extends object>(
  screen: GameScreen<Settings, State, Move, Ui>,
  settings: NoInfer<Settings>,
  describeState: (state: State, language: Language) => string,
): void {
  const game: GameScreen = screen, describe = describeState as Describe;
  shelf.recreGame = {
    saveable: game,
    drawCover(canvas) {
      game.drawBackdrop(canvas, canvas.bounds);
      game.drawEmblem(canvas, canvas.bounds, { choices: {}, language: "en" } as App);
    },
    open: (store, language) =>
      sessionOf(firstApp({ games: [game], game, language }, store), store, describe),
    openLive: (options) => openLive(game, settings, describe, options),
  };
}
