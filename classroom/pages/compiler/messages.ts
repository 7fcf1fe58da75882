// The compiler's messages in the pupil's language. Our explanations know them by their English, so
// the compiler is made to write each in both.
import ts from "typescript";
import french from "typescript/lib/fr/diagnosticMessages.generated.json" with { type: "text" };
import type { Language } from "../../../games/language.ts";
import { classifyComplaint } from "../../feedback/errors/classify.ts";
import { explainComplaint } from "../../feedback/errors/explain.ts";
import type { Complaint } from "./protocol.ts";

const BETWEEN = "\u001f";
/** Advice that a pupil cannot follow. */
const ABOUT_SETTINGS = /Do you need to (?:change|install)/;

export function bilingualMessages(): Record<string, string> {
  const translations: Record<string, string> = JSON.parse(french);
  const english: Record<string, ts.DiagnosticMessage> = Reflect.get(ts, "Diagnostics");
  return Object.fromEntries(
    Object.values(english).map((
      { key, message },
    ) => [key, message + BETWEEN + (translations[key] ?? message)]),
  );
}

export function worded(
  { messageText, file, start = 0 }: ts.Diagnostic,
  language: Language,
): Pick<Complaint, "message" | "detail"> {
  const lines = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n").slice(0, 2)
    .map((line) => line.trim().split(BETWEEN))
    .map((both) =>
      ABOUT_SETTINGS.test(both[0]) ? both.map((each) => each.replace(/\. .*/s, ".")) : both
    );
  const english = lines.map(([first]) => first).join("\n");
  const own = language === "fr" ? lines.map((both) => both.at(-1)).join("\n") : english;
  const line = file!.getLineAndCharacterOfPosition(start).line + 1;
  const ours = explainComplaint(english, file!.text, line)?.[language];
  const namesTypes = /^(?:wrong-type|argument-count|no-such-field)$/.test(
    classifyComplaint(english).kind,
  );
  return { message: ours ?? own, detail: ours && namesTypes ? own : undefined };
}
