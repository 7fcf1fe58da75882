// The teacher's page: the first screen, or a marking under its tabs.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import type { Language } from "../../../games/language.ts";
import { contents } from "../contents.ts";
import { browserStorage } from "../storage.ts";
import { TEACHER_TITLE } from "../page_file.ts";
import { Bar, type Tab } from "./bar.tsx";
import { ByHand } from "./by_hand/mod.tsx";
import { ClassView } from "./class/mod.tsx";
import type { CurrentMarking } from "./current_marking.ts";
import { FirstScreen } from "./first_screen.tsx";
import { Gallery } from "./gallery/mod.tsx";
import { GiveBack } from "./give_back/mod.tsx";
import { Questions } from "./intake/questions.tsx";
import { type Intake, useIntake } from "./intake/use_intake.ts";
import { Prepare } from "./prepare/mod.tsx";
import { projected } from "./projected.ts";
import { words } from "./words.ts";
import { useDrop } from "../theme/drop.ts";
import { droppedEntries } from "./intake/files.ts";

/** Follows the marking, and gives it the keys to undo and the news that the page is going. */
function useCurrentMarking({ marking, take }: Intake): CurrentMarking | undefined {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    if (!marking) return;
    marking.onChange = redraw;
    const listening = new AbortController(), { signal } = listening;
    addEventListener("pagehide", marking.leave, { signal });
    addEventListener("beforeunload", (event) => {
      if (marking.storage !== "saved" && marking.phase === "done") event.preventDefault();
    }, { signal });
    addEventListener("keydown", (event) => {
      const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
      const isTyping = (event.target as Element).matches("textarea, input:not([type=file])");
      if (isTyping || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      (key === "y" || event.shiftKey ? marking.redo : marking.undo)();
    }, { signal });
    return () => listening.abort();
  }, [marking]);
  if (!marking) return undefined;
  const { marker, record, results, change } = marking;
  return {
    language: record.language,
    project: marker.project,
    marker,
    record,
    results,
    change,
    take,
  };
}

const PROJECTABLE: readonly Tab[] = ["byHand", "gallery"];

/** A reload or a late hand-in must not show the marks to a class that is watching. */
const projector = browserStorage("recre-projector/", "sessionStorage");
const projectedTab = (): Tab | undefined =>
  PROJECTABLE.find((tab) => tab === projector.read("tab"));

export function Page(): JSX.Element {
  const [chosen, setChosen] = useState(contents.language),
    [tab, setTab] = useState<Tab>(projectedTab() ?? "class");
  const intake = useIntake(chosen), { marking } = intake, current = useCurrentMarking(intake);
  const language = current?.language ?? chosen, text = words[language];
  const isDragging = useDrop(
    tab === "prepare" || intake.isBusy
      ? undefined
      : (transfer) => intake.take(droppedEntries(transfer)),
  );
  useEffect(() => {
    document.documentElement.lang = language;
    document.title = TEACHER_TITLE[language];
    setChosen(language);
  }, [language]);
  useEffect(() => setTab(projectedTab() ?? "class"), [marking, marking?.record.handIns.length]);
  useLayoutEffect(() => scrollTo(0, 0), [marking, tab]);

  function switchLanguage(): void {
    const other: Language = language === "fr" ? "en" : "fr";
    setChosen(other);
    marking?.change((record) => ({ ...record, language: other }));
  }
  const [isProjected, setProjected] = useState(!!projectedTab()),
    mayProject = PROJECTABLE.includes(tab);
  useEffect(() => {
    projector.write("tab", isProjected && mayProject ? tab : undefined);
  }, [isProjected, tab]);
  const hidden = useMemo(
    () => current && isProjected && mayProject ? projected(current) : undefined,
    [current?.results, language, isProjected && mayProject],
  );
  const shown = current && { ...current, ...hidden };
  const shared = { intake, language, onTab: setTab, onLanguage: switchLanguage };
  return (
    <>
      {!current && tab !== "prepare" ? <FirstScreen {...shared} /> : (
        <>
          <Bar {...shared} tab={tab}>
            {mayProject && (
              <button
                type="button"
                aria-pressed={isProjected}
                title={text.hide}
                onClick={() => setProjected(!isProjected)}
              >
                {text.projector}
              </button>
            )}
          </Bar>
          <main
            class={shown?.isProjected ? "teacher projected" : "teacher"}
            data-phase={marking?.phase}
          >
            {marking?.storage === "refused" && <p class="notice" role="alert">{text.refused}</p>}
            {current && tab === "class" && (
              <ClassView current={current} intake={intake} onTab={setTab} />
            )}
            {shown && tab === "byHand" && <ByHand current={shown} />}
            {shown && tab === "gallery" && <Gallery current={shown} />}
            {current && tab === "giveBack" && <GiveBack current={current} />}
            {tab === "prepare" && <Prepare language={language} current={current} />}
          </main>
        </>
      )}
      <Questions intake={intake} language={language} />
      <div role="status">{intake.isBusy && <p class="busy night">{text.reading}</p>}</div>
      {isDragging && <div class="dropping night">{text.dropping}</div>}
    </>
  );
}
