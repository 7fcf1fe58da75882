// A game on a pupil's code. It keeps nothing but its position, which the next version replays.
import { advance, begin, type Playthrough } from "../../../../games/playthrough.ts";
import type { GameScreen } from "../../../../tui/app.ts";
import { firstApp } from "../../../../tui/full_screen.ts";
import { resumeGame } from "../../../../tui/screens/play.ts";
import type { LiveOptions, LiveSession } from "../protocol.ts";
import { type Describe, sessionOf } from "./session.ts";
import { optionsIn } from "../../../../tui/storage/mirror.ts";

type Position = Pick<Playthrough, "settings" | "seed" | "moves" | "elapsedMs" | "assisted">;

/** As far as the new code allows. */
function replayed(position: Position, { game, isRefusal }: LiveOptions): Playthrough {
  let run = begin(game, position.settings, position.seed);
  for (const move of position.moves) {
    try {
      run = advance(run, move);
    } catch (error) {
      if (isRefusal(error)) break;
      throw error;
    }
  }
  return { ...run, elapsedMs: position.elapsedMs, assisted: position.assisted };
}

export function openLive(
  screen: GameScreen,
  settings: unknown,
  describe: Describe,
  options: LiveOptions,
): LiveSession {
  const earlier: { run?: Position; options?: [string, string][] } = JSON.parse(
    options.position ?? "{}",
  );
  const kept = new Map(earlier.options);
  const store = optionsIn(kept);
  const game = { ...screen, game: options.game };
  const app = firstApp({ games: [game], game, language: options.language }, store);
  let position = earlier.run ??
    { settings, seed: app.seed, moves: [], elapsedMs: 0, assisted: false };
  const run = replayed(position, options);
  const save = { key: "", date: "", automatic: false, run };
  const resumed = resumeGame({ ...app, authors: options.authors }, save);
  const opened = options.asksFirst ? game.newGame(resumed) : resumed;
  const { loop, turn } = sessionOf(opened, store, describe);
  const isUntouched = (): boolean => loop.app.run?.moves === run.moves;
  return {
    turn,
    lostMoves: () => isUntouched() ? position.moves.length - run.moves.length : 0,
    position() {
      // Moves that a wrong version refuses come back with a right one.
      const { settings, seed, moves, elapsedMs, assisted } = loop.app.run ?? position;
      position = {
        settings,
        seed,
        moves: isUntouched() ? position.moves : moves,
        elapsedMs,
        assisted,
      };
      return JSON.stringify({ run: position, options: [...kept] });
    },
  };
}
