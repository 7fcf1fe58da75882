/** One more at once than there are cores, so that none waits while a process starts or ends. */
export async function inParallel<T>(
  items: readonly T[],
  action: (item: T) => Promise<void>,
): Promise<void> {
  let next = 0;
  async function worker(): Promise<void> {
    while (next < items.length) await action(items[next++]);
  }
  await Promise.all(Array.from({ length: Math.min(8, navigator.hardwareConcurrency + 1) }, worker));
}
