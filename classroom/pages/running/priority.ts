// A pupil who waits for a verdict comes first: on two cores, the compiler and the game would slow it.

let checks: Promise<unknown> = Promise.resolve();

export function first<T>(check: Promise<T>): Promise<T> {
  checks = Promise.allSettled([checks, check]).then(() => {});
  return check;
}

/** Acts after a pause, once no check is under way. Gives a function that calls it off. */
export function afterChecks(pauseMs: number, action: () => void): () => void {
  let isWanted = true;
  const timer = setTimeout(async () => {
    for (let awaited; awaited !== checks;) await (awaited = checks);
    if (isWanted) action();
  }, pauseMs);
  return () => (isWanted = false, clearTimeout(timer));
}
