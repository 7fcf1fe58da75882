// Runs an example, with assertions that take note of a failure and go on.
import * as assertions from "../../project/assert.ts";
import type { Callable } from "./binder.ts";
import { restoreArrays } from "./harden.ts";
import { plain } from "./plain.ts";
import { enterPupilsCode } from "./player.ts";
import type { ExampleCall, FailedCheck, Run } from "../../project/runs.ts";

const MAX_CALLS = 200, MAX_FAILURES = 20, MAX_PRINTED = 1000, MAX_MESSAGE = 300;

const { stringify } = JSON;

export type Notes = Pick<Run, "checks" | "failedChecks" | "calls">;

export interface Watched {
  /** The names that an example can use. */
  readonly scope: Record<string, unknown>;
  /** To be told of each line that is printed. */
  read(line: string): void;
  /** What the example did with those names. */
  notes(): Notes;
}

function calling(action: unknown, args: readonly unknown[]): unknown {
  try {
    return enterPupilsCode(action, args);
  } finally {
    restoreArrays();
  }
}

export function watchedScope(
  given: Record<string, unknown>,
  names: readonly string[],
  isCrash: (error: unknown) => boolean,
): Watched {
  const scope: Record<string, unknown> = { ...given };
  const calls: ExampleCall[] = [];
  let failedChecks: readonly FailedCheck[] = [];
  let checks = 0, printed = "";
  let latest: (() => unknown[]) | undefined;

  for (const [assertion, check] of Object.entries(assertions)) {
    if (!assertion.startsWith("assert") || scope[assertion] !== check) continue;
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
      if (!call) return calling(given[name], args);
      calls.push(call);
      printed = "";
      try {
        const result = calling(given[name], args), after = args.map(plain);
        Object.assign(call, {
          result: plain(result),
          changed: stringify(after) === stringify(call.args) ? undefined : after,
          printed: printed || undefined,
        });
        return result;
      } catch (error) {
        if (isCrash(error)) Object.assign(call, { crash: String(error).slice(0, MAX_MESSAGE) });
        throw error;
      }
    };
  }
  return {
    scope,
    read(line) {
      printed += `${line}\n`;
      if (printed.length <= MAX_PRINTED) return;
      printed = printed.slice(0, MAX_PRINTED / 2) + printed.slice(-MAX_PRINTED / 2);
    },
    notes: () => ({ checks, failedChecks, calls }),
  };
}

export function examplePasses({ error, stopped, failedChecks }: Run): boolean {
  return error === undefined && stopped === undefined && failedChecks?.length === 0;
}
