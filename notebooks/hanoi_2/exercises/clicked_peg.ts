import { both, type Case, clicksOn, type ExerciseSpec, rule, spotsCode } from "@recre/kit";
import { on, pile } from "../cases.ts";

const onDiscsOf = (peg: number) => (): Case[] =>
  [[1], pile(5), [12], pile(12)].map((discs) => ({
    ...clicksOn(
      spotsCode(`drawPegs(${JSON.stringify(on(peg, discs))})`, "drawPegs([[], [], []])"),
      "clickedPeg(x, y)",
      peg,
    ),
    laidOutBy: ["drawDisc"],
  }));

export default {
  name: "clickedPeg",
  fr: {
    name: "tour_cliquee",
    summary:
      "Renvoie le numéro de la tour sur laquelle on a cliqué, dans votre dessin. Un clic sur l'un de ses anneaux compte. Loin de toute tour, tout nombre entier convient : -1, par exemple.",
    parameters: {
      x: "La colonne du pixel, de 0 à 79.",
      y: "Sa ligne, de 0 à 42. Elle est toujours paire.",
    },
  },
  points: 2,
  worksWith: ["drawPegs", "drawDisc", "drawPeg"],
  rules: [
    rule("un clic sur un anneau de la tour 0", "a click on a disc of peg 0", onDiscsOf(0)),
    rule("un clic sur un anneau de la tour 1", "a click on a disc of peg 1", onDiscsOf(1)),
    rule("un clic sur un anneau de la tour 2", "a click on a disc of peg 2", onDiscsOf(2)),
  ],
  hints: [
    both(
      "Où commence et où finit chaque tour, dans votre dessin ?",
      "Where does each peg begin and end, in your drawing?",
    ),
    both(
      "Si chaque tour occupe 27 colonnes, une division et Math.floor donnent son numéro.",
      "If each peg takes 27 columns, a division and Math.floor give its number.",
    ),
  ],
} satisfies ExerciseSpec;
