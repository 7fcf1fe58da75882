// Before the class: a project, what its check says, the pupils' page and the subject.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { withHelpUpTo } from "../../../project/help/limit.ts";
import { HELP_LIMITS, type HelpLimit } from "../../../project/spec.ts";
import type { Project } from "../../../project/types.ts";
import type { Language } from "../../../../games/language.ts";
import { subjectPage } from "../../../marking/reports/subject.tsx";
import { disclosureOf, isOpen } from "../../../project/closed.ts";
import { obstaclesTo } from "../../../project/obstacles/mod.ts";
import type { Entry } from "../../../work/files/entries.ts";
import { errorsOf } from "../../../authoring/check.ts";
import type { Finding } from "../../../authoring/findings.ts";
import { contents, embeddedScript, wholeFile } from "../../contents.ts";
import { embeddedProject } from "../../embedded.ts";
import { pupilPageOf } from "../../page_file.ts";
import { download } from "../../theme/mod.tsx";
import { ABOUT_UNLOCK_KEY, newUnlockKey, UNLOCK_KEY, unlockOf } from "../../unlock.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { FileButton } from "../intake/inputs.tsx";
import { projectIn } from "../intake/dropped_project.ts";
import { droppedEntries, sourcesOf } from "../intake/files.ts";
import { lastProject, rememberProject } from "../intake/own_projects.ts";
import { markerOf } from "../intake/taking.ts";
import { Action, printPage } from "../paper.tsx";
import { findingsIn } from "./examined.ts";
import { WORDS } from "./words.ts";
import { useDrop } from "../../theme/drop.ts";

interface Choice {
  /** The id of one of ours, or the name of the teacher's file. */
  readonly name: string;
  readonly isOwn: boolean;
  readonly project?: Project;
  /** Missing until the check is over. */
  readonly findings?: readonly Finding[];
}

function Findings({ all, language }: { all: readonly Finding[]; language: Language }) {
  const text = WORDS[language];
  return all.length === 0 ? null : (
    <ul>
      {all.map((each, index) => (
        <li key={index}>
          <b class={each.isError ? "refusal" : ""}>{each.isError ? text.error : text.warning}</b>
          {" "}
          <code>{each.file}:{each.line}</code> {each[language]}
        </li>
      ))}
    </ul>
  );
}

/** What stops an open project once it is closed here, which its check could not know. */
function closingErrors(project: Project): Finding[] {
  return obstaclesTo(project, true).map((each) => ({ ...each, isError: true }));
}

