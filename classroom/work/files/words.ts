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
    `Une version différente existe aussi (${places}). Dans un même fichier, la dernière compte, ou la dernière exécutée si elle réussit mieux ; entre deux fichiers, c'est celui qui réussit le mieux, sauf si son nom indique une ancienne version.`,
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
    `A different version also exists (${places}). Within a file the last one counts, or the last that was run if it does better; between files, the one that does best, unless its name says that it is old.`,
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
