// Runs beside a pupil's code: takes note of where a call goes, and of what it does that is odd.
import type { Runtime } from "../../../realm/runtime/mod.ts";
import { type Linking, type Probe, versionRunner } from "./versions.ts";

/** Nodes are told by their index in the program. */
export interface Warning {
  readonly id: number;
  readonly kind: string;
  readonly values: readonly string[];
}

export interface WatchedCall {
  readonly reached: number[];
  /** In the order in which each first happened. */
  readonly warnings: Warning[];
  /** The last value of each condition. */
  readonly tests: Record<number, boolean>;
  /** The last `return` taken, or the function that ended without one. */
  left?: number;
  threw?: number;
  error?: string;
  /** The last loop to turn far more than it ever had, and whether its condition's variables stood still. */
  loop?: { id: number; isStill?: boolean };
  /** The comparisons whose two sides have come nearer at each of their many last turns. */
  closing?: number[];
  /** The statement after which an argument was no longer as it was given. */
  changed?: number;
}

export interface Watching extends Linking {
  /** The program, with its watching patches. */
  readonly text: string;
  /** `shown` is the JSON of the arguments of the call that fails, where an example makes several. */
  readonly probes: readonly (Probe & { readonly shown?: string })[];
  /** Past these, a call is stopped as soon as one of its loops has turned many times. */
  readonly enoughSteps: number;
}

const MAX_WARNINGS = 30, MAX_COMPARED = 2000, LONG_LOOP = 30, VERY_LONG_LOOP = 250;

function shown(value: unknown): string {
  try {
    const isData = typeof value === "string" || typeof value === "object";
    const text = isData ? JSON.stringify(value) : typeof value === "function" ? "…" : String(value);
    return text.length > 40 ? `${text.slice(0, 40)}…` : text;
  } catch {
    return "…";
  }
}

const isObject = (value: unknown): boolean => typeof value === "object" && value !== null;

function oddRead(owner: unknown, key: unknown): string {
  const isSequence = typeof owner === "string" || Array.isArray(owner);
  if (typeof key === "string" && Number.isNaN(Number(key))) return "no-field";
  if (!isSequence) return isObject(owner) && typeof key === "string" ? "no-field" : "not-an-array";
  const index = typeof key === "string" ? Number(key) : key;
  if (typeof index !== "number" || Number.isNaN(index)) return "not-an-index";
  return !Number.isInteger(index) ? "fraction" : index < 0 ? "negative-index" : "past-the-end";
}

function oddPair(operator: string, a: unknown, b: unknown): string | undefined {
  const types = [typeof a, typeof b];
  if (operator === "in") return Array.isArray(b) ? "in-on-array" : undefined;
  if (operator === "instanceof") return undefined;
  if (types.includes("function")) return "not-called";
  if (/^[=!]=/.test(operator)) {
    if (isObject(a) && isObject(b)) return a === b ? "same-array" : "compares-arrays";
    const differ = types[0] !== types[1] && a != null && b != null;
    // `"12" == 12` and `1 == true` are meant.
    const isBlank = (value: unknown): boolean => value === "" || isObject(value);
    if (differ && operator.length === 2 && a == b && (isBlank(a) || isBlank(b))) {
      return "loosely-equal";
    }
    return differ && (operator.length === 3 || isObject(a) || isObject(b))
      ? "different-types"
      : undefined;
  }
  if (types.includes("undefined")) return "uses-undefined";
  if (operator === "/" && b === 0) return "divides-by-zero";
  if (isObject(a) || isObject(b)) {
    if (/^[<>]=?$/.test(operator)) return "orders-arrays";
    return operator === "+" ? "adds-arrays" : "array-as-number";
  }
  const text = types[0] === "string" ? a : b;
  if (!types.includes("string")) return undefined;
  const isNumeral = text !== "" && !Number.isNaN(Number(text));
  if (/^[<>]=?$/.test(operator) && types.includes("number") && !isNumeral && text !== "") {
    return "different-types";
  }
  if (operator === "+") return types.includes("number") && isNumeral ? "joins-texts" : undefined;
  return !isNumeral && "*/-%".includes(operator) ? "text-as-number" : undefined;
}

