import { answered, both, combined, type ExerciseSpec, isWhole, rule, together } from "@recre/kit";
import { STAKES } from "../../../games/slots/game.ts";

/** An answer that is this much more than the smallest bet. */
const above = (extra: number): string => String(STAKES.leastBet + extra);

export default {
  name: "askBet",
  fr: {
    name: "saisir_mise",
    summary:
      "Demande sa mise au joueur, et la renvoie. Repose la question tant que la réponse n'est pas un entier compris entre 10 et le pot.",
    parameters: { pot: "L'argent dont dispose le joueur." },
  },
  points: 2,
  talks: true,
  rules: [
    rule(
      "une mise valide",
      "a good bet",
      () => [
        ...answered([STAKES.leastBet + 190], above(67), [above(0)], [above(25)], [above(190)])(),
        ...answered([3 * STAKES.pot], above(67), [String(3 * STAKES.pot - 1)], [above(80)])(),
        ...answered([STAKES.leastBet], above(67), [above(0)])(),
      ],
    ),
    rule(
      "une mise trop petite ou trop grande",
      "a bet too small or too large",
      answered([STAKES.leastBet + 70], above(67), [above(-1), above(10)], [above(71), above(20)], [
        "-20",
        "0",
        above(90),
        above(-5),
        above(900),
        above(990),
        `-${above(10)}`,
        above(70),
      ]),
    ),
    rule(
      "autre chose qu'un entier",
      "anything but a whole number",
      together(
        answered(
          [STAKES.leastBet + 190],
          above(67),
          ["abc", above(10)],
          ["", above(20)],
          [
            above(2.5),
            above(30),
          ],
          [`${above(2)},5`, above(40)],
          ["abc", above(2.5), above(50)],
        ),
        combined(
          answered([STAKES.leastBet + 190], above(67), [
            above(-5),
            above(2.5),
            above(900),
            "abc",
            above(10),
          ], [above(2.5), above(-5), "abc", above(900), above(20)]),
        ),
      ),
    ),
  ],
  hints: [
    both(
      "Mettez la question dans une boucle while (true), et sortez-en par un return quand la mise convient.",
      "Put the question in a while (true) loop, and leave it by a return when the bet will do.",
    ),
    both(
      'prompt donne un texte. Number("abc") vaut NaN, qui n\'est ni plus petit ni plus grand que 10.',
      'prompt gives a text. Number("abc") is NaN, which is neither less nor more than 10.',
    ),
    both(
      "La mise doit remplir trois conditions : être un entier (Number.isInteger), valoir au moins 10, et ne pas dépasser le pot.",
      "Three conditions must hold: Number.isInteger(…), at least 10, at most the pot.",
    ),
  ],
  mistakes: [{
    id: "bounds-left-out",
    edit: ["STAKES.leastBet, pot", "STAKES.leastBet + 1, pot - 1"],
    fr: "Les bornes sont incluses : on peut miser exactement 10, ou tout son pot.",
    en: "Both ends are allowed: one may bet exactly 10, or the whole pot.",
  }, {
    id: "asks-twice-only",
    edit: ["console.log(problem);", 'return Number(prompt(""));'],
    fr:
      "La deuxième réponse est acceptée sans être vérifiée. Il faut redemander autant de fois que nécessaire.",
    en: "The second answer is taken unchecked. The question must be asked as often as it takes.",
  }, {
    id: "nan-slips-through",
    edit: ["problem === undefined", "!(Number(answer) < STAKES.leastBet || Number(answer) > pot)"],
    fr:
      "La fonction accepte un texte ou un nombre à virgule. NaN < 10 et NaN > pot sont faux tous les deux : vérifiez d'abord que c'est un entier.",
    en:
      "A text or a decimal gets through. NaN < 10 and NaN > pot are both false: first check that it is a whole number.",
  }],
  makesSense: isWhole,
} satisfies ExerciseSpec;
