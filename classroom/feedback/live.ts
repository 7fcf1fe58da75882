// The real game on a pupil's functions.
import { Failure } from "../../common/failure.ts";
import { inFrench } from "../../games/french_errors.ts";
import type { Game } from "../../games/game.ts";
import type { Translated } from "../../games/language.ts";
import { type Random, seededRandom } from "../../games/random.ts";
import type { World } from "../../games/world.ts";
import type { Exercise } from "../project/types.ts";
import { showCall, showValue } from "./checking/values.ts";
import type { Work } from "../work/work.ts";
import type { Callable, Guard } from "../realm/runtime/binder.ts";
import type { Runtime } from "../realm/runtime/mod.ts";
import { definitionsFor } from "../work/choosing.ts";
import { linkScript } from "../realm/linker.ts";

const MAX_LINES_BETWEEN_QUESTIONS = 1000;
/** For a move, or from one question to the next. The clock is for what counts no steps. */
const MAX_STEPS = 3_000_000, TIME_LIMIT_MS = 10_000;

export interface Linked {
  readonly game: Game;
  /** One of the console program's functions. */
  rule(name: string): Callable;
}

export interface Call {
  readonly exercise: Exercise;
  readonly name: string;
  readonly args: readonly unknown[];
}

/** Where a project's prelude has just run. */
export interface Realm {
  evaluate(script: string): unknown;
  /** Gives undefined if the action had to be stopped. A worker is stopped from outside instead. */
  withinTime<T>(milliseconds: number, action: () => T): T | undefined;
}

export interface Onlookers {
  /** The player, whom the pupil's asking and printing reach. */
  readonly world?: World;
  /** Told of each call to an exercise, be it the pupil's version or ours. */
  onCall?(call: Call, result: unknown): void;
}

/** No function failed, but our rules refused where they led. */
export class Impossible extends Failure {}

export function liveScript(work: Work, canTalk: boolean): string {
  const names = work.functions.keys();
  return linkScript(work, definitionsFor(work, names, ({ talks }) => canTalk || !talks));
}

