import { both, type ExerciseSpec, KEEPS_ARRAYS, rule } from "@recre/kit";
import { BOMB, bombsOf, isIndexOf, SERIAL } from "../cases.ts";

export default {
  name: "wireToCut",
  fr: {
    name: "fil_a_couper",
    summary: "Renvoie l'indice du fil qui désamorce une bombe de 3 à 6 fils.",
    parameters: { bombe: BOMB, numero_serie: SERIAL },
  },
  points: 1,
  details: [KEEPS_ARRAYS],
  rules: [3, 4, 5, 6].map((wires) => rule(`${wires} fils`, `${wires} wires`, bombsOf(wires, 8))),
  hints: [
    both(
      "Les fonctions du manuel attendent un tableau de couleurs, pas une matrice. Construisez ce tableau à partir de la bombe.",
      "The manual's functions expect an array of colours, not a matrix. Build that array from the bomb.",
    ),
    both(
      "La couleur d'un fil est dans n'importe quelle case de sa ligne, la première par exemple.",
      "A wire's colour is in any cell of its row, the first for instance.",
    ),
    both(
      "Choisissez ensuite la page du manuel d'après le nombre de fils.",
      "Then choose the page of the manual from the number of wires.",
    ),
  ],
  wrongVersions: [["return wireAmongSix(colours, serial)", "return 3"], [
    "return wireAmongFive(colours, serial)",
    "return 0",
  ]],
  makesSense: isIndexOf,
} satisfies ExerciseSpec;
