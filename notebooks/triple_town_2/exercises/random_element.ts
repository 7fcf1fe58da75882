import {
  both,
  each,
  type ExerciseSpec,
  inTurn,
  type Judge,
  repeated,
  rule,
  varied,
} from "@recre/kit";

const PERCENTS = { H: 60, B: 20, O: 15, A: 5 };

/** A right draw strays by 5.5 standard deviations less than once in a million. */
const AS_STATED: Judge = (runs) => {
  for (const [symbol, percent] of Object.entries(PERCENTS)) {
    const count = runs.filter(({ result }) => result === symbol).length;
    const expected = runs.length * percent / 100;
    if (Math.abs(count - expected) <= 5.5 * Math.sqrt(expected * (1 - percent / 100))) continue;
    return {
      id: "wrong-odds",
      fr:
        `En ${runs.length} tirages, "${symbol}" sort ${count} fois, au lieu d'environ ${expected}.`,
      en:
        `In ${runs.length} draws, "${symbol}" comes up ${count} times, and not about ${expected}.`,
    };
  }
};

const IS_DEALT = each((result) => Object.keys(PERCENTS).some((symbol) => symbol === result), {
  id: "not-a-piece",
  fr: 'La fonction doit toujours renvoyer "H", "B", "O" ou "A".',
  en: 'The function must always return "H", "B", "O" or "A".',
});

export default {
  name: "randomElement",
  fr: {
    name: "element_au_hasard",
    summary:
      'Tire au hasard le symbole de la prochaine pièce : "H" dans 60 % des cas, "B" dans 20 %, "O" dans 15 % et "A" dans 5 %.',
    parameters: {},
  },
  points: 1,
  rules: [
    rule(
      "l'une des quatre pièces, au hasard",
      "one of the four pieces, by chance",
      // Grass is so common that fewer first calls could all give it.
      () => [{ args: [], repeat: 30, isFirstCall: true }],
      inTurn(IS_DEALT, varied),
    ),
    rule(
      "chacune a sa probabilité",
      "each has its odds",
      repeated(4000, []),
      inTurn(IS_DEALT, AS_STATED),
    ),
  ],
  hints: [
    both(
      "Appelez Math.random() une seule fois, et rangez son résultat dans une variable.",
      "Call Math.random() only once, and keep its result in a variable.",
    ),
    both(
      "Les seuils s'additionnent : de 0 à 0,6, c'est une herbe ; de 0,6 à 0,8, un buisson…",
      "The limits add up: from 0 to 0.6 it is grass, from 0.6 to 0.8 a bush…",
    ),
  ],
} satisfies ExerciseSpec;
