// The discs, as far as the recursion has moved them. It reads values, and no variable's name.
import type { Call, Moment, Picture } from "@recre/kit";
import { canMove, type Move, moveDisc, type Pegs } from "../../games/hanoi/pegs.ts";
import { isMoves, isPegs } from "./cases.ts";
import { movedPicture, pegsPicture } from "./drawing.ts";

function startOf({ exercise, args: [first, from] }: Call): Pegs | undefined {
  if (exercise === "gatherDiscs") return isPegs(first) ? first : undefined;
  if (exercise !== "moveTower" || typeof first !== "number" || first > 12) return undefined;
  const tower = Array.from({ length: first }, (_, level) => first - level);
  return [0, 1, 2].map((peg) => peg === from ? tower : []);
}

/** A long list comes cut short, and its last item may be cut too. */
function asMoves(value: unknown): readonly Move[] | undefined {
  const items = Array.isArray(value) && value.length > 100 ? value.slice(0, -1) : undefined;
  return isMoves(value) ? value : isMoves(items) ? items : undefined;
}

const movesIn = (value: unknown): readonly Move[] => asMoves(value) ?? [];

/** Each place, from `start` on, where `part` stands in `whole`. */
function placesOf(part: readonly Move[], whole: readonly Move[], start: number): number[] {
  const standsAt = (at: number): boolean =>
    part.every(({ from, to }, index) =>
      whole[at + index]?.from === from && whole[at + index].to === to
    );
  return [...whole.keys(), whole.length].filter((at) => at >= start && standsAt(at));
}

/** Whether a later call gives moves that come earlier. Nothing is then played before the end. */
function isOutOfOrder(inner: readonly Call[], whole: readonly Move[]): boolean {
  const places = inner.map(({ result }) => placesOf(movesIn(result), whole, 0));
  return places.some((later, at) => later.at(-1)! < places[at - 1]?.[0]);
}

/** A call has played its result as far as the part that its latest inner call gives. */
function played(moment: Moment, call: Call): readonly Move[] {
  const { calls, step, stack } = moment, whole = movesIn(call.result);
  if (call.last !== undefined && call.last <= step) return whole;
  const inner = calls.filter(({ parent, result }) =>
    calls[parent ?? -1] === call && asMoves(result)
  );
  if (inner.length === 0 || inner.some(({ args }) => args.some(asMoves))) {
    // The moves are gathered in a variable, which inner calls may be handed.
    return stack.filter((frame) => frame.call.depth >= call.depth)
      .flatMap(({ values }) => values.map(movesIn))
      .reduce((longest, moves) => moves.length > longest.length ? moves : longest, []);
  }
  if (isOutOfOrder(inner, whole)) return [];
  let end = 0, moves: readonly Move[] = [];
  for (const each of inner.filter(({ first }) => first <= step)) {
    const part = movesIn(each.result), places = placesOf(part, whole, end);
    // With a wrong peg, the last call can give the same move as the large disc's, which comes first.
    const place = places.at(each === inner.at(-1) && inner.length > 1 ? -1 : 0);
    if (place === undefined) continue;
    moves = [...whole.slice(0, place), ...played(moment, each)];
    end = place + part.length;
  }
  return moves;
}

/** It stops at the first move that breaks the rules, whose arrow is red. */
export function drawStep(moment: Moment): Picture | undefined {
  const { call } = moment.stack.find(({ call }) => startOf(call)) ?? {};
  if (!call) return undefined;
  let pegs = startOf(call)!;
  const moves = played(moment, call);
  for (const [index, move] of moves.entries()) {
    if (!canMove(pegs, move.from, move.to)) return pegsPicture(pegs, move);
    if (index === moves.length - 1) return movedPicture(pegs, move, moment.mayMove);
    pegs = moveDisc(pegs, move.from, move.to);
  }
  return pegsPicture(pegs);
}
