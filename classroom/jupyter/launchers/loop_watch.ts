// Stops a cell that loops without end, before it takes the kernel down. It runs inside the kernel.
import process from "node:process";
import v8 from "node:v8";
import vm from "node:vm";
import type { Language } from "../../../games/language.ts";
import { createBudget } from "../../realm/runtime/budget.ts";
import { WORDS } from "./words.ts";
import { secondsAskedIn } from "../../realm/runtime/time_limit.ts";

/** A cell is free code, with no solution to follow, so its limit is the processor time that it used. */
const USUAL_SECONDS = 10;
/** Reading the clock costs more than most turns do. The first turns may be the heavy ones. */
const FIRST_TURNS = 100, TURNS_BETWEEN_LOOKS = 16;
/** V8 ends the whole process when one array outgrows 900 MB. */
const MAX_GROWTH = 200e6, MAX_HEAP = 750e6;

/** `watchedCell` makes each turn of a loop call `__turn`. */
export const watched = globalThis as { __turn?: () => void; __cellSeconds?: number };

export const secondsFor = (code: string): number =>
  Math.min(secondsAskedIn(code) ?? USUAL_SECONDS, 86_400);

/** An error that shows as its message alone. */
export function stopping(message: string): Error {
  return Object.assign(new Error(message), { name: "", stack: message });
}

const heapUsed = (): number => v8.getHeapStatistics().used_heap_size;

function heapInUse(): number {
  v8.setFlagsFromString("--expose-gc");
  vm.runInNewContext("globalThis.gc?.()");
  return heapUsed();
}

/** Unlike the clock, this does not run while the machine is busy elsewhere, or `prompt` waits. */
function secondsComputed(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Watches loops until the next cell begins. `deadline`, by the clock, is for those that wait. */
export function watchLoops(seconds: number, language: Language, deadline = Infinity): void {
  const words = WORDS[language];
  const start = secondsComputed();
  let lastLook = Date.now();
  let leastHeap: number | undefined;
  let reason: string | undefined;

  function reasonToStop(): string | undefined {
    if (secondsComputed() - start > seconds || lastLook > deadline) return words.time(seconds);
    let heap = heapUsed();
    // What an earlier endless loop has left behind must not count as the starting point.
    leastHeap ??= heap > MAX_HEAP / 2 ? heap = heapInUse() : heap;
    if (heap > Math.min(leastHeap + 1.25 * MAX_GROWTH, MAX_HEAP)) {
      heap = heapInUse();
      if (heap > MAX_HEAP) return words.full;
      if (heap > leastHeap + MAX_GROWTH) return words.memory;
    }
    leastHeap = Math.min(leastHeap, heap);
  }

  watched.__cellSeconds = seconds;
  const budget = createBudget(() => {
    throw stopping(reason!);
  });
  function look(): void {
    if (budget.spent() > FIRST_TURNS) budget.lookEvery(TURNS_BETWEEN_LOOKS, look);
    if (Date.now() - lastLook < 2) return;
    reason = reasonToStop();
    lastLook = Date.now();
    if (reason) budget.exhaust();
  }
  budget.lookEvery(0, look);
  watched.__turn = budget.tick;
}
