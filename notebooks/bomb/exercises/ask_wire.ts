import { answered, both, combined, type ExerciseSpec, isWhole, rule, together } from "@recre/kit";

export default {
  name: "askWire",
  fr: {
    name: "demander_fil",
    summary:
      "Demande au joueur quel fil couper, et renvoie l'indice de ce fil. Repose la question tant que la réponse n'est pas l'indice d'un fil.",
    parameters: { n: "Le nombre de fils de la bombe." },
  },
  points: 2,
  talks: true,
  rules: [
    rule("une réponse valide", "a good answer", answered([6], "1", ["0"], ["3"], ["5"])),
    rule(
      "un indice qui n'existe pas",
      "an index that does not exist",
      together(
        answered([3], "1", ["3", "2"], ["-1", "0"], ["9", "7", "4", "5", "6", "2"]),
        answered([4], "1", ["10", "3"], ["4", "25", "100", "0"]),
        answered([6], "1", ["6", "5"]),
      ),
    ),
    rule(
      "autre chose qu'un entier",
      "anything but a whole number",
      together(
        answered([4], "1", ["abc", "2"], ["1.5", "3"], ["", "2"], ["1,5", "3"], ["-0.5", "2"], [
          "abc",
          "1.5",
          "",
          "3",
        ]),
        combined(
          answered([4], "1", ["7", "1.5", "-1", "abc", "9", "", "2"], [
            "1.5",
            "7",
            "abc",
            "-1",
            "",
            "9",
            "3",
          ]),
        ),
      ),
    ),
  ],
  hints: [
    both(
      "Mettez la question dans une boucle while (true), et sortez-en par un return quand la réponse convient.",
      "Put the question in a while (true) loop, and leave it by a return when the answer will do.",
    ),
    both(
      "Number(…) convertit la réponse. Number.isInteger(…) refuse à la fois 1.5 et ce qui n'est pas un nombre.",
      "Number(…) converts the answer. Number.isInteger(…) refuses both 1.5 and what is not a number.",
    ),
    both(
      'Attention, Number("") vaut 0. Il faut donc un test de plus pour refuser la réponse vide.',
      'A trap: Number("") is 0. Refuse the empty answer separately.',
    ),
  ],
  mistakes: [{
    id: "index-too-far",
    edit: ["count - 1", "count"],
    fr: "Avec n fils, le dernier indice n'est pas n.",
    en: "With n wires, the last index is not n.",
  }, {
    id: "empty-is-zero",
    edit: ["const problem", 'if (answer === "") return 0;\n const problem'],
    fr: 'Une réponse vide coupe le fil 0, car Number("") vaut 0. Il faut la refuser.',
    en: 'An empty answer cuts wire 0, because Number("") is 0. It must be refused.',
  }],
  wrongVersions: [["answer, 0,", "answer, -9,"]],
  makesSense: (result, args) => isWhole(result) && result >= -1 && result < Number(args[0]),
} satisfies ExerciseSpec;
