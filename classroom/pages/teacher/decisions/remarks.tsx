// What is worth a look, and changes no mark by itself.
import { digest } from "../../../digest.ts";
import { withPair } from "../../../marking/class/answers.ts";
import { correctionAlerts } from "../../../marking/class_alerts.ts";
import { doubtfulDescriptions, filesInConflict, solutionsSeen } from "../../../marking/flags.ts";
import type { Likeness } from "../../../marking/likeness/likenesses.ts";
import { projectAlerts } from "../../../marking/project_alerts.ts";
import { worksheetAlerts } from "../../../marking/moodle_alerts.ts";
import { feedbackWords } from "../../../feedback/views/words.ts";
import { headline, SideBySide } from "../../../marking/reports/likeness_view.tsx";
import { pageWords } from "../../../marking/reports/page_words.ts";
import { words as reportWords } from "../../../marking/reports/words.ts";
import type { Desk } from "../desk.ts";
import { markerFor } from "../intake/taking.ts";
import type { Intake } from "../intake/use_intake.ts";
import { type Decision, Folded } from "./decision.tsx";
import { words } from "./words.ts";

const remark = ({ language }: Desk) => (title: string): Decision => (
  { id: digest(title), title, leave: words[language].seen }
);

/** What may make all the marks wrong. */
export function projectRemarks(desk: Desk, intake: Intake): Decision[] {
  const { project, record, language, results: { results } } = desk, text = words[language];
  const earlier = { project: record.project.id, fingerprint: record.project.fingerprint };
  const graded = results.filter(({ lines }) => lines.length > 0);
  const briefs = project.isBrief ? [] : project.brief?.().map(({ name }) => name) ?? [];
  const isWritten = (line: (typeof graded)[number]["lines"][number]): boolean =>
    line.report.status !== "unwritten" && !briefs.includes(line.report.exercise.name);
  const mayBeBrief = briefs.length > 0 && briefs.length < project.exercises.length &&
    graded.length > 0 && !graded.some(({ lines }) => lines.some(isWritten));
  const useBrief = (): void =>
    intake.chooseProject(markerFor({ ...record.project, isBrief: true }));
  const button = (label: string, act: () => void) => () => (
    <button type="button" onClick={act}>{label}</button>
  );
  return [
    ...projectAlerts(project, results, earlier, language).map(remark(desk)),
    ...mayBeBrief
      ? [{ ...remark(desk)(text.maybeBrief), actions: button(text.useBrief, useBrief) }]
      : [],
    ...Object.values(record.assessments).some(({ isFinal }) => !isFinal)
      ? [{ ...remark(desk)(text.cutShort), actions: button(text.retry, intake.marking!.retry) }]
      : [],
  ];
}

export function pupilRemarks(desk: Desk): Decision[] {
  const { language, results: { results } } = desk,
    told = reportWords[language];
  return [
    ...worksheetAlerts(desk.results),
    ...results.flatMap(({ name, lines }) =>
      [
        ...lines.flatMap(({ report: { misnamed } }) =>
          misnamed ? feedbackWords[language].misnamed(misnamed) : []
        ),
        ...doubtfulDescriptions(lines, language),
        ...solutionsSeen(lines, language),
        ...filesInConflict(lines).map((files) => told.twoFiles(...files)),
      ].map((alert) => `${name}${told.colon} ${alert}`)
    ),
    ...correctionAlerts(desk.results, words[language].toShare),
  ].map(remark(desk));
}

export function alikeWork(desk: Desk, likenesses: readonly Likeness[]): Decision[] {
  const { project, language } = desk, text = words[language];
  return likenesses.map((likeness) => {
    const { kind, pupils } = likeness;
    const keys = desk.results.members.filter(({ name }) => pupils.includes(name))
      .map(({ key }) => key);
    const content = () => <SideBySide {...{ project, likeness, language }} />;
    return {
      id: `alike ${kind} ${digest(keys.join())}`,
      title: headline(likeness, language),
      leave: text.seen,
      detail: () => <Folded label={pageWords[language].compare} content={content} />,
      actions: () =>
        kind === "pupils" && keys.length <= 3 && (
          <button
            type="button"
            onClick={() => desk.change((record) => withPair(record, keys))}
          >
            {text.arePair}
          </button>
        ),
    };
  });
}
