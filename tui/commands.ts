// What the command line offers, and where each command leads.
import { type CommandSpec, readCall } from "../common/command_spec.ts";
import type { Language } from "../games/language.ts";
import { type Launch, playFullScreen } from "./full_screen.ts";
import { GAMES } from "./games.ts";
import { commandText as text } from "./locales/commands.ts";
import { openStore } from "./storage/open_store.ts";

const EXPORT: CommandSpec = {
  name: "export",
  help: text.export,
  flags: [],
  operands: [{ usage: "[file]", help: text.exportFile }],
};

const IMPORT: CommandSpec = {
  name: "import",
  help: text.import,
  flags: [],
  operands: [{ usage: "[file]", help: text.importFile }],
};

const RECRE: CommandSpec = {
  name: "recre",
  help: text.recre,
  flags: [
    { name: "seed", value: "n", accepts: { min: 0, max: 2 ** 32 - 1 }, help: text.seed },
    { name: "ascii", help: text.ascii },
  ],
  commands: [...GAMES.map((game) => game.command), EXPORT, IMPORT],
};

/** Gives the exit code. */
export async function runCommand(args: readonly string[], language: Language): Promise<number> {
  const call = await readCall(RECRE, args, language);
  if (!call) return 0;
  const store = openStore();
  if (call.command === EXPORT || call.command === IMPORT) {
    const { runExport, runImport } = await import("./transfer_commands.ts");
    return (call.command === EXPORT ? runExport : runImport)(store, call.operands[0], language);
  }

  const game = GAMES.find(({ command }) => command === call.command);
  const launch: Launch = {
    games: GAMES,
    game,
    settings: (app) => game?.settingsFromCall(call, app.choices),
    language: call.flags.lang === undefined ? undefined : language,
    seed: call.flags.seed as number | undefined,
  };
  const program = game?.plainProgram?.(call);
  if (program) {
    const { plainSession } = await import("./plain.ts");
    program(plainSession(call, store, launch.language, launch.seed));
  } else await playFullScreen(launch, store, call.flags.ascii === true);
  return 0;
}
