// Calls functions and reports what they did, as plain data.
import type { Random } from "../../games/random.ts";

export interface Case {
  readonly args: readonly unknown[];
  /** What `prompt` gives, in turn. */
  readonly answers?: readonly string[];
  readonly repeat?: number;
}

/** What one call or one example did. A value that JSON lacks, such as NaN, is `{ $: "NaN" }`. */
export interface Run {
  readonly result?: unknown;
  readonly error?: string;
  /** Why the call was cut short. */
  readonly stopped?: "loop" | "answers";
  /** The arguments after the call, if it changed them. */
  readonly changed?: unknown;
  readonly printed: string;
  /** How many answers it used. */
  readonly asked: number;
  /** How much it had printed when it first asked. */
  readonly printedBeforeAsking?: number;
  /** In an example: what each assertion was given, and the arguments of each call. */
  readonly checks?: readonly { readonly actual: unknown; readonly expected: unknown }[];
  readonly calls?: readonly unknown[];
}

export interface Trial {
  /** The function under test, by its English name and then its French one. */
  readonly names: readonly string[];
  /** JavaScript statements. */
  readonly examples: readonly string[];
  readonly rules: readonly (readonly Case[])[];
}

/** A rule's list of cases ends early once one of them is cut short. */
export interface Attempt {
  readonly examples: readonly Run[];
  readonly rules: readonly (readonly (readonly Run[])[])[];
}

export interface Harness {
  /** Called at each turn of a pupil's loop. Counting steps, unlike a clock, always stops alike. */
  tick(cost?: number): void;
  resetSteps(): void;
  /**
   * Runs `load` and then the trial, with randomness, input and output under control. Where code
   * counts no steps, `inTime` runs each case and gives undefined if it took too long.
   */
  run(
    trial: Trial,
    load: () => Record<string, unknown>,
    inTime?: <T>(action: () => T) => T | undefined,
  ): Attempt;
}

