// The alerts as the command prints them, with how to answer each in an output folder.
import { translated } from "../../../common/language.ts";
import type { Language } from "../../../games/language.ts";
import { FILES } from "../record/sheets.ts";
import { words as reportWords } from "../reports/words.ts";
import { nameAndDetail } from "../sheets/owners_sheet.ts";
import { criterionTitle } from "../sheets/scheme.ts";
import type { Alert } from "./alert.ts";

const MAX_UNREAD = 3;

const WORDS = translated({
  perhaps: (names: string) => `Peut-être de : ${names}.`,
  answer: `Répondez dans ${FILES.owners}, puis relancez.`,
  proposed: (name: string, pupils: string) => `« ${name} » est-il de ${pupils} ?`,
  accept: (count: number) =>
    `Pour accepter ${
      count > 1 ? `ces ${count} propositions` : "cette proposition"
    }, relancez avec --accept. Sinon, répondez dans ${FILES.owners}.`,
  makePair: "Pour une équipe, donnez-leur un même numéro dans la liste.",
  settleOutdated:
    `Répondez pour tous avec --corrections keep ou --corrections drop, ou pour chacun en saisissant ses points dans ${FILES.notes}.`,
  toShare: `Pour les partager, recopiez-les sur l'autre ligne de ${FILES.notes}.`,
  toMark: (columns: string[]) =>
    `Saisissez les points, même 0, dans ${columns.length > 1 ? "les colonnes" : "la colonne"} « ${
      columns.join(" », « ")
    } » de ${FILES.notes}, puis relancez.`,
  retry: "Relancez la même commande.",
  moreFiles: (count: number) => `et ${count} de plus, à voir sur sa page parmi les fichiers rendus`,
}, {
  perhaps: (names) => `Perhaps: ${names}.`,
  answer: `Answer in ${FILES.owners}, then mark again.`,
  proposed: (name, pupils) => `Is "${name}" by ${pupils}?`,
  accept: (count) =>
    `To accept ${
      count > 1 ? `these ${count} proposals` : "this proposal"
    }, mark again with --accept. Otherwise, answer in ${FILES.owners}.`,
  makePair: "For a team, give them one same number in the list.",
  settleOutdated:
    `Answer for all with --corrections keep or --corrections drop, or for each by typing the points in ${FILES.notes}.`,
  toShare: `To share them, copy them to the other row of ${FILES.notes}.`,
  toMark: (columns) =>
    `Type the points, even 0, in the column${columns.length > 1 ? "s" : ""} "${
      columns.join('", "')
    }" of ${FILES.notes}, then mark again.`,
  retry: "Run the same command again.",
  moreFiles: (count) => `and ${count} more, listed on their page among the files handed in`,
});

function linesOf(alert: Alert, language: Language): string[] {
  const words = WORDS[language], { colon } = reportWords[language], { text } = alert;
  switch (alert.kind) {
    case "whose": {
      const { member, likely, proposal } = alert.question;
      if (proposal) {
        return [words.proposed(member.name, proposal.map(({ name }) => name).join(" + "))];
      }
      const names = likely.map((each) => nameAndDetail(each, likely)).join(", ");
      return [[text, names && words.perhaps(names), words.answer].filter(Boolean).join(" ")];
    }
    case "unread": {
      const { result: { name }, problems } = alert, more = problems.length - MAX_UNREAD;
      return problems.length === 0 ? [text] : [
        ...problems.slice(0, MAX_UNREAD).map(({ file, cause }) =>
          `${name} (${file})${colon} ${cause[language]}`
        ),
        ...more > 0 ? [`${name}${colon} ${words.moreFiles(more)}`] : [],
      ];
    }
    case "maybePair":
      return [`${text} ${words.makePair}`];
    case "unshared":
      return [`${text} ${words.toShare}`];
    case "unmarked":
      return [
        `${text} ${words.toMark(alert.criteria.map((name) => criterionTitle(name)[language]))}`,
      ];
    case "cutShort":
      return [`${text} ${words.retry}`];
    // It is only a guess, and a folder has no way to say no to it.
    case "maybeBrief":
      return [];
    default:
      return [text];
  }
}

/** A flag that answers several alerts at once is named after the last of them. */
export function alertLines(alerts: readonly Alert[], language: Language): string[] {
  const proposals = alerts.filter((each) => each.kind === "whose" && each.question.proposal);
  const lastOutdated = alerts.findLast(({ kind }) => kind === "outdated");
  return alerts.flatMap((alert) => [
    ...linesOf(alert, language),
    ...alert === proposals.at(-1) ? [WORDS[language].accept(proposals.length)] : [],
    ...alert === lastOutdated ? [WORDS[language].settleOutdated] : [],
  ]);
}
