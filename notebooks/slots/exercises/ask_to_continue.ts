import { answered, both, combined, type ExerciseSpec, isBoolean, rule } from "@recre/kit";

export default {
  name: "askToContinue",
  fr: {
    name: "demander_continuer",
    summary:
      "Demande au joueur s'il veut rejouer. Renvoie true pour o, oui, y ou yes, et false pour n, non ou no. Sinon, repose la question. Les majuscules et les espaces autour de la réponse ne comptent pas.",
    parameters: {},
  },
  points: 2,
  talks: true,
  rules: [
    rule(
      "oui et non",
      "yes and no",
      answered([], "n", ["o"], ["oui"], ["y"], ["yes"], ["n"], ["non"], ["no"]),
    ),
    rule(
      "majuscules et espaces",
      "capitals and spaces",
      () => [
        ...answered([], "n", ["O"], ["Non"], ["N "], ["OUI"], ["  Oui  "], ["  non  "])(),
        ...combined(answered([], "n", [" yes "], ["NO"], ["Y"], ["?", " OUI "]))(),
      ],
    ),
    rule(
      "toute autre réponse",
      "any other answer",
      answered([], "n", ["", "o"], ["ok", "n"], ["bof", "1", "nul", "ou", "yo", "oui"], [
        "nonante",
        "sinon",
        "ouistiti",
        "on",
        "oui non",
        "n on",
        "0",
        "o",
      ]),
    ),
  ],
  hints: [
    both(
      "Écrivez la même boucle que pour la mise, mais avec deux façons d'en sortir : return true et return false.",
      "The same loop as for the bet, with two ways out: return true and return false.",
    ),
    both(
      "trim() retire les espaces, et toLowerCase() met en minuscules.",
      "trim() removes the spaces, and toLowerCase() gives lower case.",
    ),
    both(
      '["a", "b"].includes(mot) dit si le mot est dans la liste.',
      '["a", "b"].includes(word) tells whether the word is in the list.',
    ),
  ],
  mistakes: [{
    id: "always-yes",
    edit: ['["o", "oui", "y", "yes"].includes(word)', "true"],
    fr: "Toute réponse compte comme un oui, même « non ».",
    en: "Every answer counts as yes, even a no.",
  }, {
    id: "anything-is-no",
    edit: ['["n", "non", "no"].includes(word)', "true"],
    fr: "Une réponse qui n'est ni oui ni non arrête la partie. Il faut reposer la question.",
    en: "An answer that is not understood ends the game. The question must be asked again.",
  }],
  makesSense: isBoolean,
} satisfies ExerciseSpec;
