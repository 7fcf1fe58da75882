// Work that comes from elsewhere: a file that is chosen or dropped. What is in doubt is asked.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { causeOf } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import { Dialog } from "../theme/mod.tsx";
import { digestOfWork, type Lesson } from "./document/cells.ts";
import { draftFrom, holdsExercises, projectsFor, readFile } from "./document/files.ts";
import { changeDraft, type Draft, draftKey, hasWork, readDraft } from "./keeping/drafts.ts";
import { setAside } from "./keeping/replaced.ts";
import { addressOf, type Visit } from "./visit.ts";
import { words } from "./words.ts";

export interface Offer {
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
  readonly answers: readonly (readonly [label: string, act?: () => void])[];
}

interface Opening {
  open(files: readonly File[]): void;
  offer(offer: Offer): void;
  /** How many times work was taken in. */
  readonly count: number;
  readonly view: JSX.Element;
}

/** Gives whether a file is being dragged over the page. */
function useDrop(onFiles: (files: File[]) => void): boolean {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // An editor would paste the file, and the browser would leave the page for it.
      event.preventDefault(), event.stopPropagation();
      if (event.type === "dragenter") setDepth((depth) => depth + 1);
      if (event.type === "dragleave") setDepth((depth) => Math.max(0, depth - 1));
      if (event.type === "drop") setDepth(0), onFiles([...event.dataTransfer.files]);
    }
    const types = ["dragenter", "dragover", "dragleave", "drop"] as const;
    types.forEach((type) => addEventListener(type, follow, true));
    return () => types.forEach((type) => removeEventListener(type, follow, true));
  });
  return depth > 0;
}

export function useOpening(visit: Visit): Opening {
  const { language } = visit, text = words[language];
  const [question, ask] = useState<Question>();
  const [count, setCount] = useState(0);
  const refuse = (why: string): void =>
    ask({ title: text.cannotOpen, text: why, answers: [[text.close]] });

  function offer({ lesson, draft, pupil, source, onTaken }: Offer): void {
    const key = draftKey(pupil, lesson.project.id, lesson.language), stored = readDraft(key);
    const isOther = !stored || (hasWork(stored) && digestOfWork(stored) !== digestOfWork(draft));
    function take(): void {
      if (isOther) setAside(key);
      changeDraft(key, ({ hints }) => ({ ...draft, hints: { ...hints, ...draft.hints } }));
      onTaken?.();
      visit.setPupil(pupil);
      visit.setLanguage(lesson.language);
      setCount((count) => count + 1);
      location.hash = addressOf("lesson", lesson.project.id);
    }
    if (!isOther) return take();
    ask({
      title: text.replaceTitle,
      text: text.replaceWhy(lesson.project.title[language], source),
      answers: [[text.keep], [text.replace, take]],
    });
  }

  async function open([chosen, ...others]: readonly File[]): Promise<void> {
    if (!chosen) return;
    if (others.length > 0) return refuse(text.oneFile);
    try {
      const file = await readFile(chosen), { projects, doubt } = projectsFor(file);
      const openIn = (project: Project): void => {
        const [lesson, draft] = draftFrom(file, project, language);
        const pupil = visit.pupil ?? "";
        const stored = readDraft(draftKey(pupil, project.id, lesson.language));
        if (hasWork(stored) && !holdsExercises(project, file)) {
          return refuse(text.wouldErase(file.name, project.title[language]));
        }
        offer({ lesson, draft, pupil, source: file.name });
      };
      if (!doubt) return openIn(projects[0]);
      ask({
        title: text.whichLesson,
        text: text.doubts[doubt](file.name),
        answers: [
          ...projects.map((each) => [each.title[language], () => openIn(each)] as const),
          [text.cancel],
        ],
      });
    } catch (error) {
      refuse(text.cause(chosen.name, causeOf(error)[language]));
    }
  }

  const isDragging = useDrop(open);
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
  return { open, offer, count, view };
}
