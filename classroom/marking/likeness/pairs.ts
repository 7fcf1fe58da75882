// Weighs what two pupils have in common against what anyone might have written.
import type { Exercise } from "../../project/types.ts";
import { closeness, type Shape } from "./shapes.ts";

/** Two functions are alike from this closeness on. */
const ALIKE = 0.7;
/** Evidence is counted in runs that two pupils share with no one else. */
const ENOUGH = 80;
/** There are few ways to be right and many to be wrong: a shared mistake counts double, plus this. */
const SHARED_MISTAKE = 10;
/** Fewer works than this say little about what is rare. */
const FULL_CLASS = 30;
/** How much more evidence it takes in such a class, from two works with nothing else alike. */
const MORE_IF_UNLIKE = 6;

/** One pupil's function. */
export interface ComparedFunction {
  readonly exercise: Exercise;
  readonly code: string;
  readonly shape: Shape;
  /** The same for two functions that go wrong in the same way. */
  readonly mistake?: string;
}

export interface Pair {
  /** Indices into the works that were compared. */
  readonly works: readonly [number, number];
  readonly functions: readonly (readonly [ComparedFunction, ComparedFunction])[];
}

/** Each work's runs. Twins count once, or a file passed to half the class would seem common knowledge. */
function distinctAmong(works: readonly (readonly ComparedFunction[])[]): number[][] {
  const runs = works.map((work) => work.flatMap(({ shape }) => [...shape]).sort());
  return [...new Map(runs.map((each) => [each.join(), each])).values()];
}

/** What a run is worth: 1 if two pupils alone wrote it, down to 0 if it is ours or widespread. */
function rarityIn(distinct: readonly number[][], ours: Shape): (run: number) => number {
  const holders = new Map<number, number>();
  for (const run of distinct.flat()) holders.set(run, (holders.get(run) ?? 0) + 1);
  const widespread = Math.max(4, distinct.length / 5);
  return (run) =>
    ours.has(run) ? 0 : Math.max(0, 1 - Math.max(0, holders.get(run)! - 2) / widespread);
}

function evidenceOf(
  [a, b]: readonly [ComparedFunction, ComparedFunction],
  rarity: (run: number) => number,
): number {
  let rare = 0;
  for (const run of a.shape) if (b.shape.has(run)) rare += rarity(run);
  return a.mistake && a.mistake === b.mistake ? 2 * rare + SHARED_MISTAKE : rare;
}

/**
 * In a small class, a usual way to write a function is often found in two works alone. So it takes
 * more evidence there, the more the two works differ in their other functions.
 */
function enoughFor(classSize: number, alikeShare: number): number {
  const forClass = Math.max(1, FULL_CLASS / classSize);
  return ENOUGH * Math.min(forClass, 1 + MORE_IF_UNLIKE * (1 - alikeShare));
}

/** For each work in turn, the pairs that it makes with those before it. */
export function* alikePairs(
  works: readonly (readonly ComparedFunction[])[],
  ours: Shape,
): Generator<Pair[]> {
  const distinct = distinctAmong(works), rarity = rarityIn(distinct, ours);
  for (const [first, work] of works.entries()) {
    yield works.slice(0, first).flatMap((other, second): Pair[] => {
      const functions = work.flatMap((a) => {
        const b = other.find(({ exercise }) => exercise === a.exercise);
        return b && closeness(a.shape, b.shape) >= ALIKE ? [[b, a] as const] : [];
      });
      const evidence = functions.reduce((sum, pair) => sum + evidenceOf(pair, rarity), 0);
      const enough = enoughFor(
        distinct.length,
        functions.length / Math.max(work.length, other.length),
      );
      return evidence >= enough ? [{ works: [second, first], functions }] : [];
    });
  }
}
