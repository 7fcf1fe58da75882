import type { Runner } from "../feedback/checking/check_work.ts";

/** Runs go side by side, but one that asks to be alone waits for the others, and they for it. */
export function takingTurns(run: Runner): Runner {
  const underWay = new Set<Promise<unknown>>();
  let lastAlone: Promise<unknown> = Promise.resolve();
  return (scripts, alone) => {
    const outcomes = Promise.all(alone ? underWay : [lastAlone]).then(() => run(scripts, alone));
    const ended: Promise<unknown> = outcomes.catch(() => {}).then(() => underWay.delete(ended));
    underWay.add(ended);
    if (alone) lastAlone = ended;
    return outcomes;
  };
}

/** As many at once as keep every core busy. */
export async function inParallel<T>(
  items: readonly T[],
  action: (item: T) => Promise<void>,
): Promise<void> {
  let next = 0;
  async function worker(): Promise<void> {
    while (next < items.length) await action(items[next++]);
  }
  await Promise.all(Array.from({ length: Math.min(8, navigator.hardwareConcurrency) }, worker));
}
