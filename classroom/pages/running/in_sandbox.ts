// Runs one cell, beside the pupil's code. `script.ts` bundles it with what it imports.
import { inPupilsTerms } from "../../realm/runtime/budget.ts";
import { type Clock, dateOn } from "../../realm/runtime/clock.ts";
import { inspect } from "../../realm/runtime/inspect.ts";
import type { Runtime } from "../../realm/runtime/mod.ts";
import { plain } from "../../realm/runtime/plain.ts";
import { objectionTo } from "../../realm/runtime/practice.ts";
import { seededRandom } from "../../../games/random.ts";
import type { Happening, Report, Setting, Stop } from "./records.ts";

/** A cell's limit is given in seconds, and counted in steps: it is the same on any machine. */
const STEPS_A_SECOND = 6_000_000;
const MAX_HAPPENINGS = 2500, MAX_CHARACTERS = 500_000;

const isPicture = (value: unknown): boolean =>
  Object.hasOwn(Object(value), "look") && "shapeOf" in Object(value);

/** It is given the tools, and a linker to use as `__recre`. */
type Cell = (scope: Record<string, unknown>) => () => unknown;

/** Gives the JSON of a Report. */
export function runCell({ harness, linker }: Runtime, setting: Setting, cell: Cell): string {
  const { stringify } = JSON;
  const realNow = (Date.prototype.constructor as DateConstructor).now;
  const happenings: Happening[] = [];
  const typed = [...setting.answers];
  const { budget, player, tools: { withAnswers } } = harness;
  let isQuiet = true, isOver = false;
  let since = realNow(), time = setting.startTime, count = 0, characters = 0;

  /** Even if the pupil catches this, their next step throws again. */
  function end(last?: Happening): never {
    if (last && !isOver) happenings.push(last);
    isOver = true;
    budget.allow(0);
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

  budget.whenEmpty(() => stop("loop"));
  harness.renewSteps(STEPS_A_SECOND * setting.seconds);
  harness.outside.random = seededRandom(setting.seed);
  harness.outside.print = (text) =>
    player.isListening() ? player.read(text) : note({ kind: "printed", text });

  const { log } = console;
  console.log = (...values: unknown[]): void =>
    values.length === 1 && isPicture(values[0]) ? tried(values[0]) : log(...values);

  function typedAnswer(question: string): string {
    const next = typed.shift() ?? end({ kind: "question", text: question });
    since = realNow(), time = next.time, count = 0;
    harness.renewSteps();
    return next.text;
  }
  harness.outside.ask = (text) => {
    const answer = player.answer("") ?? typedAnswer(text);
    if (player.isListening()) player.read(text);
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
      const text = inPupilsTerms(typeof error === "object" ? inspect(error) : String(error)).slice(
        0,
        1000,
      );
      happenings.push({ kind: "error", text, stack: String(Object(error).stack).slice(0, 5000) });
    }
  }

  function tried(given: unknown): void {
    const value = harness.unfolded(given);
    if (value !== undefined) note({ kind: "tried", value: plain(value) });
  }
  const tryOut = (action: () => unknown, answers: readonly unknown[] = []): void =>
    guarded(() => tried(withAnswers(answers.map(String), action)));
  const recorded = (id: string) => (...values: unknown[]): void => {
    const args = values.map((each) => typeof each === "function" ? each.name : plain(each));
    note({ kind: "tool", id, args });
  };
  const practise = (step: () => unknown): void =>
    guarded(() => recorded("practise")(objectionTo(step, setting.notWritten)));

  const link = cell({
    ...Object.fromEntries(
      Object.entries(setting.tools).map((
        [name, id],
      ) => [name, { tryOut, practise }[id] ?? recorded(id)]),
    ),
    __recre: { linker },
    __begin: () => isQuiet = false,
    __tried: tried,
    __value: (value: unknown) =>
      isPicture(value)
        ? tried(value)
        : value === undefined || note({ kind: "value", text: inspect(value) }),
  });
  guarded(() => harness.perform(link));
  return stringify({ happenings, stored: { ...localStorage } } satisfies Report);
}
