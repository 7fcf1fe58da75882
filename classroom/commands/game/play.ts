// `recre PATH`: a game that is written with `@recre/paint`.
import { readCall } from "../../../common/deno/command_line.ts";
import type { Language } from "../../../games/language.ts";
import type { GameScreen } from "../../../tui/app.ts";
import { PAINTED } from "../../../tui/commands.ts";
import { paintedScreen } from "../../../tui/screens/painted/mod.ts";
import { guardedStore } from "../../../tui/deno/guarded_store.ts";
import { playInTerminal } from "../../../tui/deno/terminal.ts";
import { openStore } from "../../../tui/deno/open_store.ts";
import { realmOf } from "../../feedback/deno/live.ts";
import { gameCodeOf } from "../../feedback/game/code.ts";
import { gameOn } from "../../feedback/game/machine.ts";
import { findGame } from "./find.ts";

/** Gives the exit code. */
export async function playPainted(
  args: readonly string[],
  language: Language,
): Promise<number> {
  const call = readCall(PAINTED, args, language);
  if (!call) return 0;
  const { flags, operands: [name] } = call;
  const sources = findGame(name, flags.with as string | undefined, language);
  const code = gameCodeOf(sources);
  const store = await guardedStore(openStore(), code.id);
  const game: GameScreen = paintedScreen(gameOn(realmOf(sources.work.project), code));
  const launch = {
    games: [game],
    game,
    language: flags.lang === undefined ? undefined : language,
    seed: flags.seed as number | undefined,
  };
  await playInTerminal(launch, store, flags.ascii === true);
  return 0;
}
