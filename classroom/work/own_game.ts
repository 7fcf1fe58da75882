// The game that some work exports.
import { GAME_NAMES } from "../project/paint/supplies.ts";
import { functionIn } from "../project/source/syntax.ts";
import type { Definition, Work } from "./work.ts";

const isGame = ({ names, node }: Definition): boolean =>
  [...GAME_NAMES, "__default"].includes(names[0]) && !functionIn(node);

/** The pupil's own game, which replaces the project's. */
export const gameIn = ({ definitions }: Work): Definition | undefined =>
  definitions.findLast(isGame);

/** For a file whose project is not known yet, and which may not parse. */
export const exportsGameIn = (code: string): boolean =>
  new RegExp(`^export const (?:${GAME_NAMES.join("|")})\\b`, "m").test(code);

/** In the Workshop there is no exercise, and the files that hold a game are the work. */
export const gameFilesIn = ({ project, definitions }: Work): string[] =>
  project.exercises.length > 0
    ? []
    : [...new Set(definitions.filter(isGame).map(({ file }) => file))];

/** The Workshop names a file `Zoé Martin [Snake].ts`. */
export const titleInName = (file: string): string | undefined => file.match(/\[(.+)\][^/]*$/)?.[1];
