// The ways through a lesson: a square for each exercise, the map of its classes, back and on.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { exerciseName } from "../../../project/names.ts";
import { MARKS } from "../../../feedback/views/feedback.ts";
import type { Step } from "../document/steps.ts";
import type { Workspace } from "./workspace.ts";

interface Props {
  readonly workspace: Workspace;
  /** Called when a step is chosen. */
  onGo?(): void;
}

/** As in the sections' headings, which do not count a bonus. */
function numberOf({ steps }: Workspace, step: Step): string {
  if (step.exercise!.bonus) return "★";
  return String(steps.filter(({ exercise }) => exercise && !exercise.bonus).indexOf(step) + 1);
}

/** One past the last step is the end. */
export function titleAt({ steps, text, language }: Workspace, index: number): string {
  if (index >= steps.length) return text.summary;
  const { title, exercise } = steps[index];
  return title ?? (exercise ? exerciseName(exercise, language) : index ? text.more : text.opening);
}

const sessionsOf = (steps: readonly Step[]): [number, Step[]][] => [
  ...Map.groupBy(steps, ({ session }) => session),
];

export function Squares({ workspace, onGo }: Props): JSX.Element {
  const { text, language, tones, done, total, steps, place } = workspace;
  // A phone has no room for them all.
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    row.current!.querySelector("[aria-current=step]")
      ?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [place.index]);
  function square(step: Step): JSX.Element {
    const exercise = step.exercise!, tone = tones.get(exercise)!, index = steps.indexOf(step);
    const number = numberOf(workspace, step);
    const label = `${exercise.bonus ? text.bonus : number}. ${exerciseName(exercise, language)}, ${
      text.tones[tone]
    }`;
    return (
      <button
        type="button"
        key={index}
        class={tone}
        title={label}
        aria-label={label}
        aria-current={!place.isWhole && index === place.index && "step"}
        onClick={() => (onGo?.(), place.show(index))}
      >
        {tone === "good" || tone === "bad" ? MARKS[tone] : number}
      </button>
    );
  }
  return (
    <nav ref={row} class="steps" aria-label={text.exercises}>
      {sessionsOf(steps.filter(({ exercise }) => exercise)).map(([session, its]) => (
        <span key={session} class="session">{its.map(square)}</span>
      ))}
      <span class="count">{done}/{total}</span>
    </nav>
  );
}

export function LessonMap({ workspace, onGo }: Props): JSX.Element {
  const { text, language, tones, steps, place } = workspace, sessions = sessionsOf(steps);
  function row(step: Step): JSX.Element {
    const { exercise } = step, index = steps.indexOf(step), tone = exercise && tones.get(exercise)!;
    const name = exercise && exerciseName(exercise, language);
    const isCurrent = !place.isWhole && index === place.index;
    return (
      <li key={index} class={tone}>
        <button
          type="button"
          class="plain"
          aria-current={isCurrent && "step"}
          autofocus={isCurrent && !!onGo}
          onClick={() => (onGo?.(), place.show(index))}
        >
          {tone
            ? <span class="mark" role="img" aria-label={text.tones[tone]}>{MARKS[tone]}</span>
            : <span class="mark" aria-hidden="true">·</span>}
          <span>
            {titleAt(workspace, index)}
            {name && !titleAt(workspace, index).endsWith(name) && <code>{name}</code>}
          </span>
        </button>
      </li>
    );
  }
  return (
    <div class="map">
      {sessions.map(([session, its]) => (
        <section key={session}>
          {sessions.length > 1 && <h3>{text.session(session)}</h3>}
          <ol>{its.map(row)}</ol>
        </section>
      ))}
    </div>
  );
}

export function BackAndOn({ workspace, onGo }: Props): JSX.Element {
  const { text, steps, tones, place: { index, show } } = workspace,
    { exercise } = steps[index] ?? {};
  const isDone = !exercise || tones.get(exercise) === "good";
  return (
    <nav class="back-and-on" aria-label={text.steps}>
      {index > 0 && (
        <button type="button" class="previous" onClick={() => (onGo?.(), show(index - 1))}>
          ← {text.previous}
          <span class="unseen">{`, ${titleAt(workspace, index - 1)}`}</span>
        </button>
      )}
      {index < steps.length && (
        <button
          type="button"
          class={isDone ? "next primary" : "next"}
          onClick={() => (onGo?.(), show(index + 1))}
        >
          {text.following}
          <span class="where-to">{` · ${titleAt(workspace, index + 1)}`}</span> →
        </button>
      )}
    </nav>
  );
}
