// From the marks to Moodle, a markbook and paper. The files are those that the command writes.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { zipOf } from "../../../zip.ts";
import { type Outputs, outputsOf, withFeedback } from "../../../marking/record/outputs.ts";
import { FILES } from "../../../marking/record/sheets.ts";
import { unmarkedAlerts } from "../../../marking/alerts/answers.ts";
import { uploadAlerts } from "../../../marking/alerts/moodle.ts";
import { pageWords } from "../../../marking/reports/page_words.ts";
import { sheetsPage } from "../../../marking/reports/pupil_page.tsx";
import { fillWorksheet } from "../../../marking/sheets/moodle.ts";
import { download } from "../../theme/mod.tsx";
import { type CurrentMarking, downloadName } from "../current_marking.ts";
import { Action, printPage } from "../paper.tsx";
import { Markbook } from "./markbook.tsx";
import { SheetInput } from "./sheet_input.tsx";
import { WORDS } from "./words.ts";
import { withAllComments } from "../../../marking/reports/words.ts";

export function GiveBack({ current }: { current: CurrentMarking }): JSX.Element {
  const { language, project, marker, record } = current;
  const { results, scheme, isComplete, worksheet, questions } = current.results;
  const text = WORDS[language], steps = pageWords[language];
  const [isShort, setShort] = useState(true);
  const made = useMemo((): { outputs?: Promise<Outputs> } => ({}), [record]);
  const files = async () => (await (made.outputs ??= outputsOf(marker, record))).files;
  const save = (name: string, bytes: Uint8Array) =>
    download(downloadName(record, name), new Uint8Array(bytes));
  const shared = { language, isDisabled: !isComplete };
  const fileButton = (name: string, label: string): JSX.Element => (
    <Action
      {...shared}
      isPrimary
      run={async () => save(name, (await files()).get(name)!)}
    >
      {label}
    </Action>
  );

  const printed = results.filter(({ assessment, mark, comment }) =>
    assessment || comment || mark !== undefined
  );
  const absent = results.filter((each) => !printed.includes(each)).map(({ name }) => name);
  const print = () => printPage(sheetsPage(project, scheme, printed, record.language, isShort));
  async function saveSheets(): Promise<void> {
    const pages = [...await files()].filter(([path]) => path.endsWith(".html"));
    save(`${project.fileName[language]}.zip`, await zipOf(new Map(pages)));
  }

  const outdated = results.filter((each) => each.outdated.length > 0).map(({ name }) => name);
  const hasFeedback = withFeedback(current.results).length > 0;
  const filled = worksheet &&
    fillWorksheet(worksheet, withAllComments(results, language), scheme.scale);
  const alerts = filled ? uploadAlerts(worksheet, filled, language) : [];
  return (
    <div class="give-back">
      {!isComplete && <p class="heed" role="status">{text.waiting}</p>}
      {questions.length > 0 && <p class="heed">{text.questions(questions.length)}</p>}
      {outdated.length > 0 && <p class="heed">{text.outdated(outdated.join(", "))}</p>}
      {unmarkedAlerts(current.results).map(({ text }) => <p key={text} class="heed">{text}</p>)}
      <div class="slips">
        <div>
          <section class="slip">
            <h2>{text.moodle}</h2>
            <ol>
              <li>
                {alerts.map(({ text }) => <p key={text} class="heed">{text}</p>)}
                {worksheet
                  ? (
                    <>
                      {fileButton(FILES.worksheet, text.getWorksheet)}
                      <p>{steps.uploadWorksheet(downloadName(record, FILES.worksheet))}</p>
                    </>
                  )
                  : <SheetInput current={current} kind="worksheet" label={text.giveWorksheet} />}
              </li>
              <li>
                {hasFeedback && fileButton(FILES.feedback, text.getFeedback)}
                <p>
                  {hasFeedback
                    ? steps.uploadFeedback(downloadName(record, FILES.feedback))
                    : text.noFeedback}
                </p>
              </li>
            </ol>
          </section>
          <section class="slip">
            <h2>{text.sheets}</h2>
            <p>{text.aboutSheets} {absent.length > 0 && text.noSheet(absent.join(", "))}</p>
            <p>
              <label>
                <input type="checkbox" checked={isShort} onChange={() => setShort(!isShort)} />{" "}
                {text.short}
              </label>
            </p>
            <div class="row">
              <Action {...shared} isPrimary run={print}>{text.print(printed.length)}</Action>
              <Action {...shared} run={saveSheets}>{text.getSheets}</Action>
            </div>
          </section>
          <section class="slip">
            <h2>{text.spreadsheet}</h2>
            <p>{text.aboutSpreadsheet}</p>
            {fileButton(FILES.grades, text.getSpreadsheet)}
          </section>
        </div>
        <Markbook current={current} />
      </div>
    </div>
  );
}
