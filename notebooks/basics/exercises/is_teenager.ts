import { both, calls, type ExerciseSpec, rule } from "@recre/kit";

export default {
  name: "isTeenager",
  fr: {
    name: "est_ado",
    summary: "Dit si une personne est un ado, c'est-à-dire si elle a entre 13 et 19 ans inclus.",
    parameters: { age: "Un âge en années." },
  },
  points: 1,
  rules: [
    rule("de 13 à 19 ans", "from 13 to 19", calls([13], [14], [15], [17], [18], [19])),
    rule("les autres âges", "other ages", calls([0], [2], [12], [20], [21], [75], [113])),
  ],
  hints: [
    both(
      "Il faut deux comparaisons, vraies toutes les deux.",
      "It takes two comparisons, both true.",
    ),
    both("Le « and » de Python s'écrit &&.", 'Python\'s "and" is written &&.'),
    both(
      "Une comparaison vaut déjà true ou false : vous pouvez la renvoyer telle quelle.",
      "A comparison is already true or false: you can return it as it is.",
    ),
  ],
  mistakes: [{
    id: "chained-comparison",
    shownBy: /[<>]=?\s*\w+\)?\s*[<>]/,
    edit: ["age >= 13 && age <= 19", "Number(13 <= age) <= 19"],
    fr:
      "La fonction dit toujours oui. Contrairement à Python, TypeScript ne comprend pas a <= x <= b : il faut deux comparaisons, vraies toutes les deux.",
    en:
      "The function always says yes. Unlike Python, TypeScript does not understand a <= x <= b: it takes two comparisons, both true.",
  }, {
    id: "bounds-left-out",
    edit: [/([<>])=/g, "$1"],
    fr: "13 et 19 sont inclus : à 13 ans comme à 19 ans, on est un ado.",
    en: "Both ends are included: at 13 and at 19, one is a teenager.",
  }],
} satisfies ExerciseSpec;
