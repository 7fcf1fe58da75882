import { both, isWhole, type ProjectSpec } from "@recre/kit";
import { COLOUR_NAMES, RED } from "../../games/bomb/colours.ts";
import { createBomb } from "../../games/bomb/wires.ts";
import { brief } from "./brief.ts";
import { isColour, isColours, isIndexOf, isMatrix, QUOTED_COLOUR } from "./cases.ts";
import { bombPicture, withColouredWires } from "./drawing.ts";
import { pictures } from "./pictures.ts";

export default {
  id: "bomb",
  title: both("Désamorceur de bombes", "Bomb defuser"),
  fileName: both("desamorceur", "bomb"),
  isOpen: true,
  helpUpTo: "solution",
  rules: [
    "../../games/language.ts",
    "../../games/random.ts",
    "../../games/world.ts",
    "../../games/bomb/colours.ts",
    "../../games/bomb/wires.ts",
    "../../games/bomb/serial.ts",
    "../../games/bomb/manual.ts",
    "../../games/bomb/defuse.ts",
    "../../games/bomb/console.ts",
    "../../games/bomb/game.ts",
  ],
  french: {
    supplied: {
      RED: "ROUGE",
      GREEN: "VERT",
      YELLOW: "JAUNE",
      BLUE: "BLEU",
      WHITE: "BLANC",
      COLOURS: "COULEURS",
      draw: "dessiner",
    },
    words: {
      answer: "reponse",
      bomb: "bombe",
      cells: "cases",
      character: "caractere",
      characters: "caracteres",
      colour: "couleur",
      colours: "couleurs",
      column: "colonne",
      combination: "combinaison",
      count: "compte",
      index: "indice",
      lastDigit: "dernier_chiffre",
      least: "minimum",
      matrix: "matrice",
      most: "maximum",
      numberProblem: "probleme_nombre",
      problem: "probleme",
      rightWire: "bon_fil",
      row: "ligne",
      serial: "numero_serie",
      wire: "fil",
    },
  },
  needs: ["basics"],
  hasGame: true,
  marksDocs: true,
  program: { call: (nameOf) => `${nameOf("playBomb")}(Number(Deno.args[0] ?? 3))`, arguments: "4" },
  brief,
  misspellings: [QUOTED_COLOUR],
  pictures,
  draw(exercise, args, result, language) {
    const wires = isMatrix(result) ? result : args[0];
    const colours = isMatrix(wires) ? wires.map(([colour]) => colour) : wires;
    if (!isColours(colours) || colours.length < 1 || colours.length > 8) return undefined;
    const cut = exercise.name === "isRightWire"
      ? args[1]
      : exercise.makesSense === isIndexOf
      ? result
      : undefined;
    const serial = args.find((arg): arg is string => typeof arg === "string" && !isColour(arg));
    return bombPicture(
      colours,
      colours.map((colour) => COLOUR_NAMES[colour][language]),
      serial,
      isWhole(cut) ? cut : undefined,
    );
  },
  writeValue(value, { nameOf, write, isArgument }) {
    if (isColour(value)) return nameOf(value.toUpperCase());
    const width = createBomb([RED, RED, RED])[0].length;
    const isBomb = isArgument && Array.isArray(value) && value.length > 0 &&
      value.every((row) => Array.isArray(row) && row.length === width);
    return isBomb ? `${nameOf("createBomb")}(${write(value.map((row) => row[0]))})` : undefined;
  },
  colourPrinted: withColouredWires,
} satisfies ProjectSpec;
