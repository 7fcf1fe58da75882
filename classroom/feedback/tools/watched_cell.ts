// What the launchers need a parser for.
import { patched } from "../../project/source/patches.ts";
import { outerNames } from "../../project/source/scopes.ts";
import { isLoop } from "../../project/source/syntax.ts";
import { atStartOf } from "../../realm/counting.ts";
import { parsedCode } from "../../realm/program.ts";

export const TURN = "__turn();";

export interface WatchedCell {
  /** On the same lines, with a call of `__turn` at each turn of each loop. */
  readonly code: string;
  /** The names that it uses and does not declare. */
  readonly uses: readonly string[];
}

export type CellWatcher = (code: string) => WatchedCell | undefined;

/** Undefined if the code cannot be parsed, which the kernel will say better. */
export const watchedCell: CellWatcher = (code) => {
  try {
    const { roots, allNodes } = parsedCode(code);
    const turns = allNodes.filter(isLoop).map((loop) => atStartOf(loop, TURN.slice(0, -1)));
    return { code: patched(code, turns), uses: outerNames(roots) };
  } catch {
    return undefined;
  }
};
