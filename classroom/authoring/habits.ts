// Guesses what a statement asks of the arguments, from what all the known calls have in common.
import { numbersIn } from "./boundaries.ts";

type Habit = (value: unknown) => boolean;

/** So many different values of one length are no accident. */
const SURE = 5;

const MINDS_EMPTINESS = /length\s*(?:[=!]==?\s*0|<\s*1|>\s*0)|![\w.]+\.length|[=!]==?\s*""/;

const lengthOf = (value: unknown): unknown => Object(value).length;
const itemsOf = (value: unknown): number[] => Array.isArray(value) ? value : [];

const HABITS: readonly Habit[] = [
  (value) => numbersIn(value).every((n) => n >= 0),
  (value) => numbersIn(value).every(Number.isInteger),
  // In order, rectangular, square.
  (value) => itemsOf(value).every((item, at, all) => at === 0 || all[at - 1] <= item),
  (value) => itemsOf(value).every((row, _, [first]) => lengthOf(row) === lengthOf(first)),
  (value) => itemsOf(value).every((row) => lengthOf(row) === lengthOf(value)),
];

/** Whether a call keeps to those habits, and so is likely within the statement. */
export function isLike(
  calls: readonly (readonly unknown[])[],
  solution: string,
): (args: readonly unknown[]) => boolean {
  const kept = (calls[0] ?? []).map((first, at) => {
    const values = calls.map((args) => args[at]);
    const areMany = new Set(values.map((value) => JSON.stringify(value))).size >= SURE;
    const ofLength: Habit[] = [
      (value) => !areMany || lengthOf(value) === lengthOf(first),
      (value) => MINDS_EMPTINESS.test(solution) || lengthOf(value) !== 0,
    ];
    return [...HABITS, ...ofLength].filter((holds) => values.every(holds));
  });
  return (args) => kept.every((habits, at) => habits.every((holds) => holds(args[at])));
}
