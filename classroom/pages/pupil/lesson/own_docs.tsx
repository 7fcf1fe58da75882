// Where a pupil documents a function, in a project that marks that. It goes into the doc comment.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { docsCard } from "../../../feedback/tools/docs_card.ts";
import { type Card, CardView } from "../../../feedback/views/cards.tsx";
import type { Exercise } from "../../../project/types.ts";
import { CodeEditor } from "../../editor/mod.tsx";
import type { OwnDocs } from "../document/comment.ts";
import { type CellProps, InView } from "./parts.tsx";

interface Props extends CellProps {
  readonly exercise: Exercise;
  readonly docs: OwnDocs;
  onChange(docs: OwnDocs): void;
}

export function DocFields({ workspace, cell, exercise, docs, onChange }: Props): JSX.Element {
  const { project, language, text, askName } = workspace, id = useId();
  const [said, say] = useState<{ card: Card; source: string }>();
  const lockedEdit = askName && (() => askName(cell.id));
  async function check(): Promise<void> {
    const checked = await workspace.checks.run(workspace.handedWork(), [exercise]);
    say({ card: docsCard(project, checked, language), source: cell.source });
  }
  return (
    <section class="own-docs" aria-labelledby={`${id}-title`}>
      <h3 id={`${id}-title`}>{text.ownDocs}</h3>
      <label for={id}>
        <b>{text.description}{text.colon}</b>
        <span class="quiet">{text.descriptionHow}</span>
      </label>
      <textarea
        id={id}
        rows={Math.max(2, docs.description.split("\n").length)}
        value={docs.description}
        readOnly={!!askName}
        onClick={lockedEdit}
        onInput={({ currentTarget }) => onChange({ ...docs, description: currentTarget.value })}
      />
      <p>
        <b>{text.ownExamples}{text.colon}</b>
        <span class="quiet">
          {text.ownExamplesHow} <code>{text.exampleForm}</code>
        </span>
      </p>
      <CodeEditor
        id={`${cell.id}-examples`}
        value={docs.examples}
        onChange={(examples) => onChange({ ...docs, examples })}
        onRun={check}
        runLabel={text.checkDocs}
        onLockedEdit={lockedEdit}
        compiler={workspace.compiler}
        language={language}
        label={text.ownExamples}
      />
      {!project.examOf && (
        <div class="row actions">
          <button type="button" onClick={check}>{text.checkDocs}</button>
        </div>
      )}
      <div aria-live="polite">
        {said?.source === cell.source && (
          <InView>
            <CardView card={said.card} />
          </InView>
        )}
      </div>
    </section>
  );
}
