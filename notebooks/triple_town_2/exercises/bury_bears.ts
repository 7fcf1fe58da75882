import { both, calls, type ExerciseSpec, KEEPS_ARRAYS, rule } from "@recre/kit";
import { parseBoard } from "../../../games/triple_town/text.ts";

const boards = (...texts: string[]) => calls(...texts.map((text) => [parseBoard(text)]));

export default {
  name: "buryBears",
  fr: {
    name: "enterrer_ours",
    summary:
      'Change tous les ours "O" piégés en églises "E". Lance ensuite une cascade sur chacune de ces cases, dans l\'ordre de lecture. Renvoie le dernier plateau et le total des points.',
    parameters: { plateau: "Le plateau, qui ne contient pas de grizzly." },
  },
  points: 2,
  details: [KEEPS_ARRAYS],
  rules: [
    rule(
      "seuls les ours piégés deviennent des églises",
      "only trapped bears become churches",
      boards(
        "#.../.O../..../....",
        "#OO./.HB./...H/..BO",
        "#OOB/.HB./A.../OM.O",
        "#...../.HHH../....../O...../.....B/....AO",
      ),
    ),
    rule(
      "les églises fusionnent",
      "the churches merge",
      boards(
        "#.../H.../OB../OOA.",
        "#EEO/...H/..../....",
        "#OOO/.HOB/..A./....",
        "#OOO/.HBH/ABA./OEE.",
      ),
    ),
  ],
  mistakes: [{
    id: "points-not-added",
    edit: ["points += merged.points", "points = merged.points"],
    fr: "Seuls les points de la dernière cascade sont comptés : il faut tous les additionner.",
    en: "Only the points of the last cascade are counted: they must all be added up.",
  }],
  hints: [
    both(
      "Une première boucle parcourt les ours. S'il est piégé, un ours devient une église, et sa case est ajoutée à une liste.",
      "A first loop goes through the bears. A trapped one becomes a church, and its cell is added to a list.",
    ),
    both(
      "Pour savoir si un ours est piégé, regardez le plateau reçu, et non celui que vous transformez.",
      "To know whether a bear is trapped, look at the board that you received, and not at the one that you are changing.",
    ),
    both(
      "Une seconde boucle lance la cascade sur chaque case de la liste. Gardez son plateau, et ajoutez ses points au total.",
      "A second loop runs the cascade on each cell of the list. Keep its board, and add its points to the total.",
    ),
  ],
} satisfies ExerciseSpec;
