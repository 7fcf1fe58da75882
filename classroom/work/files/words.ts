// What the pupil's tools and the grader's reports both say about a piece of work.
import { translated } from "../../../common/language.ts";

export const workWords = translated({
  colon: " :",
  outcomes: {
    passed: "juste",
    failed: "à corriger",
    constant: "résultat constant",
    crashed: "arrêtée",
    unwritten: "non écrite",
    unreadable: "erreur de syntaxe",
  },
  otherVersions: (places: string) =>
    `Une version différente existe aussi (${places}). Entre deux cellules ou deux fichiers, celle qui réussit le mieux compte, sauf si le nom du fichier indique une ancienne version. Dans un même module ou une même cellule, c'est la dernière.`,
  filesHandedIn: "Fichiers rendus",
  fates: {
    "marked": "évalué",
    "superseded": "remplacé par une autre version",
    "no-exercise": "lu, sans exercice à noter",
    "write-up": "compte rendu",
    "help": "relevé de l'aide utilisée",
    "ours": "fourni avec le sujet",
    "unread": "non lu",
  },
  handedInApart: "rendu à part",
  noWriteUp: "Aucun compte rendu n'a été trouvé.",
}, {
  colon: ":",
  outcomes: {
    passed: "right",
    failed: "to mend",
    constant: "constant result",
    crashed: "stopped",
    unwritten: "not written",
    unreadable: "syntax error",
  },
  otherVersions: (places) =>
    `A different version also exists (${places}). Between two cells or two files, the one that does best counts, unless its file's name says that it is old. Within a module or a cell, the last one does.`,
  filesHandedIn: "Files handed in",
  fates: {
    "marked": "marked",
    "superseded": "replaced by another version",
    "no-exercise": "read, with no exercise to mark",
    "write-up": "write-up",
    "help": "record of the help used",
    "ours": "came with the handout",
    "unread": "not read",
  },
  handedInApart: "handed in apart",
  noWriteUp: "No write-up was found.",
});