/** What the instrumented program calls, as `__see`. */
function watcherOf(trace: WatchedCall, onVeryLongLoop: () => void, shownArgs?: string) {
  const reached = new Set<number>(), turns = new Map<number, number>();
  const longest = new Map<number, number>();
  const states = new Map<number, string>(), stillness = new Map<number, boolean>();
  let given: unknown[] | undefined, asGiven = "", last: number | undefined, comparisons = 0;
  let depth = 0, isShown = false, path: Pick<WatchedCall, "left" | "tests"> | undefined;
  const soughtArrays = new Set<number>(), gaps = new Map<number, { gap: number; turns: number }>();

  function note(id: number, kind: string | undefined, ...values: unknown[]): void {
    if (!kind || trace.warnings.length === MAX_WARNINGS) return;
    if (trace.warnings.some((each) => each.id === id && each.kind === kind)) return;
    trace.warnings.push({ id, kind, values: values.map(shown) });
  }
  function compareArguments(): void {
    if (!given?.length || trace.changed !== undefined || ++comparisons > MAX_COMPARED) return;
    if (JSON.stringify(given) !== asGiven) trace.changed = last;
  }
  function measureGap(id: number, gap: number): void {
    const before = gaps.get(id), turns = before && gap <= before.gap - 1 ? before.turns + 1 : 0;
    gaps.set(id, { gap, turns });
    if (turns === LONG_LOOP) (trace.closing ??= []).push(id);
    else if (turns === 0) trace.closing = trace.closing?.filter((each) => each !== id);
  }

  return {
    enter(...args: unknown[]): void {
      if (depth++ > 0) return;
      given = args.filter(isObject), asGiven = JSON.stringify(given);
      isShown = shownArgs !== undefined && !path && JSON.stringify(args) === shownArgs;
      if (isShown) Object.assign(trace, { tests: {} });
    },
    leave(): void {
      compareArguments();
      if (--depth === 0 && isShown) path = { left: trace.left, tests: { ...trace.tests } };
    },
    /** The way that the failing call took, which later calls have written over. */
    path: () => path,
    at(id: number): number {
      compareArguments();
      if (!reached.has(id)) reached.add(id), trace.reached.push(id);
      if (turns.has(id)) {
        longest.set(id, Math.max(turns.get(id)!, longest.get(id) ?? 0));
        turns.delete(id), stillness.delete(id);
        if (trace.loop?.id === id) trace.loop = undefined;
      }
      return last = id;
    },
    turn(id: number, variables: () => unknown[]): void {
      const count = (turns.get(id) ?? 0) + 1;
      turns.set(id, count);
      if (count === LONG_LOOP) states.set(id, JSON.stringify(variables()));
      // A loop that has ended before, after about as many turns, is not the endless one.
      if (count <= 2 * (longest.get(id) ?? 0) || count <= 2 * LONG_LOOP) return;
      if (trace.loop?.id !== id) trace.loop = { id };
      if (!stillness.has(id)) stillness.set(id, states.get(id) === JSON.stringify(variables()));
      trace.loop.isStill = stillness.get(id);
      if (count >= VERY_LONG_LOOP) onVeryLongLoop();
    },
    left: <T>(id: number, value: T): T => (trace.left = id, value),
    threw: (id: number): void => void (trace.threw ??= id),
    read(id: number, owner: Record<string, unknown>, key: string): unknown {
      if (owner === null) note(id, "inside-null");
      const value = owner[key];
      if (value === undefined) note(id, oddRead(owner, key), key, owner.length, owner);
      return value;
    },
    owner: <T>(id: number, value: T): T => (value === null && note(id, "inside-null"), value),
    pair(id: number, operator: string, a: unknown, b: unknown): void {
      note(id, oddPair(operator, a, b), a, b);
      const gap = typeof a === "number" && typeof b === "number" ? Math.abs(a - b) : NaN;
      if (/^[<>]=?$/.test(operator)) measureGap(id, Number.isFinite(gap) ? gap : NaN);
    },
    onto<T>(id: number, operator: string, old: unknown, value: T): T {
      const isTextOntoNumber = operator === "+" && typeof old === "number" &&
        typeof value === "string";
      const odd = old === undefined ? "nothing-to-add-to" : oddPair(operator, old, value);
      return note(id, isTextOntoNumber ? "text-onto-number" : odd, old, value), value;
    },
    test<T>(id: number, value: T): T {
      trace.tests[id] = !!value;
      if (Array.isArray(value) && value.length === 0) note(id, "empty-array-is-true");
      if (typeof value === "function") note(id, "not-called");
      if (value === -1) note(id, "minus-one-is-true");
      return value;
    },
    result<T>(id: number, value: T): T {
      if (value === undefined) note(id, "no-result", trace.left);
      if (soughtArrays.delete(id) && (value === false || value === -1)) note(id, "seeks-array");
      return Number.isNaN(value) && note(id, "not-a-number"), value;
    },
    dropped: (id: number, value: unknown): void =>
      note(id, value === undefined ? undefined : "result-thrown-away"),
    sought: <T>(id: number, value: T): T => (isObject(value) && soughtArrays.add(id), value),
    keys: <T>(id: number, value: T): T => (
      (Array.isArray(value) || typeof value === "string") && note(id, "in-for-of"), value
    ),
  };
}

export function watch(runtime: Runtime, watching: Watching): WatchedCall[] {
  const runner = versionRunner(runtime, watching), { budget } = runtime.harness;
  return watching.probes.map((probe) => {
    const trace: WatchedCall = { reached: [], warnings: [], tests: {} };
    const lastStep = budget.spent() + watching.enoughSteps;
    const watcher = watcherOf(
      trace,
      () => budget.spent() > lastStep && budget.exhaust(),
      probe.shown,
    );
    runner.use(watching.text, watcher);
    const { error, stopped } = runner.run(probe).at(-1)!;
    return { ...trace, ...watcher.path(), error: stopped ?? error };
  });
}
