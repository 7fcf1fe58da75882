import type { ExerciseSpec } from "@recre/kit";
import { SERIAL } from "../cases.ts";
import { manualPage } from "../manual_page.ts";

export default {
  name: "wireAmongFive",
  fr: {
    name: "fil_parmi_cinq",
    summary: "Renvoie l'indice du fil à couper sur une bombe à cinq fils, d'après le manuel.",
    parameters: { couleurs: "Les couleurs des cinq fils, de haut en bas.", numero_serie: SERIAL },
  },
  points: 3,
  ...manualPage(5),
} satisfies ExerciseSpec;
