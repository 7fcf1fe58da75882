// marking.json: a record as text, and back. An older format is migrated here, and nowhere else.
import * as v from "valibot";
import { cannotRead, Failure } from "../../../common/failure.ts";
import { FORMAT_1, fromFormat1 } from "../older/format_1.ts";
import type { SheetFile } from "../sheets/csv.ts";
import { FORMAT, type Marker, type MarkingRecord } from "./record.ts";
import { RECORD } from "./shapes.ts";

/** A record that has been checked. Its project says which marker opens it. */
export interface StoredRecord extends Pick<MarkingRecord, "project" | "language" | "terms"> {
  open(marker: Marker): MarkingRecord;
}

const damaged = (where: string): Failure =>
  new Failure({
    fr: `le fichier est abîmé (${where}), et reste tel quel`,
    en: `the file is damaged (${where}), and is left as it is`,
  });

function checked<Shape extends v.GenericSchema>(shape: Shape, data: unknown): v.InferOutput<Shape> {
  const { success, output, issues } = v.safeParse(shape, data, { abortEarly: true });
  if (!success) throw damaged(v.getDotPath(issues[0])?.slice(0, 80) ?? "JSON");
  return output;
}

function checkPieces(
  work: readonly Pick<MarkingRecord["handIns"][number], "files">[],
  pieces: MarkingRecord["pieces"],
): void {
  const needed = work.flatMap(({ files }) => files.flatMap(({ pieces = [] }) => pieces));
  if (!needed.every((name) => Object.hasOwn(pieces, name))) throw damaged("pieces");
}

export function storedRecord(data: unknown): StoredRecord {
  const { format } = Object(data);
  if (format > FORMAT) {
    throw new Failure({
      fr: "il vient d'une version plus récente de Récré, et reste tel quel",
      en: "it comes from a newer version of Récré, and is left as it is",
    });
  }
  if (format === 1) {
    const old = checked(FORMAT_1, data);
    checkPieces(old.work, old.pieces);
    return { ...old, open: (marker) => fromFormat1(old, marker) };
  }
  const record = checked(RECORD, data);
  checkPieces(record.handIns, record.pieces);
  return { ...record, open: () => record };
}

function parsed(bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged("JSON");
  }
}

export function readRecord({ path, bytes }: SheetFile): StoredRecord {
  try {
    return storedRecord(parsed(bytes));
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** How many of a file's first bytes `isRecordFile` needs. */
export const RECORD_START = 40;

/** The page puts the marking's name in that of the file, and the teacher may rename it. */
export function isRecordFile(name: string, start: Uint8Array | undefined): boolean {
  return /(?:^|-)marking\b.*\.json$/i.test(name) || /\.json$/i.test(name) &&
      /^\{\s*"format":\s*\d+,\s*"project"/.test(new TextDecoder().decode(start));
}

/** The format and the project come first, by which the file is known under any name. */
export function recordBytes({ format, project, ...rest }: MarkingRecord): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify({ format, project, ...rest })}\n`);
}
