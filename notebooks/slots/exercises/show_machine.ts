import {
  both,
  calls,
  type Case,
  type ExerciseSpec,
  numbersIn,
  type Remark,
  rule,
  type Run,
  silence,
  withoutColours,
} from "@recre/kit";
import { symbolsIn } from "../shown.ts";

/** "Perdu" or a sad face says a payout of 0 as well as the figure does. */
function lossInWords({ printed }: Run): Remark | undefined {
  return /\p{L}{2}|\p{Emoji_Presentation}/u.test(withoutColours(printed)) ? undefined : {
    id: "loss-not-shown",
    fr: "Il faut aussi afficher le gain quand il vaut 0, en chiffres ou en mots.",
    en: "When the payout is 0, the player must read that too, in figures or in words.",
  };
}

function reelsShown({ printed }: Run, reels: string): Remark | undefined {
  if (new RegExp([...reels].join("[^]*")).test(symbolsIn(printed))) return undefined;
  return new RegExp(`${reels}\\d|\\d${reels}`).test(withoutColours(printed))
    ? {
      id: "reels-touch-number",
      fr:
        "Le symbole 7 se confond avec un nombre. Séparez les rouleaux du gain, par une espace par exemple.",
      en:
        "The symbol 7 runs into a number. Keep the reels apart from the payout, with a space for instance.",
    }
    : {
      id: "reels-not-shown",
      fr: "Les trois symboles reçus doivent apparaître, dans l'ordre.",
      en: "The three symbols received must show, in order.",
    };
}

export default {
  name: "showMachine",
  fr: {
    name: "afficher_bandit",
    summary: "Affiche la machine avec ses trois rouleaux, et le gain. Ne renvoie rien.",
    parameters: { chaine: "Trois symboles.", gain: "Le gain du joueur." },
  },
  points: 1,
  talks: true,
  rules: [
    rule(
      "affiche les trois rouleaux",
      "prints the three reels",
      calls(["♠♥♦", 20], ["Ω♣7", 30], ["♦♦♠", 0], ["777", 1000], ["7♥♥", 70]),
      ([run]: readonly Run[], { args: [reels] }: Case) =>
        silence(run) ?? reelsShown(run, String(reels)),
    ),
    rule(
      "affiche le gain",
      "prints the payout",
      calls(["♠♥♦", 48], ["♣♣♣", 260], ["ΩΩΩ", 31650], ["♦♦♠", 0], ["777", 1234500]),
      ([run]: readonly Run[], { args: [, won] }: Case) =>
        silence(run) ??
          (numbersIn(run.printed).includes(Number(won))
            ? undefined
            : won === 0
            ? lossInWords(run)
            : {
              id: "payout-not-shown",
              fr:
                "Le gain reçu n'apparaît pas tel quel. Pour insérer une valeur avec ${…}, le texte doit être entre accents graves, et non entre guillemets.",
              en:
                "The payout received does not show as it is. To insert a value with ${…}, the text must be between backticks, and not between quotes.",
            }),
    ),
  ],
  hints: [
    both(
      "Écrivez un console.log par ligne du dessin.",
      "One console.log for each line of the drawing.",
    ),
    both(
      "chaine[0], chaine[1] et chaine[2] sont les trois rouleaux.",
      "reels[0], reels[1] and reels[2] are the three reels.",
    ),
    both(
      "Entre accents graves, ${gain} est remplacé par sa valeur.",
      "Between backticks, ${won} is replaced by its value.",
    ),
  ],
} satisfies ExerciseSpec;
