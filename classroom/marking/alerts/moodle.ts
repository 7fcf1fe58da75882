// What the teacher is told about Moodle's worksheet, before and once it is filled.
import { translated } from "../../../common/language.ts";
import type { Language } from "../../../games/language.ts";
import { wordsOf } from "../collecting/names.ts";
import type { Results } from "../record/results.ts";
import type { Filled, Overwritten, Worksheet } from "../sheets/moodle.ts";
import { type Alert, remark } from "./alert.ts";

const WORDS = translated({
  overwritten: ({ name, mark, comment }: Overwritten) =>
    `${name} : le formulaire rempli remplacera dans Moodle ${
      [mark && `la note ${mark}`, comment && `le commentaire « ${comment} »`].filter(Boolean)
        .join(" et ")
    }`,
  leftOut: (name: string) =>
    `${name} : note absente du formulaire d'évaluation (pas de ligne, ou note verrouillée)`,
  zeros: (names: string) =>
    `Ont 0, une note que Moodle peut ne pas importer : ${names}. Vérifiez-la dans Moodle, et saisissez-la au besoin`,
  noGroups:
    "Le formulaire d'évaluation n'a pas de colonne Groupe remplie. Si le devoir est remis en groupe, lui seul en donne les membres : téléchargez de nouveau le formulaire depuis ce devoir",
  grading: {
    levels:
      "Ce devoir Moodle est évalué avec un barème à niveaux : le formulaire d'évaluation reçoit vos commentaires, et c'est à vous d'y choisir le niveau de chaque élève, colonne Note",
    none:
      "Ce devoir Moodle n'a pas de note : le formulaire d'évaluation ne reçoit que vos commentaires",
  },
  draft: (name: string, status: string) =>
    `${name} : le travail corrigé est un brouillon d'après Moodle (« ${status} »)`,
  late: (name: string, status: string) =>
    `${name} : travail en retard d'après Moodle (« ${status} »). Aucun point n'est retiré`,
}, {
  overwritten: ({ name, mark, comment }) =>
    `${name}: the filled worksheet will replace Moodle's ${
      [mark && `mark ${mark}`, comment && `comment "${comment}"`].filter(Boolean).join(" and ")
    }`,
  leftOut: (name) => `${name}: mark left out of the Moodle worksheet (no row, or a locked grade)`,
  zeros: (names) =>
    `Have 0, a mark that Moodle may not import: ${names}. Check it in Moodle, and type it there if need be`,
  noGroups:
    "The worksheet has no filled Group column. If the assignment is handed in by groups, nothing else gives their members: download the worksheet again from that assignment",
  grading: {
    levels:
      "This Moodle assignment is graded on a scale: the worksheet gets your comments, and you choose each pupil's level in its Grade column",
    none: "This Moodle assignment has no grade: the worksheet only gets your comments",
  },
  draft: (name, status) => `${name}: the work marked is a draft, says Moodle ("${status}")`,
  late: (name, status) => `${name}: late work, says Moodle ("${status}"). No point is taken off`,
});

/** About the work: drafts, late work, groups with no members. */
export function worksheetAlerts({ record, worksheet, results, questions }: Results): Alert[] {
  if (!worksheet) return [];
  const text = WORDS[record.language];
  const statuses = new Map(worksheet.rows.map(({ id, status }) => [id, status]));
  const lacksGroups = worksheet.rows.every(({ group }) => group === "") &&
    questions.some(({ member, likely }) =>
      member.person.moodle && !member.moodle && likely.length === 0
    );
  return [
    ...lacksGroups ? [text.noGroups] : [],
    ...results.flatMap(({ name, pupil: { moodle, counted } }) => {
      const status = counted?.handIn.moodle && statuses.get(moodle?.id ?? "") || "";
      const says = (...signs: string[]) => wordsOf(status).some((word) => signs.includes(word));
      if (says("brouillon", "draft")) return [text.draft(name, status)];
      return says("retard", "late", "overdue") ? [text.late(name, status)] : [];
    }),
  ].map(remark);
}

/** About the upload. */
export function uploadAlerts({ grading }: Worksheet, filled: Filled, language: Language): Alert[] {
  const text = WORDS[language];
  return [
    ...grading === "points" ? [] : [text.grading[grading]],
    ...filled.leftOut.map(text.leftOut),
    ...filled.zeros.length > 0 ? [text.zeros(filled.zeros.join(", "))] : [],
    ...filled.overwritten.map(text.overwritten),
  ].map(remark);
}
