import { both, imagePicture, type ProjectSpec } from "@recre/kit";
import { overlay } from "@recre/paint";
import { BLUE, GREEN, RED, WHITE, YELLOW } from "../../games/bomb/colours.ts";
import { drawCase, drawCut, drawWires } from "../../games/bomb/screen.ts";
import { createBomb } from "../../games/bomb/wires.ts";
import { isColour } from "../bomb/cases.ts";

const isWire = (row: unknown): row is unknown[] =>
  Array.isArray(row) && row.length === 8 && row.every((cell) => isColour(cell) && cell === row[0]);

export default {
  id: "bomb-2",
  title: both("Désamorceur de bombes 2 : dessiner le jeu", "Bomb defuser 2: drawing the game"),
  fileName: both("desamorceur_2", "bomb_2"),
  isOpen: true,
  helpUpTo: "solution",
  rules: [
    "../../games/language.ts",
    "../../games/random.ts",
    "../../games/world.ts",
    "../../games/bomb/colours.ts",
    "../../games/bomb/wires.ts",
    "../../games/bomb/serial.ts",
    "../../games/bomb/defuse.ts",
    "../../games/bomb/console.ts",
    "../../games/bomb/screen.ts",
  ],
  french: {
    supplied: {
      RED: "ROUGE",
      GREEN: "VERT",
      YELLOW: "JAUNE",
      BLUE: "BLEU",
      WHITE: "BLANC",
      COLOURS: "COULEURS",
      createCombination: "creer_combinaison",
      createBomb: "creer_bombe",
      createSerialNumber: "creer_numero_serie",
      wireToCut: "fil_a_couper",
      isRightWire: "est_bon_fil_a_couper",
      game: "jeu",
    },
    words: {
      after: "apres",
      bomb: "bombe",
      character: "caractere",
      click: "clic",
      colour: "couleur",
      colours: "couleurs",
      combination: "combinaison",
      count: "nombre",
      defused: "desamorcee",
      drawStage: "dessiner_partie",
      end: "fin",
      index: "indice",
      lastDigit: "dernier_chiffre",
      pictures: "images",
      round: "etat",
      row: "ligne",
      serial: "numero_serie",
      stage: "partie",
      stageWith: "partie_avec",
      start: "debut",
      statusOf: "consigne",
      stick: "baton",
      wire: "fil",
      wires: "fils",
    },
  },
  needs: ["bomb"],
  pictures: {
    ourGame: () =>
      imagePicture(
        overlay(
          drawCase("40213867"),
          drawWires(createBomb([RED, BLUE, YELLOW, WHITE, GREEN])),
          drawCut(3),
        ),
      ),
  },
  /** A bomb has up to 48 cells, so it is written as the call that builds it. */
  writeValue(value, { nameOf, write }) {
    if (isColour(value)) return nameOf(value.toUpperCase());
    return Array.isArray(value) && value.length > 0 && value.every(isWire)
      ? `${nameOf("createBomb")}(${write(value.map((row) => row[0]))})`
      : undefined;
  },
} satisfies ProjectSpec;
