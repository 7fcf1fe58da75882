// `recre PATH`: a game that is written with `@recre/paint`.
import { readCall } from "../../common/deno/command_line.ts";
import type { Language } from "../../games/language.ts";
import type { GameScreen } from "../app.ts";
import { PAINTED } from "../commands.ts";
import type { PupilCodeReader } from "../pupil_code.ts";
import { paintedScreen } from "../screens/painted/mod.ts";
import { guardedStore } from "./guarded_store.ts";
import { playInTerminal } from "./in_terminal.ts";
import { openStore } from "./open_store.ts";

/** Gives the exit code. */
export async function playPainted(
  reader: PupilCodeReader,
  args: readonly string[],
  language: Language,
): Promise<number> {
  const call = readCall(PAINTED, args, language);
  if (!call) return 0;
  const { flags, operands: [name] } = call;
  const found = (await reader()).readGame(name, flags.with as string | undefined, language);
  const store = await guardedStore(openStore(), found.id);
  const game: GameScreen = paintedScreen(found.open());
  const launch = {
    games: [game],
    game,
    language: flags.lang === undefined ? undefined : language,
    seed: flags.seed as number | undefined,
  };
  await playInTerminal(launch, store, flags.ascii === true);
  return 0;
}
