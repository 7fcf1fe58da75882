import { both, drawnApart, each, type ExerciseSpec, firstCalls, repeated, rule } from "@recre/kit";
import { SYMBOLS } from "../../../games/slots/reels.ts";
import { CHOICES, isMadeOf } from "../cases.ts";

const isSpin = (result: unknown, [symbols, size = 3]: readonly unknown[]): boolean =>
  isMadeOf(result, symbols, size);

const WRONG_SIZE = {
  id: "wrong-reels",
  fr:
    "Le résultat doit être un texte de la taille demandée, fait uniquement des symboles reçus en argument.",
  en:
    "The result must be a text of the size asked, made only of the symbols received as an argument.",
};

export default {
  name: "spinReels",
  fr: {
    name: "fabriquer_chaine",
    summary: "Fabrique une chaîne en tirant chacun de ses symboles au hasard.",
    parameters: { symboles: CHOICES, taille: "Le nombre de symboles à tirer." },
  },
  points: 2,
  rules: [
    rule(
      "trois symboles par défaut",
      "three symbols by default",
      repeated(20, ["x"], ["ab"], [SYMBOLS]),
      each(isSpin, WRONG_SIZE),
    ),
    rule(
      "la taille demandée",
      "the size asked",
      repeated(10, ["ab", 1], [SYMBOLS, 2], ["xyz", 7], ["ab", 12]),
      each(isSpin, WRONG_SIZE),
    ),
    rule(
      "des tirages indépendants",
      "independent draws",
      () => [
        { args: [SYMBOLS], repeat: 700 },
        { args: ["abc", 5], repeat: 200 },
        firstCalls(SYMBOLS),
      ],
      (runs, call) => drawnApart([...String(call.args[0])])(runs, call),
    ),
  ],
  hints: [
    both(
      "Inutile de réécrire le tirage au hasard : appelez choisir_symbole.",
      "No need to write the draw again: call pickSymbol.",
    ),
    both(
      'Partez de la chaîne vide "", et allongez-la avec +=.',
      'Start from the empty string "", and lengthen it with +=.',
    ),
    both(
      "La boucle fait autant de tours que la taille, avec un nouveau tirage à chaque tour.",
      "The loop turns as many times as the size, with a new draw at each turn.",
    ),
  ],
  makesSense: isSpin,
} satisfies ExerciseSpec;
