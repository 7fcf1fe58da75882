// What the original brief asks. It names nine functions, and says little of the dialogues.
import { answered, both, type BriefExercise, each, rule } from "@recre/kit";
import { STAKES } from "../../games/slots/game.ts";

type Given = Record<string, (...args: unknown[]) => unknown>;

/** The brief calls the symbols now a string, now a list. This runs beside the pupil's code. */
function eitherShape(given: Given, name: string) {
  return (symbols: string, ...rest: unknown[]): unknown => {
    try {
      return given[name](symbols, ...rest);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      return given[name]([...symbols], ...rest);
    }
  };
}

const withEitherShape = (name: string): BriefExercise => ({
  name,
  through: `(given) => (${eitherShape})(given, "${name}")`,
});

/** The brief leaves the words open, so a function that asks again is offered the next spelling. */
const understands = (answer: boolean, fr: string, en: string, spellings: string[]) =>
  rule(
    fr,
    en,
    () => [{ args: [], answers: spellings }],
    each((result) => result === answer, {
      id: "answer-not-understood",
      isDoubt: true,
      ...both(
        `La réponse « ${
          spellings[0]
        } » devrait donner ${answer}, à moins que la question demande un autre mot.`,
        `The answer "${
          spellings[0]
        }" should give ${answer}, unless the question asks for another word.`,
      ),
    }),
  );

const { pot, leastBet } = STAKES;

export const brief = (): BriefExercise[] => [
  { name: "pickSymbol" },
  withEitherShape("spinReels"),
  { name: "countSymbol" },
  withEitherShape("hasRepeatedSymbol"),
  { name: "payout" },
  {
    name: "askBet",
    rules: [
      rule(
        "renvoie la mise saisie",
        "returns the bet typed",
        answered([pot], `${3 * leastBet}`, [`${2 * leastBet}`], [`${Math.floor(pot / 2)}`]),
      ),
    ],
  },
  {
    name: "askToContinue",
    rules: [
      understands(true, "oui", "yes", ["o", "oui", "O", "y", "yes", "1"]),
      understands(false, "non", "no", ["n", "non", "N", "no", "0"]),
    ],
  },
  { name: "showMachine" },
  { name: "mainGame" },
];
