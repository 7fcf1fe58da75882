// What follows the last step: how far the pupil has come, and handing in.
import type { JSX } from "preact";
import { progressLine } from "../../../feedback/tools/feedback_tools.ts";
import { contents } from "../../contents.ts";
import { addressOf } from "../visit.ts";
import { LessonMap } from "./map.tsx";
import { END } from "./place.ts";
import type { Workspace } from "./workspace.ts";
import { Unanswered } from "./written_answer.tsx";

export function Ending(
  { workspace, onHandIn }: { workspace: Workspace; onHandIn(): void },
): JSX.Element {
  const { project, text, language, done, total } = workspace;
  const following =
    contents.projects[contents.projects.findIndex(({ id }) => id === project.id) + 1];
  const praise = project.closedFrom ? text.examDone : text.allDone;
  return (
    <section id={END} class="ending night" tabIndex={-1}>
      <h2>{done === total ? praise : text.end}</h2>
      <p>{progressLine(project, done, total, language)}</p>
      {project.marksDocs && !project.examOf && <p>{text.docsCount}</p>}
      <Unanswered workspace={workspace} />
      <div class="row">
        <button type="button" class="primary" onClick={onHandIn}>{text.handInLong}</button>
        {done === total && following && (
          <a class="button" href={addressOf("lesson", following.id)}>
            {text.nextLesson(following.title[language])}
          </a>
        )}
      </div>
      <p class="quiet">{text.onlyHereWhy}</p>
      <LessonMap workspace={workspace} />
    </section>
  );
}
