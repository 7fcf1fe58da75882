// The one way in which running code is stopped: it spends steps, and has only so many. Unlike a
// clock, this stops it at the same place on any machine. `counting.ts` adds the calls.

export interface Budget {
  /** One turn of a loop, or one call of a function. */
  tick(): void;
  spend(steps: number): void;
  /** Spends for a built-in, by the sizes of what it read and made. Gives its result. */
  weigh<T>(input: unknown, result: T, itemsAStep: number, freeItems: number): T;
  /** Begins a new allowance, in place of what was left. */
  allow(steps: number): void;
  /** Stops the code now, and at each of its later steps. */
  exhaust(): never;
  /** In all, since the budget was made. */
  spent(): number;
  /** For a host that has its own way to stop. */
  whenEmpty(stop: () => never): void;
  /** Calls `look` every so many steps. A host may show there that it is alive, or throw. */
  lookEvery(steps: number, look: () => void): void;
}

/** Many short calls take time too, so each allowance brings the next look closer. */
const STEPS_TO_BEGIN = 250;

/** A longer array is only a length, with nothing in it yet. */
const MAX_ITEMS = 50_000_000;

function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (Array.isArray(value)) return value.length > MAX_ITEMS ? 0 : value.length;
  return value instanceof Set || value instanceof Map ? value.size : 0;
}

/** `stop` throws. It is called at every step past the allowance, so no `catch` keeps a loop going. */
export function createBudget(stop: () => never): Budget {
  let steps = 0, limit = Infinity, nextLook = Infinity, nextPause = 0;
  let interval = Infinity, look = (): void => {};

  function pause(): void {
    if (steps > limit) stop();
    if (steps > nextLook) {
      look();
      nextLook = steps + interval;
    }
    nextPause = Math.min(limit, nextLook);
  }

  return {
    tick() {
      if (++steps > nextPause) pause();
    },
    spend(cost) {
      if ((steps += Math.ceil(cost)) > nextPause) pause();
    },
    weigh(input, result, itemsAStep, freeItems) {
      const items = sizeOf(input) + sizeOf(result) - freeItems;
      if (items >= itemsAStep && (steps += Math.floor(items / itemsAStep)) > nextPause) pause();
      return result;
    },
    allow(allowance) {
      limit = steps + allowance;
      nextLook -= STEPS_TO_BEGIN;
      nextPause = Math.min(limit, nextLook);
    },
    exhaust() {
      limit = nextPause = steps;
      return stop();
    },
    spent: () => steps,
    whenEmpty: (action) => void (stop = action),
    lookEvery(every, action) {
      interval = every, look = action;
      nextLook = steps + interval;
      nextPause = Math.min(limit, nextLook);
    },
  };
}

/** An engine's message may quote the calls that were added to the code. */
export function inPupilsTerms(message: string): string {
  return message.replace(/__weigh(?:\(\.\.\.\))?/g, "(…)");
}
