// trace: the failing call of a check, or one that the pupil gives, step by step.
import { causeOf } from "../../../common/failure.ts";
import { exerciseNamed } from "../../project/names.ts";
import { firstCall } from "../../project/source/first_call.ts";
import { toolName } from "../../project/tools.ts";
import type { SyncRunner } from "../../realm/runner.ts";
import { SEEDS } from "../checking/trials.ts";
import { Teller } from "../tracing/telling.ts";
import { failingCall, type Tracing, triedCall } from "../tracing/tracing.ts";
import { type Card, card, feedbackCard, line, QUIET, withParts } from "../views/cards.tsx";
import { lessonFactsOf } from "../views/facts.ts";
import { feedbackOf } from "../views/feedback.ts";
import { withThoseCalled } from "./checks.ts";
import { hindranceCard, unknownCard } from "./feedback_tools.ts";
import type { ToolHost } from "./host.ts";
import { traceCard } from "./trace_card.tsx";
import { words } from "./words.ts";
import { wordsInCode } from "../../../common/text.ts";

/** tslab compiles the names of other cells, and imported ones, into fields. */
function callIn(action: () => unknown): string {
  return `(${String(action).replace(/\b(?:exports|\w+_\d+)\.(?=\D)|__turn\(\);/g, "")})()`;
}

/** For a kernel. The page has a button and a player in its place. */
export function traceTool(host: ToolHost, run: SyncRunner) {
  const { project, language, show } = host;

  function traced({ script, read }: Tracing): Card {
    return traceCard(new Teller(project, read(run([script])[0]), language));
  }

  function trace(wanted: unknown, answers: readonly unknown[]): void {
    const { work, hindranceTo } = host.snapshot();
    const isAction = typeof wanted === "function" && !exerciseNamed(project, wanted.name);
    const call = isAction
      ? callIn(wanted as () => unknown)
      : String(typeof wanted === "function" ? wanted.name : wanted);
    const named = wordsInCode(call)
      .flatMap((name) => exerciseNamed(project, name) ?? []);
    for (const each of named) {
      const hindrance = hindranceTo?.(each);
      if (hindrance) return show(hindranceCard(project, each, hindrance, language));
    }

    const tried = (call: string): Card =>
      traced(triedCall(work, call, { answers: answers.map(String) }));
    if (call.includes("(")) return show(tried(call));
    const exercise = exerciseNamed(project, call);
    if (!exercise) return show(unknownCard(project, call, language));
    host.check(work, withThoseCalled(work, exercise), ([checked]) => {
      const failing = failingCall(work, checked, SEEDS.lesson);
      if (failing) return show(traced(failing));
      if (!checked.verdict) {
        return show(feedbackCard(feedbackOf(project, lessonFactsOf(work, checked), language)));
      }
      const first = firstCall(project, exercise, language);
      const other = `${toolName(project, "trace", language)}(${
        exercise.className ? JSON.stringify(first) : `() => ${first}`
      })`;
      show(withParts(tried(first), line(words[language].followAnother(other), QUIET)));
    });
  }

  return (wanted: unknown, answers: readonly unknown[] = []): void => {
    try {
      trace(wanted, answers);
    } catch (error) {
      show(card("waiting", causeOf(error)[language]));
    }
  };
}
