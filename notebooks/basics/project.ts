import { both, type ProjectSpec } from "@recre/kit";

export default {
  id: "basics",
  title: both("De Python à TypeScript", "From Python to TypeScript"),
  fileName: both("de_python_a_typescript", "python_to_typescript"),
  isOpen: true,
  helpUpTo: "solution",
  rules: ["../../games/language.ts", "../../games/random.ts", "../../games/world.ts", "rules.ts"],
  french: {
    supplied: {},
    words: {
      value: "valeur",
      values: "valeurs",
    },
  },
} satisfies ProjectSpec;
