// What the teacher is told or asked about pupils, versions and corrections. The page and the
// command word the fact alike, and each adds how to answer.
import { translated } from "../../common/language.ts";
import { exerciseName } from "../project/names.ts";
import type { Language } from "../../games/language.ts";
import type { Member } from "./class/members.ts";
import type { Question } from "./class/questions.ts";
import { holdsCode, lackedBy, onlyQuotes } from "./class/versions.ts";
import { fieldsOf, type Result } from "./marks.ts";
import { type Value, valueOf } from "./record/notes.ts";
import type { Results } from "./record/results.ts";
import { classListOf, FILES } from "./record/sheets.ts";
import { numberText } from "./sheets/csv.ts";
import { filesText, nameAndDetail } from "./sheets/owners_sheet.ts";
import type { Scheme } from "./sheets/scheme.ts";

export const classWords = translated({
  whose: (name: string) => `De qui est le travail « ${name} » ?`,
  who: (name: string) => `Qui est « ${name} » sur la liste de la classe ?`,
  perhaps: (names: string) => `Peut-être de : ${names}.`,
  answer: `Répondez dans ${FILES.owners}, puis relancez.`,
  proposed: (name: string, pupils: string) => `« ${name} » est-il de ${pupils} ?`,
  accept: (count: number) =>
    `Pour accepter ${
      count > 1 ? `ces ${count} propositions` : "cette proposition"
    }, relancez avec --accept. Sinon, répondez dans ${FILES.owners}.`,
  outdatedMark: (name: string, mark: string) =>
    `${name} a un autre travail que celui pour lequel vous avez imposé la note ${mark}. Faut-il la garder ? Elle compte d'ici là.`,
  outdatedPoints: (name: string, given: string) =>
    `${name} : ce que vous avez donné à un autre rendu (${given}) vaut-il pour celui qui compte ? Les tests décident d'ici là.`,
  comment: "commentaire",
  settleOutdated:
    `Répondez pour tous avec --corrections keep ou --corrections drop, ou pour chacun dans ${FILES.notes}.`,
  unsurePair: (names: string, word: string) =>
    `${names} : « ${word} », dans la colonne des binômes, en fait-il une équipe ? Chacun est noté seul d'ici là.`,
  makePair: "Pour une équipe, donnez-leur un même numéro dans la liste.",
  notCounted: (name: string, files: string) =>
    `${name} : le dernier rendu (${files}) ne contient aucune fonction écrite. C'est le précédent qui compte.`,
  lacking: (name: string, files: string, functions: string) =>
    `${name} : il manque au dernier rendu (${files}) des fonctions qu'un précédent contient : ${functions}. C'est le dernier qui compte, sauf si vous en choisissez un autre.`,
  quoting: (name: string, files: string) =>
    `${name} : le dernier rendu (${files}) est un texte qui cite du code. Il est pris pour un compte rendu. Choisissez-le si c'est ce code qui doit compter.`,
  unshared: (name: string, partners: string) =>
    `La note imposée ou les points donnés à ${name} ne valent pas pour ${partners}, de son équipe.`,
  overruled: (name: string, given: string) =>
    `${name} : ce que vous aviez donné à son travail sous un autre nom (${given}) ne compte pas, car sa propre ligne a déjà une valeur. Modifiez cette valeur s'il le faut.`,
  toShare: `Pour les partager, recopiez-les sur l'autre ligne de ${FILES.notes}.`,
  pointsWithoutMark: (name: string) =>
    `${name} : sans travail lisible, vos points ne font pas une note. Il faut une « Note imposée »`,
}, {
  whose: (name) => `Whose work is "${name}"?`,
  who: (name) => `Who is "${name}" on the class list?`,
  perhaps: (names) => `Perhaps: ${names}.`,
  answer: `Answer in ${FILES.owners}, then mark again.`,
  proposed: (name, pupils) => `Is "${name}" by ${pupils}?`,
  accept: (count) =>
    `To accept ${
      count > 1 ? `these ${count} proposals` : "this proposal"
    }, mark again with --accept. Otherwise, answer in ${FILES.owners}.`,
  outdatedMark: (name, mark) =>
    `${name} has other work than that for which you fixed the mark ${mark}. Should it stay? It counts until you say.`,
  outdatedPoints: (name, given) =>
    `${name}: does what you gave to another hand-in (${given}) hold for the one that counts? The tests decide until you say.`,
  comment: "comment",
  settleOutdated:
    `Answer for all with --corrections keep or --corrections drop, or for each in ${FILES.notes}.`,
  unsurePair: (names, word) =>
    `${names}: does "${word}", in the pair column, make them a team? Each is marked alone until you say.`,
  makePair: "For a team, give them one same number in the list.",
  notCounted: (name, files) =>
    `${name}: the last hand-in (${files}) has no function written. The earlier one counts.`,
  lacking: (name, files, functions) =>
    `${name}: the last hand-in (${files}) lacks functions that an earlier one has: ${functions}. The last one counts, unless you choose another.`,
  quoting: (name, files) =>
    `${name}: the last hand-in (${files}) is a text that quotes code. It is taken for a write-up. Choose it if that code should count.`,
  unshared: (name, partners) =>
    `The fixed mark or points given to ${name} do not count for ${partners}, in their team.`,
  overruled: (name, given) =>
    `${name}: what you gave to their work under another name (${given}) does not count, as their own row has a value already. Change that value if need be.`,
  toShare: `To share them, copy them to the other row of ${FILES.notes}.`,
  pointsWithoutMark: (name) =>
    `${name}: with no readable work, your points make no mark. It takes a "Fixed mark"`,
});

