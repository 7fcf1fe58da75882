import { beside, both, type ExerciseSpec, type Judge, rule } from "@recre/kit";
import { SYMBOLS } from "../../../games/triple_town/elements.ts";
import { A_SYMBOL } from "../cases.ts";

const OWN_NAME: Judge = ([{ result, compared = [] }], { comparedWith = [] }) => {
  if (typeof result !== "string" || !/\p{L}.*\p{L}/u.test(result)) {
    return {
      id: "not-a-name",
      fr: "La fonction doit renvoyer un texte d'au moins deux lettres.",
      en: "The function must return a text of two letters or more.",
    };
  }
  const [twin] = comparedWith[compared.indexOf(result)] ?? [];
  return twin === undefined ? undefined : {
    id: "same-name",
    fr: `L'élément "${twin}" porte le même nom.`,
    en: `The element "${twin}" has the same name.`,
  };
};

export default {
  name: "elementName",
  fr: {
    name: "nom_element",
    summary:
      "Renvoie le nom d'un élément, que vous choisissez. Il a au moins deux lettres, et aucun autre élément ne le porte.",
    parameters: A_SYMBOL,
  },
  points: 1,
  rules: [
    rule(
      "chaque élément a son nom",
      "each element has its own name",
      () =>
        [...SYMBOLS].map((symbol, at) =>
          beside([symbol], ...[...SYMBOLS.slice(0, at)].map((other) => [other]))
        ),
      OWN_NAME,
    ),
  ],
  hints: [
    both(
      "Écrivez un objet dont les clés sont les 13 symboles, et les valeurs leurs noms.",
      "Write an object whose keys are the 13 symbols, and whose values are their names.",
    ),
    both(
      "Pour lire une clé rangée dans une variable, il faut des crochets, et non un point.",
      "To read a key that is held in a variable, it takes square brackets, and not a dot.",
    ),
  ],
} satisfies ExerciseSpec;
