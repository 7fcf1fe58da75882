import { both, drawn, type ExerciseSpec, type Judge, rule, silence } from "@recre/kit";
import { createBomb } from "../../../games/bomb/wires.ts";
import { BOMB, drawnColours, isMatrix, someWires } from "../cases.ts";

const showsTheBomb: Judge = ([run], { args: [bomb] }) =>
  silence(run) ??
    (isMatrix(bomb) && String(drawnColours(run)) === String(bomb.map(([colour]) => colour))
      ? undefined
      : {
        id: "not-drawn",
        fr: "La bombe doit être dessinée en entier par la fonction fournie dessiner.",
        en: "The bomb must be drawn whole by the supplied function draw.",
      });

export default {
  name: "showBomb",
  fr: {
    name: "afficher_bombe",
    summary: "Affiche une bombe à l'aide de la fonction dessiner. Ne renvoie rien.",
    parameters: { bombe: BOMB },
  },
  points: 1,
  talks: true,
  rules: [
    rule(
      "dessine la bombe",
      "draws the bomb",
      drawn(8, (random) => [createBomb(someWires(random))]),
      showsTheBomb,
    ),
  ],
  hints: [
    both(
      "La bombe est déjà une matrice de couleurs.",
      "The bomb is already a matrix of colours.",
    ),
    both(
      "Quelle fonction fournie sait afficher une matrice ?",
      "Which supplied function can print a matrix?",
    ),
    both(
      "Une ligne suffit, sans return. Vous pouvez ajouter un titre avec console.log.",
      "One line is enough, with no return. You may add a title with console.log.",
    ),
  ],
} satisfies ExerciseSpec;
