import {
  both,
  calls,
  drawn,
  type ExerciseSpec,
  IN_FOR_OF,
  isWhole,
  pick,
  rule,
  together,
} from "@recre/kit";
import { hasRepeatedSymbol } from "../../../games/slots/reels.ts";
import { word } from "../cases.ts";

export default {
  name: "countSymbol",
  fr: {
    name: "compte_symboles_identiques",
    summary: "Compte combien de fois un symbole apparaît dans une chaîne.",
    parameters: { s: "Un caractère.", chaine: "La chaîne dans laquelle on cherche." },
  },
  points: 2,
  rules: [
    rule(
      "le symbole apparaît au plus une fois",
      "the symbol shows at most once",
      together(
        drawn(
          26,
          (random) => [pick(random, "ab7♥"), word(random, 4)],
          (symbol, text) => !hasRepeatedSymbol(symbol, text),
        ),
        calls(["Ω", "♠♦Ω"], ["a", "Aa"], ["♣", "♠♥♦"]),
      ),
    ),
    rule(
      "le symbole apparaît plusieurs fois",
      "the symbol shows several times",
      together(
        drawn(
          26,
          (random): [string, string] => [pick(random, "ab7♥"), word(random, 9)],
          (symbol, text) => hasRepeatedSymbol(symbol, text),
        ),
        calls(["Ω", "ΩΩΩ"], ["7", "7".repeat(12)]),
      ),
    ),
  ],
  hints: [
    both("Il faut un compteur, qui part de 0.", "It takes a counter, which starts at 0."),
    both(
      "for (const c of chaine) donne les caractères un à un.",
      "for (const c of reels) gives the characters one by one.",
    ),
    both(
      "Ajoutez 1 quand le caractère est celui qu'on cherche. Le return vient après la boucle.",
      "Add 1 when the character is the one wanted. The return comes after the loop.",
    ),
  ],
  mistakes: [IN_FOR_OF, {
    id: "stops-at-first",
    edit: ["count++", "return 1"],
    fr:
      "Le compte ne dépasse jamais 1. Le compteur doit augmenter chaque fois qu'on trouve le symbole, et la boucle doit aller jusqu'au bout.",
    en:
      "The count never goes past 1. The counter must go up at each match, and the loop go to the end.",
  }, {
    id: "skips-last",
    edit: ["of reels", "of reels.slice(0, -1)"],
    fr: "Le dernier caractère n'est jamais compté.",
    en: "The last character is never counted.",
  }, {
    id: "skips-first",
    edit: ["of reels", "of reels.slice(1)"],
    fr: "Le premier caractère n'est jamais examiné : il a l'indice 0.",
    en: "The first character is never looked at: its index is 0.",
  }],
  makesSense: isWhole,
} satisfies ExerciseSpec;
