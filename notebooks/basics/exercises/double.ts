import { both, calls, type ExerciseSpec, rule } from "@recre/kit";

export default {
  name: "double",
  fr: {
    name: "doubler",
    summary: "Renvoie le double d'un nombre.",
    parameters: { nombre: "Un nombre quelconque." },
  },
  points: 1,
  rules: [
    rule(
      "n'importe quel nombre",
      "any number",
      calls([0], [1], [7], [-4], [0.25], [1000], [-1 / 4096], [2 ** 40 + 0.5]),
    ),
  ],
  hints: [
    both(
      "Effacez la ligne « throw new Error(…) », et écrivez votre code à sa place.",
      'Delete the line "throw new Error(…)", and write your code in its place.',
    ),
    both(
      "La multiplication s'écrit *, comme en Python.",
      "Multiplication is written *, as in Python.",
    ),
    both(
      "Une seule ligne suffit. Elle commence par return.",
      "One line is enough. It begins with return.",
    ),
  ],
} satisfies ExerciseSpec;
