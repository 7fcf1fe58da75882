import {
  beside,
  both,
  calls,
  type Case,
  drawing,
  type ExerciseSpec,
  looksAlike,
  readsOver,
  rule,
  spotsCode,
  wordsOn,
} from "@recre/kit";

/** Only what changes with the piece, or with its name, counts, so that a background is free. */
const besideTheBoard = (other: string): Case => ({
  args: [],
  source: 'drawPanel("O", "ours");',
  withoutDrawing: 'assert(widthOf(drawPanel("O", "ours")) > 0);',
  example:
    `const __cells = overlay(Array.from({ length: 36 }, (_, at) => drawCell(Math.floor(at / 6), at % 6, ".")));
    const __board = new Set(${spotsCode("__cells")}.map(String));
    const __piece = ${spotsCode('drawPanel("O", "ours")', other)};
    assert(__piece.filter((spot) => __board.has(String(spot))).length <= __piece.length / 2);`,
  remark: {
    id: "under-the-board",
    fr: "Votre plateau cache la pièce, ou son nom : décalez-les à côté de lui.",
    en: "The piece, or its name, is where your board is, which hides it.",
  },
});

export default {
  name: "drawPanel",
  fr: {
    name: "dessiner_panneau",
    summary:
      "Dessine le panneau : l'image de la prochaine pièce, et son nom. Il est à côté du plateau, et se lit devant votre décor.",
    parameters: {
      symbole: "Le symbole de la prochaine pièce.",
      nom: "Son nom.",
    },
  },
  points: 1,
  worksWith: ["drawCell", "drawElement", "drawScenery"],
  details: [
    both(
      "Laissez la place pour un nom de 6 lettres au moins.",
      "Leave room for a name of at least 6 letters.",
    ),
  ],
  rules: [
    rule(
      "la prochaine pièce se voit",
      "the next piece shows",
      () => ["HB", "BO", "OA"].map(([one, other]) => beside([one, "?"], [other, "?"])),
      drawing((one, [other]) => !looksAlike(one, other), {
        id: "piece-not-shown",
        fr:
          "Le panneau est le même pour deux symboles différents : l'image de la pièce doit se voir.",
        en: "The panel is the same for two different symbols: the piece's picture must show.",
      }),
    ),
    rule(
      "son nom se lit",
      "its name can be read",
      calls(["V", "villa"], ["A", "baobab"]),
      drawing((picture, _, [, name]) => wordsOn(picture).includes(String(name)), {
        id: "no-name",
        fr: "Le nom reçu ne se lit pas en entier : il manque, sort de l'écran, ou est caché.",
        en: "The given name cannot be read in full: it is missing, off the screen, or hidden.",
      }),
    ),
    rule(
      "il est à côté de votre plateau",
      "it is beside your board",
      () => ['drawPanel("H", "ours")', 'drawPanel("O", "herbe")'].map(besideTheBoard),
    ),
    rule(
      "il se lit devant votre décor",
      "it can be read in front of your scenery",
      () => [
        readsOver(
          "textsOf",
          'overlay(drawScenery(0), drawPanel("V", "villa"))',
          'drawPanel("V", "villa")',
        ),
      ],
    ),
  ],
  hints: [
    both(
      "Superposez le nom et le dessin de l'élément, décalé à côté du plateau.",
      "Overlay the name and the picture of the element, moved beside the board.",
    ),
    both(
      "Pour une pièce plus grosse, agrandissez son dessin avant de le décaler.",
      "For a larger piece, enlarge its picture before you move it.",
    ),
  ],
} satisfies ExerciseSpec;
