import {
  both,
  type ExerciseSpec,
  isNumber,
  type Judge,
  memoised,
  repeated,
  rule,
} from "@recre/kit";
import { payout } from "../../../games/slots/payout.ts";
import { ALL_SPINS } from "../cases.ts";

/** What each possible spin pays for a bet of 1. */
let known: number[] | undefined;
const allPayouts = (): number[] => known ??= ALL_SPINS.map((reels) => payout(reels, 1));

// Both are prime, so that no rounded or wrongly divided average is a whole total over the spins.
const FEW_SPINS = 7, MANY_SPINS = 1009;
/** Enough to notice a machine that lacks one suit, which hardly moves the average. */
const SINGLE_SPINS = 1200;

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

const OTHER_MACHINE = {
  id: "other-machine",
  fr:
    "Les gains ne sortent pas dans les bonnes proportions. Le tirage se fait-il bien parmi les six symboles de la machine ?",
  en:
    "The payouts do not come up in the right proportions. Is the spin drawn from all six symbols of the machine?",
};

/** The chance of each payout, on the machine that lacks this symbol, if any. */
const oddsWithout = memoised((symbol: string | null) => {
  const spins = ALL_SPINS.filter((reels) => symbol === null || !reels.includes(symbol));
  const odds = new Map<unknown, number>();
  for (const won of spins.map((reels) => payout(reels, 1))) {
    odds.set(won, (odds.get(won) ?? 0) + 1 / spins.length);
  }
  return odds;
});

/** An expected count, and the logarithm of a ratio of likelihoods. Each errs about once in a million. */
const SURE_TO_COME = 14, CONVINCING = 10;

/** A machine that lacks one suit has every payout. Comparing with it takes fewer spins than counting them. */
const isOneSpin: Judge = (runs) => {
  const results = runs.map(({ result }) => result), fair = oddsWithout(null);
  if (results.some((won) => !fair.has(won))) return NOT_ONE_SPIN;
  if (runs.length > 1 && new Set(results).size === 1) return NOT_ONE_SPIN;
  const lacksPayout = [...fair].some(([won, odds]) =>
    odds * runs.length > SURE_TO_COME && !results.includes(won)
  );
  const evidence = results.reduce(
    (sum: number, won) => sum + Math.log(oddsWithout("♠").get(won)! / fair.get(won)!),
    0,
  );
  return lacksPayout || evidence > CONVINCING ? OTHER_MACHINE : undefined;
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
