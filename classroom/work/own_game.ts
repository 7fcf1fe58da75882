// The game that some work exports.
import { isWorkshop } from "../project/names.ts";
import { GAME_NAMES } from "../project/paint/supplies.ts";
import { functionIn } from "../project/source/syntax.ts";
import { compileError } from "./javascript.ts";
import { isAction } from "./preparation.ts";
import type { Definition, Unreadable, Work } from "./work.ts";

const isGame = ({ names, node }: Definition): boolean =>
  [...GAME_NAMES, "__default"].includes(names[0]) && !functionIn(node);

/** The pupil's own game, which replaces the project's. */
export const gameIn = ({ definitions }: Work): Definition | undefined =>
  definitions.findLast(isGame);

/** What the pupil's game needs. Its own file, or cell, runs whole as a module does, but for its tests. */
export function rootsOfGame(work: Work): (string | Definition)[] {
  const game = gameIn(work);
  const actions = work.definitions.filter((each) =>
    each.file === game?.file && each.cell === game.cell && isAction(each) &&
    !each.uses.includes("Deno") && compileError(each) === undefined
  );
  return [...work.functions.keys(), ...game ? [game] : [], ...actions];
}

/** For a file whose project is not known yet, and which may not parse. */
export const exportsGameIn = (code: string): boolean =>
  new RegExp(`^export const (?:${GAME_NAMES.join("|")})\\b`, "m").test(code);

/** Code that does not parse, and was meant to hold the game. */
export const isBrokenGame = ({ text }: Unreadable): boolean =>
  new RegExp(`\\b(?:${GAME_NAMES.join("|")})\\s*=`).test(text);

/** In the Workshop there is no exercise, and the files that hold a game are the work. */
export function gameFilesIn({ project, definitions, syntaxErrors }: Work): string[] {
  if (!isWorkshop(project)) return [];
  const games = [...definitions.filter(isGame), ...syntaxErrors.filter(isBrokenGame)];
  return [...new Set(games.map(({ file }) => file))];
}

/** The Workshop names a file `Zoé Martin [Snake].ts`. */
export const titleInName = (file: string): string | undefined => file.match(/\[(.+)\][^/]*$/)?.[1];
