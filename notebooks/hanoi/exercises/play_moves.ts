import {
  between,
  both,
  drawn,
  type ExerciseSpec,
  KEEPS_ARRAYS,
  pick,
  type Random,
  rule,
  together,
} from "@recre/kit";
import { canMove, type Move, moveDisc, type Pegs } from "../../../games/hanoi/pegs.ts";
import { ANY_PEGS, attempt, isPegs, position } from "../cases.ts";

function stroll(random: Random, length: number, start = position(random)): [Pegs, Move[]] {
  const moves: Move[] = [];
  for (let pegs = start; moves.length < length;) {
    const [, from, to] = attempt(random, pegs);
    if (!canMove(pegs, from, to)) continue;
    moves.push({ from, to });
    pegs = moveDisc(pegs, from, to);
  }
  return [start, moves];
}

export default {
  name: "playMoves",
  fr: {
    name: "jouer_coups",
    summary: "Renvoie la position obtenue après une suite de coups, que l'on suppose tous permis.",
    parameters: { tours: "La position de départ.", coups: "Les coups, dans l'ordre." },
  },
  points: 2,
  details: [ANY_PEGS, KEEPS_ARRAYS],
  rules: [
    rule(
      "zéro ou un coup",
      "no move or one",
      drawn(12, (random) => stroll(random, between(random, 0, 1))),
    ),
    rule(
      "plusieurs coups",
      "several moves",
      together(
        drawn(18, (random) => stroll(random, pick(random, [2, 2, 3, 4, 5, 6, 40]))),
        drawn(2, (random) => stroll(random, 150, position(random, 4, 8))),
      ),
    ),
  ],
  hints: [
    both(
      "Gardez la position courante dans une variable déclarée avec let.",
      "Keep the current position in a variable declared with let.",
    ),
    both(
      "Un coup a deux champs : coup.from et coup.to.",
      "A move has two fields: move.from and move.to.",
    ),
    both(
      "deplacer_anneau ne modifie rien : c'est son résultat qui devient la position courante.",
      "moveDisc changes nothing: it is its result that becomes the current position.",
    ),
  ],
  mistakes: [{
    id: "result-dropped",
    shownBy: /(?:^|[;{})])\s*(?:moveDisc|deplacer_anneau)\(/m,
    edit: [/position = (moveDisc.*;)/, "try { $1 } catch {}"],
    fr:
      "Rien ne bouge. deplacer_anneau renvoie une nouvelle position : si vous ne la rangez nulle part, elle est perdue.",
    en: "Nothing moves. moveDisc returns a new position: unless you keep it somewhere, it is lost.",
  }],
  makesSense: isPegs,
} satisfies ExerciseSpec;
