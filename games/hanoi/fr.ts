export {
  canMove as peut_deplacer,
  createPegs as creer_tours,
  findDisc as trouver_anneau,
  isSolved as est_gagne,
  moveDisc as deplacer_anneau,
  playMoves as jouer_coups,
  topDisc as anneau_du_dessus,
} from "./pegs.ts";
export {
  countMoves as compter_coups,
  gatherDiscs as rassembler_anneaux,
  moveTower as deplacer_tour,
  shortestSolution as solution_la_plus_courte,
} from "./solver.ts";
