// A step of the lesson: its text and, beside it or below, its exercise.
import type { JSX } from "preact";
import { Adding, Cells } from "./document.tsx";
import { LessonMap, titleAt } from "./map.tsx";
import { stepId } from "./place.ts";
import type { Workspace } from "./workspace.ts";

export function StepView(
  { workspace, index }: { workspace: Workspace; index: number },
): JSX.Element {
  const { steps, text, place } = workspace, { lead, task, session } = steps[index];
  const hasSessions = steps.at(-1)!.session > 1;
  // A heading alone does not need a pane, and a game that the pupil draws takes it.
  const isPair = task.length > 0 && !workspace.project.game &&
    lead.some(({ prose }) => !/^#.*$/.test(prose ?? ""));
  return (
    <section
      id={stepId(index)}
      class={isPair ? "step pair" : "step"}
      aria-label={titleAt(workspace, index)}
      tabIndex={-1}
    >
      {lead.length > 0 && (
        // A pane that scrolls must be within the keyboard's reach.
        <div class="lead" tabIndex={isPair && !place.isWhole ? 0 : undefined}>
          <div class="document">
            {index > 0 && hasSessions && <p class="session-name quiet">{text.session(session)}</p>}
            <Cells workspace={workspace} cells={lead} />
            {index > 0 && task.length === 0 && lead.at(-1)!.role === "text" && (
              <Adding workspace={workspace} cell={lead.at(-1)!} />
            )}
            {index === 0 && !isPair && <LessonMap workspace={workspace} />}
          </div>
        </div>
      )}
      {task.length > 0 && (
        <div class="task">
          <div class="document">
            <Cells workspace={workspace} cells={task} />
          </div>
        </div>
      )}
    </section>
  );
}
