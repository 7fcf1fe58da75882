import { both, type ExerciseSpec, isNumber, type Judge, repeated, rule } from "@recre/kit";
import { payout } from "../../../games/slots/payout.ts";
import { ALL_SPINS } from "../cases.ts";

/** What each possible spin pays for a bet of 1. */
let known: number[] | undefined;
const allPayouts = (): number[] => known ??= ALL_SPINS.map((reels) => payout(reels, 1));

// Both are prime, so that no rounded or wrongly divided average is a whole total over the spins.
const FEW_SPINS = 7, MANY_SPINS = 1009;
/** Enough to notice a machine that lacks one suit, which hardly moves the average. */
const SINGLE_SPINS = 3000;

/** Within six standard deviations of the true average, and not the payout of a single spin. */
function isLikelyAverage(result: unknown): boolean {
  const payouts = allPayouts();
  const mean = payouts.reduce((sum, won) => sum + won, 0) / payouts.length;
  const variance = payouts.reduce((sum, won) => sum + (won - mean) ** 2, 0) / payouts.length;
  return isNumber(result) && Math.abs(result - mean) < 6 * Math.sqrt(variance / MANY_SPINS) &&
    !payouts.includes(result);
}

const NOT_AN_AVERAGE = {
  id: "not-an-average",
  fr:
    "La moyenne est le total des gains divisé par le nombre de tirages : les résultats obtenus sont trop loin de cette moyenne.",
  en:
    "The average is the total of the payouts divided by the number of spins: these results are too far from that average.",
};

const isAverage: Judge = (runs, { args: [spins] }) => {
  const results = runs.map(({ result }) => isNumber(result) ? result : NaN);
  const totals = results.map((result) => result * Number(spins));
  const isRight = totals.every((total) => Math.abs(total - Math.round(total)) < 1e-6) &&
    (spins === MANY_SPINS
      ? results.every(isLikelyAverage)
      : runs.length === 1 || !results.every(Number.isInteger));
  return isRight ? undefined : NOT_AN_AVERAGE;
};

const NOT_ONE_SPIN = {
  id: "not-one-spin",
  fr:
    "Avec un seul tirage et une mise de 1, la moyenne est le gain de ce tirage : un nombre de la table, qui change d'un appel à l'autre.",
  en:
    "With a single spin and a bet of 1, the average is the payout of that spin: a number from the table, which changes from call to call.",
};

/** Each payout must come up about as often as on the real machine. */
const isOneSpin: Judge = (runs) => {
  const results = runs.map(({ result }) => result), lines = new Set<unknown>(allPayouts());
  if (results.some((won) => !lines.has(won))) return NOT_ONE_SPIN;
  if (runs.length === 1) return undefined;
  if (new Set(results).size === 1) return NOT_ONE_SPIN;
  for (const won of lines) {
    const countIn = (all: readonly unknown[]): number => all.filter((each) => each === won).length;
    const share = countIn(allPayouts()) / ALL_SPINS.length, count = countIn(results);
    const expected = share * runs.length, deviation = Math.sqrt(expected * (1 - share));
    // A rare payout's count is far from normal, hence the few more.
    if (Math.abs(count - expected) <= 5.5 * deviation + 3 && (count > 0 || expected < 20)) continue;
    return {
      id: "other-machine",
      fr: `En ${runs.length} appels, le gain ${won} sort ${count} fois, au lieu d'environ ${
        Math.round(expected)
      }. Le tirage se fait-il bien parmi les six symboles de la machine ?`,
      en: `In ${runs.length} calls, a payout of ${won} comes up ${count} times, and not about ${
        Math.round(expected)
      }. Is the spin drawn from all six symbols of the machine?`,
    };
  }
};

export default {
  name: "averagePayout",
  fr: {
    name: "gain_moyen",
    summary: "Simule des tirages avec une mise de 1, et renvoie le gain moyen.",
    parameters: { tirages: "Le nombre de tirages, au moins 1." },
  },
  points: 2,
  details: [both("La moyenne n'est pas arrondie.", "The average is not rounded.")],
  rules: [
    rule(
      "un seul tirage",
      "a single spin",
      repeated(SINGLE_SPINS, [1]),
      isOneSpin,
    ),
    rule(
      "de nombreux tirages",
      "many spins",
      () => [{ args: [FEW_SPINS], repeat: 12 }, { args: [MANY_SPINS], repeat: 1 }],
      isAverage,
    ),
  ],
  hints: [
    both(
      "Il faut une boucle, et un total qui part de 0.",
      "One loop, and a total that starts at 0.",
    ),
    both(
      "À chaque tour, fabriquez une chaîne et ajoutez son gain pour une mise de 1.",
      "At each turn, spin the reels and add their payout for a bet of 1.",
    ),
    both("Ne divisez qu'une fois, après la boucle.", "Divide only once, after the loop."),
  ],
  makesSense: isNumber,
} satisfies ExerciseSpec;
