// A way out for work when the browser, or the site that shows the page, lets no download through.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Dialog } from "../../theme/mod.tsx";
import { workAsText } from "../document/files.ts";
import { words } from "../words.ts";
import type { Workspace } from "./workspace.ts";

export function NoFile(
  { workspace, onClose }: { workspace: Workspace; onClose(): void },
): JSX.Element {
  const { text, draft, language } = workspace, field = useRef<HTMLTextAreaElement>(null);
  // `navigator.clipboard` is refused in the frames that refuse downloads.
  const copy = (): void => (field.current!.select(), void document.execCommand("copy"));
  return (
    <Dialog title={text.noFile} onClose={onClose}>
      <p>{text.noFileWhy}</p>
      <textarea
        ref={field}
        class="excerpt"
        readOnly
        rows={8}
        aria-label={text.ownCode}
        value={workAsText(workspace, draft)}
      />
      <div class="row">
        <button type="button" class="primary" onClick={copy}>{text.copy}</button>
        <button type="button" onClick={onClose}>{words[language].close}</button>
      </div>
    </Dialog>
  );
}
