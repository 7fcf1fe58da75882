// A pupil's hand-ins: which counts, and the ways to choose, remove or reattribute one.
import type { JSX } from "preact";
import { translated } from "../../../../common/language.ts";
import {
  type VersionState,
  withAnswer,
  withoutPair,
  withOwners,
  withVersion,
} from "../../../marking/class/answers.ts";
import { classOf } from "../../../marking/class/members.ts";
import type { Pupil } from "../../../marking/class/versions.ts";
import { testsMark } from "../../../marking/marks.ts";
import type { HandIn } from "../../../marking/record/record.ts";
import { words } from "../../../marking/reports/words.ts";
import { numberText } from "../../../marking/sheets/csv.ts";
import { dateText } from "../../../marking/sheets/hand_ins_sheet.ts";
import { filesText } from "../../../marking/sheets/owners_sheet.ts";
import { PupilSelect, submitting } from "../decisions/decision.tsx";
import type { CurrentMarking } from "../current_marking.ts";

const WORDS = translated({
  title: (count: number) => count > 1 ? `${count} rendus` : "1 rendu",
  counts: "retenu",
  removed: "retiré",
  byTests: (mark: string) => `tests : ${mark}`,
  choose: "Faire compter",
  remove: "Retirer",
  putBack: "Remettre",
  otherPupil: "À un autre élève…",
  give: "Attribuer",
  alias: (name: string) => `Vous avez attribué « ${name} » à cet élève.`,
  askAgain: "Reposer la question",
  separate: "Défaire le binôme",
  removedTitle: (count: number) => `Rendus retirés (${count})`,
}, {
  title: (count) => count > 1 ? `${count} hand-ins` : "1 hand-in",
  counts: "counts",
  removed: "removed",
  byTests: (mark) => `tests: ${mark}`,
  choose: "Make it count",
  remove: "Remove",
  putBack: "Put back",
  otherPupil: "To another pupil…",
  give: "Assign",
  alias: (name) => `You said that "${name}" is this pupil.`,
  askAgain: "Ask again",
  separate: "Undo the pair",
  removedTitle: (count) => `Removed hand-ins (${count})`,
});

function Row(
  { current, handIn, counts }: { current: CurrentMarking; handIn: HandIn; counts?: boolean },
): JSX.Element {
  const { language, change, results: { versions, scheme, members } } = current,
    text = WORDS[language];
  const { id, name, date, source, isRemoved } = handIn, assessment = versions.get(id)?.assessment;
  const mark = assessment && testsMark(assessment, scheme);
  const outcome = mark !== undefined
    ? text.byTests(
      `${numberText(mark, language)}/${numberText(scheme.scale - scheme.teacherShare, language)}`,
    )
    : assessment?.writeUp
    ? words[language].writeUp
    : assessment && words[language].statuses[assessment.status];
  const button = (state: VersionState, label: string): JSX.Element => (
    <button
      type="button"
      onClick={() => change((record) => withVersion(record, id, state))}
    >
      {label}
    </button>
  );
  const give = (keys: string[]): void => change((record) => withOwners(record, handIn, keys));
  return (
    <li class={counts ? "row counts" : "row"}>
      <div class="grow">
        <b>{filesText([handIn])}</b> {counts && <span class="tag">{text.counts}</span>}
        {isRemoved && <span class="tag">{text.removed}</span>}
        <div class="quiet">
          {[name, source, dateText(date), outcome].filter(Boolean).join(" · ")}
        </div>
      </div>
      {isRemoved ? button("usual", text.putBack) : (
        <>
          {!counts && mark !== undefined && button("chosen", text.choose)}
          {button("removed", text.remove)}
          <form class="row" onSubmit={submitting(give)}>
            <PupilSelect
              label={text.otherPupil}
              pupils={members.filter(({ handIns }) => !handIns.includes(handIn))}
            />
            <button type="submit">{text.give}</button>
          </form>
        </>
      )}
    </li>
  );
}

export function Versions(
  { current, pupil }: { current: CurrentMarking; pupil: Pupil },
): JSX.Element | null {
  const { language, record, change } = current, text = WORDS[language], { byKey } = classOf(record);
  const all = [...new Set(pupil.team.flatMap((key) => byKey.get(key)?.handIns ?? []))]
    .sort((a, b) => b.date - a.date);
  if (all.length === 0) return null;
  return (
    <details class="versions" open={all.length > 1}>
      <summary>{text.title(all.length)}</summary>
      <ul>
        {all.map((each) => (
          <Row
            key={each.id}
            current={current}
            handIn={each}
            counts={each.id === pupil.counted?.handIn.id}
          />
        ))}
        {record.people.filter(({ id }) => pupil.aliases.includes(id)).map(({ id, name }) => (
          <li class="row" key={id}>
            <span class="grow quiet">{text.alias(name)}</span>
            <button
              type="button"
              onClick={() =>
                change((each) =>
                  withAnswer(each, id, undefined)
                )}
            >
              {text.askAgain}
            </button>
          </li>
        ))}
      </ul>
      {pupil.person.pair && (
        <button
          type="button"
          onClick={() => change((each) => withoutPair(each, pupil.key))}
        >
          {text.separate}
        </button>
      )}
    </details>
  );
}

/** A name whose only work was removed has left the table, and is found here. */
export function RemovedHandIns({ current }: { current: CurrentMarking }): JSX.Element | null {
  const removed = current.record.handIns.filter(({ isRemoved }) => isRemoved);
  return removed.length === 0 ? null : (
    <details class="versions">
      <summary>{WORDS[current.language].removedTitle(removed.length)}</summary>
      <ul>{removed.map((each) => <Row key={each.id} current={current} handIn={each} />)}</ul>
    </details>
  );
}
