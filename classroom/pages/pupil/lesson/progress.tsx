// How far the pupil has come, and what comes next.
import type { JSX } from "preact";
import { exerciseName } from "../../../project/names.ts";
import type { Exercise } from "../../../project/types.ts";
import { progressLine } from "../../../feedback/tools/feedback_tools.ts";
import { MARKS } from "../../../feedback/views/feedback.ts";
import { contents } from "../../embedded.ts";
import { isShown } from "../document/cells.ts";
import { addressOf } from "../visit.ts";
import type { Workspace } from "./workspace.ts";
import { goTo } from "./parts.tsx";

const inOrder = ({ cells }: Workspace): Exercise[] =>
  cells.flatMap(({ exercise }) => exercise ?? []);

/** As in the sections' headings, which do not count a bonus. */
const numberOf = (workspace: Workspace, exercise: Exercise): string =>
  exercise.bonus
    ? "★"
    : String(inOrder(workspace).filter(({ bonus }) => !bonus).indexOf(exercise) + 1);

export function nextAfter(workspace: Workspace, exercise?: Exercise): Exercise | undefined {
  const all = inOrder(workspace);
  return all.slice(all.indexOf(exercise!) + 1).find((each) => workspace.tones.get(each) !== "good");
}

/** To the heading that leads up to it. With no exercise, to the end of the lesson. */
export function goToExercise({ cells }: Workspace, exercise: Exercise | undefined): void {
  if (!exercise) return goTo("end");
  const shown = cells.filter(isShown),
    index = shown.findIndex((cell) => cell.exercise === exercise);
  const start = shown.slice(0, index).findLast((cell) =>
    cell.exercise || cell.prose?.startsWith("## ")
  );
  goTo((start && !start.exercise ? start : shown[index]).id);
}

/** One square for each exercise. */
export function Steps({ workspace, onGo }: { workspace: Workspace; onGo(): void }): JSX.Element {
  const { text, language, tones, done, total } = workspace;
  return (
    <nav class="steps" aria-label={text.exercises}>
      {inOrder(workspace).map((exercise) => {
        const tone = tones.get(exercise)!, number = numberOf(workspace, exercise);
        const label = `${exercise.bonus ? text.bonus : number}. ${
          exerciseName(exercise, language)
        }, ${text.tones[tone]}`;
        return (
          <button
            type="button"
            key={exercise.name}
            class={tone}
            title={label}
            aria-label={label}
            onClick={() => (onGo(), goToExercise(workspace, exercise))}
          >
            {tone === "good" || tone === "bad" ? MARKS[tone] : number}
          </button>
        );
      })}
      <span class="count">{done}/{total}</span>
    </nav>
  );
}

export function Ending(
  { workspace, onHandIn }: { workspace: Workspace; onHandIn(): void },
): JSX.Element {
  const { project, text, language, tones, done, total } = workspace;
  const following =
    contents.projects[contents.projects.findIndex(({ id }) => id === project.id) + 1];
  const praise = project.closedFrom ? text.examDone : text.allDone;
  return (
    <section id="end" class="ending night" tabIndex={-1}>
      <h2>{done === total ? praise : text.end}</h2>
      <p>{progressLine(project, done, total, language)}</p>
      <ul>
        {inOrder(workspace).map((exercise) => (
          <li key={exercise.name} class={tones.get(exercise)}>
            <button type="button" class="plain" onClick={() => goToExercise(workspace, exercise)}>
              <span role="img" aria-label={text.tones[tones.get(exercise)!]}>
                {MARKS[tones.get(exercise)!]}
              </span>
              <span>{numberOf(workspace, exercise)}</span>
              <code>{exerciseName(exercise, language)}</code>
            </button>
          </li>
        ))}
      </ul>
      <p class="quiet">{text.onlyHereWhy}</p>
      <div class="row">
        <button type="button" class="primary" onClick={onHandIn}>{text.handInLong}</button>
        {done === total && following && (
          <a class="button" href={addressOf("lesson", following.id)}>
            {text.nextLesson(following.title[language])}
          </a>
        )}
      </div>
    </section>
  );
}
