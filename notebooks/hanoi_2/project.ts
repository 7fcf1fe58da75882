import { both, imagePicture, type ProjectSpec } from "@recre/kit";
import { overlay } from "@recre/paint";
import { drawCounter, drawHalo, drawPegs, drawScenery } from "../../games/hanoi/screen.ts";
import { consoleWorld } from "../../games/world.ts";

const POSITION = [[5, 4, 1], [3], [2]];

export default {
  id: "hanoi-2",
  title: both("Tours de Hanoï 2 : dessiner le jeu", "Towers of Hanoi 2: drawing the game"),
  fileName: both("tours_de_hanoi_2", "hanoi_2"),
  isOpen: true,
  helpUpTo: "solution",
  rules: [
    "../../games/language.ts",
    "../../games/random.ts",
    "../../games/world.ts",
    "../../games/hanoi/pegs.ts",
    "../../games/hanoi/four_pegs.ts",
    "../../games/hanoi/solver.ts",
    "../../games/hanoi/screen.ts",
  ],
  french: {
    supplied: {
      createPegs: "creer_tours",
      topDisc: "anneau_du_dessus",
      canMove: "peut_deplacer",
      moveDisc: "deplacer_anneau",
      isSolved: "est_gagne",
      game: "jeu",
    },
    words: {
      after: "apres",
      below: "dessous",
      board: "plateau",
      choosing: "choix_en_cours",
      click: "clic",
      colours: "couleurs",
      counts: "nombres",
      disc: "anneau",
      discs: "anneaux",
      draw: "dessiner",
      drawBoard: "dessiner_plateau",
      end: "fin",
      first: "premier",
      from: "depart",
      index: "indice",
      level: "etage",
      moved: "deplace",
      moves: "coups",
      names: "noms",
      peg: "tour",
      pegs: "tours",
      pictures: "images",
      pointsFor: "points_pour",
      rest: "reste",
      seconds: "secondes",
      size: "taille",
      stage: "partie",
      stageWith: "partie_avec",
      start: "debut",
      tick: "tic",
      to: "arrivee",
      turn: "etat",
    },
  },
  needs: ["hanoi"],
  pictures: {
    ourGame: (language) =>
      imagePicture(
        overlay(
          drawScenery(),
          drawPegs(POSITION),
          drawHalo(POSITION, 0),
          drawCounter(6, 42, consoleWorld(language)),
        ),
      ),
  },
} satisfies ProjectSpec;