/** Its text is sent into the sandbox, so it must use nothing from outside its own body. */
export function createHarness(seededRandom: (seed: number) => Random): Harness {
  const MAX_STEPS = 1_000_000, MAX_PRINTED = 5000, MAX_VALUES = 20_000, MAX_DEPTH = 8;
  const { stringify, parse } = JSON;
  let steps = 0, headStart = 0, asked = 0, valuesLeft = 0, printed = "";
  let stopped: Run["stopped"];
  let answers: readonly string[] = [];
  let random = seededRandom(0);
  let stored: string | undefined;
  let printedBeforeAsking: number | undefined;

  function stop(reason: Run["stopped"]): never {
    stopped ??= reason;
    steps = MAX_STEPS; // Even if the pupil catches this, their next step throws again.
    throw new RangeError(`stopped: ${reason}`);
  }

  function plain(value: unknown, depth = 0): unknown {
    if (depth === 0) valuesLeft = MAX_VALUES;
    if (--valuesLeft < 0 || depth > MAX_DEPTH) return { $: "…" };
    if (typeof value === "string") return value.slice(0, 2000);
    if (typeof value === "boolean" || value === null) return value;
    if (typeof value === "number" && Number.isFinite(value)) return value + 0;
    if (typeof value !== "object") {
      return { $: typeof value === "function" ? "function" : String(value) };
    }
    if (Array.isArray(value)) {
      const items = [];
      for (let index = 0; index < value.length && valuesLeft >= 0; index++) {
        items[index] = plain(value[index], depth + 1);
      }
      return items;
    }
    const kind = Object.prototype.toString.call(value).slice(8, -1);
    if (kind !== "Object") return { $: kind };
    return Object.fromEntries(
      Object.entries(value).slice(0, 100).map(([key, item]) => [key, plain(item, depth + 1)]),
    );
  }

  function observe(action: () => unknown, script: readonly string[] = []): Run {
    // Once a call has looped the others get fewer steps, so that the whole trial stays well in time.
    if (stopped === "loop") headStart = 0.95 * MAX_STEPS;
    steps = headStart, asked = 0, printed = "", answers = script;
    stopped = stored = printedBeforeAsking = undefined;
    try {
      const result = plain(action());
      return { result, stopped, printed, asked, printedBeforeAsking };
    } catch (error) {
      const message = typeof error === "object" && error !== null && "message" in error
        ? `${(error as Error).name}: ${error.message}`
        : String(error);
      return { error: message.slice(0, 300), stopped, printed, asked };
    }
  }

  function runCase(
    action: (...args: unknown[]) => unknown,
    { args, answers, repeat = 1 }: Case,
  ): Run[] {
    const before = stringify(args);
    const canChange = args.some((arg) => typeof arg === "object");
    const runs: Run[] = [];
    do {
      const copy = canChange ? parse(before) : args;
      const run = observe(() => action(...copy), answers);
      const after = canChange && plain(copy);
      runs.push(after && stringify(after) !== before ? { ...run, changed: after } : run);
    } while (runs.length < repeat && !stopped && runs.at(-1)!.error === undefined);
    return runs;
  }

  function runExample(code: string, names: readonly string[], given: Record<string, unknown>): Run {
    const checks: { actual: unknown; expected: unknown }[] = [];
    const calls: unknown[] = [];
    const record = (actual: unknown, expected: unknown): void => {
      if (checks.length < 100) checks.push({ actual: plain(actual), expected: plain(expected) });
    };
    const scope: Record<string, unknown> = {
      ...given,
      __tick: tick,
      assertEquals: record,
      assert: (condition: unknown) => record(!!condition, true),
      assertThrows(action: () => unknown): void {
        try {
          action();
        } catch {
          return record(true, true);
        }
        record(false, true);
      },
    };
    for (const name of names) {
      scope[name] = (...args: unknown[]) => {
        if (calls.length < 100) calls.push(plain(args));
        return (given[name] as (...args: unknown[]) => unknown)(...args);
      };
    }
    return {
      ...observe(() =>
        void new Function(...Object.keys(scope), `{${code}\n}`)(...Object.values(scope))
      ),
      checks,
      calls,
    };
  }

  function tick(cost = 1): void {
    if ((steps += cost) > MAX_STEPS) stop("loop");
  }

  /** Printing costs steps, and only its beginning is kept. */
  function print(...values: unknown[]): void {
    const line = values.map((value) =>
      typeof value === "object" ? stringify(plain(value)) : String(value)
    ).join(" ");
    if (printed.length < MAX_PRINTED) printed += `${line.slice(0, MAX_PRINTED)}\n`;
    tick(20 + line.length / 10);
  }

  function ask(): string {
    printedBeforeAsking ??= printed.length;
    return asked < answers.length ? answers[asked++] : stop("answers");
  }

  /** Gives a function that puts everything back, because in a notebook these are the real globals. */
  function takeControl(): () => void {
    const replacements: [object, string, unknown][] = [
      [Math, "random", () => random()],
      [globalThis, "prompt", ask],
      [globalThis, "alert", print],
      [globalThis, "localStorage", {
        getItem: () => stored ?? '[{"name":"Grace","score":4242}]',
        setItem: (_key: string, text: string) => stored = text,
      }],
      ...["log", "info", "warn", "error", "debug", "table"].map((
        name,
      ): [object, string, unknown] => [console, name, print]),
    ];
    const originals = replacements.map(([owner, name]) =>
      Object.getOwnPropertyDescriptor(owner, name)
    );
    for (const [owner, name, value] of replacements) {
      Object.defineProperty(owner, name, { value, configurable: true, writable: true });
    }
    return () =>
      replacements.forEach(([owner, name], index) =>
        originals[index]
          ? Object.defineProperty(owner, name, originals[index])
          : Reflect.deleteProperty(owner, name)
      );
  }

  const run: Harness["run"] = ({ names, examples, rules }, load, inTime = (action) => action()) => {
    const endless = (): Run => ({ stopped: stopped = "loop", printed: "", asked });
    const giveBack = takeControl();
    try {
      random = seededRandom(0);
      const given = load();
      return {
        examples: examples.map((code) => inTime(() => runExample(code, names, given)) ?? endless()),
        rules: rules.map((cases, index) => {
          random = seededRandom(index + 1);
          const outcomes: Run[][] = [];
          for (const call of cases) {
            outcomes.push(
              inTime(() => runCase(given[names[0]] as () => unknown, call)) ?? [endless()],
            );
            if (stopped) break;
          }
          return outcomes;
        }),
      };
    } finally {
      giveBack();
    }
  };

  return { tick, resetSteps: () => void (steps = 0), run };
}
