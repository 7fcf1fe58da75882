import { both, imagePicture, type ProjectSpec } from "@recre/kit";
import { overlay } from "@recre/paint";
import { elementName } from "../../games/triple_town/elements.ts";
import { drawBoard, drawPanel, drawScenery } from "../../games/triple_town/screen.ts";
import { parseBoard } from "../../games/triple_town/text.ts";
import { consoleWorld } from "../../games/world.ts";
import firstPart from "../triple_town/project.ts";

const TOWN = parseBoard("#.HH.A/..B.MA/O...DV/.P..CX/H..O../EQ..RB");

export default {
  id: "triple-town-2",
  title: both("Triple Town 2 : dessiner le jeu", "Triple Town 2: drawing the game"),
  fileName: both("triple_town_2", "triple_town_2"),
  isOpen: true,
  helpUpTo: "solution",
  rules: [
    "../../games/language.ts",
    "../../games/random.ts",
    "../../games/world.ts",
    "../../games/triple_town/pieces.ts",
    "../../games/triple_town/board.ts",
    "../../games/triple_town/text.ts",
    "../../games/triple_town/merging.ts",
    "../../games/triple_town/bears.ts",
    "../../games/triple_town/deal.ts",
    "../../games/triple_town/elements.ts",
    "../../games/triple_town/turn.ts",
    "../../games/triple_town/screen.ts",
  ],
  french: {
    supplied: {
      ...firstPart.french.supplied,
      createBoard: "creer_plateau",
      withSymbol: "avec_symbole",
      emptyCells: "cases_vides",
      isGameOver: "est_partie_finie",
      neighbours: "voisins",
      connectedGroup: "groupe_connexe",
      merge: "fusionner",
      cascade: "cascade",
      bearStep: "pas_ours",
      isTrapped: "est_piege",
      crystalSymbol: "symbole_cristal",
      cellsWith: "cases_avec",
      startingBoard: "plateau_de_depart",
      moveBears: "deplacer_ours",
      SYMBOLS: "SYMBOLES",
      game: "jeu",
    },
    words: {
      ...firstPart.french.words,
      basket: "panier",
      buried: "enterrement",
      click: "clic",
      colours: "couleurs",
      dealt: "piece_tiree",
      draw: "dessiner",
      drawSketch: "dessiner_ebauche",
      end: "fin",
      error: "erreur",
      graves: "tombes",
      ground: "sol",
      ifWritten: "si_ecrite",
      left: "restantes",
      lowPieces: "petites_pieces",
      luck: "tirage",
      merged: "fusion",
      name: "nom",
      names: "noms",
      next: "prochaine",
      otherwise: "sinon",
      picture: "image",
      pictures: "images",
      placed: "avec_piece",
      playHalfTurn: "jouer_tour_partiel",
      size: "taille",
      start: "debut",
      step: "pas",
      symbols: "symboles",
      town: "ville",
      traps: "piege",
    },
  },
  needs: ["triple-town"],
  pictures: {
    ourGame(language) {
      const world = consoleWorld(language);
      const panel = drawPanel("A", elementName("A", world), world);
      return imagePicture(overlay(drawScenery(4820), panel, drawBoard(TOWN, "B")));
    },
  },
  writeValue(value, { nameOf }) {
    const rows = Array.isArray(value)
      ? value.map((row) => Array.isArray(row) && row.join("")).join("/")
      : "";
    return /^(?:[A-Z.#]{6}\/){6}$/.test(`${rows}/`)
      ? `${nameOf("parseBoard")}("${rows}")`
      : undefined;
  },
} satisfies ProjectSpec;
