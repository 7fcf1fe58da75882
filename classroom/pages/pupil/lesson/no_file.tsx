// A way out for work when the browser, or the site that shows the page, lets no download through.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { Dialog } from "../../theme/mod.tsx";
import { words } from "../words.ts";
import { words as lessonWords } from "./words.ts";

export function NoFile(
  { code, language, onClose }: { code: string; language: Language; onClose(): void },
): JSX.Element {
  const text = lessonWords[language], field = useRef<HTMLTextAreaElement>(null);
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
        value={code}
      />
      <div class="row">
        <button type="button" class="primary" onClick={copy}>{text.copy}</button>
        <button type="button" onClick={onClose}>{words[language].close}</button>
      </div>
    </Dialog>
  );
}
