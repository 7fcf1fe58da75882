import type { ComponentChildren, JSX } from "preact";
import type { Language } from "../../../games/language.ts";
import { recordBytes } from "../../marking/record/file.ts";
import { FILES } from "../../marking/record/sheets.ts";
import { download, Logo } from "../theme/mod.tsx";
import { downloadName } from "./current_marking.ts";
import type { Intake } from "./intake/use_intake.ts";
import { words } from "./words.ts";

const TABS = ["class", "byHand", "gallery", "giveBack", "prepare"] as const;
export type Tab = (typeof TABS)[number];

export interface Shell {
  readonly intake: Intake;
  readonly language: Language;
  onTab(tab: Tab): void;
  onLanguage(): void;
}

export function Bar(
  { intake, language, tab, onTab, onLanguage, children }: Shell & {
    tab: Tab;
    children?: ComponentChildren;
  },
): JSX.Element {
  const { marking } = intake, text = words[language];
  const save = (): void =>
    download(
      downloadName(marking!.record, FILES.record),
      new Uint8Array(recordBytes(marking!.record)),
      "application/json",
    );
  return (
    <header class="teacher-bar night">
      <button
        type="button"
        class="plain"
        aria-label={text.home}
        title={text.home}
        onClick={() => (intake.close(), onTab("class"))}
      >
        <Logo />
      </button>
      <nav aria-label={text.sections}>
        {TABS.filter((each) =>
          each === "prepare" || (marking && (each !== "gallery" || marking.marker.project.paints))
        ).map((each) => (
          <button
            type="button"
            key={each}
            class="plain"
            aria-current={each === tab ? "page" : undefined}
            onClick={() => onTab(each)}
          >
            {text.tabs[each]}
          </button>
        ))}
      </nav>
      {children}
      {marking && (
        <>
          <span class="quiet storage">{text.storage[marking.storage]}</span>
          {([["undo", "↶", marking.past], ["redo", "↷", marking.future]] as const).map((
            [act, sign, steps],
          ) => (
            <button
              type="button"
              key={act}
              aria-label={text[act]}
              title={text[act]}
              disabled={steps.length === 0}
              onClick={marking[act]}
            >
              {sign}
            </button>
          ))}
          <button type="button" title={downloadName(marking.record, FILES.record)} onClick={save}>
            {text.saveFile}
          </button>
        </>
      )}
      <button type="button" class="plain" title={text.otherLanguage} onClick={onLanguage}>
        {text.otherLanguage.slice(0, 2).toUpperCase()}
      </button>
    </header>
  );
}
