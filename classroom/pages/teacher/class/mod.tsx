// The class: what needs a decision, then the marks, then what to teach again.
import { isWorkshop } from "../../../project/names.ts";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { withRosters } from "../../../marking/intake/plan.ts";
import type { Result } from "../../../marking/marks.ts";
import { keptHandIns } from "../../../marking/record/record.ts";
import { summaryOf } from "../../../marking/reports/class_page.tsx";
import { pageWords } from "../../../marking/reports/page_words.ts";
import { pupilPage } from "../../../marking/reports/pupil_page.tsx";
import { TeachAgain } from "../../../marking/reports/teach_again_view.tsx";
import { words as reportWords } from "../../../marking/reports/words.ts";
import { Dialog } from "../../theme/mod.tsx";
import type { Tab } from "../bar.tsx";
import { Decisions } from "../decisions/mod.tsx";
import type { CurrentMarking } from "../current_marking.ts";
import { FileButton } from "../intake/inputs.tsx";
import type { Intake } from "../intake/use_intake.ts";
import { words } from "../words.ts";
import { Report } from "./report.tsx";
import { Table } from "./table.tsx";
import { RemovedHandIns, Versions } from "./versions.tsx";

function PupilSheet(
  { current, result, onClose }: { current: CurrentMarking; result: Result; onClose(): void },
): JSX.Element {
  const { project, language, results: { scheme } } = current;
  const html = useMemo(() => pupilPage(project, scheme, result, language), [result]);
  return (
    <Dialog class="sheet-dialog" title={result.name} onClose={onClose}>
      <button type="button" class="corner" onClick={onClose}>{words[language].close}</button>
      <Versions current={current} pupil={result.pupil} />
      {/* A bare anchor would lead to this page's own address. */}
      <iframe
        class="pupil-sheet"
        title={result.name}
        sandbox=""
        srcdoc={html.replaceAll('<a href="#', '<a href="about:srcdoc#')}
      />
    </Dialog>
  );
}

function Sheets(
  { current: { record, language, change }, intake }: Omit<Props, "onTab">,
): JSX.Element {
  const text = words[language];
  return (
    <div class="row sheets">
      <label class="chip">
        <span class="quiet">{text.markingName + reportWords[language].colon}</span>
        <input
          class="marking-name"
          name="marking"
          maxLength={80}
          value={record.name}
          onInput={({ currentTarget: { value: name } }) =>
            change((record) => ({ ...record, name }), "name")}
        />
      </label>
      {(["classList", "worksheet"] as const).map((role) => (
        <span class="chip" key={role}>
          <span class="quiet">{text[role] + reportWords[language].colon}</span>
          {record[role]?.path ?? text.none}
          {record[role] && (
            <button
              type="button"
              class="plain"
              aria-label={`${text.remove} ${record[role].path}`}
              onClick={() => change((record) => withRosters(record, { [role]: null }))}
            >
              ×
            </button>
          )}
        </span>
      ))}
      <FileButton id="files" onEntries={intake.take}>{text.addFiles}</FileButton>
      <FileButton id="folder" isFolder onEntries={intake.take}>{text.addFolder}</FileButton>
      <small class="quiet">{text.addHow}</small>
    </div>
  );
}

interface Props {
  readonly current: CurrentMarking;
  readonly intake: Intake;
  onTab(tab: Tab): void;
}

export function ClassView({ current, intake, onTab }: Props): JSX.Element {
  const { project, language, record, results: { results, members, questions, isComplete } } =
    current;
  const marking = intake.marking!, text = words[language], { doneCount, notices } = marking;
  const [shown, show] = useState<string>();
  const result = results.find(({ pupil, page }) => pupil.key === shown || page === shown);
  const again = useMemo(
    () => isComplete && !isWorkshop(project) && <TeachAgain {...{ project, results, language }} />,
    [results],
  );
  const table = useMemo(() => <Table current={current} onOpen={show} />, [results]);
  const changeProject = (): void => intake.ask({ kind: "project", fitting: [] });
  return (
    <>
      <div class="row heading">
        <div class="grow">
          <h1>{project.title[language]}{project.isBrief && ` · ${text.byBrief}`}</h1>
          <span class="summary">
            {text.pupils(members.length - questions.length)}
            {isComplete && ` · ${summaryOf(results, language)}`}
          </span>
        </div>
        <button type="button" class="plain" onClick={intake.close}>{text.newMarking}</button>
        <button type="button" class="plain" onClick={changeProject}>{text.changeProject}</button>
        <button
          type="button"
          class="primary"
          disabled={!isComplete}
          onClick={() => onTab("giveBack")}
        >
          {text.toGiveBack}
        </button>
      </div>
      <Sheets current={current} intake={intake} />
      {!isComplete && (
        <label class="progress">
          {text.progress(doneCount, keptHandIns(record).length)}
          <progress value={doneCount} max={keptHandIns(record).length} />
        </label>
      )}
      <div role="status">
        {notices.length > 0 && (
          <div class="notice row">
            <span class="grow lines">{notices.join("\n")}</span>
            <button type="button" class="plain" onClick={() => marking.tell([])}>
              {text.close}
            </button>
          </div>
        )}
      </div>
      <Decisions current={current} intake={intake} />
      <h2>{pageWords[language].marks}</h2>
      {table}
      <RemovedHandIns current={current} />
      {again && <h2>{reportWords[language].teachAgain}</h2>}
      {marking.phase === "diagnosing" && <p class="quiet">{text.diagnosing}</p>}
      {again && <Report onLink={show}>{again}</Report>}
      {result && <PupilSheet current={current} result={result} onClose={() => show(undefined)} />}
    </>
  );
}
