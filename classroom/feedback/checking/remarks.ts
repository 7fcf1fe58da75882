// Sentences on a pupil's code and documentation, which several commands and views share.
import { translated } from "../../../common/language.ts";
import type { Unreadable } from "../../work/work.ts";
import { syntaxCause } from "../diagnosis/unreadable.ts";
import type { DocVerdict, OwnExample } from "./documentation.ts";

const where = (file: string, ...parts: (string | false)[]): string =>
  [file, ...parts].filter(Boolean).join(", ");

export const remarks = translated({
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
  /** A doubt is only a guess, and costs nothing, so the teacher alone is told of it. */
  description: ({ hasDescription, isTooShort }: DocVerdict): string =>
    hasDescription
      ? "vous avez écrit une description personnelle"
      : isTooShort
      ? "votre description est trop courte : il faut au moins trois mots à vous"
      : "il manque une description personnelle",
  examples: ({ examples, caught, wrongVersions }: DocVerdict) =>
    examples.length === 0
      ? "il manque des exemples à vous : ceux de l'énoncé et de la leçon ne comptent pas"
      : wrongVersions === 0
      ? `vous avez ajouté ${examples.length} exemple${examples.length > 1 ? "s" : ""}`
      : wrongVersions === 1
      ? `vos exemples ${caught ? "détectent" : "ne détectent pas"} la version fausse`
      : caught === 0
      ? `vos exemples ne détectent aucune des ${wrongVersions} versions fausses`
      : `vos exemples détectent ${
        caught === wrongVersions ? "les" : `${caught} des`
      } ${wrongVersions} versions fausses`,
  /** `isOnOwn`: it was tried on the pupil's function, for want of ours. */
  wrongExample({ text, fault = "false" }: OwnExample, isOnOwn?: boolean) {
    const tried = isOnOwn ? "votre fonction" : "une fonction juste";
    const why = {
      malformed: "est mal écrit (modèle : « assertEquals(appel, résultat); »)",
      idle: "ne vérifie rien (modèle : « assertEquals(appel, résultat); »)",
      stops: `s'arrête sur une erreur avec ${tried}`,
      false: `échoue sur ${tried}`,
    };
    return `Cet exemple ${why[fault]} : ${text}`;
  },
}, {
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
  description: ({ hasDescription, isTooShort }) =>
    hasDescription
      ? "you wrote your own description"
      : isTooShort
      ? "your description is too short: it takes at least three words of your own"
      : "a description of your own is missing",
  examples: ({ examples, caught, wrongVersions }) =>
    examples.length === 0
      ? "examples of your own are missing: those of the statement and the lesson do not count"
      : wrongVersions === 0
      ? `you added ${examples.length} example${examples.length > 1 ? "s" : ""}`
      : wrongVersions === 1
      ? `your examples ${caught ? "catch" : "do not catch"} the wrong version`
      : `your examples catch ${
        caught === wrongVersions ? "all" : `${caught || "none"} of the`
      } ${wrongVersions} wrong versions`,
  wrongExample({ text, fault = "false" }, isOnOwn) {
    const tried = isOnOwn ? "your function" : "a function that is right";
    const why = {
      malformed: 'is badly written (the form is "assertEquals(call, result);")',
      idle: 'checks nothing (the form is "assertEquals(call, result);")',
      stops: `stops on an error with ${tried}`,
      false: `fails on ${tried}`,
    };
    return `This example ${why[fault]}: ${text}`;
  },
});
