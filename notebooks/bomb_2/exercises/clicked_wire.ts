import { both, type Case, clicksOn, type ExerciseSpec, rule } from "@recre/kit";
import { SIX, wireCode } from "../cases.ts";

const onWires = (...indices: number[]) => (): Case[] =>
  indices.map((index) => ({
    ...clicksOn(wireCode(SIX, index), "clickedWire(x, y)", index),
    laidOutBy: ["drawWire"],
  }));

export default {
  name: "clickedWire",
  fr: {
    name: "fil_clique",
    summary:
      "Renvoie l'indice du fil sur lequel on a cliqué, dans votre dessin de six fils. À côté des fils, tout nombre entier convient : -1, par exemple.",
    parameters: {
      x: "La colonne du pixel, de 0 à 79.",
      y: "Sa ligne, de 0 à 42. Elle est toujours paire.",
    },
  },
  points: 3,
  worksWith: ["drawWires", "drawWire"],
  rules: [
    rule("un clic sur le fil 0 ou 1", "a click on wire 0 or 1", onWires(0, 1)),
    rule("un clic sur le fil 2 ou 3", "a click on wire 2 or 3", onWires(2, 3)),
    rule("un clic sur le fil 4 ou 5", "a click on wire 4 or 5", onWires(4, 5)),
  ],
  hints: [
    both(
      "Reprenez la formule qui donne y à partir de l'indice, et faites le calcul dans l'autre sens.",
      "Take the formula that gives y from the index, and work it the other way.",
    ),
    both(
      "Retirez le y du premier fil, divisez par l'écart entre deux fils, puis arrondissez avec Math.floor.",
      "Take away the first wire's y, divide by the step from one wire to the next, then round with Math.floor.",
    ),
  ],
} satisfies ExerciseSpec;
