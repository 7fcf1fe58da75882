// marking.json: a record as text, and back.
import * as v from "valibot";
import { because, Failure } from "../../../common/failure.ts";
import type { SheetFile } from "../sheets/csv.ts";
import { FORMAT, type MarkingRecord } from "./record.ts";

const texts = v.array(v.string());
const byName = <Value extends v.GenericSchema>(value: Value) => v.record(v.string(), value);
const signed = v.pipe(v.number(), v.finite());
const amount = v.pipe(signed, v.minValue(0));
const base64 = v.pipe(v.string(), v.regex(/^[A-Za-z\d+/]*={0,2}$/));
const sheet = v.object({ path: v.string(), base64 });
const language = v.picklist(["fr", "en"]);
const translated = v.object({ fr: v.string(), en: v.string() });

const terms = v.object({
  scale: v.pipe(amount, v.gtValue(0)),
  teacherShare: amount,
  rounding: amount,
  weights: byName(v.object({ points: amount, docsPoints: amount })),
  criteria: v.optional(byName(amount)),
});

const corrections = v.array(v.object({
  key: v.string(),
  name: v.string(),
  work: texts,
  isAlone: v.optional(v.boolean()),
  note: v.partial(v.object({
    points: signed,
    comment: v.string(),
    mark: amount,
    ownPoints: signed,
    ownComment: v.string(),
    functions: byName(v.partial(v.object({ points: amount, comment: v.string() }))),
    criteria: byName(amount),
    unshared: byName(v.boolean()),
  })),
}));

const work = v.object({
  submission: v.looseObject({
    id: v.string(),
    name: v.string(),
    written: v.string(),
    place: v.string(),
    arrival: v.optional(amount),
    moodle: v.optional(v.looseObject({ id: v.string(), prefix: v.string() })),
  }),
  files: v.array(v.object({
    path: v.pipe(texts, v.nonEmpty()),
    size: amount,
    pieces: v.optional(texts),
    cause: v.optional(translated),
  })),
});

const RECORD = v.object({
  format: v.literal(FORMAT),
  project: v.object({
    id: v.string(),
    fingerprint: v.string(),
    isBrief: v.boolean(),
    packed: v.optional(
      v.object({ format: v.literal(1), entry: v.string(), files: byName(v.string()) }),
    ),
  }),
  language,
  terms,
  corrections,
  owners: v.looseObject({
    answers: byName(texts),
    names: byName(v.string()),
    seen: byName(v.looseObject({ name: v.string(), place: v.string(), keys: texts })),
  }),
  classList: v.optional(sheet),
  worksheet: v.optional(sheet),
  seen: v.object({ schemes: byName(terms), notes: byName(corrections), files: byName(sheet) }),
  settled: v.optional(texts),
  work: v.array(work),
  pieces: byName(base64),
  // Only the code that wrote one ever opens it, since its key holds that code's version.
  assessments: byName(v.object({ json: v.string(), isFinal: v.boolean() })),
});

const damaged = (where: string): Failure =>
  new Failure({
    fr: `le fichier est abîmé (${where}), et reste tel quel`,
    en: `the file is damaged (${where}), and is left as it is`,
  });

function parsed(bytes: Uint8Array): MarkingRecord {
  let data;
  try {
    data = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged("JSON");
  }
  if (data?.format > FORMAT) {
    throw new Failure({
      fr: "il vient d'une version plus récente de Récré, et reste tel quel",
      en: "it comes from a newer version of Récré, and is left as it is",
    });
  }
  const { success, output, issues } = v.safeParse(RECORD, data, { abortEarly: true });
  if (!success) throw damaged(v.getDotPath(issues[0])?.slice(0, 80) ?? "JSON");
  const needed = output.work.flatMap(({ files }) => files.flatMap(({ pieces = [] }) => pieces));
  if (!needed.every((name) => Object.hasOwn(output.pieces, name))) throw damaged("pieces");
  return output;
}

export function readRecord({ path, bytes }: SheetFile): MarkingRecord {
  try {
    return parsed(bytes);
  } catch (error) {
    throw because({ fr: `Impossible de lire ${path}`, en: `Cannot read ${path}` }, error);
  }
}

export function recordBytes(record: MarkingRecord): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(record)}\n`);
}
