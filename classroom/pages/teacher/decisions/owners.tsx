// Whose work is whose, and who works with whom.
import type { AlertOf } from "../../../marking/alerts/alert.ts";
import { withAnswer, withPair, withProposalsAccepted } from "../../../marking/class/answers.ts";
import type { Member } from "../../../marking/class/members.ts";
import { filesText, nameAndDetail } from "../../../marking/sheets/owners_sheet.ts";
import type { CurrentMarking } from "../current_marking.ts";
import { type Decision, MarkForm, PupilSelect, submitting } from "./decision.tsx";
import { words } from "./words.ts";

const keysOf = (members: readonly Member[]): string[] => members.map(({ key }) => key);
const namesOf = (members: readonly Member[]): string => members.map(({ name }) => name).join(" + ");

/** One card that accepts them all. */
export function proposals(
  { language, change, results: { questions } }: CurrentMarking,
): Decision[] {
  const text = words[language], proposed = questions.filter(({ proposal }) => proposal);
  return proposed.length < 2 ? [] : [{
    id: "proposals",
    title: text.proposals(proposed.length),
    detail: () => (
      <ul class="proposals">
        {proposed.map(({ member, proposal }) => (
          <li key={member.key}>
            {member.name} → <b>{namesOf(proposal!)}</b>
          </li>
        ))}
      </ul>
    ),
    actions: () => (
      <button
        type="button"
        class="primary"
        onClick={() => change(withProposalsAccepted)}
      >
        {text.acceptAll}
      </button>
    ),
  }];
}

export function whose(
  { language, change, results }: CurrentMarking,
  { question, text: title }: AlertOf<"whose">,
): Decision {
  const { member, likely, proposal } = question, text = words[language];
  const give = (keys: string[]): void => change((record) => withAnswer(record, member.key, keys));
  const others = () =>
    results.members.filter((each) => each !== member)
      .sort((a, b) => Number(a.handIns.length > 0) - Number(b.handIns.length > 0));
  const labelOf = (team: readonly Member[]): string =>
    text.itIs(team.length > 1 ? namesOf(team) : nameAndDetail(team[0], likely)) +
    (team.some(({ handIns }) => handIns.length > 0) ? ` ${text.hasWork}` : "");
  return {
    id: `whose ${member.key}`,
    title,
    detail: () => (
      <p class="quiet">
        {[member.detail, member.handIns[0]?.source, filesText(member.handIns)].filter(Boolean).join(
          " · ",
        )}
      </p>
    ),
    actions: () => (
      <>
        {(proposal ? [proposal] : likely.map((each) => [each])).map((team) => (
          <button
            type="button"
            class={team.some(({ handIns }) => handIns.length > 0) ? "" : "primary"}
            key={team[0].key}
            onClick={() => give(keysOf(team))}
          >
            {labelOf(team)}
          </button>
        ))}
        <form class="row" onSubmit={submitting(give)}>
          <PupilSelect label={text.pupil} pupils={others()} />
          <PupilSelect label={text.partner} pupils={others()} isOptional />
          <button type="submit">{text.assign}</button>
        </form>
        <button type="button" class="plain" onClick={() => give([])}>{text.apart}</button>
      </>
    ),
  };
}

export function maybePair(
  { language, change }: CurrentMarking,
  alert: AlertOf<"maybePair">,
): Decision {
  const text = words[language], keys = keysOf(alert.team);
  const pair = (): void => change((record) => withPair(record, keys));
  return {
    id: `pair ${keys}`,
    title: alert.text,
    leave: text.notAPair,
    actions: () => <button type="button" onClick={pair}>{text.pairUp}</button>,
  };
}

export function missingWork(
  current: CurrentMarking,
  { result, text: title }: AlertOf<"missing">,
): Decision {
  const text = words[current.language];
  const authors = () => current.results.members.filter(({ handIns }) => handIns.length > 0);
  const pair = (keys: string[]): void => current.change((record) => withPair(record, keys));
  return {
    id: `missing ${result.pupil.key}`,
    title,
    leave: text.leaveUnmarked,
    actions: () => (
      <>
        <form class="row" onSubmit={submitting(([key]) => pair([key, result.pupil.key]))}>
          <PupilSelect label={text.workedWith} pupils={authors()} />
          <button type="submit">{text.pairUp}</button>
        </form>
        <MarkForm current={current} result={result} />
      </>
    ),
  };
}
