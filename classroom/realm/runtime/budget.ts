// The one way in which running code is stopped: it spends steps, and has only so many. Unlike a
// clock, this stops it at the same place on any machine. `counting.ts` adds the calls.

export interface Budget {
  /** One turn of a loop, or one call of a function. */
  tick(): void;
  spend(steps: number): void;
  /** Spends for a built-in, by the sizes of what it read and made. Gives its result. */
  weigh<T>(input: unknown, result: T, effort: Effort): T;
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

/** Up to this length, V8 copies an array quickly, and takes off its first item without moving it. */
const SHORT_ARRAY = 16_000;
/** A longer array is only a length, with nothing in it yet. */
const MAX_ITEMS = 50_000_000;

/** How many items, and how many characters, take about as long as one step, past the `least`. */
const RATES = {
  copies: { least: 0, items: 64, itemsIfLong: 8, characters: 1024 },
  scans: { least: 0, items: 64, itemsIfLong: 64, characters: 256 },
  shifts: { least: 0, items: Infinity, itemsIfLong: 64, characters: Infinity },
  builds: { least: 0, items: 4, itemsIfLong: 4, characters: 4 },
  formats: { least: 300, items: 4, itemsIfLong: 4, characters: 4 },
};

/** What a built-in does with each item. */
export type Effort = keyof typeof RATES;

function stepsFor(value: unknown, rate: typeof RATES[Effort]): number {
  if (typeof value === "string") return value.length / rate.characters;
  if (typeof value !== "object") return 0;
  if (!Array.isArray(value)) {
    return value instanceof Set || value instanceof Map ? value.size / rate.items : 0;
  }
  const { length } = value;
  return length > MAX_ITEMS ? 0 : length / (length > SHORT_ARRAY ? rate.itemsIfLong : rate.items);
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
    weigh(input, result, effort) {
      const rate = RATES[effort],
        cost = rate.least + stepsFor(input, rate) + stepsFor(result, rate);
      if (cost >= 1 && (steps += cost | 0) > nextPause) pause();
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
