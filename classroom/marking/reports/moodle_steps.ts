// How to take the marks back to Moodle. It cannot read the dates of a French worksheet, and so skips
// every pupil who has a grade record, which uploading the feedback creates.
import type { Language } from "../../../games/language.ts";
import { pageWords } from "./page_words.ts";

/** In order. Given the names of the files that were written; none, if Moodle had no part. */
export function moodleSteps(
  { worksheet, feedback }: { worksheet?: string | false; feedback?: string | false },
  language: Language,
): string[] {
  const text = pageWords[language];
  if (!worksheet && !feedback) return [];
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
