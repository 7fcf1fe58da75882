import { both, type ExerciseSpec, isNumber, rule } from "@recre/kit";
import { POT_RULES, shownGames } from "../game_rules.ts";
import { showsWhatItPays } from "../shown.ts";

export default {
  name: "mainGame",
  fr: {
    name: "main_game",
    summary:
      "Joue une partie avec un pot de départ de 500 €. Les manches s'enchaînent jusqu'à ce que le joueur s'arrête, ou qu'il lui reste moins de 10 €. Renvoie le pot final moins 500.",
    parameters: {},
  },
  points: 4,
  talks: true,
  isProgram: true,
  rules: [
    ...POT_RULES,
    rule("montre chaque tirage", "shows each spin", shownGames, showsWhatItPays),
  ],
  hints: [
    both(
      "Écrivez d'abord une seule manche : la mise, le tirage, le gain, le nouveau pot, l'affichage.",
      "First write a single round: the bet, the spin, the payout, the new pot, the display.",
    ),
    both(
      "Mettez cette manche dans une boucle, et déclarez le pot avant la boucle.",
      "Put it in a loop. The pot is declared before the loop.",
    ),
    both(
      "Dans a && b, b n'est évalué que si a est vrai : testez le pot avant de poser la question.",
      "In a && b, b is evaluated only if a is true: test the pot before asking the question.",
    ),
  ],
  makesSense: isNumber,
} satisfies ExerciseSpec;
