// Judges a whole game of slots by its results and the answers that it used, never by its wording.
import { type Judge, memoised, type Remark } from "@recre/kit";
import { canBet, STAKES } from "../../games/slots/game.ts";
import { payout } from "../../games/slots/payout.ts";
import { ALL_SPINS } from "./cases.ts";

/** One spin for each line of the pay table. */
const SPINS = [
  ...new Map(ALL_SPINS.map((reels) => [payout(reels, STAKES.leastBet), reels])).values(),
];

export interface Round {
  readonly reels: string;
  readonly bet: number;
  readonly won: number;
  /** Before the bet. */
  readonly pot: number;
  /** The index of the answer that was the bet. */
  readonly turn: number;
}

/** Each "score/answers used" that a game can end on, given what may come up after each answer. */
export function endingsOf(
  answers: readonly string[],
  spinsAfter: (turn: number) => readonly string[],
  isAllowed: (round: Round) => boolean = () => true,
): Set<string> {
  const endings = new Set<string>(), seen = new Set<string>();
  function play(pot: number, turn: number): void {
    if (turn >= answers.length || seen.has(`${pot}/${turn}`)) return;
    seen.add(`${pot}/${turn}`);
    const bet = Number(answers[turn]);
    if (!(bet >= STAKES.leastBet && bet <= pot)) return play(pot, turn + 1);
    for (const reels of spinsAfter(turn)) {
      const won = payout(reels, bet), left = pot - bet + won;
      if (!isAllowed({ reels, bet, won, pot, turn })) continue;
      if (canBet(left) && answers[turn + 1] === "o") play(left, turn + 2);
      else endings.add(`${left - STAKES.pot}/${turn + (canBet(left) ? 2 : 1)}`);
    }
  }
  play(STAKES.pot, 0);
  return endings;
}

/** Past this many answers a game has too many endings to list, and only its length is judged. */
const MOST_LISTED = 10;

/** `repeating` are those of a game that gets the same spin in every round. */
const possibleEndings = memoised((answers: readonly string[]) => {
  const repeating = new Set(SPINS.flatMap((spin) => [...endingsOf(answers, () => [spin])]));
  const endings = answers.length > MOST_LISTED ? repeating : endingsOf(answers, () => SPINS);
  return { endings, repeating };
});

export function usesOf(answers: readonly string[]): number[] {
  return [...new Set([...possibleEndings(answers).endings].map((end) => +end.split("/")[1]))];
}

const ALWAYS_THE_SAME: Remark = {
  id: "no-luck-involved",
  fr:
    "Avec ces réponses, toutes les parties d'essai finissent sur le même score, alors qu'il devrait dépendre des tirages.",
  en:
    "With these answers, every trial game ends on the same score, which should depend on the spins.",
};

const ONE_SPIN: Remark = {
  id: "no-luck-involved",
  fr:
    "Les manches ne dépendent pas toutes du hasard. À chaque manche, il faut tirer trois nouveaux symboles, et calculer le gain d'après la table.",
  en: "Luck does not play in every round. Each must draw three new symbols and pay by the table.",
};

/** `aboutScore` is said where only games that leave the player money to bet end wrongly. */
export function endsAsOurs(remark: Remark, aboutScore: Remark = remark): Judge {
  return (runs, { answers = [], uses }) => {
    if (answers.length > MOST_LISTED) {
      return runs.every(({ asked }) => uses?.includes(asked)) ? undefined : remark;
    }
    const { endings, repeating } = possibleEndings(answers);
    const fits = (shift: number): boolean =>
      runs.every(({ result, asked }) => endings.has(`${Number(result) + shift}/${asked}`));
    if (runs.every(({ result }) => typeof result === "number") && fits(0)) {
      const seen = new Set(runs.map(({ result, asked }) => `${result}/${asked}`));
      const spinsOnce = endings.size > repeating.size &&
        [...seen].every((each) => repeating.has(each));
      if (runs.length === 1) return undefined;
      return seen.size === 1 ? ALWAYS_THE_SAME : spinsOnce ? ONE_SPIN : undefined;
    }
    if (fits(-STAKES.pot)) {
      return {
        id: "pot-for-score",
        fr:
          "La fonction renvoie le pot. Le score est le gain réel : ce que le joueur a en plus, ou en moins, par rapport au départ.",
        en:
          "The function returns the pot. The score is the real gain: what the player has over, or under, what they started with.",
      };
    }
    const isAboutScore = runs.every(({ result, asked }) =>
      endings.has(`${result}/${asked}`) || Number(result) + STAKES.pot > STAKES.leastBet
    );
    return !fits(-Number(answers[0])) ? (isAboutScore ? aboutScore : remark) : {
      id: "bet-not-taken",
      fr: "Le joueur ne perd jamais sa mise. Il faut la retirer du pot avant d'ajouter le gain.",
      en: "The player never loses the bet. It leaves the pot before the payout comes in.",
    };
  };
}