export function linkInto(
  { evaluate, withinTime }: Realm,
  { project, language, script }: Pick<Work, "project" | "language"> & { readonly script: string },
  { world, onCall }: Onlookers,
): Linked {
  const { ours, harness } = evaluate("__recre") as Runtime;
  harness.renewSteps(MAX_STEPS);
  let random: Random = world?.random ?? Math.random;
  let hasInputEnded = false, isLoaded = false, lines = 0;
  let latest: Call | undefined, fault: Failure | undefined;

  const print = (line: string): void => {
    if (!world || !isLoaded) return;
    if (++lines > MAX_LINES_BETWEEN_QUESTIONS) throw new RangeError("stopped: loop");
    world.say(line);
  };
  const ask = (question: string | Translated = ""): string | null => {
    if (!world || !isLoaded || hasInputEnded) throw new Error("No keyboard here.");
    const answer = world.ask(typeof question === "object" ? question : String(question));
    hasInputEnded = answer === null, lines = 0;
    harness.renewSteps();
    return answer;
  };
  Object.assign(harness.outside, { print, ask, random: () => random() });

  function blame({ exercise, name, args }: Call, what: Translated, Kind = Failure): Failure {
    const call = showCall(project, exercise, args, name === exercise.fr.name ? "fr" : "en");
    return new Kind({
      fr: `Votre fonction ${name} a arrêté la partie : l'appel ${call} ${what.fr}`,
      en: `Your function ${name} stopped the game: the call ${call} ${what.en}`,
    });
  }

  const unwritten = new Set(project.exercises);
  const guard: Guard = (action, written) => {
    const exercise = project.exercises.find(({ name }) => name === written.ours)!;
    unwritten.delete(exercise);
    let depth = 0;
    return (...args) => {
      if (depth > 0) return action(...args);
      const call = latest = { exercise, name: written.theirs, args: copyOf(args) };
      depth++;
      try {
        const result = action(...args);
        latest = call;
        onCall?.(call, result);
        if (exercise.makesSense?.(result, call.args) ?? true) return result;
        throw fault ??= blame(
          call,
          nonsense(showValue(project, copyOf([result])[0], language)),
        );
      } catch (error) {
        if (!fault) onCall?.(call, { $: "✗" });
        throw fault ??= blame(call, describeError(error));
      } finally {
        depth--;
      }
    };
  };
  const link = evaluate(script) as ReturnType<Runtime["linker"]>;
  if (!withinTime(TIME_LIMIT_MS, () => link(guard))) throw new Failure(ENDLESS_LOADING);
  if (world) ours.consoleWorld.set(() => ({ ...world, ask }));
  for (const exercise of onCall ? unwritten : []) {
    const { name } = exercise, action = ours[name].get() as Callable;
    ours[name].set((...args: unknown[]) => {
      const result = action(...args);
      onCall!({ exercise, name, args }, result);
      return result;
    });
  }
  isLoaded = true;

  /** Our own rules throw when a wrong function has led the game somewhere impossible. */
  function explained<T>(action: () => T): T {
    fault = undefined;
    harness.renewSteps();
    try {
      return action();
    } catch (error) {
      throw fault ?? (latest ? blame(latest, impossible(error), Impossible) : error);
    }
  }

  const linked = ours.game.get() as Game & Record<string, Callable>;
  const method = (name: string) => (...args: unknown[]): unknown =>
    explained(() => {
      // The same move on the same state gives the same result, so previews and redo agree with play.
      random = seededRandom(0, JSON.stringify(args));
      // This also stops what counts no steps, such as a slow regular expression.
      const outcome = withinTime(TIME_LIMIT_MS, () => [linked[name](...structuredClone(args))]);
      if (!outcome) throw fault = blame(latest!, ENDLESS);
      if (name === "start" && linked.isOver(outcome[0])) throw fault = blame(latest!, OVER_AT_ONCE);
      return outcome[0];
    });
  const methods = Object.keys(linked).filter((name) => typeof linked[name] === "function");
  return {
    game: { ...linked, ...Object.fromEntries(methods.map((name) => [name, method(name)])) },
    rule: (name) => (...args) => {
      const wired = args.map((arg) => arg === world ? { ...world, ask } : arg);
      try {
        return explained(() => (ours[name].get() as Callable)(...wired));
      } catch (error) {
        if (!hasInputEnded) throw error; // The end of input is no fault of the pupil's.
      }
    },
  };
}

export function copyOf(values: readonly unknown[]): unknown[] {
  try {
    JSON.stringify(values); // Throws on a cycle, which could not be shown.
    return structuredClone([...values]);
  } catch {
    return values.map(() => ({ $: "…" }));
  }
}

const ENDLESS = { fr: "ne se termine pas.", en: "does not end." };
const ENDLESS_LOADING = {
  fr: "Une instruction écrite en dehors de vos fonctions ne se termine pas.",
  en: "A statement outside your functions does not end.",
};
const OVER_AT_ONCE = {
  fr: "fait finir la partie avant le premier coup.",
  en: "ends the game before the first move.",
};

function nonsense(shown: string): Translated {
  return {
    fr: `renvoie ${shown}, dont le jeu ne peut rien faire.`,
    en: `returns ${shown}, which the game cannot use.`,
  };
}

function describeError(error: unknown): Translated {
  if (/stopped: loop|call stack/.test(String(error))) return ENDLESS;
  return { fr: `lève une erreur (${inFrench(String(error))}).`, en: `throws an error (${error}).` };
}

function impossible(error: unknown): Translated {
  return {
    fr: `est le dernier avant une situation impossible (${inFrench(String(error))}).`,
    en: `is the last before an impossible situation (${error}).`,
  };
}
