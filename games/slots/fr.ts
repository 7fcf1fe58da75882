// The brief's names. The functions that talk to the player do so in French.
import { consoleWorld, type World } from "../world.ts";
import {
  askBet,
  askToContinue,
  mainGame,
  playSlots,
  presentation as present,
  showMachine,
} from "./console.ts";
import type { ScoreBook } from "./scores.ts";

export {
  averagePayout as gain_moyen,
  expectedPayout as esperance_gain,
  payout as table_gain,
} from "./payout.ts";
export {
  countSymbol as compte_symboles_identiques,
  hasRepeatedSymbol as presence_symboles_identiques_multiples,
  pickSymbol as choisir_symbole,
  spinReels as fabriquer_chaine,
  SYMBOLS as symboles,
} from "./reels.ts";
export { getScores as get_score, saveScore as sauve_score } from "./scores.ts";

/**
 * Prints the title, the rules and the pay table, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy } from "../world.ts";
 *
 * assert(printedBy(() => presentation()).includes("BANDIT MANCHOT"));
 * ```
 */
export function presentation(world: World = consoleWorld("fr")): void {
  present(world);
}

/**
 * `askBet`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy, withAnswers } from "../world.ts";
 *
 * assert(printedBy(() => withAnswers(["9", "10"], () => saisir_mise(50))).includes("le minimum est 10"));
 * ```
 */
export function saisir_mise(pot: number, world: World = consoleWorld("fr")): number {
  return askBet(pot, world);
}

/**
 * `askToContinue`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy, withAnswers } from "../world.ts";
 *
 * assert(printedBy(() => withAnswers(["?", "o"], () => demander_continuer())).includes("par oui"));
 * ```
 */
export function demander_continuer(world: World = consoleWorld("fr")): boolean {
  return askToContinue(world);
}

/**
 * `showMachine`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy } from "../world.ts";
 *
 * assert(printedBy(() => afficher_bandit("777", 1000)).includes("Gain : 1000 €"));
 * ```
 */
export function afficher_bandit(
  chaine: string,
  gain: number,
  world: World = consoleWorld("fr"),
): void {
  showMachine(chaine, gain, world);
}

/**
 * `mainGame`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy, withAnswers } from "../world.ts";
 *
 * assert(printedBy(() => withAnswers(["10", "n"], () => main_game())).includes("Votre pot"));
 * ```
 */
export function main_game(world: World = consoleWorld("fr")): number {
  return mainGame(world);
}

/**
 * `playSlots`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { consoleWorld, printedBy, withAnswers } from "../world.ts";
 * import { storedBook } from "./scores.ts";
 *
 * const jouer = () => jouer_bandit(consoleWorld("fr"), storedBook(sessionStorage));
 * assert(printedBy(() => withAnswers(["10", "n", "Ada"], jouer)).includes("Meilleurs scores"));
 * ```
 */
export function jouer_bandit(world: World = consoleWorld("fr"), book?: ScoreBook): void {
  playSlots(world, "classic", book);
}
