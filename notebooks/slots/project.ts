import { both, type Misspelling, type ProjectSpec } from "@recre/kit";
import { brief } from "./brief.ts";
import { reelsPicture } from "./drawing.ts";
import { pictures } from "./pictures.ts";
import { plot } from "./tools.ts";

/** Windows-1252 has none of the suits, nor Ω. */
const LOST_SYMBOLS: Misspelling = {
  id: "lost-symbols",
  isDoubt: true,
  pattern: /(?:==|\bcase)\s*(["'])\?{3}\1|(["'])\?{3}\2\s*:/,
  fr:
    'Le code cherche "???", qui ne sort jamais. Les symboles deviennent des « ? » quand le fichier est enregistré en ANSI : retapez-les, puis enregistrez en UTF-8.',
  en:
    'The code looks for "???", which never comes up. Symbols turn into "?" when a file is saved as ANSI: type them again, and save it as UTF-8.',
};

export default {
  id: "slots",
  title: both("Bandit manchot", "Slot machine"),
  fileName: both("bandit_manchot", "slots"),
  isOpen: true,
  helpUpTo: "solution",
  rules: [
    "../../games/language.ts",
    "../../games/random.ts",
    "../../games/world.ts",
    "../../games/slots/reels.ts",
    "../../games/slots/payout.ts",
    "../../games/slots/game.ts",
    "../../games/slots/scores.ts",
    "../../games/slots/console.ts",
  ],
  french: {
    supplied: {
      SYMBOLS: "symboles",
      presentation: "presentation",
      saveScore: "sauve_score",
      getScores: "get_score",
    },
    words: {
      answer: "reponse",
      askName: "demander_nom",
      bet: "mise",
      canBet: "peut_miser",
      character: "caractere",
      choices: "choix",
      count: "compte",
      entry: "ligne",
      hasSeven: "un_sept",
      index: "indice",
      least: "minimum",
      left: "gauche",
      length: "longueur",
      line: "rangee",
      middle: "milieu",
      most: "maximum",
      name: "nom",
      nameProblem: "probleme_nom",
      numberProblem: "probleme_nombre",
      PAY_TABLES: "TABLES_GAINS",
      problem: "probleme",
      reel: "rouleau",
      reels: "chaine",
      right: "droite",
      spin: "tirage",
      spins: "tirages",
      SPINS_BY_LINE: "TIRAGES_PAR_LIGNE",
      STAKES: "ENJEUX",
      symbol: "symbole",
      topTen: "classement",
      won: "gain",
      word: "mot",
    },
  },
  needs: ["basics"],
  hasGame: true,
  program: { call: (nameOf) => `console.log(${nameOf("mainGame")}())` },
  brief,
  misspellings: [LOST_SYMBOLS],
  pictures,
  tools: { plot },
  draw: ({ name }, [reels]) =>
    ["payout", "showMachine"].includes(name) ? reelsPicture(String(reels)) : undefined,
} satisfies ProjectSpec;
