import { both, type Tool, type Translated } from "@recre/kit";
import { canMove, createPegs, isSolved, moveDisc } from "../../games/hanoi/pegs.ts";
import { isMoves } from "./cases.ts";
import { movesPicture } from "./drawing.ts";

const TOO_MANY_DISCS = both(
  "L'animation accepte de 1 à 7 anneaux.",
  "The animation takes 1 to 7 discs.",
);
const NOT_MOVES = both(
  "La fonction ne renvoie pas encore une liste de coups.",
  "The function does not return a list of moves yet.",
);
const UNFINISHED = both(
  "Tous les coups sont permis, mais la pile n'arrive pas sur la dernière tour.",
  "Every move is allowed, but the tower does not reach the last peg.",
);
const solvedIn = (count: number): Translated =>
  both(`Votre solution, en ${count} coups`, `Your solution, in ${count} moves`);
const illegalMove = (number: number): Translated =>
  both(
    `Le coup n° ${number} est interdit : l'animation s'arrête là.`,
    `Move ${number} breaks the rules: the animation stops there.`,
  );

/** Plays the moves of the pupil's `moveTower`, as far as the first that breaks the rules. */
export const animate: Tool = {
  fr: "animer",
  type: "(discs: number): void",
  run(host, discs: number) {
    const { language } = host;
    if (!Number.isInteger(discs) || discs < 1 || discs > 7) {
      return host.showCard("bad", TOO_MANY_DISCS[language]);
    }
    const outcome = host.callExercise("moveTower", discs, 0, 2, 1);
    if (!outcome) return;
    if (!isMoves(outcome[0])) return host.showCard("bad", NOT_MOVES[language]);
    const moves = outcome[0].slice(0, 300);
    const start = createPegs(discs);
    let pegs = start;
    for (const [index, { from, to }] of moves.entries()) {
      if (!canMove(pegs, from, to)) {
        // The wrong move is shown too, if there is a disc to take.
        const shown = moves.slice(0, index + (pegs[from].length > 0 ? 1 : 0));
        return host.showCard("bad", illegalMove(index + 1)[language], movesPicture(start, shown));
      }
      pegs = moveDisc(pegs, from, to);
    }
    const title = isSolved(pegs) ? solvedIn(moves.length) : UNFINISHED;
    host.showCard(isSolved(pegs) ? "good" : "bad", title[language], movesPicture(start, moves));
  },
};
