// Judges a whole game of slots by its results and the answers that it used, never by its wording.
import { mainGame } from "../../games/slots/console.ts";
import { SYMBOLS } from "../../games/slots/reels.ts";
import { consoleWorld } from "../../games/world.ts";
import { memoised } from "../memo.ts";
import type { Judge, Remark } from "./types.ts";

/** One spin for each line of the pay table. */
const SPINS = ["777", "ΩΩΩ", "♠♠♠", "ΩΩ7", "♠♠7", "♠♥♦", "♠♠♥"];

/** Every "score/answers used" that our game can end on, with these answers and two spins at most. */
const possibleEndings = memoised((answers: readonly string[]) =>
  new Set(SPINS.flatMap((first) =>
    SPINS.map((second) => {
      const draws = [...first, ...second];
      let asked = 0;
      const score = mainGame({
        ...consoleWorld(),
        ask: () => answers[asked++] ?? null,
        say() {},
        random: () => (SYMBOLS.indexOf(draws.shift()!) + 0.5) / SYMBOLS.length,
      });
      return `${score}/${asked}`;
    })
  ))
);

export function endsAsOurs(remark: Remark): Judge {
  return (runs, { answers = [] }) => {
    const endings = possibleEndings(answers);
    const fits = (shift: number): boolean =>
      runs.every(({ result, asked }) => endings.has(`${Number(result) + shift}/${asked}`));
    if (runs.every(({ result }) => typeof result === "number") && fits(0)) {
      const isVaried = runs.length === 1 || new Set(runs.map(({ result }) => result)).size > 1;
      return isVaried ? undefined : {
        id: "no-luck-involved",
        fr:
          "Le score ne dépend pas du tirage. Chaque manche doit tirer trois symboles et payer selon la table.",
        en:
          "The score does not depend on the draw. Each round must draw three symbols and pay by the table.",
      };
    }
    if (fits(-500)) {
      return {
        id: "pot-for-score",
        fr:
          "La fonction renvoie le pot. Le score est le gain réel : ce que le joueur a en plus, ou en moins, par rapport au départ.",
        en:
          "The function returns the pot. The score is the real gain: what the player has over, or under, what they started with.",
      };
    }
    return !fits(-Number(answers[0])) ? remark : {
      id: "bet-not-taken",
      fr: "Le joueur ne perd jamais sa mise. Elle sort du pot avant que le gain n'y entre.",
      en: "The player never loses the bet. It leaves the pot before the payout comes in.",
    };
  };
}
