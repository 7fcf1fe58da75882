// Runs an example, with assertions that take note of a failure and go on.
import * as assertions from "../../project/assert.ts";
import type { Callable } from "./binder.ts";
import { restoreArrays } from "./harden.ts";
import { plain } from "./plain.ts";
import { enterPupilsCode } from "./player.ts";
import { isThenable } from "./promises.ts";
import type { ExampleCall, FailedCheck, Run } from "../../project/runs.ts";

const MAX_CALLS = 200, MAX_FAILURES = 20, MAX_PRINTED = 1000, MAX_MESSAGE = 300;
export const MAX_YIELDS = 100;

const { stringify } = JSON;

export type Notes = Pick<Run, "checks" | "failedChecks" | "calls">;

export interface Watched {
  /** The names that an example can use. */
  readonly scope: Record<string, unknown>;
  /** To be told of each line that is printed. */
  read(line: string): void;
  /** What the example did with those names. It ends the watch. */
  notes(): Notes;
}

export const isGenerator = (value: unknown): value is Iterator<unknown> =>
  typeof value === "object" && /Generator$/.test(Object(value)[Symbol.toStringTag]);

/** Tells of a result once it is there: a promise's when it settles, a generator's as it is read. */
function follow(result: unknown, onResult: (data: unknown) => void, onError: Callable): void {
  if (isThenable(result)) return void result.then((value) => onResult(plain(value)), onError);
  if (!isGenerator(result)) return onResult(plain(result));
  const items: unknown[] = [], { next } = result;
  function note(step: unknown): void {
    const { done, value } = Object(step);
    if (!done && items.length < MAX_YIELDS) items.push(plain(value));
  }
  onResult(items);
  Object.defineProperty(result, "next", {
    value(...args: unknown[]): unknown {
      const step = Reflect.apply(next, result, args);
      return isThenable(step) ? step.then(note, onError) : note(step), step;
    },
  });
}

/** Puts `watching(method)` in the place of a class's methods. Gives a function that undoes it. */
function watchMethods(
  owner: unknown,
  member: string | undefined,
  watching: (method: Callable) => Callable,
): () => void {
  const holders = typeof owner === "function" ? [owner, Object(owner.prototype)] : [];
  const replaced = holders.flatMap((holder) =>
    Object.entries(Object.getOwnPropertyDescriptors(holder)).flatMap(([key, was]) => {
      const part = was.get ? "get" : "value";
      const isWanted = key !== "constructor" && key === (member ?? key);
      if (!isWanted || typeof was[part] !== "function") return [];
      Reflect.defineProperty(holder, key, { ...was, [part]: watching(was[part]) });
      return [() => Reflect.defineProperty(holder, key, was)];
    })
  );
  return () => replaced.forEach((undo) => undo());
}

export function watchedScope(
  given: Record<string, unknown>,
  names: readonly string[],
  isCrash: (error: unknown) => boolean,
): Watched {
  const scope: Record<string, unknown> = { ...given };
  const calls: ExampleCall[] = [];
  let failedChecks: readonly FailedCheck[] = [];
  let checks = 0, printed = "", depth = 0;
  let latest: (() => unknown[]) | undefined;

  for (const [assertion, check] of Object.entries(assertions)) {
    if (!assertion.startsWith("assert") || scope[assertion] !== check) continue;
    scope[assertion] = (...values: unknown[]): unknown => {
      const number = ++checks;
      let called: typeof latest;
      function fail(): void {
        if (failedChecks.length === MAX_FAILURES) return;
        const args = (called ?? latest)?.();
        failedChecks = [...failedChecks, { assertion, number, values: values.map(plain), args }];
      }
      try {
        const result = (check as Callable)(...values);
        return assertion === "assertRejects" ? Object(result).then(undefined, fail) : result;
      } catch {
        fail();
      } finally {
        called = latest, latest = undefined;
      }
    };
  }

  function calling(action: unknown, owner: unknown, args: readonly unknown[]): unknown {
    depth++;
    try {
      return enterPupilsCode(action, args, owner);
    } finally {
      depth--;
      restoreArrays();
    }
  }

  const watching = (action: unknown, isMethod = true): Callable =>
    function (this: unknown, ...args: unknown[]): unknown {
      // A method that calls itself goes through here again.
      if (isMethod && depth > 0) return Reflect.apply(action as Callable, this, args);
      // A function may change its arguments, so the first calls' are copied at once.
      const call = calls.length < MAX_CALLS ? { args: args.map(plain) } : undefined;
      latest = () => call?.args ?? args.map(plain);
      if (!call) return calling(action, this, args);
      calls.push(call);
      printed = "";
      function onResult(result: unknown): void {
        const after = args.map(plain);
        Object.assign(call!, {
          result,
          changed: stringify(after) === stringify(call!.args) ? undefined : after,
          printed: printed || undefined,
        });
      }
      function onError(error: unknown): void {
        if (isCrash(error)) Object.assign(call!, { crash: String(error).slice(0, MAX_MESSAGE) });
      }
      try {
        const result = calling(action, this, args);
        return follow(result, onResult, onError), result;
      } catch (error) {
        onError(error);
        throw error;
      }
    };

  const undoings = [...new Set(names)].map((whole) => {
    const [name, member] = whole.split("."), value = given[name];
    const isClass = Object.getOwnPropertyDescriptor(Object(value), "prototype")?.writable === false;
    if (isClass || member) return watchMethods(value, member, watching);
    scope[name] = watching(value, false);
  });
  return {
    scope,
    read(line) {
      printed += `${line}\n`;
      if (printed.length <= MAX_PRINTED) return;
      printed = printed.slice(0, MAX_PRINTED / 2) + printed.slice(-MAX_PRINTED / 2);
    },
    notes() {
      for (const undo of undoings) undo?.();
      return { checks, failedChecks, calls };
    },
  };
}

export function examplePasses({ error, stopped, failedChecks }: Run): boolean {
  return error === undefined && stopped === undefined && failedChecks?.length === 0;
}
