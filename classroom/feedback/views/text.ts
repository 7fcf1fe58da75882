// Feedback as lines of text: for a terminal, and for a notebook's plain output.
import { wrapProse } from "../../project/source/doc_comment.ts";
import type { FailingCall } from "./failing_call.ts";
import { type Feedback, MARKS, type Reason } from "./feedback.ts";

/** The rows, then the pictures side by side. */
export function failingCallText({ rows, pictures }: FailingCall): string {
  const width = Math.max(...rows.map(([label]) => label.length)) + 2;
  const line = (label: string, value: string): string =>
    `  ${label.padEnd(width)}${value.replaceAll("\n", `\n  ${" ".repeat(width)}`)}`;
  const columns = pictures.map(([label, { text }]) => [label, ...text.split("\n")]);
  const widths = columns.map((lines) => Math.max(...lines.map((each) => each.length)) + 4);
  const drawn = Array.from(
    { length: Math.max(0, ...columns.map((lines) => lines.length)) },
    (_, row) =>
      `  ${columns.map((lines, column) => (lines[row] ?? "").padEnd(widths[column])).join("")}`
        .trimEnd(),
  );
  return [
    ...rows.map(([label, value]) => line(label, value)),
    ...(drawn.length > 0 ? ["", ...drawn] : []),
  ].join("\n");
}

/** All but the title. With a `width`, sentences are wrapped, and code is not. */
export function feedbackLines(feedback: Feedback, width?: number): string[] {
  const prose = (text?: string): string[] => !text ? [] : width ? wrapProse(text, width) : [text];
  const call = (each?: FailingCall): string[] => each ? [failingCallText(each)] : [];
  const reason = (each?: Reason): string[] => [
    ...each?.heading ? [`${each.heading} ${each.code ?? ""}`.trim()] : [],
    ...prose(each?.sentence),
  ];
  const paragraphs = [
    reason(feedback.syntaxError),
    call(feedback.failingCall),
    reason(feedback.cause),
    feedback.notes.flatMap((note) => prose(note)),
    feedback.rules.flatMap(({ name, passed, failingCall, remark }) => [
      `${MARKS[passed ? "good" : "bad"]} ${name}`,
      ...call(failingCall),
      ...prose(remark),
    ]),
    feedback.footnotes.flatMap((note) => prose(note)),
  ];
  return paragraphs.filter((lines) => lines.length > 0).flatMap((lines) => ["", ...lines]).slice(1);
}

export function feedbackText(feedback: Feedback, width?: number): string {
  return [`${MARKS[feedback.tone]} ${feedback.title}`, ...feedbackLines(feedback, width)].join(
    "\n",
  );
}
