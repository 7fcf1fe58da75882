// Where each command leads, on a real terminal and disk.
import type { CommandLine } from "../../common/command_spec.ts";
import { runMain } from "../../common/deno/run_main.ts";
import { WrongCall } from "../../common/failure.ts";
import type { Language } from "../../games/language.ts";
import type { GameScreen } from "../app.ts";
import {
  bareCall,
  DOCTOR,
  EXPORT,
  type GameLoaders,
  IMPORT,
  isPaintedCall,
  loadGames,
  rootCommand,
} from "../commands.ts";
import type { Launch } from "../full_screen.ts";
import { commandText as text } from "../locales/commands.ts";
import type { PupilCodeReader } from "../pupil_code.ts";
import type { Store } from "../storage/store.ts";
import { openStore } from "./open_store.ts";
import { playInTerminal } from "./terminal.ts";

/** The whole `recre` command, for these games. */
export function runRecre(loaders: GameLoaders, reader: PupilCodeReader): Promise<never> {
  return runMain((args, language) => runCommand(loaders, reader, args, language));
}

/** It never causes a prompt. */
function isOnDisk(path: string): boolean {
  try {
    return Deno.permissions.querySync({ name: "read", path }).state === "granted" &&
      !!Deno.statSync(path);
  } catch {
    return false;
  }
}

/** Gives the exit code. */
async function runCommand(
  loaders: GameLoaders,
  reader: PupilCodeReader,
  args: readonly string[],
  language: Language,
): Promise<number> {
  if (isPaintedCall(loaders, args, isOnDisk)) {
    return (await reader()).playPainted(args, language);
  }
  const games = await loadGames(loaders, args[0]);
  const call = bareCall(games, args) ??
    (await import("../../common/deno/command_line.ts")).readCall(
      rootCommand(games, args),
      args,
      language,
    );
  if (!call) return 0;
  const store = openStore();
  if (call.command === EXPORT || call.command === IMPORT) {
    const { runExport, runImport } = await import("./transfer_commands.ts");
    return (call.command === EXPORT ? runExport : runImport)(
      games,
      store,
      call.operands[0],
      language,
    );
  }

  if (call.command === DOCTOR) return (await import("./doctor.ts")).runDoctor(store, language);
  await play(games, reader, call, store, language);
  return 0;
}

async function play(
  games: readonly GameScreen[],
  reader: PupilCodeReader,
  call: CommandLine,
  ownStore: Store,
  language: Language,
): Promise<void> {
  const game = games.length === 1
    ? games[0]
    : games.find(({ command }) => command.name === call.command.name);
  const program = game?.plainProgram?.(call);
  const file = call.flags.with as string | undefined;
  if (file !== undefined && !game) throw new WrongCall(text.withWhichGame);
  const pupil = game && file !== undefined
    ? (await reader()).loadPupilCode(
      game.game.id,
      file,
      !!program,
      ownStore,
      language,
    )
    : undefined;
  const store = pupil?.store ?? ownStore;
  const chosenLanguage = call.flags.lang === undefined ? undefined : language;
  const seed = call.flags.seed as number | undefined;
  if (program) {
    const { plainSession } = await import("../plain.ts");
    const { standardLines } = await import("./standard_lines.ts");
    return program(
      plainSession(call, store, standardLines, {
        known: game!.options,
        language: chosenLanguage,
        seed,
        pupil,
      }),
    );
  }

  const played = game && pupil ? { ...game, game: pupil.link().game } : game;
  const launch: Launch = {
    games: played ? [played] : games,
    game: played,
    settings: (app) => game?.settingsFromCall(call, app.choices),
    language: chosenLanguage,
    seed,
    authors: pupil?.authors,
    notices: pupil?.warnings,
  };
  await playInTerminal(launch, store, call.flags.ascii === true);
}
