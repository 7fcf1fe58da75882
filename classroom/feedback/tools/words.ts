// What a lesson's tools say around feedback.
import { translated } from "../../../common/language.ts";

export const words = translated({
  unknown: (name: string, names: string) =>
    `« ${name} » n'est pas un exercice de ce notebook. Au choix : ${names}.`,
  thenRun: "Exécutez ensuite sa cellule (Maj + Entrée), puis relancez celle-ci.",
  rejected: (names: string) => `Une cellule a affiché une erreur : celle de ${names}`,
  unfinished: (cell: string) => `Cellule à corriger, qui a affiché une erreur : ${cell}`,
  runAgain: (names: string) => `Exécutez à nouveau la cellule de ${names}, puis relancez celle-ci.`,
  otherKernel:
    "Ce noyau n'a pas été lancé par Récré : la vérification lit donc le notebook tel qu'il est enregistré. Enregistrez-le (Ctrl + S) avant de vérifier.",
  followCall: (call: string) => `Pour suivre cet appel ligne par ligne : ${call}`,
  followAnother: (call: string) => `Aucun appel n'échoue. Pour en suivre un autre : ${call}`,
  documentation: "Votre documentation",
  triedAtMarking:
    "Vos exemples sont essayés ici sur vos fonctions. La correction les essaiera sur des versions fausses.",
  noFunction: "Aucune fonction n'est encore écrite, ou aucune n'a pu être lue.",
  writeFirst: (name: string) =>
    `Votre description et vos exemples pourront être vérifiés quand ${name} sera écrite, sans erreur de syntaxe.`,
  documented: (name: string) => `${name} : documentation complète`,
  partlyDocumented: (name: string) => `${name} : documentation à compléter`,
  stale:
    "Son code n'a donc pas été pris en compte. Corrigez-la, exécutez-la, puis relancez celle-ci.",
  undocumented: (names: string) => `À documenter : ${names}`,
  assertion: (expected: string, actual: string) => `Attendu : ${expected}. Obtenu : ${actual}.`,
  failedAssertion: (call: string) => `Ce test échoue : ${call}`,
  falseCondition: "La condition est fausse.",
  notRun:
    "Sa cellule n'a pas été exécutée, ou bien elle a affiché une erreur. Si vous venez de rouvrir le notebook : Run → Run All Cells.",
  askForHint: (call: string) => `Besoin d'aide ? ${call}`,
  nextHelp: (what: string, call: string) => `${what} : ${call}`,
  toolFailed: "Cet outil n'a pas pu montrer le résultat",
  practised: "Entraînement réussi.",
  notYet: "Pas encore. Corrigez cette cellule, ou une fonction qu'elle appelle, puis relancez-la.",
  progress: (done: number, total: number) => `Exercices réussis : ${done} sur ${total}`,
  examplesProgress: (done: number, total: number) =>
    `Exercices dont les exemples passent : ${done} sur ${total}. La correction essaiera d'autres cas.`,
  needsFunctions: (names: string) => `Pour cet essai, il reste à écrire : ${names}.`,
  endless: "L'essai a été arrêté : il dure trop longtemps. Une boucle sans fin, ou trop d'appels ?",
  error: "L'essai s'est arrêté sur une erreur",
  noKeyboard:
    'Un notebook ne peut pas lire le clavier. Donnez les réponses d\'avance : essayer(() => ma_fonction(), ["20", "n"]).',
  noMoreAnswers: "Le programme pose plus de questions qu'il n'y a de réponses dans la liste.",
}, {
  unknown: (name, names) => `"${name}" is not an exercise of this notebook. Choose from: ${names}.`,
  thenRun: "Then run its cell (Shift + Enter), and this one again.",
  rejected: (names) => `A cell showed an error: that of ${names}`,
  unfinished: (cell) => `A cell to mend, which showed an error: ${cell}`,
  runAgain: (names) => `Run the cell of ${names} again, then this one.`,
  otherKernel:
    "Récré did not start this kernel, so checks read the notebook as last saved. Save it (Ctrl + S) before you check.",
  followCall: (call) => `To follow this call line by line: ${call}`,
  followAnother: (call) => `No call fails. To follow another: ${call}`,
  documentation: "Your documentation",
  triedAtMarking:
    "Your examples are tried here on your functions. Marking will try them on wrong versions.",
  noFunction: "No function is written yet, or none could be read.",
  writeFirst: (name) =>
    `Your description and your examples can be checked once ${name} is written, with no syntax error.`,
  documented: (name) => `${name}: documentation complete`,
  partlyDocumented: (name) => `${name}: documentation to complete`,
  stale: "So its code was not taken in. Mend it, run it, then run this one again.",
  undocumented: (names) => `Not documented yet: ${names}`,
  assertion: (expected, actual) => `Expected: ${expected}. Got: ${actual}.`,
  failedAssertion: (call) => `This check fails: ${call}`,
  falseCondition: "The condition is false.",
  notRun:
    "Its cell has not been run, or it showed an error. If you have just reopened the notebook: Run → Run All Cells.",
  askForHint: (call) => `Need help? ${call}`,
  nextHelp: (what, call) => `${what}: ${call}`,
  toolFailed: "This tool could not show the result",
  practised: "Practice done.",
  notYet: "Not yet. Mend this cell, or a function that it calls, then run it again.",
  progress: (done, total) => `Exercises done: ${done} of ${total}`,
  examplesProgress: (done, total) =>
    `Exercises whose examples pass: ${done} of ${total}. Marking will try other cases.`,
  needsFunctions: (names) => `For this to run, write first: ${names}.`,
  endless: "It was stopped: it takes too long. An endless loop, or too many calls?",
  error: "It stopped on an error",
  noKeyboard:
    'A notebook cannot read the keyboard. Give the answers ahead: tryOut(() => myFunction(), ["20", "n"]).',
  noMoreAnswers: "The program asks more questions than the list has answers.",
});
