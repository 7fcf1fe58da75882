// A cause as text and as HTML, the same wherever it is shown.
import { translated } from "../../../common/language.ts";
import type { Language } from "../../../games/language.ts";
import { escapeHtml } from "../../project/pictures/svg.ts";
import type { Cause } from "./cause.ts";

const WORDS = translated({
  line: (line: number, helper?: string) => `Ligne ${line}${helper ? `, dans ${helper}` : ""} :`,
}, {
  line: (line, helper) => `Line ${line}${helper ? `, in ${helper}` : ""}:`,
});

const MAX_CODE = 200;

/** The number of the line and its code, if they are known. */
export function headOf({ line, code, helper }: Cause, language: Language): string[] {
  return line === null ? [] : [WORDS[language].line(line, helper), code!.slice(0, MAX_CODE)];
}

/** Words and code, in turn. */
export function sentenceOf(cause: Cause, language: Language): string[] {
  return cause.text[language].split(/`([^`]+)`/);
}

/** The line and its code, if they are known, and then the sentence. */
export function causeLines(cause: Cause, language: Language): string[] {
  return [headOf(cause, language).join(" "), cause.text[language]].filter(Boolean);
}

/** Styles are inline, because a notebook's output cannot have a style sheet. */
export function causeHtml(cause: Cause, language: Language): string {
  const code = (html: string): string =>
    `<code style="white-space:pre-wrap;overflow-wrap:anywhere">${html}</code>`;
  const [label, written] = headOf(cause, language).map(escapeHtml);
  const sentence = sentenceOf(cause, language).map(escapeHtml)
    .map((piece, at) => at % 2 ? code(piece) : piece).join("");
  return `<div class="cause" style="margin:10px 0">${
    label ? `<div>${label} ${code(written)}</div>` : ""
  }<div style="font-weight:600">${sentence}</div></div>`;
}
