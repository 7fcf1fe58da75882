// A marking, as one piece of plain data. The command and the teacher's page both keep it in one file.
import type { PackedProject } from "../../project/loading/files.ts";
import { fingerprintOf } from "../../project/fingerprint.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import { type Terms, usualTerms } from "../sheets/scheme.ts";
import type { Pieces, StoredFile } from "./contents.ts";
import type { StoredAssessment } from "./stored_assessment.ts";

export const FORMAT = 2;

/** A participant's or a group's number in Moodle. A feedback file's name begins with `prefix`. */
export interface MoodleFolder {
  readonly id: string;
  readonly prefix: string;
}

/** A row of the class list or of the worksheet, or a name on some work. */
export interface Person {
  readonly id: string;
  /** As it was written. Namesakes share it. */
  readonly name: string;
  /** An email address, or what else the list gives to tell namesakes apart. */
  readonly detail?: string;
  /** Their place on the class list. Partners there share `team`. */
  readonly listed?: { readonly row: number; readonly team: number; readonly label?: string };
  /** Their place on Moodle's worksheet. */
  readonly enrolled?: number;
  /** They were on an earlier list or worksheet. */
  readonly hasLeft?: boolean;
  /** Until a worksheet confirms it, the number may be a group's. */
  readonly moodle?: MoodleFolder;
  /** Shared by those whom the teacher made partners. */
  readonly pair?: string;
  /** Made for one hand-in whose name is not enough. No later file joins it by its name. */
  readonly isInDoubt?: boolean;
  /** The answer to "whose work is this?": the ids of a pupil or of a team, or none for nobody else. */
  readonly answer?: readonly string[];
}

/** One pupil's or one team's files, as they arrived. */
export interface HandIn {
  readonly id: string;
  /** The pupil's name as the files give it. */
  readonly name: string;
  /** The name of the folder or zip that held it. */
  readonly source: string;
  /** When it was taken in, in milliseconds. A later intake always has a later date. */
  readonly date: number;
  readonly moodle?: MoodleFolder;
  readonly files: readonly StoredFile[];
  /** The ids of the people that it was attributed to. */
  readonly owners: readonly string[];
  /** Its code had come before, so only the rest is new. "removed": that code no longer counted. */
  readonly oldCode?: "kept" | "removed";
  /** When the teacher chose this version. Newer code ends the choice. */
  readonly chosenAt?: number;
  /** It no longer counts. It is kept, so that it is not taken for new and can be put back. */
  readonly isRemoved?: boolean;
}

/** One thing that the teacher gave to a pupil. */
export interface Correction {
  /** A comment, or a number as a share of the most it can be, so that it follows the scheme. */
  readonly value: number | string;
  /** For what judges one version of the work: the hand-in that counted, or "" for none. */
  readonly handIn?: string;
  /** The partner to whom it was given. It holds for as long as they are partners. */
  readonly through?: string;
}

/** By the id of a field. */
export type Note = Readonly<Record<string, Correction>>;

export interface StoredSheet {
  readonly path: string;
  readonly base64: string;
}

/** A row of teacher.csv, with what was true of its pupil when it was written. */
export interface SeenRow {
  readonly name: string;
  readonly pupil: string;
  readonly partners: readonly string[];
  readonly handIn: string;
  /** By the id of a question's field, the later hand-in that brought its answer. */
  readonly answeredIn?: Readonly<Record<string, string>>;
  readonly cells: Readonly<Record<string, number | string>>;
}

/** What each sheet held when it was last read or written, by its name: what differs is an edit. */
export interface Seen {
  /** Under teacher.csv, the scheme by which its points were written. */
  readonly schemes: Readonly<Record<string, Terms>>;
  readonly notes: Readonly<Record<string, readonly SeenRow[]>>;
  /** The sheets themselves, which keep the teacher's own columns and order. */
  readonly files: Readonly<Record<string, StoredSheet>>;
}

/** The marks that the teacher last saw, so that any change to them can be told. */
export interface LastMarks {
  readonly scale: number;
  /** By pupil's id. */
  readonly marks: Readonly<Record<string, number>>;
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
  /** Copies of one marking share it. */
  readonly id: string;
  readonly name: string;
  readonly language: Language;
  readonly terms: Terms;
  readonly classList?: StoredSheet;
  readonly worksheet?: StoredSheet;
  readonly people: readonly Person[];
  readonly handIns: readonly HandIn[];
  /** By person's id. */
  readonly notes: Readonly<Record<string, Note>>;
  readonly seen: Seen;
  readonly lastMarks?: LastMarks;
  /** What the teacher's page has shown, and was told to leave as it is. */
  readonly settled?: readonly string[];
  /** When each part last changed, by which two copies are merged. */
  readonly changedAt: Readonly<Record<string, number>>;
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
  const random = crypto.getRandomValues(new Uint32Array(2));
  return {
    format: FORMAT,
    project: projectOf(marker),
    id: [...random].map((part) => part.toString(36)).join(""),
    name: "",
    language,
    terms: usualTerms(marker.project, language),
    people: [],
    handIns: [],
    notes: {},
    seen: { schemes: {}, notes: {}, files: {} },
    changedAt: {},
    pieces: {},
    assessments: {},
  };
}

/** Those that have not been removed. */
export const keptHandIns = ({ handIns }: MarkingRecord): HandIn[] =>
  handIns.filter(({ isRemoved }) => !isRemoved);

/** Now, or just after the record's last event if this machine's clock is behind. */
export function nextDate({ handIns }: MarkingRecord): number {
  return handIns.reduce(
    (next, { date, chosenAt = 0 }) => Math.max(next, date + 1, chosenAt + 1),
    Date.now(),
  );
}

/** The list, with these fields changed in the items that have one of these ids. */
export function withChanges<Item extends { readonly id: string }>(
  items: readonly Item[],
  ids: readonly string[],
  changes: Partial<Item>,
): Item[] {
  return items.map((item) => ids.includes(item.id) ? { ...item, ...changes } : item);
}
