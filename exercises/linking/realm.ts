import vm from "node:vm";
import type { Topic } from "../catalogue/types.ts";
import { memoised } from "../memo.ts";
import { preludeOf } from "./linker.ts";

const compiledPrelude = memoised((topic: Topic) => new vm.Script(preludeOf(topic)));

/** A fresh context that holds a topic's rules. It keeps accidents in, but it is no sandbox. */
export function openRealm(topic: Topic): vm.Context {
  const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY ?? Object.create(null));
  compiledPrelude(topic).runInContext(context);
  return context;
}

/** Gives undefined if the action had to be stopped. Its `finally` blocks are then not run. */
export function withinTime<T>(milliseconds: number, action: () => T): T | undefined {
  const holder = globalThis as { __recreAction?: () => T };
  holder.__recreAction = action;
  try {
    return vm.runInThisContext("__recreAction()", { timeout: milliseconds });
  } catch (error) {
    if (/timed out/.test(String((error as Error | undefined)?.message))) return undefined;
    throw error;
  } finally {
    delete holder.__recreAction;
  }
}
