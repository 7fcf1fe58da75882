// The ladder of help, as cards.
import { codeOfListing, type Step } from "../../project/help/ladder.ts";
import { helpWords, titleOfStep } from "../../project/help/words.ts";
import { escapeHtml } from "../../project/pictures/svg.ts";
import type { Language } from "../../../games/language.ts";
import { line } from "./cards.ts";
import type { Card } from "./verdict_cards.ts";

/** `number` counts from 1. If the ladder has no such step, the card says so. */
export function helpCard(ladder: readonly Step[], number: number, language: Language): Card {
  const text = helpWords[language], step = ladder[number - 1];
  if (ladder.length === 0) return ["tip", text.none, []];
  if (!step) return ["bad", text.noSuchStep(ladder.length), []];
  const title = titleOfStep(ladder, step, language);
  if (step.kind === "hints") {
    return ["tip", title, step.hints.map((hint, index) => line(`${index + 1}. ${hint}`))];
  }
  const code = codeOfListing(step.listing);
  return ["tip", title, [
    { text: code, html: `<pre style="margin:8px 0;overflow-x:auto">${escapeHtml(code)}</pre>` },
    line(text.advice[step.kind]),
  ]];
}
