// The brief's names. The functions that talk to the player do so in French.
import { consoleWorld, type World } from "../world.ts";
import { askWire, draw, playBomb, showBomb } from "./console.ts";
import type { Bomb } from "./wires.ts";

export {
  BLUE as BLEU,
  COLOURS as COULEURS,
  GREEN as VERT,
  RED as ROUGE,
  WHITE as BLANC,
  YELLOW as JAUNE,
} from "./colours.ts";
export {
  isRightWire as est_bon_fil_a_couper,
  wireAmongFive as fil_parmi_cinq,
  wireAmongFour as fil_parmi_quatre,
  wireAmongSix as fil_parmi_six,
  wireAmongThree as fil_parmi_trois,
  wireToCut as fil_a_couper,
} from "./defuse.ts";
export { decidingRule as regle_appliquee } from "./manual.ts";
export {
  createAlphanumericSerial as creer_numero_alphanumerique,
  createSerialNumber as creer_numero_serie,
  isSerialOdd as est_numero_impair,
} from "./serial.ts";
export {
  countColour as compter_couleur,
  createBomb as creer_bombe,
  createCombination as creer_combinaison,
  lastWireOf as dernier_fil,
} from "./wires.ts";

/**
 * `draw`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy } from "../world.ts";
 *
 * assert(printedBy(() => dessiner([["red"]])).includes("rouge"));
 * ```
 */
export function dessiner(matrice: Bomb, world: World = consoleWorld("fr")): void {
  draw(matrice, world);
}

/**
 * `showBomb`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy } from "../world.ts";
 *
 * assert(printedBy(() => afficher_bombe([["red"], ["blue"], ["green"]])).includes("vert"));
 * ```
 */
export function afficher_bombe(bombe: Bomb, world: World = consoleWorld("fr")): void {
  showBomb(bombe, world);
}

/**
 * `askWire`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy, withAnswers } from "../world.ts";
 *
 * assert(printedBy(() => withAnswers(["3", "2"], () => demander_fil(3))).includes("le maximum est 2"));
 * ```
 */
export function demander_fil(n: number, world: World = consoleWorld("fr")): number {
  return askWire(n, world);
}

/**
 * `playBomb`, in French.
 *
 * @example
 * ```ts
 * import { assert } from "@std/assert";
 * import { printedBy, withAnswers } from "../world.ts";
 *
 * assert(printedBy(() => withAnswers(["0"], () => jouer_bombe(3))).includes("Perdu, la bombe a explosé"));
 * ```
 */
export function jouer_bombe(n: number, world: World = consoleWorld("fr")): boolean {
  return playBomb(n, world);
}
