// Decides what is said of one function, and in which words. The views only lay it out.
import type { Language } from "../../../games/language.ts";
import { exerciseName, isNameOf, NOT_WRITTEN } from "../../project/names.ts";
import { declarationOf } from "../../project/source/model.ts";
import type { Tone } from "../../project/spec.ts";
import type { Exercise, Project } from "../../project/types.ts";
import { workWords } from "../../work/files/words.ts";
import type { Unreadable } from "../../work/work.ts";
import { CRASHES } from "../checking/crashes.ts";
import { remarks } from "../checking/remarks.ts";
import type { Cause } from "../diagnosis/cause.ts";
import { syntaxCause } from "../diagnosis/unreadable.ts";
import type { Facts, LessonFacts, MarkingFacts } from "./facts.ts";
import { besideCause, explainMiss, type FailingCall } from "./failing_call.ts";
import { feedbackWords } from "./words.ts";

/** "waiting": it stopped on another function that is still to be written. */
export type State = "unwritten" | "unreadable" | "waiting" | "crashed" | "failed" | "passed";

export interface Reason {
  /** Such as "Line 3:". */
  readonly heading?: string;
  /** That line, as the pupil wrote it. */
  readonly code?: string;
  /** Code stands between backquotes. */
  readonly sentence: string;
  /** For an editor to mark. */
  readonly at?: Pick<Cause, "cell" | "line">;
}

export interface RuleFeedback {
  /** Among the facts' rules, where 0 is the examples. */
  readonly index: number;
  readonly name: string;
  readonly passed: boolean;
  readonly failingCall?: FailingCall;
  readonly remark?: string;
}

/** The fields from `title` on are in the order in which they are shown. */
export interface Feedback {
  readonly name: string;
  readonly state: State;
  readonly tone: Tone;
  readonly title: string;
  readonly syntaxError?: Reason;
  readonly failingCall?: FailingCall;
  readonly cause?: Reason;
  readonly notes: readonly string[];
  readonly rules: readonly RuleFeedback[];
  readonly footnotes: readonly string[];
}

export const MARKS: Readonly<Record<Tone, string>> = {
  good: "✓",
  bad: "✗",
  waiting: "○",
  tip: "→",
};

const MAX_CODE = 200;

type AnyFacts = LessonFacts | MarkingFacts;

const isMarking = (facts: AnyFacts): facts is MarkingFacts => "status" in facts;
const said = (...lines: (string | false | undefined)[]) => lines.filter(Boolean) as string[];
const namesOf = (exercises: readonly Exercise[], language: Language): string =>
  exercises.map((each) => exerciseName(each, language)).join(", ");

export const asSentence = (clause: string): string =>
  clause[0].toUpperCase() + clause.slice(1).replace(/\.?$/, ".");

export function stateOf(facts: AnyFacts): State {
  if (facts.syntaxErrors.length > 0) return "unreadable";
  if (facts.crash) return "crashed";
  if (facts.rules.length === 0) return "unwritten";
  if (isMarking(facts)) return facts.status === "passed" ? "passed" : "failed";
  if (facts.breach) return "failed";
  if (!facts.smallest) return "passed";
  const { error = "" } = facts.smallest.run;
  const metStarter = Object.values(NOT_WRITTEN).some((words) => error.endsWith(words));
  return metStarter && facts.needed.length > 0 ? "waiting" : "failed";
}

/** What stopped the check is no fault of the pupil's. */
const isBlameless = ({ crash }: Facts): boolean => crash === "time" || crash === "fault";

export function toneOf(facts: AnyFacts): Tone {
  const state = stateOf(facts);
  if (state === "waiting" || (state === "crashed" && isBlameless(facts))) return "tip";
  return state === "passed" ? "good" : state === "unwritten" ? "waiting" : "bad";
}

export function reasonOf({ cell, line, code, helper, text }: Cause, language: Language): Reason {
  const words = feedbackWords[language];
  return {
    heading: line === null ? helper && words.within(helper) : words.line(line, helper),
    code: code?.slice(0, MAX_CODE),
    sentence: text[language],
    at: { cell, line },
  };
}

/** A marking names the file and the cell, since the pupil no longer has them on screen. */
function syntaxReason(
  facts: AnyFacts,
  error: Unreadable,
  language: Language,
): Reason {
  const { file, cell, name } = error, cause = syntaxCause(error), words = feedbackWords[language];
  const helper = name && !isNameOf(facts.exercise, name) ? name : undefined;
  const reason = reasonOf({ ...cause, helper }, language);
  if (!isMarking(facts)) return reason;
  const place = said(remarks[language].place(file, cell), !!cause.line && words.onLine(cause.line));
  return { ...reason, heading: words.syntaxError(place.join(", "), name) };
}

/** The diagnoser's, or else the written mistake. A syntax error has a field of its own. */
function causeOf({ cause, mistake, breach }: Facts, language: Language): Reason | undefined {
  if (breach && breach.kind !== cause?.kind) return reasonOf(breach, language);
  if (cause) return cause.kind === "syntax-error" ? undefined : reasonOf(cause, language);
  return mistake && { sentence: mistake[language] };
}

/** A rule that passes beside one that fails can mislead, so crosses are explained then. */
const isMixed = ({ rules }: Facts): boolean =>
  rules.some(({ miss }) => miss) && rules.slice(1).some(({ miss }) => !miss);

