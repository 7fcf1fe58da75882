import { translated } from "../../../common/language.ts";
import type { Language } from "../../../games/language.ts";
import type { Step } from "./ladder.ts";
import type { HelpUsed } from "./record.ts";

export const helpWords = translated({
  hint: (number: number, total: number) => `Coup de pouce ${number} sur ${total}`,
  lines: "Les lignes de la solution, à remettre dans l'ordre",
  piece: (number: number, total: number) =>
    total > 1 ? `La solution, morceau ${number} sur ${total}` : "La solution",
  advice: {
    hints: "",
    lines: "Chaque ligne a déjà la bonne indentation, qui montre dans quel bloc elle va.",
    solution: "Assurez-vous de comprendre chaque ligne, puis écrivez la fonction sans regarder.",
  },
  next: {
    hints: "Coup de pouce suivant",
    lines: "Voir les lignes de la solution, en désordre",
    solution: "Voir un morceau de la solution",
  },
  recorded: "L'aide utilisée est indiquée dans votre travail. Elle ne retire aucun point.",
  none: "Cet exercice n'a pas de coup de pouce.",
  noSuchStep: (total: number) => `Pour cet exercice, le numéro de l'aide va de 1 à ${total}.`,
  used: (list: string) => `Aide utilisée : ${list}. Elle ne retire aucun point.`,
  usedHints: (count: number) => `${count} coup${count > 1 ? "s" : ""} de pouce`,
  usedLines: "les lignes de la solution à remettre dans l'ordre",
  usedPieces: (count: number) => `${count} morceau${count > 1 ? "x" : ""} de la solution`,
  sawSolution: (names: string) =>
    `l'aide lui a montré tout ou partie de la solution de ${names} ; la note n'en tient pas compte, et ce code n'est pas comparé aux autres`,
}, {
  hint: (number, total) => `Hint ${number} of ${total}`,
  lines: "The solution's lines, to put in order",
  piece: (number, total) =>
    total > 1 ? `The solution, piece ${number} of ${total}` : "The solution",
  advice: {
    hints: "",
    lines: "Each line has its right indentation, which shows the block that it goes in.",
    solution: "Tell yourself what each line does, then write the function without looking.",
  },
  next: {
    hints: "Next hint",
    lines: "See the solution's lines, shuffled",
    solution: "See a piece of the solution",
  },
  recorded: "The help that you use is noted in your work. It costs no points.",
  none: "This exercise has no hint.",
  noSuchStep: (total) => `For this exercise, the help's number goes from 1 to ${total}.`,
  used: (list) => `Help used: ${list}. It costs no points.`,
  usedHints: (count) => `${count} hint${count > 1 ? "s" : ""}`,
  usedLines: "the solution's lines to put in order",
  usedPieces: (count) => `${count} piece${count > 1 ? "s" : ""} of the solution`,
  sawSolution: (names) =>
    `the help showed some or all of the solution of ${names}; the mark ignores this, and that code is not compared with others'`,
});

export function titleOfStep(ladder: readonly Step[], step: Step, language: Language): string {
  const text = helpWords[language];
  if (step.kind === "lines") return text.lines;
  if (step.kind === "solution") return text.piece(step.piece, step.pieces);
  return text.hint(step.hints.length, ladder.filter(({ kind }) => kind === "hints").length);
}

export function helpUsedText({ hints, lines, pieces }: HelpUsed, language: Language): string {
  const text = helpWords[language];
  const used = [
    hints > 0 && text.usedHints(hints),
    lines && text.usedLines,
    pieces > 0 && text.usedPieces(pieces),
  ];
  return text.used(used.filter(Boolean).join(", "));
}
