// What needs the teacher, before the marks. Each is settled where it stands.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { comparing, type Likeness } from "../../../marking/likeness/likenesses.ts";
import type { Desk } from "../desk.ts";
import type { Intake } from "../intake/use_intake.ts";
import { pause } from "../marking/running.ts";
import { doubtfulLosses, outdatedCorrections, unreadWork } from "./losses.tsx";
import { missingWork, unmatchedWork } from "./owners.tsx";
import { alikeWork, projectRemarks, pupilRemarks } from "./remarks.tsx";
import { words } from "./words.ts";

const SHOWN_AT_ONCE = 6;

/** Undefined until they are known. */
function useLikenesses({ project, record, results }: Desk): Likeness[] | undefined {
  const [found, setFound] = useState<Likeness[]>(), { pupils, isComplete } = results;
  const teams = JSON.stringify(
    pupils.map(({ name, partners, counted }) => [name, partners, counted?.handIn.id]),
  );
  useEffect(() => {
    let isWanted = isComplete;
    async function compare(): Promise<void> {
      for (const steps = comparing(project, pupils); isWanted; await pause()) {
        const step = steps.next();
        if (step.done) return setFound(step.value);
      }
    }
    setFound(undefined);
    compare();
    return () => void (isWanted = false);
  }, [project, record.handIns, teams, isComplete]);
  return found;
}

export function Decisions({ desk, intake }: { desk: Desk; intake: Intake }): JSX.Element {
  const { language, change, record: { settled = [] }, results: { isComplete } } = desk;
  const text = words[language], likenesses = useLikenesses(desk);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const all = [
    ...isComplete ? projectRemarks(desk, intake) : [],
    ...unmatchedWork(desk),
    ...outdatedCorrections(desk),
    ...unreadWork(desk, intake),
    ...doubtfulLosses(desk),
    ...missingWork(desk),
    ...alikeWork(desk, likenesses ?? []),
    ...pupilRemarks(desk),
  ];
  const distinct = [...new Map(all.map((each) => [each.id, each])).values()];
  const open = distinct.filter(({ id }) => !settled.includes(id));
  const settledCount = distinct.length - open.length;

  // A card that is settled goes, and would take the keyboard's place with it.
  const section = useRef<HTMLElement>(null),
    hadFocus = section.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) {
      section.current!.focus({ preventScroll: true });
    }
  });
  const settle = (ids: readonly string[]): void =>
    change((record) => ({ ...record, settled: ids }));
  return (
    <section class="decisions" ref={section} tabIndex={-1} aria-busy={!likenesses}>
      {open.length > 0 && <h2>{text.title(open.length)}</h2>}
      {open.length === 0 && likenesses && <p class="notice ready">{text.nothing}</p>}
      {open.slice(0, shown).map(({ id, title, leave, detail, actions }) => (
        <article class="card decision" key={id}>
          <div class="about">
            <h3>{title}</h3>
            {detail?.()}
          </div>
          <div class="row">
            {actions?.()}
            {leave && (
              <button
                type="button"
                onClick={() => settle([...settled, id])}
              >
                {leave}
              </button>
            )}
          </div>
        </article>
      ))}
      {open.length > shown && (
        <button
          type="button"
          onClick={() => setShown(shown + 5 * SHOWN_AT_ONCE)}
        >
          {text.more(open.length - shown)}
        </button>
      )}
      {settledCount > 0 && (
        <button type="button" class="plain" onClick={() => settle([])}>
          {text.reopen(settledCount)}
        </button>
      )}
    </section>
  );
}
