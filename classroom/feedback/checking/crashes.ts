// Why a function got no verdict, as a clause that fits a title, a note or an alert.
import type { Translated } from "../../../games/language.ts";
import type { Crash } from "../../realm/runner.ts";

export const CRASHES: Readonly<Record<Crash, Translated>> = {
  // The clock only stops what cannot be counted, such as a frozen machine, so it blames nobody.
  time: {
    fr: "la vérification a été interrompue avant d'avoir un résultat",
    en: "the check was cut off before it had a result",
  },
  memory: {
    fr: "la fonction a été arrêtée, car elle prend trop de mémoire",
    en: "the function was stopped, as it takes too much memory",
  },
  tampering: {
    fr: "la fonction modifie JavaScript lui-même, et ses résultats n'ont pas pu être recueillis",
    en: "the function changes JavaScript itself, and its results could not be collected",
  },
  fault: {
    fr: "la vérification a rencontré une erreur qui vient de Récré",
    en: "the check met an error that comes from Récré",
  },
};
