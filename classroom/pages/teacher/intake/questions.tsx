// What the page asks when it cannot be sure of what it was given.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { foreignText } from "../../../marking/intake/telling.ts";
import type { Marker } from "../../../marking/record/record.ts";
import { contents } from "../../contents.ts";
import { workshopProject } from "../../../project/paint/workshop.ts";
import { embeddedProject } from "../../embedded.ts";
import { Dialog } from "../../theme/mod.tsx";
import { words } from "../words.ts";
import { sourcesOf } from "./files.ts";
import { FileButton } from "./inputs.tsx";
import { ownProjects } from "./own_projects.ts";
import { isOurs } from "./recognising.ts";
import { markerFor, markerOf } from "./taking.ts";
import type { Intake, Question } from "./use_intake.ts";

interface Props {
  readonly intake: Intake;
  readonly language: Language;
}

function WhichProject(
  { intake, language, question: { pile, fitting } }: Props & {
    question: Extract<Question, { kind: "project" }>;
  },
): JSX.Element {
  const text = words[language], own = pile?.projects ?? [];
  const [met, setMet] = useState<Marker[]>([]);
  useEffect(() => void ownProjects().then(setMet), []);
  const unknown = fitting.find((id) =>
    !isOurs(id) && !met.some(({ project }) => project.id === id)
  );
  const current = pile ? undefined : intake.marking?.marker.project;
  const rank = ({ id }: { id: string }): number => [...fitting, id].indexOf(id);
  const why = current
    ? text.changeWarning
    : own.length > 0
    ? text.mayBeProject
    : unknown
    ? text.unknownStamp(unknown)
    : fitting.length > 0
    ? text.severalFit
    : text.noneFits;
  return (
    <>
      <p>{why}</p>
      <div class="choices">
        {own.map((source) => (
          <button
            type="button"
            class="primary"
            key={source.path}
            onClick={() => intake.chooseProject(source)}
          >
            {text.useOwn(source.path)}
          </button>
        ))}
        {own.length > 0 && intake.marking && (
          <button
            type="button"
            onClick={() => intake.accept(true)}
          >
            {text.areWork}
          </button>
        )}
        {met.map((marker) => (
          <button
            type="button"
            key={`own ${marker.project.id}`}
            class={fitting.includes(marker.project.id) ? "primary" : ""}
            onClick={() => intake.chooseProject(marker)}
          >
            {text.useOwn(marker.project.title[language])}
          </button>
        ))}
        {current?.brief && (
          <button
            type="button"
            onClick={() =>
              intake.chooseProject(
                markerFor({ ...intake.marking!.record.project, isBrief: !current.isBrief }),
              )}
          >
            {current.title[language]} · {current.isBrief ? text.byLesson : text.byBrief}
          </button>
        )}
        {[...contents.projects, workshopProject()].toSorted((a, b) => rank(a) - rank(b)).map((
          { id, title },
        ) => (
          <button
            type="button"
            key={id}
            class={fitting.includes(id) && own.length === 0 ? "primary" : ""}
            onClick={() => intake.chooseProject(markerOf(embeddedProject(id), false))}
          >
            {title[language]}
          </button>
        ))}
        {[false, true].map((isFolder) => (
          <FileButton
            key={isFolder}
            isFolder={isFolder}
            onEntries={(entries) => intake.chooseProject(sourcesOf(entries)[0])}
          >
            {isFolder ? text.ownFolder : text.ownFile}
          </FileButton>
        ))}
      </div>
    </>
  );
}

export function Questions({ intake, language }: Props): JSX.Element | null {
  const { question, error } = intake, text = words[language];
  if (error) {
    return (
      <Dialog key="error" title={text.notDone} onClose={intake.dismissError}>
        <p class="lines">{error[language]}</p>
        <button type="button" onClick={intake.dismissError}>{text.close}</button>
      </Dialog>
    );
  }
  if (!question) return null;
  const cancel = (): void => intake.ask(undefined), { kind } = question;
  return (
    <Dialog key={kind} title={text.questions[kind]} onClose={cancel}>
      {kind === "project"
        ? <WhichProject intake={intake} language={language} question={question} />
        : kind === "trust"
        ? <p>{text.trust}</p>
        : (
          <p>
            {foreignText(
              question.foreign,
              intake.marking!.record.name || intake.marking!.marker.project.title[language],
              language,
            )} {text.where}
          </p>
        )}
      <div class="row">
        {kind !== "project" && (
          <button
            type="button"
            class="primary"
            onClick={() => intake.accept(false)}
          >
            {kind === "trust" ? text.open : text.startAnother}
          </button>
        )}
        {kind === "where" && (
          <button type="button" onClick={() => intake.accept(true)}>{text.addAnyway}</button>
        )}
        <button type="button" class="plain" onClick={cancel}>{text.cancel}</button>
      </div>
    </Dialog>
  );
}
