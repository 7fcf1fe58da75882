// Runs one cell, beside the pupil's code. `script.ts` bundles it with what it imports.
import { type Clock, dateOn } from "../../realm/runtime/clock.ts";
import { inspect } from "../../realm/runtime/inspect.ts";
import type { Runtime } from "../../realm/runtime/mod.ts";
import { plain } from "../../realm/runtime/plain.ts";
import { objectionTo } from "../../realm/runtime/practice.ts";
import { seededRandom } from "../../../games/random.ts";
import type { Happening, Report, Setting, Stop } from "./records.ts";

/** Steps are counted too, since a loop that adds to an array can fill the memory within its time. */
const STEPS_A_SECOND = 6_000_000, ITEMS_A_STEP = 4;
const MAX_HAPPENINGS = 2500, MAX_CHARACTERS = 500_000;

/** It is given the tools, and a linker to use as `__recre`. */
type Cell = (scope: Record<string, unknown>) => () => unknown;

/** Gives the JSON of a Report. */
export function runCell({ harness, linker }: Runtime, setting: Setting, cell: Cell): string {
  const { stringify } = JSON;
  const realNow = (Date.prototype.constructor as DateConstructor).now;
  const happenings: Happening[] = [];
  const typed = [...setting.answers];
  let given: string[] = [], captured: string[] | undefined;
  let isQuiet = true, isOver = false;
  let since = realNow(), time = setting.startTime, steps = 0, ticks = 0, count = 0, characters = 0;

  /** Even if the pupil catches this, their next step throws again. */
  function end(last?: Happening): never {
    if (last && !isOver) happenings.push(last);
    isOver = true;
    throw new RangeError("stopped");
  }
  const stop = (reason: Stop): never => end({ kind: "stopped", reason, stack: new Error().stack! });

  function note(happening: Happening): void {
    if (isOver) end();
    if (isQuiet) return;
    characters += stringify(happening).length;
    if (++count > MAX_HAPPENINGS || characters > MAX_CHARACTERS) stop("flood");
    happenings.push(happening);
  }

  harness.tick = (cost = 1) => {
    if (isOver) end();
    const isLate = ++ticks % 16 === 0 && realNow() - since > 1000 * setting.seconds;
    if (isLate || (steps += cost) > STEPS_A_SECOND * setting.seconds) stop("loop");
  };
  Array.prototype.fill = new Proxy(Array.prototype.fill, {
    apply(fill, array, args) {
      harness.tick(array.length / ITEMS_A_STEP);
      return Reflect.apply(fill, array, args);
    },
  });
  harness.outside.random = seededRandom(setting.seed);
  harness.outside.print = (text) =>
    captured ? captured.push(text) : note({ kind: "printed", text });
  harness.outside.ask = (text) => {
    if (given.length === 0) {
      const next = typed.shift() ?? end({ kind: "question", text });
      given.push(next.text);
      since = realNow(), time = next.time, steps = count = 0;
    }
    const answer = given.shift()!;
    if (captured) captured.push(text);
    // A question of another cell's is shown too, or its answer would vanish.
    else happenings.push({ kind: "answered", text, answer });
    return answer;
  };
  const now = (): number => time + realNow() - since;
  Object.assign(globalThis, { Date: dateOn({ now } as Clock), performance: { now } });
  Object.assign(localStorage, setting.stored);

  function guarded(action: () => unknown): void {
    try {
      action();
    } catch (error) {
      if (isOver) return;
      const text = (typeof error === "object" ? inspect(error) : String(error)).slice(0, 1000);
      happenings.push({ kind: "error", text, stack: String(Object(error).stack).slice(0, 5000) });
    }
  }

  function withAnswers(answers: readonly unknown[], action: () => unknown): unknown {
    const before = given;
    given = answers.map(String);
    try {
      return action();
    } finally {
      given = before;
    }
  }

  function printedBy(action: () => unknown): string {
    const before = captured, lines: string[] = captured = [];
    try {
      action();
    } finally {
      captured = before;
    }
    return lines.join("\n");
  }

  function tried(value: unknown): void {
    if (value !== undefined) note({ kind: "tried", value: plain(value) });
  }
  const tryOut = (action: () => unknown, answers: readonly unknown[] = []): void =>
    guarded(() => tried(withAnswers(answers, action)));
  const recorded = (id: string) => (...values: unknown[]): void => {
    const args = values.map((each) => typeof each === "function" ? each.name : plain(each));
    note({ kind: "tool", id, args });
  };
  const practise = (step: () => unknown): void =>
    guarded(() => recorded("practise")(objectionTo(step, setting.notWritten)));
  const forExamples = {
    withAnswers,
    printedBy,
    avec_reponses: withAnswers,
    texte_affiche: printedBy,
  };
  const relinked: Runtime["linker"] = (load, plan) =>
    linker((names, ...rest) => load({ ...names, ...forExamples }, ...rest), plan);

  const link = cell({
    ...Object.fromEntries(
      Object.entries(setting.tools).map((
        [name, id],
      ) => [name, { tryOut, practise }[id] ?? recorded(id)]),
    ),
    __recre: { linker: relinked },
    __begin: () => isQuiet = false,
    __tried: tried,
    __value: (value: unknown) =>
      value === undefined || note({ kind: "value", text: inspect(value) }),
  });
  guarded(() => harness.perform(link));
  return stringify({ happenings, stored: { ...localStorage } } satisfies Report);
}