/** The subject takes its scheme from `current`, if that is a marking of the same project. */
export function Prepare(
  { language, current }: { language: Language; current?: CurrentMarking },
): JSX.Element {
  const text = WORDS[language];
  const [choice, setChoice] = useState<Choice>(), [isExam, setExam] = useState(false);
  const [help, setHelp] = useState<HelpLimit>();
  const latest = useRef<object>();
  async function choose(name: string, isOwn: boolean, load: () => Project | Promise<Project>) {
    const mine = latest.current = {};
    setHelp(undefined); // What was chosen for another project must not open this one.
    const show = (known: Partial<Choice>) =>
      latest.current === mine && setChoice({ name, isOwn, ...known });
    try {
      const project = await load();
      if (isOwn) rememberProject(markerOf(project, true));
      show({ project });
      // Arrow keys pass over projects that are not wanted.
      if (!isOwn) await new Promise((resolve) => setTimeout(resolve, 500));
      if (latest.current === mine) show({ project, findings: await findingsIn(project) });
    } catch (error) {
      show({ findings: errorsOf(error, { file: name, line: 1 }) });
    }
  }
  function take(files: readonly Entry[]): void {
    if (files.length > 0) choose(files[0].path[0], true, () => projectIn(sourcesOf(files)));
  }
  useEffect(() => {
    const own = current?.marker.isOwn ? current.marker : lastProject();
    if (own) choose(own.project.packed.entry || own.project.id, true, () => own.project);
  }, []);
  const isDragging = useDrop(async (transfer) => take(await droppedEntries(transfer)));

  const { findings, project: chosen } = choice ?? {};
  const project = chosen && withHelpUpTo(chosen, isExam ? undefined : help);
  const errors = findings?.filter(({ isError }) => isError).length ?? 0;
  const isClosedHere = project && errors === 0 && isOpen(chosen) && (isExam || !isOpen(project));
  const ofClosing = isClosedHere ? closingErrors(project) : [];
  const isDisabled = !project || errors > 0 || (choice!.isOwn && !findings) ||
    ofClosing.length > 0;
  const isMarked = current && !current.project.isBrief && current.project.id === project?.id &&
    current.marker.isOwn === choice!.isOwn;
  const subject = () =>
    subjectPage(project!, language, isExam, isMarked ? current.record.terms : undefined);
  function save(page: string, ...ends: string[]): void {
    const parts = [project!.fileName[language], ...isExam ? [text.examFile] : [], ...ends];
    download(`${parts.join("-")}.html`, page, "text/html");
  }
  // It is shown only once a page has been written with it.
  const unlockKey = useMemo(newUnlockKey, [chosen]), [shownKey, showKey] = useState<string>();
  async function savePage(): Promise<void> {
    await wholeFile;
    const needed = contents.projects.filter(({ id }) => !isExam && project!.needs?.includes(id));
    const projects = [...needed.map(({ id }) => withHelpUpTo(embeddedProject(id), help)), project!];
    const unlock = isExam ? unlockOf(unlockKey, projects) : undefined;
    save(pupilPageOf(projects, language, unlock, embeddedScript));
    if (unlock) showKey(unlockKey);
  }
  const shared = { language, isDisabled };

  return (
    <div class="prepare slips">
      <section class="slip">
        <h2>{text.project}</h2>
        <fieldset class="options" aria-label={text.project}>
          {contents.projects.map(({ id, title }) => (
            <label key={id}>
              <input
                type="radio"
                name="project"
                value={id}
                checked={choice?.name === id && !choice.isOwn}
                onChange={() => choose(id, false, () => embeddedProject(id))}
              />
              {title[language]}
            </label>
          ))}
        </fieldset>
        <div class={isDragging ? "own-project heed" : "own-project"}>
          <p>{text.own}</p>
          <FileButton id="own" onEntries={take}>{text.choose}</FileButton>
        </div>
      </section>
      <div>
        <section class="slip">
          <h2>{text.check}</h2>
          <p role="status">
            {choice && <b>{project?.title[language] ?? choice.name} ·&nbsp;</b>}
            {findings
              ? text.total(errors, findings.length - errors)
              : choice
              ? text.checking
              : text.chooseFirst}
          </p>
          <Findings all={findings ?? []} language={language} />
          {errors > 0 && <p class="heed">{text.mend}</p>}
        </section>
        <section class="slip">
          <h2>{text.give}</h2>
          <fieldset class="options" aria-label={text.give}>
            {[false, true].map((each) => (
              <label key={each}>
                <input
                  type="radio"
                  name="purpose"
                  value={each ? "exam" : "lesson"}
                  checked={each === isExam}
                  onChange={() => setExam(each)}
                />
                <b>{each ? text.exam : text.lesson}</b>, {each ? text.aboutExam : text.aboutLesson}
              </label>
            ))}
          </fieldset>
          {!isExam && (
            <p>
              <label class="row">
                {text.helpUpTo}
                <select
                  onChange={({ currentTarget }) =>
                    setHelp(HELP_LIMITS[currentTarget.selectedIndex - 1])}
                >
                  {[undefined, ...HELP_LIMITS].map((each, at) => (
                    <option key={at} selected={each === help}>{text.limits[at]}</option>
                  ))}
                </select>
              </label>
            </p>
          )}
          {project && choice!.isOwn && (
            <p
              class={isExam || !isOpen(project) ? "quiet" : "heed"}
              aria-live="polite"
            >
              {disclosureOf(project, isExam)[language]}
            </p>
          )}
          <Findings all={ofClosing} language={language} />
          <Action {...shared} isPrimary run={savePage}>{text.getPage}</Action>
          <div aria-live="polite">
            {isExam && shownKey === unlockKey && (
              <p class="heed unlock-key">
                <b>
                  {UNLOCK_KEY[language]} <code>{unlockKey}</code>
                </b>
                <br />
                {ABOUT_UNLOCK_KEY[language]}
              </p>
            )}
          </div>
          <p class="quiet">{text.aboutPage}</p>
          <div class="row">
            <Action {...shared} run={() => printPage(subject())}>{text.print}</Action>
            <Action {...shared} run={() => save(subject(), text.subjectFile)}>
              {text.getSubject}
            </Action>
          </div>
          {isMarked && <p class="quiet">{text.yourScheme}</p>}
        </section>
      </div>
    </div>
  );
}
