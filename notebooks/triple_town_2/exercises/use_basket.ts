import { both, calls, type ExerciseSpec, rule } from "@recre/kit";
import { KEEPS_STATE, townOf } from "../cases.ts";

const FIELD = "#H../..B./..../...O", WOOD = "#.../.AA./..../M...";

export default {
  name: "useBasket",
  fr: {
    name: "utiliser_panier",
    summary:
      "Range la pièce à poser dans le panier, et renvoie le nouvel état. La pièce qui était dans le panier devient la pièce à poser. S'il n'y en avait pas, c'est la pièce tirée qui le devient.",
    parameters: {
      ville: 'L\'état. `basket` vaut "." si le panier est vide.',
      piece_tiree: "Un symbole que le jeu a tiré au hasard.",
    },
  },
  points: 2,
  details: [KEEPS_STATE],
  rules: [
    rule(
      "le panier est vide",
      "the basket is empty",
      calls([townOf(FIELD, "O", ".", 40), "B"], [townOf(WOOD, "B", ".", 620), "A"]),
    ),
    rule(
      "le panier est plein",
      "the basket is full",
      calls(
        [townOf(FIELD, "H", "A", 40), "O"],
        [townOf(WOOD, "O", "B", 620), "H"],
        [townOf(WOOD, "H", "H"), "B"],
      ),
    ),
  ],
  mistakes: [{
    id: "empty-handed",
    edit: ["next = dealt", 'next = "."'],
    fr: 'Quand le panier est vide, la pièce à poser devient "." : il faut prendre la pièce tirée.',
    en: 'When the basket is empty, the piece to play becomes ".": it must be the dealt piece.',
  }],
  hints: [
    both(
      "Le plateau et les points ne changent pas, et `basket` reçoit toujours l'ancien `next`.",
      "The board and the points do not change, and `basket` always gets the old `next`.",
    ),
    both(
      "Seul le nouveau `next` demande un test : le panier était-il vide ?",
      "Only the new `next` takes a test: was the basket empty?",
    ),
  ],
} satisfies ExerciseSpec;
