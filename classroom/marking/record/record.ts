// A marking, as one piece of plain data. The command and the teacher's page both keep it in one file.
import type { PackedProject } from "../../project/loading/files.ts";
import { fingerprintOf } from "../../project/fingerprint.ts";
import type { Project } from "../../project/types.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { type Identity, NO_OWNERS, type Owners } from "../collecting/owners.ts";
import { type Terms, usualTerms } from "../sheets/scheme.ts";
import type { Note } from "../note.ts";
import type { Pieces } from "./contents.ts";
import type { StoredAssessment } from "./stored_assessment.ts";

export const FORMAT = 1;

export interface StoredFile {
  readonly path: readonly string[];
  readonly size: number;
  /** Missing for a file whose content marking does not use, or that could not be read. */
  readonly pieces?: readonly string[];
  readonly cause?: Translated;
}

export interface StoredWork {
  readonly submission: Identity;
  readonly files: readonly StoredFile[];
}

export interface StoredSheet {
  readonly path: string;
  readonly base64: string;
}

export interface Correction {
  /** The pupil's. It changes when a class list arrives, so their name and work are kept too. */
  readonly key: string;
  readonly name: string;
  readonly work: readonly string[];
  /** The pupil had no partner. */
  readonly isAlone?: boolean;
  readonly note: Note;
}

/** What each sheet held when it was last read or written, by its name: what differs is an edit. */
export interface Seen {
  readonly schemes: Readonly<Record<string, Terms>>;
  readonly notes: Readonly<Record<string, readonly Correction[]>>;
  /** The sheets themselves, which keep the teacher's own columns, order and encoding. */
  readonly files: Readonly<Record<string, StoredSheet>>;
}

export interface MarkingRecord {
  readonly format: typeof FORMAT;
  readonly project: {
    readonly id: string;
    readonly fingerprint: string;
    readonly isBrief: boolean;
    /** A teacher's own project, which nobody else has. */
    readonly packed?: PackedProject;
  };
  readonly language: Language;
  readonly terms: Terms;
  readonly corrections: readonly Correction[];
  readonly owners: Owners;
  readonly classList?: StoredSheet;
  readonly worksheet?: StoredSheet;
  readonly seen: Seen;
  /** What the teacher's page has shown, and was told to leave as it is. */
  readonly settled?: readonly string[];
  readonly work: readonly StoredWork[];
  readonly pieces: Pieces;
  /** By a digest of all that each depends on. Any of them can be made again. */
  readonly assessments: Readonly<Record<string, StoredAssessment>>;
}

/** What a record is marked with. */
export interface Marker {
  readonly project: Project;
  /** It is the teacher's, and not one of ours. */
  readonly isOwn: boolean;
  /** A digest of Récré's own code. */
  readonly version: string;
}

export function projectOf({ project, isOwn }: Marker): MarkingRecord["project"] {
  return {
    id: project.id,
    fingerprint: fingerprintOf(project),
    isBrief: !!project.isBrief,
    packed: isOwn ? project.packed : undefined,
  };
}

export function newRecord(marker: Marker, language: Language): MarkingRecord {
  return {
    format: FORMAT,
    project: projectOf(marker),
    language,
    terms: usualTerms(marker.project),
    corrections: [],
    owners: NO_OWNERS,
    seen: { schemes: {}, notes: {}, files: {} },
    work: [],
    pieces: {},
    assessments: {},
  };
}