function rulesOf({ exercise, rules }: Facts, language: Language): RuleFeedback[] {
  return rules.map(({ name, miss }, index) => ({ index, name: name[language], passed: !miss }))
    .filter(({ index }) => index > 0 || exercise.hasExamples);
}

function headline(project: Project, facts: AnyFacts, language: Language): string {
  const words = feedbackWords[language], { exercise, rules, crash } = facts;
  switch (stateOf(facts)) {
    case "unreadable":
      return workWords[language].outcomes.unreadable;
    case "crashed":
      return CRASHES[crash!][language];
    case "unwritten":
      return words.unwritten;
    case "waiting":
      return words.needs(namesOf(facts.needed, language));
    case "passed":
      if (!project.closedFrom) return words.passed;
      return exercise.hasExamples ? words.examplesPass : words.noExample;
    case "failed": {
      if (facts.breach) return facts.breach.kind === "blank" ? words.hasBlank : words.otherMethod;
      // A closed project has one test, its examples, so there is nothing to count.
      if (project.closedFrom) return words.exampleFails;
      const counted = rules.slice(exercise.hasExamples ? 0 : 1);
      return words.failed(counted.filter(({ miss }) => !miss).length, counted.length);
    }
  }
}

type Details = Partial<Omit<Feedback, "name" | "state" | "title">>;

/** Code that cannot be read is not judged: the pupil mends that first. */
function lessonDetails(project: Project, facts: LessonFacts, language: Language): Details {
  const words = feedbackWords[language], { exercise, borrowed, needed, starter } = facts;
  const lent = borrowed.length > 0 && words.triedWithOurs(namesOf(borrowed, language));
  switch (stateOf(facts)) {
    case "unwritten":
      return facts.breach ? { cause: reasonOf(facts.breach, language) } : {
        notes: said(
          facts.misnamed && asSentence(words.misnamed(facts.misnamed)),
          starter && words.starter[starter],
        ),
      };
    case "crashed":
      return { notes: said(isBlameless(facts) && words.checkAgain) };
    case "passed":
      return project.closedFrom && !exercise.hasExamples
        ? { tone: "tip" }
        : { footnotes: said(lent) };
    case "failed": {
      if (facts.breach) return { cause: reasonOf(facts.breach, language) };
      const call = explainMiss(project, exercise, facts.smallest!, language);
      const cause = causeOf(facts, language);
      return {
        failingCall: besideCause(call, cause?.sentence, language),
        cause,
        notes: said(needed.length > 0 && asSentence(words.needs(namesOf(needed, language)))),
        rules: project.closedFrom ? [] : rulesOf(facts, language),
        footnotes: said(
          isMixed(facts) && words.aboutRules,
          lent,
          facts.restsOnOurs && words.restsOnOurs,
        ),
      };
    }
    default:
      return {};
  }
}

/** All that explains a point, since a sheet must be enough to settle a contested mark. */
function markingDetails(project: Project, facts: MarkingFacts, language: Language): Details {
  const words = feedbackWords[language], remark = remarks[language];
  const { exercise, status, crash, misnamed, undeclared, borrowed, needed, docs, causeLine } =
    facts;
  // Lines count in the code that the report shows, which has no statement above it.
  const state = stateOf(facts), found = causeOf(facts, language);
  const cause = found && causeLine !== undefined
    ? { ...found, heading: words.lineOfListing(causeLine + 1, facts.cause?.helper) }
    : found;
  const rules = status === "passed" ? [] : rulesOf(facts, language).map((rule) => {
    const { miss, unearned } = facts.rules[rule.index];
    const why = unearned && status !== "constant"
      ? words.unearned[unearned]
      : miss?.remark?.[language];
    const call = miss && explainMiss(project, exercise, miss, language, rule.name);
    return {
      ...rule,
      failingCall: call && besideCause(call, cause?.sentence, language),
      remark: why && !cause?.sentence.includes(why) ? why : undefined,
    };
  });
  const notes = said(
    state === "unwritten" &&
      (declarationOf(project, exercise.name).doc.starter === undefined
        ? words.notWritten
        : words.notChanged),
    state === "unreadable" && facts.rules.length > 0 && words.readAnyway,
    misnamed && asSentence(words.misnamed(misnamed)),
    status === "constant" && words.constant,
    crash && asSentence(CRASHES[crash][language]),
    undeclared && remark.undeclared(undeclared),
    borrowed.length > 0 && words.markedWithOurs(namesOf(borrowed, language)),
    facts.restsOnOurs && words.restsOnOurs,
    status === "failed" && needed.length > 0 && words.markedWithTheirs(namesOf(needed, language)),
    docs && words.documentation(
      said(remark.description(docs), docs.wrongVersions > 0 && remark.examples(docs)),
    ),
    ...docs?.examples.map((example) => !example.isRight && remark.wrongExample(example)) ??
      [],
  );
  return { cause, notes, rules, footnotes: said(isMixed(facts) && words.aboutRules) };
}

/** It gives no advice on buttons or calls: how to go on depends on where the pupil works. */
export function feedbackOf(project: Project, facts: AnyFacts, language: Language): Feedback {
  const name = exerciseName(facts.exercise, language), [error] = facts.syntaxErrors;
  return {
    name,
    state: stateOf(facts),
    tone: toneOf(facts),
    title: `${name}${workWords[language].colon} ${headline(project, facts, language)}`,
    syntaxError: error && syntaxReason(facts, error, language),
    notes: [],
    rules: [],
    footnotes: [],
    ...isMarking(facts)
      ? markingDetails(project, facts, language)
      : lessonDetails(project, facts, language),
  };
}
