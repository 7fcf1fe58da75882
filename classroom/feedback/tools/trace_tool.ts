// trace: the failing call of a check, or one that the pupil gives, step by step.
import { causeOf } from "../../../common/failure.ts";
import { translated } from "../../../common/language.ts";
import { SEEDS } from "../checking/trials.ts";
import { exerciseName, exerciseNamed } from "../../project/names.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { Teller } from "../tracing/telling.ts";
import { failingCall, type Tracing, triedCall } from "../tracing/tracing.ts";
import { firstCall } from "../../project/source/first_call.ts";
import type { Language } from "../../../games/language.ts";
import { toolName } from "../../project/tools.ts";
import { line, type Part, showCardOn } from "./cards.ts";
import { checkWords } from "./check_words.ts";
import { checkOne, lostBehind, rejectedBehind } from "./checks.ts";
import type { Kernel } from "./kernel.ts";
import { readNotebook } from "./notebook_work.ts";
import { traceCard } from "./trace_card.ts";
import { type Card, QUIET, verdictCard } from "./verdict_cards.ts";
import { words } from "./words.ts";

const WORDS = translated({
  offer: (call: string) => `Pour suivre cet appel ligne par ligne : ${call}`,
  passes: (call: string) => `Aucun appel n'échoue. Pour en suivre un autre : ${call}`,
}, {
  offer: (call) => `To follow this call line by line: ${call}`,
  passes: (call) => `No call fails. To follow another: ${call}`,
});

/** What a failed check says of the tool. */
export function traceOffer(project: Project, name: string, language: Language): Part {
  return line(WORDS[language].offer(`${toolName(project, "trace", language)}("${name}")`), QUIET);
}

/** tslab compiles the names of other cells, and imported ones, into fields. */
function callIn(action: () => unknown): string {
  return `(${String(action).replace(/\b(?:exports|\w+_\d+)\.(?=\D)|__turn\(\);/g, "")})()`;
}

export function traceTool(kernel: Kernel, project: Project, language: Language) {
  const run = kernel.runner(project), text = { ...words[language], ...checkWords[language] };

  function traced({ script, read }: Tracing): Card {
    return traceCard(new Teller(project, read(run([script])[0]), language));
  }

  function cardOf(wanted: unknown, answers: readonly unknown[]): Card {
    const notebook = readNotebook(kernel, project, language), { work } = notebook;
    const isAction = typeof wanted === "function" && !exerciseNamed(project, wanted.name);
    const call = isAction
      ? callIn(wanted as () => unknown)
      : String(typeof wanted === "function" ? wanted.name : wanted);
    const named = (call.match(/[\p{ID_Continue}$]+/gu) ?? [])
      .flatMap((name) => exerciseNamed(project, name) ?? []);
    const rejected = named.flatMap((each) => rejectedBehind(notebook, each)).join(", ");
    if (rejected) return ["bad", text.rejected(rejected), [line(text.stale)]];
    const lost = named.flatMap((each) => lostBehind(notebook, each)).join(", ");
    if (lost) return ["waiting", text.runAgain(lost), []];

    const tried = (call: string): Card =>
      traced(triedCall(work, call, { answers: answers.map(String) }));
    if (call.includes("(")) return tried(call);
    const exercise: Exercise | undefined = exerciseNamed(project, call);
    if (!exercise) {
      const names = project.exercises.map((each) => exerciseName(each, language));
      return ["bad", text.unknown(call, names.join(", ")), []];
    }
    const checked = checkOne(work, run, exercise);
    const failing = failingCall(work, checked, SEEDS.lesson);
    if (failing) return traced(failing);
    if (!checked.verdict) return verdictCard(project, checked, language);
    const first = firstCall(project, exercise, language), [tone, title, parts] = tried(first);
    const other = `${toolName(project, "trace", language)}(() => ${first})`;
    return [tone, title, [...parts, line(WORDS[language].passes(other), QUIET)]];
  }

  return (wanted: unknown, answers: readonly unknown[] = []): void => {
    try {
      showCardOn(kernel, ...cardOf(wanted, answers));
    } catch (error) {
      showCardOn(kernel, "waiting", causeOf(error)[language]);
    }
  };
}
