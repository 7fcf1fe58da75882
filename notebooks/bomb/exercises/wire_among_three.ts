import type { ExerciseSpec } from "@recre/kit";
import { manualPage } from "../manual_page.ts";

export default {
  name: "wireAmongThree",
  fr: {
    name: "fil_parmi_trois",
    summary: "Renvoie l'indice du fil à couper sur une bombe à trois fils, d'après le manuel.",
    parameters: { couleurs: "Les couleurs des trois fils, de haut en bas." },
  },
  points: 2,
  ...manualPage(3),
} satisfies ExerciseSpec;
