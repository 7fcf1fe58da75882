// Alerts on which version counts, and on what the teacher gave to it.
import { translated } from "../../../common/language.ts";
import { exerciseName } from "../../project/names.ts";
import type { Language } from "../../../games/language.ts";
import { brokenBy, holdsCode, lackedBy, onlyQuotes, type Version } from "../class/versions.ts";
import type { Exercise } from "../../project/types.ts";
import { titleInName } from "../../work/own_game.ts";
import { fieldsOf, type Outdated, type Result } from "../marks.ts";
import type { Field } from "../record/fields.ts";
import { type Value, valueOf } from "../record/notes.ts";
import type { Results } from "../record/results.ts";
import { numberText } from "../sheets/csv.ts";
import { filesText } from "../sheets/owners_sheet.ts";
import { type Alert, remark } from "./alert.ts";

const WORDS = translated({
  outdatedMark: (name: string, mark: string) =>
    `${name} a un autre travail que celui pour lequel vous avez imposé la note ${mark}. Faut-il la garder ? Elle compte d'ici là.`,
  firstWork: (name: string, mark: string) =>
    `${name} a rendu un travail depuis que vous avez imposé la note ${mark}. Faut-il la garder ? Elle compte d'ici là.`,
  outdatedPoints: (name: string, given: string) =>
    `${name} : ce que vous avez donné à un autre rendu (${given}) vaut-il pour celui qui compte ? Les tests décident d'ici là.`,
  outdatedAnswer: (name: string, given: string) =>
    `${name} a rendu une autre réponse, ou un autre jeu, depuis vos points (${given}). Faut-il garder ces points ? Sa note est provisoire d'ici là.`,
  comment: "commentaire",
  notCounted: (name: string, files: string) =>
    `${name} : le dernier rendu (${files}) ne contient aucune fonction écrite. C'est le précédent qui compte.`,
  lacking: (name: string, files: string, functions: string) =>
    `${name} : il manque au dernier rendu (${files}) des fonctions qu'un précédent contient : ${functions}. C'est le dernier qui compte, sauf si vous en choisissez un autre.`,
  reworked: (name: string, files: string, functions: string) =>
    `${name} : son dernier rendu (${files}) est un jeu de l'Atelier, où ces fonctions ne suivent plus l'énoncé : ${functions}. C'est le dernier qui compte, sauf si vous en choisissez un autre.`,
  quoting: (name: string, files: string) =>
    `${name} : le dernier rendu (${files}) est un texte qui cite du code. Il est pris pour un compte rendu. Choisissez-le si c'est ce code qui doit compter.`,
  unshared: (name: string, partners: string) =>
    `La note imposée ou les points donnés à ${name} ne valent pas pour ${partners}, de son équipe.`,
  overruled: (name: string, given: string) =>
    `${name} : ce que vous aviez donné à son travail sous un autre nom (${given}) ne compte pas, car sa propre ligne a déjà une valeur. Modifiez cette valeur s'il le faut.`,
  unsharedComment: (names: string) =>
    `${names} : cette équipe n'a pas le même commentaire sur son travail. Chacun ne reçoit que le sien.`,
  pointsWithoutMark: (name: string) =>
    `${name} : sans travail lisible, vos points ne font pas une note. Il faut une « Note imposée »`,
}, {
  outdatedMark: (name, mark) =>
    `${name} has other work than that for which you fixed the mark ${mark}. Should it stay? It counts until you say.`,
  firstWork: (name, mark) =>
    `${name} has handed in work since you fixed the mark ${mark}. Should it stay? It counts until you say.`,
  outdatedPoints: (name, given) =>
    `${name}: does what you gave to another hand-in (${given}) hold for the one that counts? The tests decide until you say.`,
  outdatedAnswer: (name, given) =>
    `${name} has handed in another answer, or another game, since your points (${given}). Should those points stay? The mark is provisional until you say.`,
  comment: "comment",
  notCounted: (name, files) =>
    `${name}: the last hand-in (${files}) has no function written. The earlier one counts.`,
  lacking: (name, files, functions) =>
    `${name}: the last hand-in (${files}) lacks functions that an earlier one has: ${functions}. The last one counts, unless you choose another.`,
  reworked: (name, files, functions) =>
    `${name}: the last hand-in (${files}) is a Workshop game, in which these functions no longer follow their statement: ${functions}. The last one counts, unless you choose another.`,
  quoting: (name, files) =>
    `${name}: the last hand-in (${files}) is a text that quotes code. It is taken for a write-up. Choose it if that code should count.`,
  unshared: (name, partners) =>
    `The fixed mark or points given to ${name} do not count for ${partners}, in their team.`,
  overruled: (name, given) =>
    `${name}: what you gave to their work under another name (${given}) does not count, as their own row has a value already. Change that value if need be.`,
  unsharedComment: (names) =>
    `${names}: this team does not have the same comment on its work. Each gets only their own.`,
  pointsWithoutMark: (name) =>
    `${name}: with no readable work, your points make no mark. It takes a "Fixed mark"`,
});

