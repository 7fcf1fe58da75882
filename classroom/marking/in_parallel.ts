/** As many at once as there are cores. One more only slows the others. */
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
