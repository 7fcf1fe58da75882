// Puts in place the only stand-ins for `console`, `prompt` and `Math.random`, and what else varies.
import type { Budget } from "./budget.ts";
import { createClock, dateOn, intlOn, sinceStart, temporalOn, withMembers } from "./clock.ts";
import { EVENT_NAMES, eventsOn } from "./events.ts";
import { clone, cryptoOn, Decoder, denoOn, Encoder, processOn, storageIn } from "./platform.ts";
import { createPromises } from "./promises.ts";
import { createTerminal, type Outside } from "./terminal.ts";

export { type Outside, storageIn };

/** For each array or object. */
const STEPS_TO_CLONE = 10;
/** Of the timers that are left once a call has returned. */
const MAX_FIRINGS = 200;

export interface Simulation {
  /** Runs one call, and then what it has put off or left half printed. */
  perform(action: () => unknown): unknown;
  /** Runs what is put off until this promise settles. Throws if it is rejected, or never settles. */
  awaited(value: unknown): unknown;
  /** Takes away the stand-ins that an example has put over ours. */
  restore(): void;
}

function define(owner: object, name: string, value: unknown): unknown {
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return value;
}

/** Makes of a realm a world in which the same program always does the same thing. */
export function simulate(
  realm: object,
  outside: Outside,
  stored: Map<string, string>,
  budget: Budget,
  exit: (call: string) => never,
): Simulation {
  const clock = createClock(outside), promises = createPromises(clock, budget);
  const random = (): number => (clock.note("drawing"), outside.random());
  const terminal = createTerminal({
    print: (line) => (clock.note("printing"), outside.print(line)),
    ask: (question, isPause) => outside.ask(question, isPause),
  }, clock.now);
  const { console, prompt, confirm } = terminal.globals;
  const printing = { ...console };
  const math = withMembers(Math, { random });
  const [atomics, intl] = [Atomics, Intl];

  const ready = {
    ...terminal.globals,
    ...clock.timing,
    ...promises.globals,
    Math: math,
    Date: dateOn(clock),
    structuredClone(value: unknown): unknown {
      const copies = new Map(), copy = clone(value, copies);
      budget.spend(STEPS_TO_CLONE * copies.size);
      return copy;
    },
    TextEncoder: Encoder,
    TextDecoder: Decoder,
    btoa: (text: unknown) => Uint8Array.from(String(text), (each) => each.charCodeAt(0)).toBase64(),
    atob: (text: unknown) => String.fromCharCode(...Uint8Array.fromBase64(String(text))),
    window: realm,
    self: realm,
    global: realm,
    // A page has none, and it serves only to sleep with `Atomics.wait`.
    SharedArrayBuffer: ArrayBuffer,
  };
  for (const [name, value] of Object.entries(ready)) define(realm, name, value);

  /** An example may wrap its assertions in `Deno.test`. */
  function test(...args: unknown[]): void {
    const step = (...args: unknown[]): boolean => (test(...args), true);
    const body = args.map((each) => Object(each).fn ?? each).find((each) =>
      typeof each === "function"
    );
    promises.now(body({ step }));
  }

  // There is a realm for each script, and few scripts use these.
  let events: Record<string, unknown> | undefined;
  const onDemand: Record<string, () => unknown> = {
    Deno: () => ({ ...denoOn(terminal, exit), test }),
    process: () => processOn(terminal, clock, exit),
    crypto: () => cryptoOn(random),
    localStorage: () => storageIn(stored),
    sessionStorage: () => storageIn(new Map()),
    performance: () => ({ now: () => sinceStart(clock), timeOrigin: 0, mark() {}, measure() {} }),
    ...Object.fromEntries(
      EVENT_NAMES.map((name) => [name, () => (events ??= eventsOn(clock))[name]]),
    ),
    Intl: () => intlOn(clock, intl),
    Temporal: () => temporalOn(clock),
    Atomics: () =>
      withMembers(atomics, {
        wait: (...args: number[]) => (clock.sleep(args[3]), "timed-out"),
      }),
  };
  for (const [name, make] of Object.entries(onDemand)) {
    Reflect.deleteProperty(realm, name);
    Object.defineProperty(realm, name, {
      get: () => define(realm, name, make()),
      set: (value) => define(realm, name, value),
      configurable: true,
    });
  }

  return {
    perform(action) {
      clock.dropTimers();
      try {
        const result = action();
        promises.runJobs();
        for (let left = MAX_FIRINGS; left > 0 && clock.fireNext(); left--) promises.runJobs();
        for (const reason of promises.finish()) throw reason;
        return result;
      } finally {
        promises.finish();
        terminal.finish();
      }
    },
    awaited: promises.now,
    restore() {
      Object.assign(realm, { prompt, confirm });
      Object.assign(console, printing);
      math.random = random;
    },
  };
}

/** Sends this very program's dialogue, or its luck, elsewhere. Gives a function that undoes it. */
export function divert(outside: Partial<Outside>): () => void {
  const { console: printing, ...asking } = createTerminal(outside as Outside, Date.now).globals;
  const changes: [owner: object, values: object][] = [
    [console, outside.print ? printing : {}],
    [globalThis, outside.ask ? asking : {}],
    [Math, outside.random ? { random: outside.random } : {}],
  ];
  const undoings = changes.flatMap(([owner, values]) =>
    Object.entries(values).map(([name, value]) => {
      const before = Object.getOwnPropertyDescriptor(owner, name);
      define(owner, name, value);
      return () =>
        before ? Object.defineProperty(owner, name, before) : Reflect.deleteProperty(owner, name);
    })
  );
  return () => undoings.forEach((undo) => undo());
}
