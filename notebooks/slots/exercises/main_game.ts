import { both, type ExerciseSpec, isNumber, rule } from "@recre/kit";
import { longGames, POT_RULES } from "../game_rules.ts";
import { showsWhatItPays } from "../shown.ts";

export default {
  name: "mainGame",
  fr: {
    name: "main_game",
    summary:
      "Joue des manches à partir d'un pot de 500, jusqu'à ce que le joueur s'arrête ou ait moins de 10, et renvoie le pot final moins 500.",
    parameters: {},
  },
  points: 4,
  talks: true,
  isProgram: true,
  rules: [
    ...POT_RULES,
    rule("montre chaque tirage", "shows each spin", longGames, showsWhatItPays),
  ],
  hints: [
    both(
      "Écrivez d'abord une seule manche : la mise, le tirage, le gain, le nouveau pot, l'affichage.",
      "First write a single round: the bet, the spin, the payout, the new pot, the display.",
    ),
    both(
      "Mettez-la dans une boucle. Le pot, lui, se déclare avant la boucle.",
      "Put it in a loop. The pot is declared before the loop.",
    ),
    both(
      "Dans a && b, b n'est évalué que si a est vrai : testez le pot avant de poser la question.",
      "In a && b, b is evaluated only if a is true: test the pot before asking the question.",
    ),
  ],
  makesSense: isNumber,
} satisfies ExerciseSpec;
