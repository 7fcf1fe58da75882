import { translated } from "../../../common/language.ts";
import { withoutFullStop } from "../../../common/text.ts";
import { workWords } from "../../work/files/words.ts";
import type { Result } from "../marks.ts";
import { exerciseName } from "../../project/names.ts";
import type { Language } from "../../../games/language.ts";

export const words = translated({
  ...workWords.fr,
  pupil: "Élève",
  status: "État",
  mark: "Note",
  markOutOf: (scale: string) => `Note sur ${scale}`,
  noMark: "Pas de note",
  teacherPoints: "Points du professeur",
  comment: "Commentaire",
  partners: "Binôme",
  documentation: "Documentation",
  statuses: {
    graded: "corrigé",
    unreadable: "illisible",
    unrelated: "hors sujet",
    missing: "non rendu",
  },
  whyNoMark: {
    graded: "",
    unreadable: "Le travail n'a pas pu être lu. Ce n'est pas un zéro.",
    unrelated:
      "Les fichiers rendus ne contiennent aucune fonction de ce jeu. Ce n'est pas un zéro.",
    missing: "Aucun travail n'a été trouvé à ce nom.",
  },
  marked: (place: string) => `Code évalué (${place})`,
  corrected: (automatic: string) =>
    `Points fixés par le professeur. Les tests donnaient ${automatic}.`,
  notCounted: "ne compte pas",
  function: "Fonction",
  points: "Points",
  total: "Total",
  arithmetic: "Calcul de la note",
  fixed: "Note fixée par le professeur.",
  roundedTo: (step: string) => `arrondie à ${step} point près`,
  limited: "ramenée dans le barème",
  howDocsEarn: (percent: number) =>
    `Documentation : ${percent} % pour votre description, le reste selon les versions fausses que vos exemples détectent.`,
  sharedWith: (partners: string, author: string) =>
    `En binôme avec ${partners}. Travail corrigé : « ${author} ».`,
  writeUp: "Compte rendu",
  unanswered: (writeUp?: string): string =>
    `Aucune réponse trouvée.${writeUp ? " Elle est peut-être dans le compte rendu." : ""}`,
  toMark: "à noter",
  toMarkOutOf: (points: string) => `à noter sur ${points}`,
  provisional: "note provisoire",
  provisionalCount: (count: number) =>
    count > 1 ? `${count} notes provisoires` : "1 note provisoire",
  provisionalWhy: (names: string) => `Cette note est provisoire. Il reste à noter : ${names}.`,
  answersTo: (title: string) => `Réponses à « ${title} »`,
  unreadFiles: "Ce qui n'a pas été lu",
  classTitle: "Bilan de la classe",
  summary: (count: number, mean: string, median: string) =>
    `${count} note${count > 1 ? "s" : ""} · moyenne ${mean} · médiane ${median}`,
  spread: "Répartition des notes",
  teachAgain: "À revoir en classe",
  nothingToTeach: "Aucune erreur à signaler.",
  failsRule: (rule: string) => `Les tests du cas « ${withoutFullStop(rule)} » échouent.`,
  success: "Réussite",
  toLookAt: "À regarder",
  flagsChangeNothing: "Une ressemblance ne prouve rien, et ne change aucune note.",
  lookAt: (name: string, why: string, isKept: boolean) =>
    `à regarder : ${name} ${isKept ? "garde ses" : "perd des"} points, peut-être à tort (${why})`,
  teacherWillConfirm: "Cette méthode n'a pas pu être jugée seule. Votre professeur en est averti.",
  teacherWillLook:
    "La correction automatique n'est pas sûre de ces points : votre professeur est invité à les vérifier.",
  unreadSheet: (name: string) =>
    `${name} n'est pas lu : seuls le sont scheme, teacher, owners et hand-ins, en .csv ou en .xlsx`,
  strayNote: (name: string) => `teacher.csv : la ligne « ${name} » ne correspond à aucun élève`,
  written: (folder: string) =>
    `Résultats dans ${folder} : ouvrez index.html. Barème : scheme.csv. Vos points et commentaires : teacher.csv.`,
  nothingFound: "Aucun travail d'élève n'a été trouvé.",
}, {
  ...workWords.en,
  pupil: "Pupil",
  status: "Status",
  mark: "Mark",
  markOutOf: (scale) => `Mark out of ${scale}`,
  noMark: "No mark",
  teacherPoints: "Teacher's points",
  comment: "Comment",
  partners: "Pair",
  documentation: "Documentation",
  statuses: {
    graded: "graded",
    unreadable: "unreadable",
    unrelated: "unrelated",
    missing: "missing",
  },
  whyNoMark: {
    graded: "",
    unreadable: "The work could not be read. This is not a zero.",
    unrelated: "The files handed in hold no function of this game. This is not a zero.",
    missing: "No work was found under this name.",
  },
  marked: (place) => `Code marked (${place})`,
  corrected: (automatic) => `Points set by the teacher. The tests gave ${automatic}.`,
  notCounted: "does not count",
  function: "Function",
  points: "Points",
  total: "Total",
  arithmetic: "How the mark is reached",
  fixed: "Mark set by the teacher.",
  roundedTo: (step) => `rounded to the nearest ${step}`,
  limited: "brought within the scale",
  howDocsEarn: (percent) =>
    `Documentation: ${percent}% for your description, the rest by the wrong versions that your examples catch.`,
  sharedWith: (partners, author) => `In a pair with ${partners}. The work marked is "${author}".`,
  writeUp: "Write-up",
  unanswered: (writeUp) => `No answer found.${writeUp ? " It may be in the write-up." : ""}`,
  toMark: "to be marked",
  toMarkOutOf: (points) => `to be marked out of ${points}`,
  provisional: "provisional mark",
  provisionalCount: (count) => `${count} provisional`,
  provisionalWhy: (names) => `This mark is provisional. Still to be marked: ${names}.`,
  answersTo: (title) => `Answers to "${title}"`,
  unreadFiles: "What was not read",
  classTitle: "Class report",
  summary: (count, mean, median) =>
    `${count} mark${count === 1 ? "" : "s"} · mean ${mean} · median ${median}`,
  spread: "Spread of marks",
  teachAgain: "To teach again",
  nothingToTeach: "No mistake to report.",
  failsRule: (rule) => `The tests of the case "${withoutFullStop(rule)}" fail.`,
  success: "Success",
  toLookAt: "To look at",
  flagsChangeNothing: "A likeness proves nothing, and changes no mark.",
  lookAt: (name, why, isKept) =>
    `please look: ${name} ${isKept ? "keeps its" : "loses"} points, perhaps wrongly (${why})`,
  teacherWillConfirm:
    "This method could not be judged by itself: your teacher has been asked to look.",
  teacherWillLook:
    "The automatic marking is not sure of these points: your teacher has been asked to look.",
  unreadSheet: (name) =>
    `${name} is not read: only scheme, teacher, owners and hand-ins are, as .csv or .xlsx`,
  strayNote: (name) => `teacher.csv: the row "${name}" matches no pupil`,
  written: (folder) =>
    `Results are in ${folder}: open index.html. Weights: scheme.csv. Your points and comments: teacher.csv.`,
  nothingFound: "No pupil's work was found.",
});

/** Before a provisional mark, which what is left to mark can only raise. */
export const atLeast = ({ unmarked }: Result): string => unmarked.length > 0 ? "≥\u00a0" : "";

/** The first names of a list, and how many more there are. */
export function someOf(names: readonly string[], most: number): string {
  return names.slice(0, most).join(", ") +
    (names.length > most ? ` (+${names.length - most})` : "");
}

/** Those on the work, then those on its functions. */
export function allComments({ comment, lines }: Result, language: Language): string {
  const onFunctions = lines.map(({ weight, comment }) =>
    comment && `${exerciseName(weight.exercise, language)}${words[language].colon} ${comment}`
  );
  return [comment, ...onFunctions].filter(Boolean).join("\n");
}

/** For Moodle's worksheet, which has one cell for them. */
export const withAllComments = (results: readonly Result[], language: Language): Result[] =>
  results.map((result) => ({ ...result, comment: allComments(result, language) }));
