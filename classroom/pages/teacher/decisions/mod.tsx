// What needs the teacher, before the marks. Each is settled where it stands.
import { isWorkshop } from "../../../project/names.ts";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Alert } from "../../../marking/alerts/alert.ts";
import { alertsOf } from "../../../marking/alerts/mod.ts";
import { comparing, type Likeness } from "../../../marking/likeness/likenesses.ts";
import type { CurrentMarking } from "../current_marking.ts";
import type { Intake } from "../intake/use_intake.ts";
import { pause } from "../marking/running.ts";
import type { Decision } from "./decision.tsx";
import { doubtfulLoss, outdatedCorrection, unreadWork } from "./losses.tsx";
import { maybePair, missingWork, proposals, whose } from "./owners.tsx";
import { alikeWork, cutShort, maybeBrief, toBeSeen } from "./remarks.tsx";
import { words } from "./words.ts";

const SHOWN_AT_ONCE = 6;

/** Undefined until they are known. */
function useLikenesses({ project, record, results }: CurrentMarking): Likeness[] | undefined {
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

/** An alert, with the controls that answer it. */
function decisionOn(current: CurrentMarking, intake: Intake, alert: Alert): Decision {
  switch (alert.kind) {
    case "whose":
      return whose(current, alert);
    case "maybePair":
      return maybePair(current, alert);
    case "missing":
      return missingWork(current, alert);
    case "unread":
      return unreadWork(current, intake, alert);
    case "doubt":
      return doubtfulLoss(current, alert);
    case "outdated":
      return outdatedCorrection(current, alert);
    case "maybeBrief":
      return maybeBrief(current, intake, alert.text);
    case "cutShort":
      return cutShort(current, intake, alert.text);
    case "unshared":
      return toBeSeen(current, `${alert.text} ${words[current.language].seeByHand}`);
    case "unmarked":
      return {
        id: `unmarked ${alert.criteria}`,
        title: `${alert.text} ${
          words[current.language][isWorkshop(current.project) ? "seeGallery" : "seeByHand"]
        }`,
      };
    case "remark":
      return toBeSeen(current, alert.text);
  }
}

export function Decisions(
  { current, intake }: { current: CurrentMarking; intake: Intake },
): JSX.Element {
  const { language, change, record: { settled = [] } } = current;
  const text = words[language], likenesses = useLikenesses(current);
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const alerts = alertsOf(current.project, current.results);
  const firstName = alerts.find(({ kind }) => kind === "whose");
  const all = [
    ...alerts.flatMap((alert) => [
      ...alert === firstName ? proposals(current) : [],
      decisionOn(current, intake, alert),
    ]),
    ...alikeWork(current, likenesses ?? []),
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
