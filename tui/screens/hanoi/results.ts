import type { Settings } from "../../../games/hanoi/game.ts";
import type { Language } from "../../../games/language.ts";
import { formatDuration } from "../../locales/format.ts";
import { hanoiText } from "../../locales/hanoi.ts";
import type { Result } from "../../storage/scores.ts";
import type { Hanoi } from "./ui.ts";

export function categoryOf({ difficulty, pegs, scrambled }: Settings): string {
  return `${difficulty}-${pegs}${scrambled ? "-scrambled" : ""}`;
}

/** Points are the moves lost against the minimum, so that scrambled starts compare fairly. */
export function resultOf({ run, ui }: Hanoi): Result {
  return {
    category: categoryOf(run.settings),
    assisted: run.assisted,
    points: ui.minimum - run.moves.length,
    moves: run.moves.length,
    elapsedMs: Math.round(run.elapsedMs),
  };
}

export function describeBest(
  { moves = 0, points, elapsedMs = 0 }: Result,
  language: Language,
): string {
  return hanoiText[language].best(moves, moves + points, formatDuration(elapsedMs));
}
