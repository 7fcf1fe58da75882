// Our functions count no steps, so nothing would stop a variant that asked for a tower of 999 discs.

/** Any function can take the first. Past the second, a number is an amount and not a size. */
const ALWAYS_SMALL = 12, LARGEST_SIZE = 30;
const AMOUNTS_GROW_BY = 100;

/** Notes the numbers that the pupil's own code hands to our functions, then holds variants to them. */
export function sizeGuard(typedAnswers: readonly unknown[]) {
  const typed = Math.max(0, ...typedAnswers.map(Number).filter(Number.isFinite));
  const largest = new Map<string, number>();
  let isLearning = true;

  function ceilingOf(name: string): number {
    const own = largest.get(name) ?? 0;
    return Math.max(ALWAYS_SMALL, typed, own > LARGEST_SIZE ? AMOUNTS_GROW_BY * own : own + 1);
  }
  return {
    close: (): void => void (isLearning = false),
    check(name: string, size: unknown): void {
      if (typeof size !== "number" || !(size > ALWAYS_SMALL)) return;
      if (isLearning) largest.set(name, Math.max(size, largest.get(name) ?? 0));
      else if (size > ceilingOf(name)) throw new RangeError(`Too large for ${name}`);
    },
  };
}
