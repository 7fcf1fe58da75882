import { both, type Case, clicksOn, type ExerciseSpec, rule, spotsCode } from "@recre/kit";

/** The code of the pixels within a cell, empty or not. Its edge is left out, as a neighbour may share it. */
const insideOf = (row: number, column: number): string =>
  `(() => {
    const empty = ${spotsCode(`drawCell(${row}, ${column}, ".")`)};
    const [across, down] = [0, 1].map((axis) => {
      const all = empty.map((spot) => spot[axis]), least = Math.min(...all), most = Math.max(...all);
      const edge = most - least > 2 ? 1 : 0;
      return (at) => at >= least + edge && at <= most - edge;
    });
    return [...empty, ...${spotsCode(`drawCell(${row}, ${column}, "O")`)}]
      .filter(([x, y]) => across(x) && down(y));
  })()`;

const onCells = (...cells: [row: number, column: number][]) => (): Case[] =>
  cells.map(([row, column]) =>
    clicksOn(
      insideOf(row, column),
      "clickedCell(x, y)",
      [row, column],
    )
  );

export default {
  name: "clickedCell",
  fr: {
    name: "case_cliquee",
    summary:
      "Renvoie la case sur laquelle on a cliqué dans votre dessin, sous la forme [ligne, colonne]. Hors du plateau, la fonction peut renvoyer une case qui n'existe pas, comme [-1, -1] : le jeu ignore alors le clic.",
    parameters: {
      x: "L'abscisse du pixel, de 0 à 79.",
      y: "Son ordonnée, de 0 à 42. Elle est toujours paire.",
    },
  },
  points: 2,
  worksWith: ["drawCell", "drawElement"],
  rules: [
    rule(
      "un clic sur le panier ou sur la diagonale",
      "a click on the basket or on the diagonal",
      onCells([0, 0], [2, 2], [5, 5]),
    ),
    rule(
      "un clic sur une autre case",
      "a click on another cell",
      onCells([0, 5], [5, 0], [1, 3], [3, 4], [4, 1]),
    ),
  ],
  hints: [
    both(
      "Pour dessiner, vous avez multiplié, puis ajouté la marge. Retirez donc la marge, puis divisez.",
      "To draw, you multiplied, then added the margin. So take off the margin, then divide.",
    ),
    both(
      "Math.floor arrondit à l'entier inférieur. La ligne vient de y, et la colonne de x.",
      "Math.floor rounds down to a whole number. The row comes from y, and the column from x.",
    ),
  ],
} satisfies ExerciseSpec;
