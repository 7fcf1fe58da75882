// Work that comes from elsewhere: a file, or work that has no name. What is in doubt is asked.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { causeOf } from "../../../common/failure.ts";
import { translated } from "../../../common/language.ts";
import type { Project } from "../../project/types.ts";
import { contents } from "../contents.ts";
import { embeddedProject } from "../embedded.ts";
import { Dialog } from "../theme/mod.tsx";
import { cellsIn, digestOfWork, type Lesson, lessonOf, workOf } from "./document/cells.ts";
import { draftFrom, holdsExercises, projectsFor, readFile } from "./document/files.ts";
import type { Paper } from "./exam/locks.ts";
import { changeDraft, type Draft, draftKey, hasWork, readDraft } from "./keeping/drafts.ts";
import { giveTheRest, type NamelessWork } from "./keeping/nameless.ts";
import { setAside } from "./keeping/replaced.ts";
import { addressOf, placeAt, type Visit } from "./visit.ts";
import { words } from "./words.ts";
import { exportsGame, isModule, openGameFile } from "./workshop/files.ts";
import { useDrop } from "../theme/drop.ts";

const VERSIONS = translated({
  here: "Dans ce navigateur",
  line: (name: string, when?: string, count?: number) =>
    `${name} : ${when ? `version du ${when}` : "date inconnue"}` +
    (count === undefined
      ? ""
      : `, ${count} ${count > 1 ? "fonctions écrites" : "fonction écrite"}`),
}, {
  here: "In this browser",
  line: (name, when, count) =>
    `${name}: ${when ? `version of ${when}` : "date unknown"}` +
    (count === undefined ? "" : `, ${count} ${count === 1 ? "function" : "functions"} written`),
});

interface Offer {
  readonly lesson: Lesson;
  readonly draft: Draft;
  readonly pupil: string;
  /** Where it comes from, in words. */
  readonly source: string;
  onTaken?(): void;
}

interface Question {
  readonly title: string;
  readonly text: string;
  /** What helps to choose, a line each. */
  readonly facts?: readonly string[];
  readonly answers: readonly (readonly [label: string, act?: () => void])[];
}

export interface Opening {
  open(files: readonly File[]): void;
  claim(work: NamelessWork): void;
  /** How many times work was taken in. */
  readonly count: number;
  readonly view: JSX.Element;
}

type WithOwner = (project: string, act: (pupil: string) => void) => void;

/** Work waits for a name and, in an exam, for that pupil's paper to be open. */
function useOwner(visit: Visit, openPaper: Paper | undefined): WithOwner {
  const [waiting, setWaiting] = useState<{ project: string; act(pupil: string): void }>();
  useEffect(() => {
    if (!waiting) return;
    const { project, act } = waiting;
    if (openPaper?.project === project) return setWaiting(undefined), act(openPaper.pupil);
    // It must not be left for whoever opens a paper next.
    const giveUp = (): void => {
      const now = placeAt(location.hash);
      if (now.screen !== "lesson" || now.project !== project) setWaiting(undefined);
    };
    addEventListener("hashchange", giveUp);
    return () => removeEventListener("hashchange", giveUp);
  }, [waiting, openPaper?.project]);
  return (project, act) =>
    visit.withPupil((pupil) => {
      if (!contents.isExam) return act(pupil);
      location.hash = addressOf("lesson", project);
      setWaiting({ project, act });
    });
}

export function useOpening(visit: Visit, openPaper: Paper | undefined): Opening {
  const withOwner = useOwner(visit, openPaper);
  const { language } = visit, text = words[language];
  const [question, ask] = useState<Question>();
  const [count, setCount] = useState(0);
  const refuse = (why: string): void =>
    ask({ title: text.cannotOpen, text: why, answers: [[text.close]] });

  function show(lesson: Lesson): void {
    visit.setLanguage(lesson.language);
    setCount((count) => count + 1);
    location.hash = addressOf("lesson", lesson.project.id);
  }

  function describe(name: string, lesson: Lesson, draft: Draft | undefined): string {
    const when = draft?.written &&
      new Date(draft.written).toLocaleString(language, { dateStyle: "long", timeStyle: "short" });
    const count = draft && workOf(lesson, cellsIn(lesson, draft)).functions.size;
    return VERSIONS[language].line(name, when || undefined, count);
  }

  function offer({ lesson, draft, pupil, source, onTaken }: Offer): void {
    const key = draftKey(pupil, lesson.project.id, lesson.language), stored = readDraft(key);
    const isOther = !stored || (hasWork(stored) && digestOfWork(stored) !== digestOfWork(draft));
    function take(): void {
      if (isOther) setAside(key);
      changeDraft(key, ({ hints }) => ({ ...draft, hints: { ...hints, ...draft.hints } }));
      onTaken?.();
      show(lesson);
    }
    if (!isOther) return take();
    ask({
      title: text.replaceTitle,
      text: text.replaceWhy(lesson.project.title[language], source),
      facts: [describe(VERSIONS[language].here, lesson, stored), describe(source, lesson, draft)],
      answers: [[text.keep], [text.replace, take]],
    });
  }

  function claim(work: NamelessWork): void {
    const { project, draft } = work, lesson = lessonOf(embeddedProject(project), work.language);
    withOwner(project, (pupil) => {
      const onTaken = (): void => giveTheRest(work, pupil);
      if (draft) offer({ lesson, draft, pupil, source: text.unnamedWork, onTaken });
      else onTaken(), show(lesson);
    });
  }

  async function open([chosen, ...others]: readonly File[]): Promise<void> {
    if (!chosen) return;
    if (others.length > 0) return refuse(text.oneFile);
    try {
      const file = await readFile(chosen);
      const openInWorkshop = (): void => visit.withPupil((pupil) => openGameFile(file, pupil));
      if (visit.screen === "workshop" && isModule(file)) return openInWorkshop();
      const { projects, doubt } = projectsFor(file), isGame = !contents.isExam && exportsGame(file);
      if (isGame && doubt === "none") return openInWorkshop();
      const openIn = (project: Project): void => {
        const [lesson, draft] = draftFrom(file, project, language);
        withOwner(project.id, (pupil) => {
          const stored = readDraft(draftKey(pupil, project.id, lesson.language));
          if (hasWork(stored) && !holdsExercises(project, file)) {
            return refuse(text.wouldErase(file.name, project.title[language]));
          }
          const dated = { ...draft, written: chosen.lastModified };
          offer({ lesson, draft: dated, pupil, source: file.name });
        });
      };
      if (!doubt && !isGame) return openIn(projects[0]);
      ask({
        title: isGame ? text.lessonOrWorkshop : text.whichLesson,
        text: (doubt ? text.doubts[doubt] : text.holdsGame)(file.name),
        answers: [
          ...isGame ? [[text.workshop, openInWorkshop] as const] : [],
          ...projects.map((each) => [each.title[language], () => openIn(each)] as const),
          [text.cancel],
        ],
      });
    } catch (error) {
      refuse(text.cause(chosen.name, causeOf(error)[language]));
    }
  }

  const isDragging = useDrop(({ files }) => open([...files]));
  const view = (
    <>
      {isDragging && <div class="dropping night">{text.drop}</div>}
      {question && (
        <Dialog
          key={question.title}
          title={question.title}
          onClose={() => ask(undefined)}
        >
          <p>{question.text}</p>
          {question.facts && <ul>{question.facts.map((fact) => <li key={fact}>{fact}</li>)}</ul>}
          <div class="row">
            {question.answers.map(([label, act]) => (
              <button type="button" key={label} onClick={() => (ask(undefined), act?.())}>
                {label}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
  return { open, claim, count, view };
}
