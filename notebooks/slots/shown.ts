// Judges what a game of slots shows: its symbols and its numbers, never its wording.
import { type Judge, numbersIn, type Remark, screensOf, withoutColours } from "@recre/kit";
import { STAKES } from "../../games/slots/game.ts";
import { SYMBOLS } from "../../games/slots/reels.ts";
import { endingsOf, type Round } from "./endings.ts";

const REELS = 3, FURTHEST = 24;
const SYMBOL_OR_NUMBER = new RegExp(`\\d+|[${SYMBOLS}]`, "gu");

/** A 7 is a reel, unless it is part of a number that has other digits. */
export function symbolsIn(text: string): string {
  const tokens = withoutColours(text).match(SYMBOL_OR_NUMBER) ?? [];
  return tokens.filter((token) => [...token].every((each) => SYMBOLS.includes(each))).join("");
}

function threesOf(symbols: string): string[] {
  const all = [...symbols];
  return all.slice(REELS - 1).map((_, start) => all.slice(start, start + REELS).join(""));
}

export const spinsIn = (screen: string): string[] => threesOf(symbolsIn(screen));

/** Takes out the lines that every round has, such as a pay table, and gives the symbols left. */
function changingSymbols(rounds: readonly string[]): Map<string, string> {
  const lines = rounds.map((screen) => screen.split("\n").map(symbolsIn).filter(Boolean));
  for (const line of [...lines[0] ?? []]) {
    if (!lines.every((others) => others.includes(line))) continue;
    for (const others of lines) others.splice(others.indexOf(line), 1);
  }
  return new Map(rounds.map((screen, index) => [screen, lines[index].join("")]));
}

/** Where the reels that count may stand among others: near the end, or always at the same place. */
const PLACES: ((symbols: string) => string[])[] = [
  (symbols) => threesOf(symbols).slice(-REELS),
  ...Array.from(
    { length: 2 * FURTHEST },
    (_, index) => (symbols: string) => [threesOf(symbols).at(index - FURTHEST) ?? []].flat(),
  ),
  // Between symbols that only decorate.
  ...[0, 1].map((start) => (symbols: string) =>
    threesOf([...symbols].filter((_, index) => index % 2 === start).join("")).slice(-REELS)
  ),
];

/** What is called the gain, if it is a number or a symbol. */
const NAMED_GAIN = new RegExp(`\\b(?:gain|payout)[ :=+€\\u00a0]*[\\d${SYMBOLS}]`, "iu");

/** The payout, the net gain or "× 5". A screen that names no gain, and shows only the pot, tells no lie. */
function showsGain(screen: string, { reels, bet, won, pot, turn }: Round): boolean {
  if (won === 0) return true;
  const numbers = numbersIn(screen).filter((number) => !reels.includes(String(number)));
  const harmless = [pot, pot - bet, pot - bet + won, STAKES.leastBet, turn / 2 + 1];
  const times = new RegExp(`[×x*] ?${won / bet}(?!\\d)`);
  const isMultiplied = times.test(screen) && screen.match(/[×x*] ?\d/g)?.length === 1;
  return isMultiplied || numbers.includes(won) || numbers.includes(won - bet) ||
    (!NAMED_GAIN.test(withoutColours(screen)) &&
      numbers.every((number) => harmless.includes(Math.abs(number))));
}

/** In so many rounds, a fair machine leaves a symbol out less than once in a billion. */
const ENOUGH_ROUNDS = 45;

function neverShownIn(rounds: readonly string[]): Remark | undefined {
  const shown = rounds.join(""), never = [...SYMBOLS].find((symbol) => !shown.includes(symbol));
  return never === undefined || rounds.length < ENOUGH_ROUNDS ? undefined : {
    id: "other-machine",
    fr:
      `Dans toutes les parties d'essai, ${never} ne sort jamais. Le tirage se fait-il bien parmi les six symboles de la machine ?`,
    en:
      `In all the trial games, ${never} never comes up. Is the spin drawn from all six symbols of the machine?`,
  };
}

/** For games in which every bet is taken. */
export const showsWhatItPays: Judge = (runs, { answers = [] }) => {
  const games = runs.map((run) => ({ ...run, screens: screensOf(run) }));
  const symbols = changingSymbols(
    games.flatMap(({ screens }) => screens.filter((_, index) => index % 2 === 1)),
  );
  const fits = (place: typeof PLACES[number], isAllowed?: typeof showsGain): boolean =>
    games.every(({ screens, result, asked }) => {
      const endings = endingsOf(
        answers,
        (turn) => place(symbols.get(screens[turn + 1]) ?? ""),
        isAllowed && ((round) => isAllowed(screens[round.turn + 1], round)),
      );
      // Returning the pot for the score is a fault of other rules.
      return [0, STAKES.pot].some((shift) => endings.has(`${Number(result) - shift}/${asked}`));
    });
  if (PLACES.some((place) => fits(place, showsGain))) return neverShownIn([...symbols.values()]);

  const counts = [...symbols.values()].map((shown) => [...shown].length);
  if (counts.some((count) => count < REELS)) {
    return {
      id: "spin-not-shown",
      fr: "Le joueur ne voit pas les rouleaux qui viennent d'être tirés.",
      en: "The player does not see the reels that were just drawn.",
    };
  }
  if (PLACES.some((place) => fits(place))) {
    return {
      id: "wrong-gain-shown",
      fr: "Le gain affiché n'est pas celui que la machine vient de payer.",
      en: "The payout shown is not the one that the machine has just paid.",
    };
  }
  return {
    id: "other-reels-paid",
    isDoubt: counts.every((count) => count > REELS),
    fr:
      "Le score ne correspond pas aux rouleaux affichés. Le gain d'une manche se calcule avec la mise de cette manche, et avec le tirage que le joueur a vu.",
    en:
      "The score does not match the reels shown. Each round must pay its own bet, on the spin that the player saw.",
  };
};
