// The lesson's pictures, by the name that it gives after `picture:`.
import { barsPicture, matrixPicture, type ProjectSpec, tablePicture } from "@recre/kit";
import { payout } from "../../games/slots/payout.ts";
import { SYMBOLS } from "../../games/slots/reels.ts";
import { reelsPicture } from "./drawing.ts";

const TWO_SYMBOL_SPINS = ["777", "77Ω", "7Ω7", "7ΩΩ", "Ω77", "Ω7Ω", "ΩΩ7", "ΩΩΩ"];

export const pictures = {
  machine: () => reelsPicture("♥7Ω"),
  symbols: () => matrixPicture([[...SYMBOLS]]),
  fiveReels: () => reelsPicture("♣♦♣7♠"),
  abracadabra: () =>
    matrixPicture([[..."abracadabra"]], [0, 3, 5, 7, 10].map((index) => [0, index])),
  repeatedHeart: () => reelsPicture("♥7♥"),
  omegaPair: () => reelsPicture("Ω7Ω"),
  answers: () => matrixPicture([['"5"', '"abc"', '"12.5"', '"9000"', '"20"']], [[0, 4]]),
  yesAndNo: () =>
    matrixPicture(
      [["o", "oui", "y", "yes", "n", "non", "no"]],
      [0, 1, 2, 3].map((index) => [0, index]),
    ),
  threeDifferent: () => reelsPicture("♠7♣"),
  potByRound: () => barsPicture([["", 500], ["−100 + 200", 600], ["−60 + 0", 540]]),
  bestScores: () => tablePicture([["name", "score"], ["Ada", "1200"], ["Alan", "350"]]),
  fiveSpins: () => barsPicture([["♠♥♦", 2], ["♣♣Ω", 0], ["♥7♥", 5], ["77♠", 0], ["Ω♦7", 2]]),
  eightSpins: (language) =>
    tablePicture([
      [{ fr: "tirage", en: "spin" }[language], ...TWO_SYMBOL_SPINS],
      [
        { fr: "gain", en: "pays" }[language],
        ...TWO_SYMBOL_SPINS.map((reels) => `${payout(reels, 1)}`),
      ],
    ]),
} satisfies ProjectSpec["pictures"];
