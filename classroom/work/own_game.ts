// The game that some work exports.
import { GAME_NAMES } from "../project/paint/supplies.ts";
import { functionIn } from "../project/source/syntax.ts";
import type { Definition, Work } from "./work.ts";

/** The pupil's own game, which replaces the project's. */
export function gameIn({ definitions }: Work): Definition | undefined {
  return definitions.findLast(({ names, node }) =>
    [...GAME_NAMES, "__default"].includes(names[0]) && !functionIn(node)
  );
}

/** For a file whose project is not known yet, and which may not parse. */
export const exportsGameIn = (code: string): boolean =>
  new RegExp(`^export const (?:${GAME_NAMES.join("|")})\\b`, "m").test(code);

/** In the Workshop there is no exercise, and the game is the work. */
export const freeGameIn = (work: Work): Definition | undefined =>
  work.project.exercises.length === 0 ? gameIn(work) : undefined;

/** The Workshop names a file `Zoé Martin [Snake].ts`. */
export const titleInName = (file: string): string | undefined => file.match(/\[(.+)\][^/]*$/)?.[1];
