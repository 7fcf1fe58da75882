// What a check says, in a notebook and in the page alike.
import type { Checked } from "../checking/check_work.ts";
import { explainMiss, explanationHtml, explanationText } from "../checking/feedback.ts";
import { remarks } from "../checking/remarks.ts";
import { benchFor, ruleBrokenBy, SEEDS } from "../checking/trials.ts";
import type { Verdict } from "../checking/verdict.ts";
import type { Cause } from "../diagnosis/cause.ts";
import { causeHtml, causeLines } from "../diagnosis/shown.ts";
import { exerciseName } from "../../project/names.ts";
import { NOT_WRITTEN } from "../../project/source/model.ts";
import type { Tone } from "../../project/spec.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import { line, markedLine, type Part } from "./cards.ts";
import { checkWords } from "./check_words.ts";
import { words } from "./words.ts";

export const QUIET = "opacity:0.75";

export type Card = [tone: Tone, title: string, parts: Part[]];

export function causePart(cause: Cause, language: Language): Part {
  return { text: causeLines(cause, language).join("\n"), html: causeHtml(cause, language) };
}

/** The other exercises to write or mend first, where nothing is lent. */
export function needsOf({ needed }: Checked, language: Language): string | undefined {
  const names = needed.map((each) => exerciseName(each, language)).join(", ");
  return names ? checkWords[language].needs(names) : undefined;
}

/** It stopped on a function that is still to be written, so nothing is known of it yet. */
export function isWaiting({ needed, verdict }: Checked): boolean {
  const error = verdict?.smallest?.run.error ?? "";
  return needed.length > 0 && Object.values(NOT_WRITTEN).some((words) => error.endsWith(words));
}

/** A closed project has one test, its examples, so there is nothing to count. */
export function failureOf(project: Project, { rules }: Verdict, language: Language): string {
  const kept = rules.filter(({ misses }) => misses.length === 0);
  return project.closedFrom
    ? checkWords[language].exampleFails
    : remarks[language].failed(kept.length, rules.length);
}

/** It ends with no advice: how to go on depends on where the pupil works. */
export function verdictCard(
  project: Project,
  checked: Checked,
  language: Language,
  cause?: Cause,
): Card {
  const { exercise, verdict, crash, borrowed } = checked;
  const remark = remarks[language];
  const heading = `${exerciseName(exercise, language)}${language === "fr" ? " :" : ":"}`;
  if (crash) return ["bad", `${heading} ${checkWords[language].crashes[crash]}`, []];
  if (!verdict) return ["waiting", `${heading} ${remark.unwritten}`, []];
  const { passed, rules, smallest, mistake } = verdict;
  const lent = borrowed.map((each) => exerciseName(each, language)).join(", ");
  const borrowing = lent ? [line(remark.borrowed(lent), QUIET)] : [];
  if (passed) {
    if (!project.closedFrom) return ["good", `${heading} ${remark.passed}`, borrowing];
    return exercise.hasExamples
      ? ["good", `${heading} ${remark.examplesPass}`, []]
      : ["tip", `${heading} ${checkWords[language].noExample}`, []];
  }
  const needs = needsOf(checked, language);
  if (needs && isWaiting(checked)) return ["tip", `${heading} ${needs}`, []];
  const explanation = explainMiss(project, exercise, smallest!, language);
  const kept = rules.filter(({ misses }) => misses.length === 0);
  return ["bad", `${heading} ${failureOf(project, verdict, language)}`, [
    { text: explanationText(explanation), html: explanationHtml(explanation) },
    ...cause
      ? [causePart(cause, language)]
      : mistake
      ? [line(mistake[language], "font-weight:600;margin:10px 0")]
      : [],
    ...needs ? [line(needs[0].toUpperCase() + needs.slice(1), "font-weight:600")] : [],
    ...(project.closedFrom ? [] : rules)
      .map((rule) => markedLine(kept.includes(rule) ? "good" : "bad", rule.name[language])),
    ...kept.some((rule) => rule !== rules[0]) ? [line(remark.aboutRules, QUIET)] : [],
    ...borrowing,
  ]];
}

export function progressLine(
  project: Project,
  done: number,
  total: number,
  language: Language,
): string {
  return words[language][project.closedFrom ? "examplesProgress" : "progress"](done, total);
}

/** Nothing, for a function that the pupil has not begun to document. */
function docLines(project: Project, { exercise, docs }: Checked, language: Language): Part[] {
  if (!docs || (!docs.hasDescription && docs.examples.length === 0)) return [];
  const remark = remarks[language];
  const wrong = docs.examples.filter(({ isRight }) => !isRight);
  const isDone = docs.hasDescription && !docs.doubtful && docs.caught === docs.wrongVersions &&
    wrong.length === 0 && (!project.closedFrom || docs.examples.length > 0);
  const { wrongExample } = project.closedFrom ? checkWords[language] : remark;
  const notes = [
    exerciseName(exercise, language),
    remark.description(docs),
    ...(docs.wrongVersions > 0 || project.closedFrom ? [remark.examples(docs)] : []),
  ];
  const lead = docs.uncaught &&
    ruleBrokenBy(benchFor(project, exercise, SEEDS.lesson), docs.uncaught);
  return [
    markedLine(isDone ? "good" : "bad", notes.join(" · ")),
    ...(lead ? [line(remark.lead(lead[language]), `margin-left:2em;${QUIET}`)] : []),
    ...wrong.map((example) => line(`${wrongExample} ${example.text}`, "margin-left:2em")),
  ];
}

export function docsCard(project: Project, all: readonly Checked[], language: Language): Card {
  const { documentation, noFunction } = checkWords[language];
  const written = all.filter(({ docs }) => docs);
  const lines = written.map((checked) => docLines(project, checked, language));
  const untouched = written.filter((_, index) => lines[index].length === 0)
    .map(({ exercise }) => exerciseName(exercise, language)).join(", ");
  const parts = lines.flat();
  if (untouched) parts.push(markedLine("waiting", words[language].undocumented(untouched)));
  if (parts.length === 0) return ["tip", documentation, [line(noFunction)]];
  if (project.closedFrom) parts.push(line(checkWords[language].triedAtMarking, QUIET));
  return ["tip", documentation, parts];
}
