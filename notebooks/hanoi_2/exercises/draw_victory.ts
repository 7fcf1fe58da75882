import { both, calls, drawing, type ExerciseSpec, numbersOn, rule, wordsOn } from "@recre/kit";
import { hasBackground, NO_BACKGROUND } from "../cases.ts";

export default {
  name: "drawVictory",
  fr: {
    name: "dessiner_victoire",
    summary:
      "Dessine la fenêtre de la victoire. Elle a un fond, quelques mots, le nombre de coups et le temps, en secondes ou en minutes et secondes.",
    parameters: { coups: "Le nombre de coups joués.", secondes: "La durée de la partie." },
  },
  points: 1,
  rules: [
    rule(
      "quelques mots, sur un fond",
      "a few words, on a background",
      calls([31, 45]),
      drawing((picture) => /\p{L}{3}/u.test(wordsOn(picture)) && hasBackground(picture), {
        ...NO_BACKGROUND,
        fr: "Il faut quelques mots, devant un fond d'une autre couleur.",
        en: "It takes a few words, in front of a background of another colour.",
      }),
    ),
    rule(
      "les coups et le temps",
      "the moves and the time",
      calls([31, 45], [260, 58], [47, 195], [33, 100]),
      drawing((picture, _, args) => {
        const [moves, seconds] = args as number[], shown = numbersOn(picture);
        const hasTime = shown.includes(seconds) ||
          [Math.floor(seconds / 60), seconds % 60].every((each) => shown.includes(each));
        return shown.includes(moves) && hasTime;
      }, {
        id: "no-figures",
        fr: "On doit lire le nombre de coups et le temps, en secondes ou en minutes et secondes.",
        en:
          "One must be able to read the number of moves and the time, in seconds or in minutes and seconds.",
      }),
    ),
  ],
  hints: [
    both(
      "Reprenez la fenêtre du refus, et changez ses textes.",
      "Start from the window of the refusal, and change its texts.",
    ),
    both(
      "Vous pouvez appeler votre compteur, et déplacer l'image qu'il renvoie.",
      "You may call your counter, and move the picture that it returns.",
    ),
  ],
} satisfies ExerciseSpec;
