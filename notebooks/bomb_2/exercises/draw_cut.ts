import { both, type Case, type ExerciseSpec, rule, showsOver, spotsCode } from "@recre/kit";
import { SIX, wireCode } from "../cases.ts";

/** No hole can show in a wire that is itself lost on the case. */
function showsOnWire(index: number): Case {
  const back = 'drawCase("77777777")',
    scene = `overlay(${back}, drawWire(${index}, "${SIX[index]}"))`;
  const shown = showsOver("overlay", scene, `drawCut(${index})`);
  const example = `if (${spotsCode(scene, back)}.length > 0) ${shown.example}`;
  return { ...shown, example, withoutDrawing: shown.source };
}

/** The cut changes its own wire most, or else no other wire is nearer to its middle. */
const onWires = (...indices: number[]) => (): Case[] =>
  indices.flatMap((index) => [
    {
      args: [],
      source: `drawCut(${index});`,
      remark: {
        id: "cut-elsewhere",
        fr:
          "Cette coupure ne se voit pas, ou elle est plus près d'un autre fil que du sien. Son y se calcule comme celui du fil.",
        en:
          "This cut does not show, or it is nearer to another wire than to its own. Its y is worked out as the wire's is.",
      },
      laidOutBy: ["drawWire"],
      withoutDrawing: `assertNotEquals(drawCut(${index === 0 ? 1 : 0}), drawCut(${index}));`,
      example: `const __wires = [${SIX.map((_, each) => wireCode(SIX, each))}];
      const __cut = ${spotsCode(`drawCut(${index})`)}, __covered = new Set(__cut.map(String));
      const __shared = __wires.map((wire) => wire.filter((spot) => __covered.has(String(spot))).length);
      const [__x, __y] = [0, 1].map((axis) => __cut.reduce((sum, spot) => sum + spot[axis], 0) / __cut.length);
      const __far = __wires.map((wire) => Math.min(...wire.map(([x, y]) => Math.hypot(x - __x, y - __y))));
      assert(__shared.every((count, at) => at === ${index} || count < __shared[${index}]) ||
        __far[${index}] <= Math.min(...__far));`,
    },
    showsOnWire(index),
  ]);

export default {
  name: "drawCut",
  fr: {
    name: "dessiner_coupure",
    summary:
      "Dessine la coupure d'un fil : un trou, des étincelles, ou ce que vous voulez. Le jeu la place devant vos fils. Elle se voit sur ce fil, ou plus près de lui que de tout autre.",
    parameters: { indice: "L'indice du fil coupé, de 0 à 5." },
  },
  points: 2,
  worksWith: ["drawWires", "drawWire", "drawCase"],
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
