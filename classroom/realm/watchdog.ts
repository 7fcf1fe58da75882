// Stops a loop whose turns are so heavy that counting them would take too long, or fill the memory.
import type { Harness } from "./runtime/harness.ts";

export const TIME_LIMIT_MS = 3000;
const MAX_GROWTH_BYTES = 200_000_000;
/** Reading the heap's size is slow, so an ordinary call ends before the first look. */
const LOOK_EVERY_MS = 10;

/** From now on, a call that lasts too long or takes too much memory has used up its steps. */
export function addWatchdog(harness: Harness, heapBytes = () => 0): void {
  const { tick, resetSteps } = harness;
  let started = performance.now(), lastLook = started, smallestHeap = Infinity;
  harness.resetSteps = () => {
    started = lastLook = performance.now(), smallestHeap = Infinity;
    resetSteps();
  };
  harness.tick = (cost) => {
    tick(cost);
    const now = performance.now();
    if (now - lastLook < LOOK_EVERY_MS) return;
    const heap = heapBytes();
    lastLook = now, smallestHeap = Math.min(smallestHeap, heap);
    if (now - started > TIME_LIMIT_MS || heap - smallestHeap > MAX_GROWTH_BYTES) tick(Infinity);
  };
}
