// The sentences about a function that the notebook, the watcher and the reports share.
import { translated } from "../../../common/language.ts";
import type { Unreadable } from "../../work/work.ts";
import { syntaxCause } from "../diagnosis/unreadable.ts";
import type { DocVerdict } from "./documentation.ts";

const where = (file: string, ...parts: (string | false)[]): string =>
  [file, ...parts].filter(Boolean).join(", ");

export const remarks = translated({
  passed: "Bravo, tous les tests passent.",
  examplesPass: "les exemples de l'énoncé passent. La correction essaiera d'autres cas.",
  unwritten: "pas encore écrite",
  failed: (passed: number, total: number) =>
    `pas encore juste (${passed} test${passed > 1 ? "s réussis" : " réussi"} sur ${total})`,
  borrowed: (names: string) =>
    `Essayée avec notre version de ce qui manque ou n'est pas encore juste chez vous : ${names}.`,
  aboutRules:
    "Chaque test est une famille d'appels. Une croix montre où les résultats sont faux, pas forcément où est l'erreur.",
  undeclared: (names: readonly string[]) =>
    `Il manque let ou const pour déclarer ${
      names.join(", ")
    }. Un script .js l'accepte, et cela ne coûte pas de point, mais une variable non déclarée est partagée par toutes les fonctions. En TypeScript ou dans un module, c'est une erreur.`,
  bonus: "bonus",
  place: (file: string, cell?: number) => where(file, !!cell && `cellule ${cell}`),
  syntaxError(error: Unreadable) {
    const { file, cell, name } = error, { line, text } = syntaxCause(error);
    return `Erreur de syntaxe${name ? ` dans ${name}` : ""} (${
      where(file, !!cell && `cellule ${cell}`, !!line && `ligne ${line}`)
    }). ${text.fr}`;
  },
  description: ({ hasDescription, isTooShort, doubtful }: DocVerdict): string =>
    doubtful
      ? `description douteuse (« ${doubtful} »), signalée au professeur`
      : hasDescription
      ? "description personnelle"
      : isTooShort
      ? "description trop courte : il faut au moins trois mots à vous"
      : "pas de description personnelle",
  examples: ({ examples, caught, wrongVersions }: DocVerdict) =>
    examples.length === 0
      ? "aucun exemple ajouté"
      : wrongVersions === 0
      ? `exemples ajoutés : ${examples.length}`
      : `vos exemples démasquent ${caught} des ${wrongVersions} versions fausses`,
  wrongExample: "Cet exemple est mal écrit, ou échoue sur une fonction juste :",
  lead: (rule: string) => `Piste : ajoutez des exemples pour « ${rule} ».`,
}, {
  passed: "Well done, every test passes.",
  examplesPass: "the given examples pass. Marking will try other cases.",
  unwritten: "not written yet",
  failed: (passed, total) => `not right yet (${passed} of ${total} checks pass)`,
  borrowed: (names) =>
    `Tried with our version of what is missing or not right yet in yours: ${names}.`,
  aboutRules:
    "Each check is a family of calls. A cross shows where the results are wrong, not always where the mistake is.",
  undeclared: (names) =>
    `A let or const is missing to declare ${
      names.join(", ")
    }. A .js script accepts this, and it costs no point, but an undeclared variable is shared by every function. In TypeScript or in a module, it is an error.`,
  bonus: "bonus",
  place: (file, cell) => where(file, !!cell && `cell ${cell}`),
  syntaxError(error) {
    const { file, cell, name } = error, { line, text } = syntaxCause(error);
    return `Syntax error${name ? ` in ${name}` : ""} (${
      where(file, !!cell && `cell ${cell}`, !!line && `line ${line}`)
    }). ${text.en}`;
  },
  description: ({ hasDescription, isTooShort, doubtful }) =>
    doubtful
      ? `doubtful description ("${doubtful}"), shown to the teacher`
      : hasDescription
      ? "own description"
      : isTooShort
      ? "description too short: it takes at least three words of your own"
      : "no description of your own",
  examples: ({ examples, caught, wrongVersions }) =>
    examples.length === 0
      ? "no example added"
      : wrongVersions === 0
      ? `examples added: ${examples.length}`
      : `your examples catch ${caught} of the ${wrongVersions} wrong versions`,
  wrongExample: "This example is badly written, or fails on a function that is right:",
  lead: (rule) => `A lead: add examples for "${rule}".`,
});
