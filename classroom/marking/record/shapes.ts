// What a stored record must look like. The parts that every format shares come first.
import * as v from "valibot";
import { FORMAT } from "./record.ts";

export const texts = v.array(v.string());
export const byName = <Value extends v.GenericSchema>(value: Value) => v.record(v.string(), value);
export const signed = v.pipe(v.number(), v.finite());
export const amount = v.pipe(signed, v.minValue(0));
const base64 = v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]*={0,2}$/));
export const sheet = v.object({ path: v.string(), base64 });
export const moodle = v.optional(v.object({ id: v.string(), prefix: v.string() }));
const flag = v.optional(v.boolean());

export const terms = v.object({
  scale: v.pipe(amount, v.gtValue(0)),
  teacherShare: amount,
  rounding: amount,
  weights: byName(v.object({ points: amount, docsPoints: amount })),
  criteria: v.optional(byName(amount)),
});

export const files = v.array(v.object({
  path: v.pipe(texts, v.nonEmpty()),
  size: amount,
  pieces: v.optional(texts),
  cause: v.optional(v.object({ fr: v.string(), en: v.string() })),
}));

export const COMMON = {
  project: v.object({
    id: v.string(),
    fingerprint: v.string(),
    isBrief: v.boolean(),
    packed: v.optional(
      v.looseObject({ format: v.picklist([1, 2]), entry: v.string(), files: byName(v.string()) }),
    ),
  }),
  language: v.picklist(["fr", "en"]),
  terms,
  classList: v.optional(sheet),
  worksheet: v.optional(sheet),
  settled: v.optional(texts),
  pieces: byName(base64),
  // Only the code that wrote one marks by it, since its key holds that code's version.
  assessments: byName(v.object({ json: v.string(), isFinal: v.boolean() })),
};

const value = v.union([signed, v.string()]);

export const RECORD = v.object({
  format: v.literal(FORMAT),
  ...COMMON,
  id: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
  name: v.string(),
  people: v.array(v.object({
    id: v.string(),
    name: v.string(),
    detail: v.optional(v.string()),
    listed: v.optional(v.object({ row: amount, team: amount, label: v.optional(v.string()) })),
    enrolled: v.optional(amount),
    hasLeft: flag,
    moodle,
    pair: v.optional(v.string()),
    isInDoubt: flag,
    answer: v.optional(texts),
  })),
  handIns: v.array(v.object({
    id: v.string(),
    name: v.string(),
    source: v.string(),
    date: amount,
    moodle,
    files,
    owners: texts,
    oldCode: v.optional(v.picklist(["kept", "removed"])),
    chosenAt: v.optional(amount),
    isRemoved: flag,
  })),
  notes: byName(
    byName(v.object({ value, handIn: v.optional(v.string()), through: v.optional(v.string()) })),
  ),
  seen: v.object({
    schemes: byName(terms),
    notes: byName(v.array(v.object({
      name: v.string(),
      pupil: v.string(),
      partners: texts,
      handIn: v.string(),
      answeredIn: v.optional(byName(v.string())),
      cells: byName(value),
    }))),
    files: byName(sheet),
  }),
  lastMarks: v.optional(v.object({ scale: amount, marks: byName(amount) })),
  changedAt: byName(amount),
});
