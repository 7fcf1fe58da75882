// A pupil's work on one lesson, as it is stored: only what differs from the lesson.
import * as v from "valibot";
import type { Language } from "../../../../games/language.ts";
import { contents } from "../../contents.ts";
import { askToKeepStorage } from "../../persistence.ts";
import { pupilKey } from "./pupils.ts";
import { announce } from "./changes.ts";
import { read, readRecord, write } from "./storage.ts";

const DraftSchema = v.object({
  format: v.literal(1),
  /** The lesson's cells that were changed, by id. */
  edits: v.record(v.string(), v.string()),
  /** In order, each with the id of the lesson's cell that it comes after. */
  own: v.array(v.object({
    id: v.string(),
    type: v.picklist(["code", "markdown"]),
    source: v.string(),
    after: v.string(),
  })),
  /** The furthest step of help that was shown, by the exercise's English name. */
  hints: v.record(v.string(), v.number()),
  /** The record of the help used, here or in a file that was opened. */
  help: v.optional(v.array(v.string())),
  /** The digest of the work when a download of it was last started. It may never have arrived. */
  inFile: v.optional(v.string()),
  /** The digest of the work in the last file that was opened, which is thus known to exist. */
  fromFile: v.optional(v.string()),
  /** When the pupil last wrote in it, in milliseconds since 1970. */
  written: v.optional(v.number()),
});

export type Draft = v.InferOutput<typeof DraftSchema>;

export const BLANK: Draft = { format: 1, edits: {}, own: [], hints: {} };

/** Functions have other names in each language, and an exam must not show the lesson's work. */
function keyOf(kind: string, pupil: string, project: string, language: Language): string {
  return `${kind}/${pupilKey(pupil)}/${encodeURIComponent(project)}/${language}`;
}

/** An exam paper that has a code. Earlier pages, which ask for none, do not look there. */
export const paperKey = (pupil: string, project: string, language: Language): string =>
  keyOf("paper", pupil, project, language);

export function draftKey(pupil: string, project: string, language: Language): string {
  if (!contents.isExam) return keyOf("lesson", pupil, project, language);
  const paper = paperKey(pupil, project, language), old = keyOf("exam", pupil, project, language);
  return read(old) !== undefined && read(paper) === undefined ? old : paper;
}

/** Earlier releases stored work here when the pupil gave no name. */
export const namelessKey = (project: string, language: Language): string =>
  keyOf(contents.isExam ? "exam" : "lesson", "", project, language);

/** For a visitor who has given no name. It holds their place in the lesson, and never any work. */
export const readerKey = (project: string, language: Language): string =>
  keyOf("reader", "", project, language);

/** Undefined if it is damaged, or in the format of a later page. */
export function readDraft(key: string): Draft | undefined {
  return read(key) === undefined ? BLANK : readRecord(DraftSchema, key);
}

export const hasWork = (draft: Draft | undefined): boolean =>
  !draft || draft.own.length + Object.keys(draft.edits).length > 0;

/** The change is made to what is stored now, so it keeps what another tab has written. */
export function changeDraft(key: string, change: (draft: Draft) => Draft): void {
  write(key, JSON.stringify(change(readDraft(key) ?? BLANK)));
  askToKeepStorage();
  announce();
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** For the first screen, which runs no code. */
export function readProgress(key: string): Progress | undefined {
  const [, done, total] = read(`${key}/progress`)?.match(/^(\d{1,3})\/(\d{1,3})$/) ?? [];
  return total ? { done: Number(done), total: Number(total) } : undefined;
}

export function writeProgress(key: string, progress?: Progress): void {
  write(`${key}/progress`, progress && `${progress.done}/${progress.total}`);
}
