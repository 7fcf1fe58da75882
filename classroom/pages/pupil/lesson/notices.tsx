// What the pupil must know about where their work is.
import type { ComponentChildren, JSX } from "preact";
import { contents } from "../../contents.ts";
import { download } from "../../theme/mod.tsx";
import { Bar } from "../bar.tsx";
import { digestOfWork } from "../document/cells.ts";
import { BLANK, changeDraft, type Draft, draftKey, hasWork, readDraft } from "../keeping/drafts.ts";
import { useLeavingGuard } from "../keeping/leaving.ts";
import { setAside } from "../keeping/replaced.ts";
import { isRefused, read } from "../keeping/storage.ts";
import { Notice } from "../notice.tsx";
import { otherThan, type Visit } from "../visit.ts";
import type { Workspace } from "./workspace.ts";
import { words } from "./words.ts";

const isInFile = (draft: Draft): boolean => draft.fromFile === digestOfWork(draft);

export function Notices(
  { workspace, visit, children }: {
    workspace: Workspace;
    visit: Visit;
    children: ComponentChildren;
  },
): JSX.Element {
  const { text, draft, project, storageKey } = workspace, other = otherThan(workspace.language);
  useLeavingGuard(storageKey, hasWork(draft) && !isInFile(draft));
  const isBegunInOther = !contents.isExam && visit.pupil && !hasWork(draft) &&
    hasWork(readDraft(draftKey(visit.pupil, project.id, other)));
  return (
    <div>
      {visit.pupil && (isRefused(storageKey) || isRefused(`${storageKey}/progress`)) && (
        <Notice text={text.refused} />
      )}
      {workspace.hasCrashed && (
        <Notice text={text.crashed}>
          <button type="button" onClick={workspace.resume}>{text.resume}</button>
        </Notice>
      )}
      {isBegunInOther && (
        <Notice text={text.inOtherLanguage}>
          <button type="button" onClick={() => visit.setLanguage(other)}>{text.goThere}</button>
        </Notice>
      )}
      {children}
    </div>
  );
}

export function WhereItIs(
  { workspace, onNoFile }: { workspace: Workspace; onNoFile(): void },
): JSX.Element {
  const { draft, text, storageKey } = workspace;
  if (!hasWork(draft)) return <span />;
  if (isInFile(draft)) return <span>✓ {text.inFile}</span>;
  if (draft.inFile === digestOfWork(draft)) {
    return (
      <span>
        <i class="dot" /> {text.downloadStarted}
        <button type="button" class="plain" onClick={onNoFile}>{text.noFile}</button>
      </span>
    );
  }
  return isRefused(storageKey) ? <span /> : (
    <span title={text.onlyHereWhy}>
      <i class="dot" /> {text.onlyHere}
    </span>
  );
}

export function Unreadable(
  { storageKey, visit }: { storageKey: string; visit: Visit },
): JSX.Element {
  const text = words[visit.language];
  return (
    <>
      <Bar title="" visit={visit} />
      <main>
        <Notice text={text.unreadable}>
          <button type="button" onClick={() => download("recre.json", read(storageKey)!)}>
            {text.saveCopy}
          </button>
          <button
            type="button"
            onClick={() => (setAside(storageKey), changeDraft(storageKey, () => BLANK))}
          >
            {text.startAgain}
          </button>
        </Notice>
      </main>
    </>
  );
}
