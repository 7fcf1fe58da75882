import type { ExerciseSpec } from "@recre/kit";
import { SERIAL } from "../cases.ts";
import { manualPage } from "../manual_page.ts";

export default {
  name: "wireAmongFour",
  fr: {
    name: "fil_parmi_quatre",
    summary: "Renvoie l'indice du fil à couper sur une bombe à quatre fils, d'après le manuel.",
    parameters: { couleurs: "Les couleurs des quatre fils, de haut en bas.", numero_serie: SERIAL },
  },
  points: 3,
  ...manualPage(4),
} satisfies ExerciseSpec;
