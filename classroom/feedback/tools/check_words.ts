import { translated } from "../../../common/language.ts";

/** What a check says about the cells, and about a function that gave no result. */
export const checkWords = translated({
  rejected: (names: string) => `Une cellule a affiché une erreur : celle de ${names}`,
  unfinished: (cell: string) => `Cellule à corriger, qui a affiché une erreur : ${cell}`,
  runAgain: (names: string) => `Exécutez à nouveau la cellule de ${names}, puis relancez celle-ci.`,
  otherKernel:
    "Ce noyau n'a pas été lancé par Récré : la vérification lit donc le notebook tel qu'il est enregistré. Enregistrez-le (Ctrl + S) avant de vérifier.",
  noExample: "l'énoncé ne donne aucun exemple à essayer. Seule la correction la vérifiera.",
  exampleFails: "pas encore juste (un exemple de l'énoncé ne passe pas)",
  needs: (names: string) => `sa vérification a besoin de ${names}, à écrire ou à corriger d'abord.`,
  documentation: "Votre documentation",
  wrongExample: "Cet exemple est mal écrit, ou échoue sur votre fonction :",
  triedAtMarking:
    "Vos exemples sont essayés ici sur vos fonctions. La correction les essaiera sur des versions fausses.",
  noFunction: "Aucune fonction n'est encore écrite.",
  crashes: {
    time: "arrêtée, car elle prend trop de temps",
    memory: "arrêtée, car elle prend trop de mémoire",
    fault: "la vérification a rencontré une erreur qui vient de Récré : prévenez votre professeur",
    tampering: "elle modifie JavaScript lui-même, et ses résultats n'ont pas pu être recueillis",
  },
}, {
  rejected: (names) => `A cell showed an error: that of ${names}`,
  unfinished: (cell) => `A cell to mend, which showed an error: ${cell}`,
  runAgain: (names) => `Run the cell of ${names} again, then this one.`,
  otherKernel:
    "Récré did not start this kernel, so checks read the notebook as last saved. Save it (Ctrl + S) before you check.",
  noExample: "the statement gives no example to try. Only marking will check it.",
  exampleFails: "not right yet (a given example fails)",
  needs: (names) => `its check needs ${names}, which you must write or mend first.`,
  documentation: "Your documentation",
  wrongExample: "This example is badly written, or fails on your function:",
  triedAtMarking:
    "Your examples are tried here on your functions. Marking will try them on wrong versions.",
  noFunction: "No function is written yet.",
  crashes: {
    time: "stopped, as it takes too long",
    memory: "stopped, as it takes too much memory",
    fault: "the check met an error that comes from Récré: tell your teacher",
    tampering: "it changes JavaScript itself, and its results could not be collected",
  },
});
