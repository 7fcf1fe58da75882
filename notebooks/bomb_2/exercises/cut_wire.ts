import { both, type Case, type ExerciseSpec, rule } from "@recre/kit";
import { BLUE, type Colour, GREEN, RED, WHITE, YELLOW } from "../../../games/bomb/colours.ts";
import { createBomb } from "../../../games/bomb/wires.ts";

type Cut = [colours: Colour[], serial: string, points: number, index: number];

const cuts = (...all: Cut[]) => (): Case[] =>
  all.map(([colours, serial, points, index]) => ({
    args: [{ bomb: createBomb(colours), serial, cut: -1, exploded: false, points }, index],
  }));

export default {
  name: "cutWire",
  fr: {
    name: "couper_fil",
    summary: "Coupe un fil, et renvoie le nouvel état.",
    parameters: {
      etat: "L'état. Aucun fil n'est encore coupé : `cut` vaut -1, et `exploded` vaut false.",
      indice: "L'indice de l'un des fils de la bombe.",
    },
  },
  points: 3,
  details: [
    both(
      "`cut` devient l'indice du fil coupé. La bombe et le numéro ne changent pas.",
      "`cut` becomes the index of that wire. The bomb and the serial number do not change.",
    ),
    both(
      "Si c'est le bon fil, `points` augmente de 10 par fil de la bombe.",
      "If it is the right wire, `points` goes up by 10 for each wire of the bomb.",
    ),
    both(
      "Sinon, `exploded` devient true, et les points ne changent pas.",
      "Otherwise `exploded` becomes true, and the points do not change.",
    ),
    both(
      "La fonction ne doit pas modifier l'état qu'elle reçoit.",
      "The function must not change the state that it receives.",
    ),
  ],
  mistakes: [{
    id: "points-forgotten",
    edit: ["round.points + 10", "10"],
    fr: "Les points déjà gagnés sont perdus : ceux de cette bombe doivent s'y ajouter.",
    en: "The points that were already won are lost: this bomb's must be added to them.",
  }, {
    id: "ten-a-bomb",
    edit: ["10 * bomb.length", "10"],
    fr: "Une bombe désamorcée rapporte 10 points par fil, et non 10 points en tout.",
    en: "A defused bomb earns 10 points a wire, and not 10 points in all.",
  }],
  rules: [
    rule(
      "le bon fil",
      "the right wire",
      cuts(
        [[RED, GREEN, YELLOW], "40213867", 0, 2],
        [[RED, BLUE, RED, GREEN], "40213867", 30, 2],
        [[RED, BLUE, RED, GREEN], "40213868", 30, 0],
        [[RED, BLUE, BLUE, WHITE, WHITE], "00917352", 70, 1],
        [[BLUE, BLUE, GREEN, GREEN, WHITE, WHITE], "00917352", 120, 5],
      ),
    ),
    rule(
      "un mauvais fil",
      "a wrong wire",
      cuts(
        [[RED, GREEN, YELLOW], "40213867", 0, 1],
        [[RED, BLUE, RED, GREEN], "40213867", 30, 0],
        [[RED, BLUE, RED, GREEN], "40213868", 30, 2],
        [[BLUE, BLUE, GREEN, GREEN, WHITE, WHITE], "00917351", 120, 5],
      ),
    ),
  ],
  hints: [
    both(
      "est_bon_fil_a_couper sépare les deux cas. La bombe et le numéro sont dans l'état.",
      "isRightWire tells the two cases apart. The bomb and the serial number are in the state.",
    ),
    both(
      "Dans chaque cas, renvoyez un nouvel objet avec ses cinq champs.",
      "In each case, return a new object with its five fields.",
    ),
  ],
} satisfies ExerciseSpec;
