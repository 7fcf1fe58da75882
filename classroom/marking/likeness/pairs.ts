// Weighs what two pupils have in common against what anyone might have written.
import type { Exercise } from "../../project/types.ts";
import { closeness, type Shape } from "./shapes.ts";

/** Two functions are alike from this closeness on. */
const ALIKE = 0.7;
/** Evidence is counted in runs that two pupils share with no one else. */
const ENOUGH = 80;
/** There are few ways to be right and many to be wrong: a shared mistake counts double, plus this. */
const SHARED_MISTAKE = 10;

/** One pupil's function. */
export interface Version {
  readonly exercise: Exercise;
  readonly code: string;
  readonly shape: Shape;
  /** The same for two functions that go wrong in the same way. */
  readonly mistake?: string;
}

export interface Pair {
  /** Indices into the works that were compared. */
  readonly works: readonly [number, number];
  readonly functions: readonly (readonly [Version, Version])[];
}

/** What a run is worth: 1 if two pupils alone wrote it, down to 0 if it is ours or widespread. */
function rarityIn(works: readonly (readonly Version[])[], ours: Shape): (run: number) => number {
  const runs = works.map((work) => work.flatMap(({ shape }) => [...shape]).sort());
  // Twins count once, or a file passed to half the class would seem common knowledge.
  const distinct = new Map(runs.map((each) => [each.join(), each]));
  const holders = new Map<number, number>();
  for (const run of [...distinct.values()].flat()) holders.set(run, (holders.get(run) ?? 0) + 1);
  const widespread = Math.max(4, distinct.size / 5);
  return (run) =>
    ours.has(run) ? 0 : Math.max(0, 1 - Math.max(0, holders.get(run)! - 2) / widespread);
}

function evidenceOf([a, b]: readonly [Version, Version], rarity: (run: number) => number): number {
  let rare = 0;
  for (const run of a.shape) if (b.shape.has(run)) rare += rarity(run);
  return a.mistake && a.mistake === b.mistake ? 2 * rare + SHARED_MISTAKE : rare;
}

/** For each work in turn, the pairs that it makes with those before it. */
export function* alikePairs(
  works: readonly (readonly Version[])[],
  ours: Shape,
): Generator<Pair[]> {
  const rarity = rarityIn(works, ours);
  for (const [first, work] of works.entries()) {
    yield works.slice(0, first).flatMap((other, second): Pair[] => {
      const functions = work.flatMap((a) => {
        const b = other.find(({ exercise }) => exercise === a.exercise);
        return b && closeness(a.shape, b.shape) >= ALIKE ? [[b, a] as const] : [];
      });
      const evidence = functions.reduce((sum, pair) => sum + evidenceOf(pair, rarity), 0);
      return evidence >= ENOUGH ? [{ works: [second, first], functions }] : [];
    });
  }
}
