import type { ComponentChildren, JSX } from "preact";
import { contents } from "../contents.ts";
import { Logo } from "../theme/mod.tsx";
import { otherThan, type Visit } from "./visit.ts";
import { words } from "./words.ts";

export function LanguageSwitch({ visit }: { visit: Visit }): JSX.Element | null {
  const other = otherThan(visit.language);
  return contents.isExam ? null : (
    <button
      type="button"
      class="plain language"
      lang={other}
      onClick={() => visit.setLanguage(other)}
    >
      {words[visit.language].otherLanguage}
    </button>
  );
}

export function Bar(
  { title, visit, children }: { title: string; visit: Visit; children?: ComponentChildren },
): JSX.Element {
  return (
    <header class="bar night">
      <a href="#" class="back" aria-label={words[visit.language].home}>
        <span aria-hidden="true">‹</span>
        <Logo />
      </a>
      <b class="title">{title}</b>
      {children ?? <LanguageSwitch visit={visit} />}
    </header>
  );
}
