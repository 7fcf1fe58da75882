// How to take the marks back to Moodle. It skips a pupil whose record changed after the worksheet
// was downloaded, and uploading the feedback changes it.
import type { Language } from "../../../games/language.ts";
import { pageWords } from "./page_words.ts";

/** In order. Given the names of the files that were written. */
export function moodleSteps(
  { worksheet, feedback }: { worksheet?: string | false; feedback?: string | false },
  language: Language,
): string[] {
  const text = pageWords[language];
  return [
    worksheet ? text.uploadWorksheet(worksheet) : text.getWorksheet,
    ...(feedback ? [text.uploadFeedback(feedback)] : []),
  ];
}

export function moodleLines(steps: readonly string[], language: Language): string[] {
  return steps.length === 0 ? [] : [
    "",
    pageWords[language].toMoodle,
    ...steps.map((step, index) => `  ${index + 1}. ${step}`),
  ];
}