export function questionTitle({ member }: Question, language: Language): string {
  const text = classWords[language];
  return (member.handIns.length > 0 ? text.whose : text.who)(member.name);
}

/** The fixed mark and the functions' corrections are asked about apart. */
export function outdatedQuestions(
  { name, outdated }: Result,
  scheme: Scheme,
  language: Language,
): { text: string; outdated: Result["outdated"] }[] {
  const words = classWords[language];
  return [...Map.groupBy(outdated, ({ exercise }) => !!exercise)].map(([isFunction, outdated]) => {
    const given = outdated.map(({ field, correction, exercise }) => {
      const value = valueOf(correction, field, scheme);
      const shown = typeof value === "string"
        ? words.comment
        : [value, field.most!(scheme)].map((each) => numberText(each, language)).join("/");
      return exercise ? `${exerciseName(exercise, language)} ${shown}` : shown;
    }).join(", ");
    return {
      text: (isFunction ? words.outdatedPoints : words.outdatedMark)(name, given),
      outdated,
    };
  });
}

/** The rows of the list that share a word in the pair column, and are not yet a team. */
export function unsurePairs({ record, members }: Results): { text: string; team: Member[] }[] {
  const byRow = new Map(members.map((each) => [each.person.listed?.row, each]));
  return (classListOf(record)?.unsure ?? []).flatMap(({ word, rows }) => {
    const team = rows.flatMap((row) => byRow.get(row) ?? []);
    const text = classWords[record.language].unsurePair(
      team.map(({ name }) => name).join(", "),
      word,
    );
    return team.every(({ key }) => team[0].team.includes(key)) ? [] : [{ text, team }];
  });
}

/** A last hand-in may hold only the function that was mended, or quote one. */
function partialHandIn({ name, pupil: { counted, versions } }: Result, language: Language) {
  const text = classWords[language], last = versions.at(-1);
  if (!last || !holdsCode(last) || versions.some(({ handIn }) => handIn.chosenAt)) return [];
  const files = filesText([last.handIn]);
  if (counted?.handIn !== last.handIn) {
    return onlyQuotes(last, versions) ? [text.quoting(name, files)] : [];
  }
  const lacking = versions.filter(({ handIn }) => handIn.date < last.handIn.date)
    .flatMap((other) => lackedBy(last, other)).map((each) => exerciseName(each, language));
  return lacking.length > 0 ? [text.lacking(name, files, [...new Set(lacking)].join(", "))] : [];
}

/** What needs no answer. `toShare` says where a partner is given the same. */
export function correctionAlerts({ record, scheme, results }: Results, toShare: string): string[] {
  const text = classWords[record.language];
  const byKey = new Map(results.map((each) => [each.pupil.key, each]));
  const numbers = fieldsOf(scheme).filter(({ most }) => most);
  const number = (value: Value): string => numberText(Number(value), record.language);
  return results.flatMap((result) => {
    const { name, pupil, given, mark } = result;
    const without = pupil.partnerKeys.flatMap((key) => byKey.get(key) ?? []).filter((other) =>
      numbers.some(({ id, isOwn }) => !isOwn && id in given && !(id in other.given))
    ).map(({ name }) => name).join(", ");
    const { counted } = pupil, last = pupil.versions.at(-1);
    const isPassedOver = counted && last && holdsCode(counted) && !holdsCode(last) &&
      last.handIn.date > counted.handIn.date && !last.assessment.writeUp &&
      last.assessment.files.every(({ fate }) => fate !== "unread");
    const overruled = numbers.flatMap((field) =>
      pupil.aliases.flatMap((id) => valueOf(record.notes[id]?.[field.id], field, scheme) ?? [])
        .filter((value) => field.id in given && value !== given[field.id])
        .map((value) => [value, field.most!(scheme)].map(number).join("/"))
    ).join(", ");
    return [
      ...overruled ? [text.overruled(name, overruled)] : [],
      ...isPassedOver ? [text.notCounted(name, filesText([last.handIn]))] : [],
      ...partialHandIn(result, record.language),
      ...without ? [`${text.unshared(name, without)} ${toShare}`] : [],
      ...mark === undefined && numbers.some(({ id }) => id in given)
        ? [text.pointsWithoutMark(name)]
        : [],
    ];
  });
}

/** The questions, with how to answer them in an output folder. */
export function questionAlerts(marked: Results): string[] {
  const { record: { language }, questions, results, scheme } = marked, text = classWords[language];
  const proposed = questions.filter(({ proposal }) => proposal);
  const outdated = results.flatMap((result) => outdatedQuestions(result, scheme, language));
  return [
    ...proposed.map(({ member, proposal }) =>
      text.proposed(member.name, proposal!.map(({ name }) => name).join(" + "))
    ),
    ...proposed.length > 0 ? [text.accept(proposed.length)] : [],
    ...questions.filter(({ proposal }) => !proposal).map((question) => {
      const names = question.likely.map((each) => nameAndDetail(each, question.likely)).join(", ");
      return [questionTitle(question, language), names && text.perhaps(names), text.answer]
        .filter(Boolean).join(" ");
    }),
    ...unsurePairs(marked).map((each) => `${each.text} ${text.makePair}`),
    ...outdated.map((each) => each.text),
    ...outdated.length > 0 ? [text.settleOutdated] : [],
  ];
}
