// Puts into a pupil's words what tslab's compiler has against a cell.
import type { Language, Translated } from "../../../games/language.ts";
import { syntaxSlipIn } from "../diagnosis/unreadable.ts";
import { classifyComplaint } from "../errors/classify.ts";
import { explainComplaint } from "../errors/explain.ts";

const NOT_RUN = {
  fr: "Ou bien la cellule qui le déclare n'a pas été exécutée.",
  en: "Or else the cell that declares it has not been run.",
};
const REFUSED = {
  fr: "TypeScript refuse cette ligne. Son message, en anglais :",
  en: "TypeScript refuses this line:",
};
const LINE = { fr: "Ligne {} :", en: "Line {}:" };

/** tslab prints each complaint as "line:column - message". A cell that does not parse has one cause. */
export function explainRejection(printed: string, code: string, language: Language): string {
  const onLine = (line: number, sentence: Translated, ...more: string[]): string =>
    `${[LINE[language].replace("{}", String(line)), sentence[language], ...more].join(" ")}\n`;
  const slip = syntaxSlipIn(code);
  if (slip) return onLine(slip.line + 1, slip);
  const [, line, message] = printed.match(/^(\d+):\d+ - (.*)/) ?? [];
  if (message === undefined) return ""; // Deno's kernel does not say why.
  const sentence = explainComplaint(message, code, Number(line));
  if (!sentence) return onLine(Number(line), REFUSED, message);
  const isUnknown = classifyComplaint(message).kind === "unknown-name";
  return onLine(Number(line), sentence, ...isUnknown ? [NOT_RUN[language]] : []);
}
