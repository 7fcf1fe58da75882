// What to teach again, as a card for each function.
import type { JSX } from "preact";
import { feedbackOf } from "../../feedback/views/feedback.ts";
import { Sentence } from "../../feedback/views/sentence.tsx";
import { FailingCallView, ReasonView } from "../../feedback/views/view.tsx";
import { exerciseName } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import type { FunctionReport } from "../assessment.ts";
import type { Result } from "../marks.ts";
import { breakable } from "./html.tsx";
import { pageWords } from "./page_words.ts";
import { difficultiesIn, type MistakeGroup, sharedCause } from "./teach_again.ts";
import { words } from "./words.ts";

/** Past this many groups, the mistakes that one pupil alone made are folded away. */
const GROUPS_SHOWN = 3;

/** The part of one pupil's feedback that holds for the whole group. */
function sharedPart(project: Project, report: FunctionReport, language: Language): JSX.Element {
  if (report.status === "unreadable") return <p>{pageWords[language].syntaxErrors}</p>;
  const facts = { ...report, cause: sharedCause(report), syntaxErrors: [], misnamed: undefined };
  const { state, cause, notes, rules } = feedbackOf(project, facts, language);
  if (cause) return <ReasonView {...cause} />;
  if (state !== "failed" || report.status === "constant") return <p>{notes[0]}</p>;
  // With no known mistake, the smallest failing call says what these pupils share.
  const lost = rules.filter(({ passed }) => !passed),
    failed = lost.find(({ index }) => index > 0) ?? lost[0];
  if (!failed) {
    return (
      <p>
        <Sentence text={rules.find(({ remark }) => remark)?.remark ?? ""} />
      </p>
    );
  }
  return (
    <>
      <p>{words[language].failsRule(failed.name)}</p>
      <FailingCallView rows={failed.failingCall!.rows} pictures={[]} />
    </>
  );
}

export function TeachAgain(
  { project, results, language }: {
    project: Project;
    results: readonly Result[];
    language: Language;
  },
): JSX.Element {
  const text = pageWords[language];
  const difficulties = difficultiesIn(results);
  if (difficulties.length === 0) return <p>{words[language].nothingToTeach}</p>;
  const pages = new Map(results.map(({ name, page }) => [name, page]));
  const graded = results.filter(({ lines }) => lines.length > 0).length;
  const groupView = ({ pupils, report }: MistakeGroup): JSX.Element => (
    <div class="group">
      <b>{pupils.length}</b>
      <div>
        {pupils.length > 1 && sharedCause(report) && (
          <p class="quiet">{text.forInstance(pupils[0])}</p>
        )}
        {sharedPart(project, report, language)}
        <p class="quiet">
          {pupils.map((name, index) => [
            index > 0 && ", ",
            <a key={name} href={`${pages.get(name)}#${report.exercise.name}`}>{name}</a>,
          ])}
        </p>
      </div>
    </div>
  );
  const cards = difficulties.map(({ exercise, pupilCount, groups }) => {
    const rare = groups.slice(GROUPS_SHOWN).filter(({ pupils }) => pupils.length === 1);
    const folded = rare.length > 1 ? rare : [];
    return (
      <section key={exercise.name}>
        <h3>
          <code>{breakable(exerciseName(exercise, language))}</code>
          <span>{text.outOfPupils(pupilCount, graded)}</span>
        </h3>
        {groups.filter((group) => !folded.includes(group)).map(groupView)}
        {folded.length > 0 && (
          <details>
            <summary>{text.otherMistakes(folded.length)}</summary>
            {folded.map(groupView)}
          </details>
        )}
      </section>
    );
  });
  return <div class="again">{cards}</div>;
}
