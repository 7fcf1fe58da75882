import { both, type Case, type ExerciseSpec, rule } from "@recre/kit";
import { createBomb } from "../../../games/bomb/wires.ts";
import { SIX, wireCode } from "../cases.ts";

/** Counts, on each of the pupil's wires, the pixels that the cut changes. */
const onWires = (...indices: number[]) => (): Case[] =>
  indices.map((index) => ({
    args: [],
    source: `drawCut(${index});`,
    example: `const __whole = drawWires(${JSON.stringify(createBomb(SIX))});
      const __cut = overlay(__whole, drawCut(${index}));
      const __reader = (picture, lines = picture.look.texts) => (x, y) => String([
        colourAt(picture, x, y),
        colourAt(picture, x, y + 1),
        lines.flatMap(([left, top, words, ink]) => top === y && words[x - left] ? words[x - left] + ink : []),
      ]);
      const __before = __reader(__whole), __after = __reader(__cut);
      const __changed = [${SIX.map((_, each) => wireCode(SIX, each))}]
        .map((wire) => wire.filter(([x, y]) => __before(x, y) !== __after(x, y)).length);
      assert(__changed.every((count, at) => at === ${index} || count < __changed[${index}]));`,
  }));

export default {
  name: "drawCut",
  fr: {
    name: "dessiner_coupure",
    summary:
      "Dessine la coupure d'un fil : un trou, des étincelles, ou ce que vous voulez. Le jeu la place devant vos fils. Elle change l'aspect de ce fil, plus que celui de tout autre.",
    parameters: { indice: "L'indice du fil coupé, de 0 à 5." },
  },
  points: 2,
  worksWith: ["drawWires", "drawWire"],
  rules: [
    rule(
      "la coupure se voit sur le bon fil, du fil 0 au fil 2",
      "the cut shows on its own wire, from wire 0 to wire 2",
      onWires(0, 1, 2),
    ),
    rule(
      "la coupure se voit sur le bon fil, du fil 3 au fil 5",
      "the cut shows on its own wire, from wire 3 to wire 5",
      onWires(3, 4, 5),
    ),
  ],
  hints: [
    both(
      "Le y de la coupure se calcule comme celui du fil.",
      "The cut's y is worked out in the same way as the wire's.",
    ),
    both(
      "Un petit rectangle de la couleur du boîtier, posé sur le fil, ressemble à un trou.",
      "A small rectangle in the colour of the case, put on the wire, looks like a gap.",
    ),
  ],
} satisfies ExerciseSpec;
