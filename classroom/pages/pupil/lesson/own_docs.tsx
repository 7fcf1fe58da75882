// Where a pupil documents a function, in a project that marks that. It goes into the doc comment.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { docsCard } from "../../../feedback/tools/docs_card.ts";
import { type Card, CardView } from "../../../feedback/views/cards.tsx";
import type { Exercise } from "../../../project/types.ts";
import { CodeEditor } from "../../editor/mod.tsx";
import {
  type CellParts,
  commentForDocs,
  docsIn,
  type OwnDocs,
  withDocs,
} from "../document/comment.ts";
import { type CellProps, InView } from "./parts.tsx";

interface Props extends CellProps {
  readonly exercise: Exercise;
  readonly parts: CellParts;
  write(change: (parts: CellParts) => Partial<CellParts>): void;
}

function Fields(props: Props & { docs: OwnDocs; onRun(): void }): JSX.Element {
  const { workspace, cell, exercise, parts, write, onRun } = props;
  const { language, text, askName } = workspace, id = useId();
  const lockedEdit = askName && (() => askName(cell.id));
  const commentWith = (parts: CellParts, docs: OwnDocs): string =>
    withDocs(workspace, commentForDocs(workspace, exercise, parts)!, docs);
  // The comment may spell what was typed otherwise, and the fields must not change under the cursor.
  const [typed, setTyped] = useState(props.docs);
  const docs = commentWith(parts, typed) === commentWith(parts, props.docs) ? typed : props.docs;
  function change(changed: Partial<OwnDocs>): void {
    setTyped({ ...docs, ...changed });
    write((parts) => ({ comment: commentWith(parts, { ...docs, ...changed }) }));
  }
  return (
    <>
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
        onInput={({ currentTarget }) => change({ description: currentTarget.value })}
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
        onChange={(examples) => change({ examples })}
        onRun={onRun}
        runLabel={text.checkDocs}
        onLockedEdit={lockedEdit}
        compiler={workspace.compiler}
        paints={workspace.project.paints}
        language={language}
        label={text.ownExamples}
      />
    </>
  );
}

export function Documentation(props: Props): JSX.Element {
  const { workspace, cell, exercise, parts } = props, { project, language, text } = workspace;
  const [said, say] = useState<{ card: Card; source: string }>(), id = useId();
  const comment = commentForDocs(workspace, exercise, parts);
  const docs = comment && docsIn(workspace, comment);
  async function check(): Promise<void> {
    const checked = await workspace.checks.run(workspace.handedWork(), [exercise]);
    say({ card: docsCard(project, checked, language), source: cell.source });
  }
  return (
    <section class="own-docs" aria-labelledby={id}>
      <h3 id={id}>{text.ownDocs}</h3>
      {docs
        ? <Fields {...props} docs={docs} onRun={check} />
        : <p class="quiet">{text.docsInCode}</p>}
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
