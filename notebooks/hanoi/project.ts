import { both, type ProjectSpec } from "@recre/kit";
import { isMoves, isPegs } from "./cases.ts";
import { pegsPicture } from "./drawing.ts";
import { pictures } from "./pictures.ts";
import { drawStep } from "./steps.ts";
import { animate } from "./tools.ts";

export default {
  id: "hanoi",
  title: both("Tours de Hanoï", "Towers of Hanoi"),
  fileName: both("tours_de_hanoi", "hanoi"),
  isOpen: true,
  helpUpTo: "solution",
  rules: [
    "../../games/language.ts",
    "../../games/random.ts",
    "../../games/world.ts",
    "../../games/hanoi/pegs.ts",
    "../../games/hanoi/four_pegs.ts",
    "../../games/hanoi/solver.ts",
    "../../games/hanoi/game.ts",
  ],
  french: {
    supplied: {},
    words: {
      after: "apres",
      before: "avant",
      below: "dessous",
      disc: "anneau",
      first: "premier",
      from: "depart",
      index: "indice",
      move: "coup",
      moved: "deplace",
      peg: "tour",
      spare: "intermediaire",
    },
  },
  needs: ["basics"],
  hasGame: true,
  program: {
    call: (nameOf) => `console.log(${nameOf("moveTower")}(Number(Deno.args[0] ?? 3), 0, 2, 1))`,
  },
  pictures,
  tools: { animate },
  drawStep,
  draw({ name }, [pegs, from, to], result) {
    if (isPegs(result)) return pegsPicture(result);
    const move = { from, to };
    const moves = ["canMove", "moveDisc"].includes(name) ? [move] : [];
    return isPegs(pegs) ? pegsPicture(pegs, isMoves(moves) ? moves[0] : undefined) : undefined;
  },
} satisfies ProjectSpec;
