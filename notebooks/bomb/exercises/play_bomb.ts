import { both, type Case, type ExerciseSpec, rule } from "@recre/kit";
import {
  refusesMissingWires,
  showsSerialAndBomb,
  showsTheOutcome,
  tellsTheTruth,
} from "../shown.ts";

function game(count: number, wire: number, repeat: number): Case {
  return { args: [count], answers: [`${wire}`, "1"], uses: [1], repeat };
}

/** A wire that no bomb has, then the first that this one lacks, then a true one. */
function gameWithSlips(count: number): Case {
  return { args: [count], answers: ["9", `${count}`, "0", "1"], uses: [1, 2, 3], mayThrow: true };
}

export default {
  name: "playBomb",
  fr: {
    name: "jouer_bombe",
    summary:
      "Joue une partie : affiche le numéro de série et la bombe, demande quel fil couper, puis annonce au joueur s'il a gagné. Renvoie true si la bombe est désamorcée, et false sinon.",
    parameters: { n: "Le nombre de fils, de 3 à 6." },
  },
  points: 2,
  talks: true,
  isProgram: true,
  rules: [
    rule(
      "montre la bombe",
      "shows the bomb",
      () => [game(3, 1, 8), game(6, 1, 4)],
      showsSerialAndBomb,
    ),
    rule(
      "donne le bon verdict",
      "gives the right verdict",
      () => [
        game(3, 1, 22),
        game(4, 0, 22),
        game(5, 0, 16),
        game(6, 3, 28),
        game(6, 5, 6),
        gameWithSlips(3),
      ],
      (runs, call) =>
        call.repeat
          ? tellsTheTruth(runs, call) ?? showsTheOutcome(runs, call)
          : refusesMissingWires(runs, call),
    ),
  ],
  hints: [
    both(
      "Créez la bombe et le numéro de série une seule fois, et gardez-les dans deux constantes.",
      "Keep the bomb and the serial number in two constants, once and for all.",
    ),
    both(
      "Affichez le numéro, affichez la bombe, demandez un fil.",
      "Print the number, show the bomb, ask for a wire.",
    ),
    both(
      "Finissez par un if : dans chaque branche, un message et un return.",
      "End with an if: in each branch, a message and a return.",
    ),
  ],
} satisfies ExerciseSpec;
