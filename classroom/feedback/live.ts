// The real game on a pupil's functions.
import { Failure } from "../../common/failure.ts";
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
import { linkedText, linkScript } from "../realm/linker.ts";
import { Program } from "../realm/program.ts";
import {
  linesIn,
  MAX_STEPS,
  OUT_OF_TIME,
  type Realm,
  SCRIPT_NAME,
  TIME_LIMIT_MS,
} from "./game/realm.ts";
import { classify } from "./errors/classify.ts";
import { explainError } from "./errors/explain.ts";
import { exerciseName } from "../project/names.ts";

const MAX_LINES_BETWEEN_QUESTIONS = 1000;

export interface Linked {
  readonly game: Game;
  /** One of the console program's functions. */
  rule(name: string): Callable;
}

export interface LiveCall {
  readonly exercise: Exercise;
  readonly name: string;
  readonly args: readonly unknown[];
}

export interface Onlookers {
  /** The player, whom the pupil's asking and printing reach. */
  readonly world?: World;
  /** Told of each call to an exercise, be it the pupil's version or ours. */
  onCall?(call: LiveCall, result: unknown): void;
}

/** No function failed, but our rules refused where they led. */
export class Impossible extends Failure {}

type Places = ([line: number, name?: string] | null)[];

/** The name that the pupil gave it, or else the lesson's. */
export const nameInWork = (work: Work, exercise: Exercise): string =>
  work.functions.get(exercise.name)?.name ?? exerciseName(exercise, work.language);

/** Whose each function of the game is. */
export function authorsOf(work: Work, canTalk: boolean): { name: string; isPupil: boolean }[] {
  return work.project.exercises.filter(({ talks }) => canTalk || !talks).map((exercise) => (
    { name: nameInWork(work, exercise), isPupil: work.functions.has(exercise.name) }
  ));
}

/** It ends with the pupil's line for each of its own, so that an error's stack leads back to their code. */
export function liveScript(work: Work, canTalk: boolean): string {
  const names = work.functions.keys();
  const definitions = definitionsFor(work, names, ({ talks }) => canTalk || !talks);
  const program = new Program(definitions), text = linkedText(work, program);
  const script = linkScript(work, definitions, [], text);
  const above = script.slice(0, script.lastIndexOf(text)).split("\n").map(() => null);
  const places: Places = (text ? text.split("\n") : []).map((_, at) => {
    const { line, helper } = program.placeAt(at + 1);
    return [line, helper];
  });
  return `${script}\n// ${JSON.stringify([...above, ...places])}\n//# sourceURL=${SCRIPT_NAME}`;
}

/** The innermost line of the pupil's that an error went through. */
function placeOf(error: unknown, script: string): Places[number] | undefined {
  const places: Places = JSON.parse(script.split("\n").at(-2)!.slice("// ".length));
  return linesIn(error).map((line) => places[line]).find(Boolean);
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
  let latest: LiveCall | undefined, fault: Failure | undefined;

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

  function blame({ exercise, name, args }: LiveCall, what: Translated, Kind = Failure): Failure {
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
        throw fault ??= blame(call, describeError(error, script, call.name));
      } finally {
        depth--;
      }
    };
  };
  const link = evaluate(script) as ReturnType<Runtime["linker"]>;
  if (!withinTime(TIME_LIMIT_MS, () => link(guard))) throw new Failure(OUT_OF_TIME);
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
      if (!outcome) throw fault = new Failure(OUT_OF_TIME);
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

const OVER_AT_ONCE = {
  fr: "fait finir la partie avant le premier coup.",
  en: "ends the game before the first move.",
};

function nonsense(shown: string): Translated {
  return {
    fr: `renvoie ${shown} : le jeu ne peut pas utiliser ce résultat.`,
    en: `returns ${shown}: the game cannot use this result.`,
  };
}

function describeError(error: unknown, script: string, called: string): Translated {
  const [line, name = called] = placeOf(error, script) ?? [];
  const where = (word: string, inside: string): string =>
    line ? ` (${word} ${line}${name === called ? "" : `, ${inside} ${name}`})` : "";
  const isEndless = classify(String(error)).kind.startsWith("endless");
  const { fr, en } = explainError(String(error));
  return {
    fr: `${isEndless ? "ne se termine pas" : "lève une erreur"}${where("ligne", "dans")}. ${fr}`,
    en: `${isEndless ? "does not end" : "throws an error"}${where("line", "in")}. ${en}`,
  };
}

function impossible(error: unknown): Translated {
  const { fr, en } = explainError(String(error), "brief");
  return {
    fr: `est le dernier avant une situation impossible. ${fr}`,
    en: `is the last before an impossible situation. ${en}`,
  };
}
