export { bearStep as pas_ours, isTrapped as est_piege } from "./bears.ts";
export {
  connectedGroup as groupe_connexe,
  createBoard as creer_plateau,
  emptyCells as cases_vides,
  isGameOver as est_partie_finie,
  neighbours as voisins,
  withSymbol as avec_symbole,
} from "./board.ts";
export { cascade, crystalSymbol as symbole_cristal, merge as fusionner } from "./merging.ts";
export {
  MERGEABLE as FUSIONNABLES,
  mergedInto as symbole_suivant,
  mergePoints as points_fusion,
  neededToMerge as seuil_fusion,
} from "./pieces.ts";
export { place as placer } from "./place.ts";
export { formatBoard as ecrire_plateau, parseBoard as lire_plateau } from "./text.ts";
