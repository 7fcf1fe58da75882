import { both, calls, drawn, type ExerciseSpec, KEEPS_ARRAYS, type Random, rule } from "@recre/kit";
import { cascade, merge } from "../../../games/triple_town/merging.ts";
import { parseBoard } from "../../../games/triple_town/text.ts";
import { CELL, farCorner, isOutcome, type Spot, spot, town } from "../cases.ts";

const isChain = (...at: Spot): boolean => cascade(...at).points > merge(...at).points;

export default {
  name: "cascade",
  fr: {
    name: "cascade",
    summary:
      "Enchaîne les fusions sur une case, tant que la pièce obtenue peut fusionner à son tour. Renvoie le plateau final et le total des points.",
    parameters: CELL,
  },
  points: 2,
  details: [KEEPS_ARRAYS],
  rules: [
    rule("au plus une fusion", "at most one merge", drawn(25, town, (...at) => !isChain(...at))),
    rule("des fusions en chaîne", "a chain of merges", (random: Random) => [
      ...drawn(12, spot([".HHBB"], "H"), isChain)(random),
      ...calls(
        [parseBoard("#B../HHB./HA../.A.."), 1, 1],
        [parseBoard("#.../VVV./.C../...."), 1, 1],
        farCorner("..M../..M../HHHBB/..A../..A..", 2, 2),
      )(),
    ]),
  ],
  hints: [
    both(
      "Fusionnez une fois. Si cela ne rapporte rien, c'est fini.",
      "Merge once. If that gives no points, it is over.",
    ),
    both(
      "Sinon, recommencez sur la même case du nouveau plateau : par une boucle, ou par récursivité.",
      "Otherwise start again on the same cell of the new board: with a loop, or by recursion.",
    ),
    both(
      "Les points de toutes les fusions s'additionnent.",
      "The points of all the merges add up.",
    ),
  ],
  mistakes: [{
    id: "points-not-added",
    edit: ["first.points + rest.points", "rest.points || first.points"],
    fr: "Seuls les points de la dernière fusion sont comptés.",
    en: "Only the points of the last merge are counted.",
  }, {
    id: "merges-once",
    edit: ["if (first.points === 0) ", ""],
    fr: "La pièce qui vient d'apparaître peut fusionner à son tour.",
    en: "The piece that has just appeared may merge in its turn.",
  }],
  makesSense: isOutcome,
} satisfies ExerciseSpec;
