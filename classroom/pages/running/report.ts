// Reads what comes back from the sandbox, which a pupil's code may have written.
import * as v from "valibot";
import type { Report } from "./records.ts";

const text = v.string(), stack = v.string();

const REPORT = v.object({
  stored: v.record(v.string(), v.string()),
  happenings: v.array(v.variant("kind", [
    v.object({ kind: v.picklist(["printed", "value", "question"]), text }),
    v.object({ kind: v.literal("answered"), text, answer: text }),
    v.object({ kind: v.literal("tried"), value: v.optional(v.unknown()) }),
    v.object({ kind: v.literal("tool"), id: text, args: v.array(v.unknown()) }),
    v.object({ kind: v.literal("error"), text, stack }),
    v.object({ kind: v.literal("stopped"), reason: v.picklist(["loop", "flood"]), stack }),
  ])),
});

export function readReport(json: string): Report | undefined {
  try {
    return v.parse(REPORT, JSON.parse(json));
  } catch {
    return undefined;
  }
}
