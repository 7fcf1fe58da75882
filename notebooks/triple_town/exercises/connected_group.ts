import { both, calls, drawn, type ExerciseSpec, KEEPS_ARRAYS, rule, together } from "@recre/kit";
import { connectedGroup } from "../../../games/triple_town/board.ts";
import { CELL, farCorner, isCells, spot, town } from "../cases.ts";

/** Not so large that a slow but right search would run out of steps. */
const isLarge = (cells: number): boolean => cells > 5 && cells <= 20;

export default {
  name: "connectedGroup",
  fr: {
    name: "groupe_connexe",
    summary:
      "Renvoie le groupe d'une case, dans n'importe quel ordre : cette case, ses voisines de même symbole, leurs voisines de même symbole, et ainsi de suite.",
    parameters: CELL,
  },
  points: 4,
  anyOrder: true,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "un groupe d'une ou deux cases",
      "a group of one cell or two",
      drawn(20, town, (...at) => connectedGroup(...at).length <= 2),
    ),
    rule(
      "un groupe de trois ou quatre cases",
      "a group of three or four cells",
      drawn(20, town, (...at) => [3, 4].includes(connectedGroup(...at).length)),
    ),
    rule(
      "un grand groupe",
      "a large group",
      together(
        drawn(12, spot([".HH"], "H"), (...at) => isLarge(connectedGroup(...at).length)),
        calls(farCorner("H..H/H.HH/H...", 2, 3, "B"), farCorner("OOO/OGO/.OO", 2, 1)),
        calls(farCorner("HHHHHHHHHH/H........H/H.HH.....H/H..HHHHHHH", 3, 0)),
      ),
    ),
  ],
  hints: [
    both(
      "Partez d'une liste qui ne contient que la case de départ. Pour chaque case de la liste, regardez ses voisines.",
      "Start from a list that holds only the first cell. For each cell of the list, look at its neighbours.",
    ),
    both(
      "Une boucle for … of parcourt aussi les éléments que l'on ajoute au tableau pendant la boucle.",
      "A for … of loop also visits the items added while it runs.",
    ),
    both(
      "N'ajoutez jamais deux fois la même case. includes ne reconnaît pas [1, 2] : comparez la ligne et la colonne.",
      "Never add the same cell twice. includes does not recognise [1, 2]: compare the row and the column.",
    ),
  ],
  mistakes: [{
    id: "direct-neighbours-only",
    edit: ["of group)", "of [[row, column]])"],
    fr:
      "Seules les voisines directes sont trouvées. Les voisines des voisines font aussi partie du groupe, et ainsi de suite.",
    en:
      "Only the direct neighbours are found. The neighbours' neighbours belong to the group too, and so on.",
  }, {
    id: "start-left-out",
    edit: ["return group", "return group.slice(1)"],
    fr: "La case de départ fait partie de son groupe.",
    en: "The first cell belongs to its own group.",
  }],
  makesSense: isCells,
} satisfies ExerciseSpec;
