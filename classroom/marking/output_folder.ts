// What an output folder holds, on a disk or dropped on a page.
import * as v from "valibot";
import type { EarlierResults } from "./mark_class.ts";

export const SHEET = /^(?:scheme|teacher|owners)\.(?:csv|xlsx|xls|ods)$/i;
/** What "save as" makes of a sheet's name: teacher (1).csv, teacher.csv.xlsx, scheme.numbers. */
export const LOOKALIKE =
  /^(?:scheme|teacher|owners)(?![a-z]).*\.(?:csv|txt|xls[xm]?|f?ods|numbers)$/i;

const RESULTS = v.object({
  game: v.optional(v.string()),
  fingerprint: v.optional(v.string()),
  scale: v.optional(v.pipe(v.number(), v.gtValue(0))),
  submissions: v.array(v.object({ name: v.string(), status: v.string(), page: v.string() })),
});

export function readEarlierResults(bytes: Uint8Array): EarlierResults {
  return v.parse(RESULTS, JSON.parse(new TextDecoder().decode(bytes)));
}
