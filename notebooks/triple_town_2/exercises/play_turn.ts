import { both, calls, type ExerciseSpec, rule } from "@recre/kit";
import { KEEPS_STATE, townOf } from "../cases.ts";

export default {
  name: "playTurn",
  fr: {
    name: "jouer_tour",
    summary:
      "Joue un tour complet sur une case, et renvoie le nouvel état. Si la case n'est pas vide, l'état reste le même.",
    parameters: {
      ville: "L'état.",
      ligne: "La ligne de la case.",
      colonne: "La colonne de la case.",
      piece_tiree: "Un symbole que le jeu a tiré au hasard, pour le tour suivant.",
    },
  },
  points: 3,
  details: [
    both(
      "Dans l'ordre : poser la pièce `next`, lancer la cascade sur sa case, enterrer les ours piégés, puis déplacer les autres.",
      "In order: put down the piece `next`, run the cascade on its cell, bury the trapped bears, then move the others.",
    ),
    both(
      "Les points de la cascade et ceux des églises s'ajoutent au score. La pièce tirée devient `next`, et le panier ne change pas.",
      "The points of the cascade and those of the churches are added to the score. The dealt piece becomes `next`, and the basket does not change.",
    ),
    KEEPS_STATE,
  ],
  // No bear here has two ways out, so each turn has one right result.
  rules: [
    rule(
      "la pièce est posée, si la case est vide",
      "the piece is put down, if the cell is empty",
      calls(
        [townOf("#H../..../..../....", "B", "A", 40), 1, 3, "H"],
        [townOf("#.../..../.M../....", "A"), 3, 0, "O"],
        [townOf("#.H./..../..../....", "B", "A", 40), 0, 2, "O"],
        [townOf("#.../..../..../....", "H"), 0, 0, "B"],
      ),
    ),
    rule(
      "les fusions rapportent des points",
      "merges earn points",
      calls(
        [townOf("#.../HH../..../....", "H", "O", 60), 1, 2, "A"],
        [townOf("#.../BB../..HH/....", "H", ".", 500), 2, 1, "B"],
        [townOf("#.../BB../..HH/....", "B"), 1, 2, "H"],
      ),
    ),
    rule(
      "les ours piégés sont enterrés",
      "trapped bears are buried",
      calls(
        [townOf("#OB./..../..../....", "H", ".", 20), 1, 1, "B"],
        [townOf("#OOO/.HB./..../....", "A", "H", 300), 1, 3, "H"],
        [townOf("#.B./.H../..../....", "O"), 0, 1, "H"],
      ),
    ),
    rule(
      "les autres ours se déplacent",
      "the other bears move",
      calls(
        [townOf("#OB./..../..../....", "H"), 3, 2, "B"],
        [townOf("#OB./..../..../....", "O"), 2, 3, "H"],
        [townOf("#OB./.H../.H../....", "H"), 3, 1, "A"],
      ),
    ),
  ],
  mistakes: [{
    id: "score-forgotten",
    edit: ["town.points + merged.points", "merged.points"],
    fr: "Le score repart de zéro à chaque tour : les points gagnés doivent s'ajouter aux anciens.",
    en: "The score starts from zero at each turn: the points earned must be added to the old ones.",
  }, {
    id: "churches-not-counted",
    edit: [" + buried.points", ""],
    fr: "Les points que rapporte la fusion des églises ne sont pas comptés.",
    en: "The points for merging churches are not counted.",
  }],
  hints: [
    both(
      "Commencez par le cas où la case n'est pas vide : renvoyez l'état reçu.",
      "Begin with the case where the cell is not empty: return the state that you received.",
    ),
    both(
      "Il y a ensuite quatre appels. Rangez chaque résultat dans une variable.",
      "Then there are four calls. Keep each result in a variable.",
    ),
    both(
      "La cascade et l'enterrement renvoient un objet : passez son champ `board` à l'étape suivante.",
      "The cascade and the burial return an object: pass its field `board` to the next step.",
    ),
  ],
} satisfies ExerciseSpec;
