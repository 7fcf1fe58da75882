// A pupil who types, or waits for a verdict, comes first: on two cores, the compiler and the game
// would slow them.

const BETWEEN_KEYS_MS = 300;

let urgent: Promise<unknown> = Promise.resolve();

export function first<T>(task: Promise<T>): Promise<T> {
  urgent = Promise.allSettled([urgent, task]).then(() => {});
  return task;
}

export const noteKey = (): void =>
  void first(new Promise((end) => setTimeout(end, BETWEEN_KEYS_MS)));

/** Acts after a pause, once no check or typing is under way. Gives a function that calls it off. */
export function whenFree(pauseMs: number, action: () => void): () => void {
  let isWanted = true;
  const timer = setTimeout(async () => {
    for (let awaited; awaited !== urgent;) await (awaited = urgent);
    if (isWanted) action();
  }, pauseMs);
  return () => (isWanted = false, clearTimeout(timer));
}
