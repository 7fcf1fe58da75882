import { translated } from "../../../../common/language.ts";

export const WORDS = translated({
  waiting: "La correction n'est pas terminée : les fichiers seront prêts dans un instant.",
  questions: (count: number) =>
    `${count > 1 ? `${count} travaux attendent` : "Un travail attend"} que vous disiez de qui ${
      count > 1 ? "ils sont" : "il est"
    }.`,
  outdated: (names: string) =>
    `Une de vos corrections portait sur un autre rendu, et attend votre réponse dans l'onglet « Classe » : ${names}.`,
  choose: "Choisir le fichier",
  short: "Économiser le papier : ne détailler que les erreurs et ce que vous avez annoté",
  spreadsheet: "Tableur",
  aboutSpreadsheet: "Les notes, le détail par fonction et vos commentaires.",
  getSpreadsheet: "Télécharger le tableau",
  sheets: "Fiches des élèves",
  aboutSheets: "Chaque fiche commence sur une nouvelle page.",
  noSheet: (names: string) => `Pas de fiche, faute de travail et de note : ${names}.`,
  print: (count: number) => count > 1 ? `Imprimer les ${count} fiches` : "Imprimer la fiche",
  getSheets: "Télécharger les fiches et le bilan",
  moodle: "Moodle, dans cet ordre",
  giveWorksheet:
    "Les notes d'abord : dans Moodle, téléchargez le formulaire d'évaluation du devoir, puis choisissez-le ici.",
  getWorksheet: "Télécharger le formulaire rempli",
  getFeedback: "Télécharger les feedbacks",
  noFeedback:
    "Les feedbacks seront proposés ici une fois le formulaire d'évaluation donné : lui seul dit à qui ils vont.",
  markbook: "Pronote, ou un autre carnet de notes",
  inListOrder: "Une ligne par élève, dans l'ordre de votre liste. Les absents gardent leur ligne.",
  noList:
    "Sans liste de classe, l'ordre peut différer de celui de votre carnet, et des absents peuvent manquer. Choisissez la liste :",
  notListed: (names: string) => `Hors de la liste, donc de la colonne : ${names}.`,
  blank: "Pour un élève sans note, écrire",
  nothing: "rien",
  copy: "Copier la colonne",
  copied: (count: number, name: string) =>
    `${count} ligne${count > 1 ? "s" : ""} à coller dans la case de ${name}.`,
}, {
  waiting: "Marking is not over: the files will be ready in a moment.",
  questions: (count) =>
    count > 1
      ? `${count} submissions are waiting for you to say whose they are.`
      : "One submission is waiting for you to say whose it is.",
  outdated: (names) =>
    `A correction of yours was for another hand-in, and waits for your answer under "Class": ${names}.`,
  choose: "Choose the file",
  short: "Save paper: detail only the mistakes and what you annotated",
  spreadsheet: "Spreadsheet",
  aboutSpreadsheet: "The marks, each function's points and your comments.",
  getSpreadsheet: "Download the spreadsheet",
  sheets: "Pupils' sheets",
  aboutSheets: "Each sheet starts on a new page.",
  noSheet: (names) => `No sheet, as there is no work and no mark: ${names}.`,
  print: (count) => count > 1 ? `Print the ${count} sheets` : "Print the sheet",
  getSheets: "Download the sheets and the class report",
  moodle: "Moodle, in this order",
  giveWorksheet:
    "The marks first: in Moodle, download the assignment's grading worksheet, then choose it here.",
  getWorksheet: "Download the filled worksheet",
  getFeedback: "Download the feedback",
  noFeedback:
    "Feedback files are offered here once the worksheet is given: nothing else says whom they go to.",
  markbook: "Pronote, or another markbook",
  inListOrder: "One row a pupil, in the order of your list. Absent pupils keep their row.",
  noList:
    "With no class list, the order may differ from your markbook's, and absent pupils may be missing. Choose the list:",
  notListed: (names) => `Not on the list, and so not in the column: ${names}.`,
  blank: "For a pupil with no mark, write",
  nothing: "nothing",
  copy: "Copy the column",
  copied: (count, name) => `${count} row${count > 1 ? "s" : ""} to paste into the cell of ${name}.`,
});
