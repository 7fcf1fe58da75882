import {
  both,
  calls,
  drawn,
  type ExerciseSpec,
  isBoolean,
  pick,
  type Random,
  rule,
  together,
} from "@recre/kit";
import { word } from "../cases.ts";

const symbolsAndWord = (
  random: Random,
): [string, string] => [pick(random, ["a", "b", "ab", "bc", "7♥", "abc7♥"]), word(random, 5)];

export default {
  name: "hasRepeatedSymbol",
  fr: {
    name: "presence_symboles_identiques_multiples",
    summary: "Dit si l'un des symboles apparaît plusieurs fois dans une chaîne.",
    parameters: {
      symboles: "Les symboles à chercher.",
      chaine: "La chaîne dans laquelle on cherche.",
    },
  },
  points: 2,
  rules: [
    rule(
      "un seul symbole à chercher",
      "one symbol to look for",
      together(
        drawn(45, symbolsAndWord, (symbols) => symbols.length === 1),
        calls(["7", "777"], ["a", "abcdefga"], ["a", "bcdefgaa"], ["a", "aaaa"]),
      ),
    ),
    rule(
      "plusieurs symboles à chercher",
      "several symbols to look for",
      together(
        drawn(70, symbolsAndWord, (symbols) => symbols.length > 1),
        calls(["♠♥♦♣7Ω", "Ω7Ω"], ["♠♥♦♣7Ω", "♠♥♦"], ["♠♥♦♣", "♣♣♣"], ["♠♥♦♣", "77♠"]),
      ),
    ),
  ],
  hints: [
    both(
      "Pour chaque symbole, comptez combien de fois il apparaît, avec compte_symboles_identiques.",
      "For each symbol, count how often it shows, with countSymbol.",
    ),
    both(
      "Dès qu'un symbole apparaît plus d'une fois, la réponse est connue.",
      "As soon as one symbol shows more than once, the answer is known.",
    ),
    both(
      "On ne peut répondre false qu'après avoir essayé tous les symboles.",
      "The answer can be false only after every symbol has been tried.",
    ),
  ],
  mistakes: [{
    id: "gives-up-early",
    edit: ["return true;", "return true;\n else return false;"],
    fr:
      "Seul le premier symbole est essayé. S'il n'est pas répété, un autre peut l'être : il est trop tôt pour répondre false.",
    en:
      "Only the first symbol is tried. If it is not repeated, another may be: it is too early to answer false.",
  }, {
    id: "once-is-several",
    edit: ["> 1", ">= 1"],
    fr: "Un symbole qui apparaît une seule fois n'est pas répété.",
    en: "A symbol that shows only once is not repeated.",
  }, {
    id: "ignores-symbols",
    edit: ["of symbols", "of reels"],
    fr: "Seuls les symboles reçus en premier argument comptent. Les autres peuvent se répéter.",
    en: "Only the symbols received as the first argument count. Others may repeat.",
  }],
  makesSense: isBoolean,
} satisfies ExerciseSpec;
