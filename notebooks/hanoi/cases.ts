// What several exercises share.
import { between, both, isListOf, isWhole, listOf, pick, type Random } from "@recre/kit";
import type { Move, Pegs } from "../../games/hanoi/pegs.ts";

const isDisc = (value: unknown): value is number => isWhole(value) && value >= 0 && value <= 20;
export const isStacks = isListOf(isListOf(isDisc));

export const isPegs = (value: unknown): value is number[][] =>
  isStacks(value) && value.length >= 3 && value.length <= 4 && value.flat().length <= 24;

export const isMoves = isListOf((move): move is Move =>
  [(move as Move | null)?.from, (move as Move | null)?.to].every((peg) =>
    isWhole(peg) && peg >= 0 && peg <= 2
  )
);

/** Mostly few discs, which make a failing call easy to read, but also as many as the game has. */
const DISC_COUNTS = [1, 2, 3, 3, 4, 4, 5, 5, 8, 10, 12, 12];

export function position(
  random: Random,
  pegCount = pick(random, [3, 3, 4]),
  discs = pick(random, DISC_COUNTS),
): Pegs {
  const pegs = listOf<number[]>(pegCount, () => []);
  for (let disc = discs; disc >= 1; disc--) {
    pegs[between(random, 0, pegCount - 1)].push(disc);
  }
  return pegs;
}

export function attempt(random: Random, pegs = position(random)): [Pegs, number, number] {
  const from = between(random, 0, pegs.length - 1);
  return [pegs, from, (from + between(random, 1, pegs.length - 1)) % pegs.length];
}

export const ANY_PEGS = both("Il y a trois tours ou plus.", "There are three pegs or more.");

export const POSITION = "Les tours, avec leurs anneaux.";

export const FROM_TO = {
  depart: "L'indice de la tour de départ.",
  arrivee: "L'indice de la tour d'arrivée.",
};