/** The fixed mark, the functions' corrections and the answers' points are asked about apart. */
export function outdatedAlerts({ record: { language }, results, scheme }: Results): Alert[] {
  const words = WORDS[language];
  function shown({ field, correction, exercise, criterion }: Outdated): string {
    const value = valueOf(correction, field, scheme);
    const text = typeof value === "string"
      ? words.comment
      : [value, field.most!(scheme)].map((each) => numberText(each, language)).join("/");
    return [exercise ? exerciseName(exercise, language) : criterion, text].filter(Boolean).join(
      " ",
    );
  }
  function wordsFor({ exercise, criterion, correction }: Outdated) {
    if (exercise) return words.outdatedPoints;
    if (criterion) return words.outdatedAnswer;
    return correction.handIn === "" ? words.firstWork : words.outdatedMark;
  }
  return results.flatMap((result) =>
    [...Map.groupBy(result.outdated, wordsFor)].map(
      ([ask, outdated]): Alert => {
        return {
          kind: "outdated",
          text: ask(result.name, outdated.map(shown).join(", ")),
          result,
          outdated,
        };
      },
    )
  );
}

/** A last hand-in may hold only the function that was mended, quote one, or be a game that went its own way. */
function partialHandIn({ name, pupil: { counted, versions } }: Result, language: Language) {
  const text = WORDS[language], last = versions.at(-1);
  if (!last || !holdsCode(last) || versions.some(({ handIn }) => handIn.chosenAt)) return [];
  const files = filesText([last.handIn]);
  if (counted?.handIn !== last.handIn) {
    return onlyQuotes(last, versions) ? [text.quoting(name, files)] : [];
  }
  const earlier = versions.filter(({ handIn }) => handIn.date < last.handIn.date);
  const listed = (lost: (version: Version, other: Version) => Exercise[]): string =>
    [...new Set(earlier.flatMap((other) => lost(last, other)))]
      .map((each) => exerciseName(each, language)).join(", ");
  const lacking = listed(lackedBy);
  if (lacking) return [text.lacking(name, files, lacking)];
  const isReworked = last.assessment.files.some(({ file }) => titleInName(file));
  const broken = isReworked && listed(brokenBy);
  return broken ? [text.reworked(name, files, broken)] : [];
}

/** A last hand-in with no code in it does not replace an earlier one. */
function passedOver({ name, pupil: { counted, versions } }: Result, language: Language): string[] {
  const last = versions.at(-1);
  const isPassedOver = counted && last && holdsCode(counted) && !holdsCode(last) &&
    last.handIn.date > counted.handIn.date && !last.assessment.writeUp &&
    !last.assessment.answers.some(Boolean) &&
    last.assessment.files.every(({ fate }) => fate !== "unread");
  return isPassedOver ? [WORDS[language].notCounted(name, filesText([last.handIn]))] : [];
}

/** What was given to a pupil and does not reach their partners. `fields` are those that a team shares. */
function unshared(
  result: Result,
  partners: readonly Result[],
  fields: readonly Field[],
  language: Language,
): string[] {
  const words = WORDS[language], { name, given } = result;
  const without = partners.filter((other) =>
    fields.some(({ id, most }) => most && id in given && !(id in other.given))
  );
  const commentsDiffer = partners.some((other) =>
    fields.some(({ id, most }) => !most && given[id] !== other.given[id])
  );
  const team = [result, ...partners].map(({ name }) => name).sort();
  return [
    ...without.length > 0 ? [words.unshared(name, without.map(({ name }) => name).join(", "))] : [],
    ...commentsDiffer && name === team[0] ? [words.unsharedComment(team.join(", "))] : [],
  ];
}

export function correctionAlerts({ record, scheme, results }: Results): Alert[] {
  const { language } = record, words = WORDS[language], fields = fieldsOf(scheme);
  const byKey = new Map(results.map((each) => [each.pupil.key, each]));
  const numbers = fields.filter(({ most }) => most), shared = fields.filter(({ isOwn }) => !isOwn);
  const number = (value: Value): string => numberText(Number(value), language);
  return results.flatMap((result) => {
    const { name, pupil, given, mark } = result;
    const partners = pupil.partnerKeys.flatMap((key) => byKey.get(key) ?? []);
    const overruled = numbers.flatMap((field) =>
      pupil.aliases.flatMap((id) => valueOf(record.notes[id]?.[field.id], field, scheme) ?? [])
        .filter((value) => field.id in given && value !== given[field.id])
        .map((value) => [value, field.most!(scheme)].map(number).join("/"))
    ).join(", ");
    const hasOnlyPoints = mark === undefined && numbers.some(({ id }) => id in given);
    return [
      ...overruled ? [remark(words.overruled(name, overruled))] : [],
      ...[...passedOver(result, language), ...partialHandIn(result, language)].map(remark),
      ...unshared(result, partners, shared, language).map((text): Alert => ({
        kind: "unshared",
        text,
      })),
      ...hasOnlyPoints ? [remark(words.pointsWithoutMark(name))] : [],
    ];
  });
}
