// What the command line offers.
import type { CommandLine, CommandSpec } from "../common/command_spec.ts";
import { OUR_PROJECTS, ourProjectId, SECOND_PARTS } from "../common/our_projects.ts";
import type { GameScreen } from "./app.ts";
import { commandText as text } from "./locales/commands.ts";

/** By id, in the order of the picker. */
export type GameLoaders = Readonly<Record<string, () => Promise<GameScreen> | GameScreen>>;

export const EXPORT: CommandSpec = {
  name: "export",
  help: text.export,
  flags: [],
  operands: [{ usage: "[file]", help: text.exportFile }],
};

export const IMPORT: CommandSpec = {
  name: "import",
  help: text.import,
  flags: [],
  operands: [{ usage: "[file]", help: text.importFile }],
};

export const DOCTOR: CommandSpec = { name: "doctor", help: text.doctor, flags: [] };

const RECRE: CommandSpec = {
  name: "recre",
  help: text.recre,
  flags: [
    { name: "seed", value: "n", accepts: { min: 0, max: 2 ** 32 - 1 }, help: text.seed },
    { name: "with", value: "file", help: text.with },
    { name: "ascii", help: text.ascii },
  ],
};

export const PAINTED: CommandSpec = {
  ...RECRE,
  operands: [{ usage: "<path>", help: text.paintedPath }],
};

/** Whether the first word that is no flag names a painted game: a path, or a project with no screen here. */
export function isPaintedCall(
  loaders: GameLoaders,
  args: readonly string[],
  isOnDisk: (path: string) => boolean,
): boolean {
  if (Object.keys(loaders).length === 0) return true;
  const name = args.find((word, at) =>
    !word.startsWith("-") && !["--lang", "--seed", "--with"].includes(args[at - 1])
  );
  if (!name || [EXPORT, IMPORT, DOCTOR].some((command) => command.name === name)) return false;
  const id = ourProjectId(name);
  return id ? id in SECOND_PARTS : /[./\\]/.test(name) || isOnDisk(name);
}

/** Only the game of that name if there is one, which starts sooner. Otherwise all of them. */
export function loadGames(loaders: GameLoaders, name = ""): Promise<GameScreen[]> {
  const named = loaders[ourProjectId(name) ?? ""];
  return Promise.all((named ? [named] : Object.values(loaders)).map((load) => load()));
}

/** No argument, or a game's name alone: there is nothing to parse. Undefined for any other call. */
export function bareCall(
  games: readonly GameScreen[],
  args: readonly string[],
): CommandLine | undefined {
  if (args.length > 1) return undefined;
  const command = args.length === 0
    ? RECRE
    : games.find(({ game }) => game.id === ourProjectId(args[0]))?.command;
  return command && { command, flags: {}, operands: [] };
}

/** A name has too many spellings to list, so a game's aliases are those found in `args`. */
export function rootCommand(games: readonly GameScreen[], args: readonly string[]): CommandSpec {
  const gameCommands = games.map(({ command }): CommandSpec => ({
    ...command,
    aliases: [...new Set(args)].filter((word) =>
      word !== command.name && ourProjectId(word) === command.name
    ),
    help: text.withOtherNames(command.help, OUR_PROJECTS[command.name]),
  }));
  const painted = { name: "<path>", help: text.paintedPath, flags: [] };
  return { ...RECRE, commands: [...gameCommands, painted, EXPORT, IMPORT, DOCTOR] };
}
