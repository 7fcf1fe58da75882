// Alerts on whose work is whose, and who works with whom.
import { translated } from "../../../common/language.ts";
import type { Results } from "../record/results.ts";
import { classListOf } from "../record/sheets.ts";
import type { Alert } from "./alert.ts";

const WORDS = translated({
  whose: (name: string) => `De qui est le travail « ${name} » ?`,
  who: (name: string) => `Qui est « ${name} » sur la liste de la classe ?`,
  maybePair: (names: string, word: string) =>
    `${names} : « ${word} », dans la colonne des binômes, en fait-il une équipe ? Chacun est noté seul d'ici là.`,
  missing: (name: string) => `${name} n'a rien rendu`,
}, {
  whose: (name) => `Whose work is "${name}"?`,
  who: (name) => `Who is "${name}" on the class list?`,
  maybePair: (names, word) =>
    `${names}: does "${word}", in the pair column, make them a team? Each is marked alone until you say.`,
  missing: (name) => `${name} handed in nothing`,
});

/** The rows of the list that share a word in the pair column, and are not yet a team. */
function pairAlerts({ record, members }: Results): Alert[] {
  const byRow = new Map(members.map((each) => [each.person.listed?.row, each]));
  return (classListOf(record)?.unsure ?? []).flatMap(({ word, rows }): Alert[] => {
    const team = rows.flatMap((row) => byRow.get(row) ?? []);
    const text = WORDS[record.language].maybePair(team.map(({ name }) => name).join(", "), word);
    const isTeam = team.every(({ key }) => team[0].team.includes(key));
    return isTeam ? [] : [{ kind: "maybePair", text, team }];
  });
}

/** The names with a proposal come after those that need more thought. */
export function ownerAlerts(marked: Results): Alert[] {
  const words = WORDS[marked.record.language];
  const names = marked.questions.toSorted((a, b) => Number(!!a.proposal) - Number(!!b.proposal))
    .map((question): Alert => {
      const { handIns, name } = question.member;
      return {
        kind: "whose",
        text: (handIns.length > 0 ? words.whose : words.who)(name),
        question,
      };
    });
  return [...names, ...pairAlerts(marked)];
}

/** A pupil whom a question names may yet turn out to have work. */
export function missingAlerts({ record, results, questions }: Results): Alert[] {
  const asked = new Set(
    questions.flatMap(({ member, likely, proposal = [] }) => [member, ...likely, ...proposal])
      .map(({ key }) => key),
  );
  return results
    .filter(({ status, isFixed, pupil }) =>
      status === "missing" && !isFixed && !asked.has(pupil.key)
    )
    .map((result) => ({
      kind: "missing",
      text: WORDS[record.language].missing(result.name),
      result,
    }));
}
