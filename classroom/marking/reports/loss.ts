// A failing call, with what was expected of it unless a judge's remark says so.
import { explainMiss } from "../../feedback/checking/feedback.ts";
import type { Miss } from "../../feedback/checking/misses.ts";
import { pictureHtml } from "../../project/pictures/svg.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { Html, markup } from "./html.ts";
import { pageWords } from "./page_words.ts";

/** Under a judge, or where a test did not get as far as comparing, no one value was expected. */
export const hasExpectedValue = ({ expected, check }: Miss): boolean =>
  expected !== undefined || check?.assertion === "assertThrows";

export function lossHtml(
  project: Project,
  exercise: Exercise,
  rule: Translated,
  miss: Miss,
  language: Language,
  { hasPictures = true } = {},
): Html {
  const text = pageWords[language];
  const { rows, pictures } = explainMiss(project, exercise, miss, language);
  const lines = rows.map(([label, value]) =>
    markup`<dt>${label}</dt><dd><code>${value}</code></dd>`
  );
  if (!hasExpectedValue(miss) && !miss.remark) {
    const afterCall = [miss.call, miss.example, miss.call?.answers]
      .filter((row) => row !== undefined).length;
    const wanted = miss.example !== undefined ? text.examplePasses : text.meets(rule[language]);
    const expected = markup`<dt>${text.expected}</dt><dd>${wanted}</dd>`;
    lines.splice(afterCall, 0, expected);
  }
  const figures = (hasPictures ? pictures : []).map(([label, picture]) =>
    markup`<figure><figcaption>${label}</figcaption>${new Html(pictureHtml(picture))}</figure>`
  );
  return markup`<dl>${lines}</dl>${figures}`;
}
