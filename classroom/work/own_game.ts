// The game that some work exports.
import { GAME_NAMES } from "../project/paint/supplies.ts";
import { functionIn } from "../project/source/syntax.ts";
import type { Definition, Unreadable, Work } from "./work.ts";

const isGame = ({ names, node }: Definition): boolean =>
  [...GAME_NAMES, "__default"].includes(names[0]) && !functionIn(node);

/** The pupil's own game, which replaces the project's. */
export const gameIn = ({ definitions }: Work): Definition | undefined =>
  definitions.findLast(isGame);

/** For a file whose project is not known yet, and which may not parse. */
export const exportsGameIn = (code: string): boolean =>
  new RegExp(`^export const (?:${GAME_NAMES.join("|")})\\b`, "m").test(code);

/** Code that does not parse, and was meant to hold the game. */
export const isBrokenGame = ({ text }: Unreadable): boolean =>
  new RegExp(`\\b(?:${GAME_NAMES.join("|")})\\s*=`).test(text);

/** In the Workshop there is no exercise, and the files that hold a game are the work. */
export function gameFilesIn({ project, definitions, syntaxErrors }: Work): string[] {
  if (project.exercises.length > 0) return [];
  const games = [...definitions.filter(isGame), ...syntaxErrors.filter(isBrokenGame)];
  return [...new Set(games.map(({ file }) => file))];
}

/** The Workshop names a file `Zoé Martin [Snake].ts`. */
export const titleInName = (file: string): string | undefined => file.match(/\[(.+)\][^/]*$/)?.[1];
