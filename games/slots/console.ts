// The slot machine as a console program.
import type { Translated } from "../language.ts";
import { consoleWorld, numberProblem, type World } from "../world.ts";
import { canBet, STAKES } from "./game.ts";
import { expectedPercent, PAY_TABLES, payout, type Table } from "./payout.ts";
import { spinReels, SYMBOLS } from "./reels.ts";
import { getScores, nameProblem, saveScore, type ScoreBook, storedBook } from "./scores.ts";

/**
 * What each line of the pay table is called.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { winningLine } from "./payout.ts";
 *
 * assertEquals(LINE_NAMES[winningLine("♥♥♥")].en, "three of a suit");
 * ```
 */
export const LINE_NAMES: readonly Translated[] = [
  { fr: "7 7 7", en: "7 7 7" },
  { fr: "Ω Ω Ω", en: "Ω Ω Ω" },
  { fr: "brelan de ♠♥♦♣", en: "three of a suit" },
  { fr: "Ω Ω et 7", en: "Ω Ω and 7" },
  { fr: "paire de ♠♥♦♣ et 7", en: "suit pair and 7" },
  { fr: "trois différents", en: "three different" },
  { fr: "le reste", en: "anything else" },
];

/**
 * Prints the title, the rules and the pay table.
 *
 * @omit world
 * @omit table
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy } from "../world.ts";
 *
 * assert(printedBy(() => presentation()).includes("259%"));
 * ```
 */
export function presentation(world: World = consoleWorld(), table: Table = "classic"): void {
  const percent = expectedPercent(table);
  world.say({ fr: "═══════ BANDIT MANCHOT ═══════", en: "════════ SLOT MACHINE ════════" });
  PAY_TABLES[table].forEach((times, line) => {
    world.say(`  ${LINE_NAMES[line][world.language].padEnd(20)} × ${times}`);
  });
  world.say({
    fr: `En moyenne, la machine rend ${percent} % de la mise. Votre pot : ${STAKES.pot} €.`,
    en: `On average the machine pays back ${percent}% of the bet. Your pot: ${STAKES.pot} €.`,
  });
}

/**
 * Asks for a bet until the answer is a whole number from 10 to the pot, and gives that number.
 *
 * @param pot What the player has.
 * @omit world
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { withAnswers } from "../world.ts";
 *
 * assertEquals(withAnswers(["50"], () => askBet(500)), 50);
 * assertEquals(withAnswers(["5", "abc", "600", "20"], () => askBet(500)), 20);
 * ```
 */
export function askBet(pot: number, world: World = consoleWorld()): number {
  while (true) {
    const answer = world.ask({
      fr: `Votre mise, de 10 à ${pot} :`,
      en: `Your bet, from 10 to ${pot}:`,
    });
    if (answer === null) return 0; // The player has left.
    const problem = numberProblem(answer, STAKES.leastBet, pot);
    if (problem === undefined) return Number(answer);
    world.say(problem);
  }
}

/**
 * Asks whether to play again. Gives true for o, oui, y or yes, and false for n, non or no. Otherwise
 * it asks again. Capitals and spaces around the answer do not matter.
 *
 * @omit world
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { withAnswers } from "../world.ts";
 *
 * assertEquals(withAnswers([" OUI "], () => askToContinue()), true);
 * assertEquals(withAnswers(["?", "n"], () => askToContinue()), false);
 * ```
 */
export function askToContinue(world: World = consoleWorld()): boolean {
  while (true) {
    const answer = world.ask({ fr: "Voulez-vous continuer ? (o/n)", en: "Play again? (y/n)" });
    if (answer === null) return false; // The player has left.
    const word = answer.trim().toLowerCase();
    if (["o", "oui", "y", "yes"].includes(word)) return true;
    if (["n", "non", "no"].includes(word)) return false;
    world.say({ fr: "Répondez par oui ou par non.", en: "Please answer yes or no." });
  }
}

/**
 * Prints the machine with its three reels, and what it pays. It returns nothing.
 *
 * @param reels Three symbols.
 * @param won What the machine pays.
 * @omit world
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy } from "../world.ts";
 *
 * assert(printedBy(() => showMachine("♠7♣", 50)).includes("♣"));
 * assert(printedBy(() => showMachine("♠7♣", 50)).includes("50"));
 * ```
 */
export function showMachine(reels: string, won: number, world: World = consoleWorld()): void {
  world.say("┌───┬───┬───┐ o");
  world.say(`│ ${reels[0]} │ ${reels[1]} │ ${reels[2]} ├─┘`);
  world.say("└───┴───┴───┘");
  world.say({ fr: `Gain : ${won} €`, en: `Payout: ${won} €` });
}

/**
 * Plays rounds from a pot of 500, until the player stops or has less than 10, and gives the final
 * pot minus 500.
 *
 * @omit world
 * @omit table
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { withAnswers } from "../world.ts";
 *
 * assert([-10, 10, 40, 90, 190, 490, 990].includes(withAnswers(["10", "n"], () => mainGame())));
 * ```
 */
export function mainGame(world: World = consoleWorld(), table: Table = "classic"): number {
  presentation(world, table);
  let pot: number = STAKES.pot;
  do {
    const bet = askBet(pot, world);
    if (bet === 0) break;
    const reels = spinReels(SYMBOLS, 3, world.random);
    const won = payout(reels, bet, table);
    pot = pot - bet + won;
    showMachine(reels, won, world);
    world.say({ fr: `Votre pot : ${pot} €`, en: `Your pot: ${pot} €` });
  } while (canBet(pot) && askToContinue(world));
  return pot - STAKES.pot;
}

/**
 * Plays a game, asks for the player's name, records the score and prints the top 10.
 *
 * @omit world
 * @omit table
 * @omit book
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { consoleWorld, printedBy, withAnswers } from "../world.ts";
 * import { storedBook } from "./scores.ts";
 *
 * assert(printedBy(() => withAnswers(["10", "n", "Ada"], () => playSlots(consoleWorld(), "classic", storedBook(sessionStorage)))).includes("Ada"));
 * ```
 */
export function playSlots(
  world: World = consoleWorld(),
  table: Table = "classic",
  book: ScoreBook = storedBook(),
): void {
  const score = mainGame(world, table);
  world.say({
    fr: `Partie terminée. Votre score : ${score}`,
    en: `Game over. Your score: ${score}`,
  });
  const name = askName(world);
  if (name !== null) saveScore(name, score, book);
  const topTen = getScores(book);
  if (topTen.length > 0) world.say({ fr: "Meilleurs scores", en: "Best scores" });
  topTen.forEach((entry, index) => {
    world.say(`${String(index + 1).padStart(2)}. ${entry.name.padEnd(14)} ${entry.score}`);
  });
}

/**
 * Asks for a name until it will do. Gives null if the player has left.
 *
 * @omit world
 */
function askName(world: World): string | null {
  while (true) {
    const name = world.ask({ fr: "Votre nom :", en: "Your name:" });
    if (name === null) return null;
    const problem = nameProblem(name);
    if (problem === undefined) return name;
    world.say(problem);
  }
}
