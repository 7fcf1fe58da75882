// Whose each function is, and what the game has just asked of it.
import type { JSX } from "preact";
import { exerciseNamed } from "../../../project/names.ts";
import type { Exercise } from "../../../project/types.ts";
import type { Work } from "../../../work/work.ts";
import type { Language } from "../../../../games/language.ts";
import { WORDS } from "../words.ts";
import type { Calls } from "./use_live.ts";
import { nameInWork } from "../../../feedback/live.ts";

interface Props {
  readonly work: Work;
  readonly calls: Calls;
  readonly language: Language;
}

export function Functions({ work, calls, language }: Props): JSX.Element {
  const words = WORDS[language], { project, functions, syntaxErrors } = work;
  const nameOf = (exercise: Exercise): string => nameInWork(work, exercise);
  const played = project.exercises.filter(({ talks }) => !talks);
  const talking = project.exercises.filter(({ talks }) => talks);
  const isTheirs = ({ name }: Exercise): boolean => functions.has(name);
  const count = played.filter(isTheirs).length;

  function row(exercise: Exercise): JSX.Element {
    const call = calls[exercise.name];
    const isBroken = !isTheirs(exercise) &&
      syntaxErrors.some(({ name }) => name && exerciseNamed(project, name) === exercise);
    return (
      <li key={exercise.name} class={isTheirs(exercise) ? "theirs" : "ours"}>
        {call && <span class="live-light" key={call.pulse} />}
        <span class="live-author">{isTheirs(exercise) ? words.you : "Récré"}</span>
        <code class="live-name">{nameOf(exercise)}</code>
        {isBroken ? <span class="live-idle broken">{words.unreadable}</span> : call
          ? (
            <>
              <code class="live-args" title={call.args}>({call.args})</code>
              <code class="live-result" title={call.result}>→ {call.result}</code>
            </>
          )
          : <span class="live-idle">{words.notCalled}</span>}
      </li>
    );
  }

  return (
    <div class="live-functions" tabIndex={0} role="group" aria-label={words.functions}>
      <p class="live-share">
        <span class="live-meter" aria-hidden>
          {played.map(({ name }, index) => <i key={name} class={index < count ? "on" : ""} />)}
        </span>
        {words.share(count, played.length)}
      </p>
      <ul>{played.map(row)}</ul>
      {talking.length > 0 && (
        <p class="quiet live-aside">{words.talking(talking.map(nameOf).join(", "))}</p>
      )}
    </div>
  );
}
