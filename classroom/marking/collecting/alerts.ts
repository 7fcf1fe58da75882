// What the teacher is told about inputs that are not used whole.
import type { Language } from "../../../games/language.ts";
import type { Overwritten, Worksheet } from "../sheets/moodle.ts";
import { namesAgree } from "./claims.ts";
import type { Matching } from "./matching.ts";

const MAX_NAMED = 20;

const fr = {
  overwritten: ({ name, mark, comment }: Overwritten) =>
    `${name} : le formulaire rempli remplacera dans Moodle ${
      [mark && `la note ${mark}`, comment && `le commentaire « ${comment} »`].filter(Boolean).join(
        " et ",
      )
    }`,
  replaced: (work: string) => `Travaux remplacés par un plus récent du même élève : ${work}`,
  withoutWork: (names: string) => `Sur le formulaire d'évaluation, mais sans travail : ${names}`,
  noGroups:
    "Le formulaire d'évaluation n'a pas de colonne Groupe remplie. Si le devoir est remis en groupe, lui seul en donne les membres : téléchargez de nouveau le formulaire depuis ce devoir",
  setAside: (files: string) => `Fichiers laissés de côté, car ils ne sont à aucun élève : ${files}`,
  scale:
    "Ce devoir Moodle est évalué avec un barème à niveaux : le formulaire d'évaluation reçoit vos commentaires, et c'est à vous d'y choisir le niveau de chaque élève, colonne Note",
};

const en: typeof fr = {
  overwritten: ({ name, mark, comment }) =>
    `${name}: the filled worksheet will replace Moodle's ${
      [mark && `mark ${mark}`, comment && `comment "${comment}"`].filter(Boolean).join(" and ")
    }`,
  replaced: (work) => `Work replaced by a later one from the same pupil: ${work}`,
  withoutWork: (names) => `On the worksheet, but with no work: ${names}`,
  noGroups:
    "The worksheet has no filled Group column. If the assignment is handed in by groups, nothing else gives their members: download the worksheet again from that assignment",
  setAside: (files) => `Files set aside, as they are no pupil's: ${files}`,
  scale:
    "This Moodle assignment is graded on a scale: the worksheet gets your comments, and you choose each pupil's level in its Grade column",
};

export function matchingAlerts(
  { pupils, questions, replaced }: Matching,
  worksheet: Worksheet | undefined,
  language: Language,
): string[] {
  const text = { fr, en }[language];
  const rows = worksheet?.rows ?? [];
  const lacksGroups = worksheet && rows.every(({ group }) => group === "") &&
    questions.some(({ submission: { moodle, written } }) =>
      moodle && !rows.some(({ name }) => namesAgree(name, written))
    );
  const absent = rows.filter(({ id }) => !pupils.some(({ moodle }) => moodle?.id === id))
    .map(({ id, name }) => `${name} (${id})`.trim());
  const old = replaced.map(({ name, place }) => `${name} (${place.split("/").at(-1)})`);
  return [
    ...lacksGroups ? [text.noGroups] : [],
    ...absent.length > 0 ? [text.withoutWork(absent.join(", "))] : [],
    ...old.length > 0 ? [text.replaced(old.join(", "))] : [],
  ];
}

export function setAsideAlerts(paths: readonly string[], language: Language): string[] {
  const more = paths.length > MAX_NAMED ? ` (+${paths.length - MAX_NAMED})` : "";
  const named = paths.slice(0, MAX_NAMED).join(", ") + more;
  return paths.length > 0 ? [{ fr, en }[language].setAside(named)] : [];
}

export function overwrittenAlerts(all: readonly Overwritten[], language: Language): string[] {
  return all.map({ fr, en }[language].overwritten);
}

export function scaleAlerts(worksheet: Worksheet | undefined, language: Language): string[] {
  return worksheet?.rows.some(({ most }) => !most) ? [{ fr, en }[language].scale] : [];
}
