import type { ExerciseSpec } from "@recre/kit";
import { SERIAL } from "../cases.ts";
import { manualPage } from "../manual_page.ts";

export default {
  name: "wireAmongSix",
  fr: {
    name: "fil_parmi_six",
    summary: "Renvoie l'indice du fil à couper sur une bombe à six fils, d'après le manuel.",
    parameters: { couleurs: "Les couleurs des six fils, de haut en bas.", numero_serie: SERIAL },
  },
  points: 3,
  ...manualPage(6),
} satisfies ExerciseSpec;
