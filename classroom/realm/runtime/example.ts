// Runs an example, with assertions that take note of a failure and go on.
import * as assertions from "../../project/assert.ts";
import type { Callable } from "./binder.ts";
import { plain } from "./plain.ts";
import { enterPupilsCode } from "./player.ts";
import type { FailedCheck, Run } from "./records.ts";

const MAX_CALLS = 200, MAX_FAILURES = 20;

export type Notes = Pick<Run, "checks" | "failedChecks" | "calls">;

/** Gives the names that an example can use, and a function that tells what it did with them. */
export function watchedScope(
  given: Record<string, unknown>,
  names: readonly string[],
): [scope: Record<string, unknown>, notes: () => Notes] {
  const scope: Record<string, unknown> = { ...assertions, ...given };
  const calls: { args: unknown[]; result?: unknown }[] = [];
  let failedChecks: readonly FailedCheck[] = [];
  let checks = 0;
  let latest: (() => unknown[]) | undefined;

  for (const [assertion, check] of Object.entries(assertions)) {
    if (!assertion.startsWith("assert") || Object.hasOwn(given, assertion)) continue;
    scope[assertion] = (...values: unknown[]): unknown => {
      checks++;
      try {
        return (check as Callable)(...values);
      } catch {
        if (failedChecks.length === MAX_FAILURES) return;
        const failed = { assertion, number: checks, values: values.map(plain), args: latest?.() };
        failedChecks = [...failedChecks, failed];
      } finally {
        latest = undefined;
      }
    };
  }

  for (const name of names) {
    scope[name] = (...args: unknown[]): unknown => {
      // A function may change its arguments, so the first calls' are copied at once.
      const call = calls.length < MAX_CALLS ? { args: args.map(plain) } : undefined;
      latest = () => call?.args ?? args.map(plain);
      if (call) calls.push(call);
      const result = enterPupilsCode(given[name], args);
      if (call) Object.assign(call, { result: plain(result) });
      return result;
    };
  }
  return [scope, () => ({ checks, failedChecks, calls })];
}
