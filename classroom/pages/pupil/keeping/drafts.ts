// A pupil's work on one lesson, as it is stored: only what differs from the lesson.
import * as v from "valibot";
import type { Language } from "../../../../games/language.ts";
import { contents } from "../../embedded.ts";
import { pupilKey } from "./pupils.ts";
import { announce, read, write } from "./storage.ts";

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
  /** The digest of the work when it was last downloaded, or opened from a file. */
  inFile: v.optional(v.string()),
});

export type Draft = v.InferOutput<typeof DraftSchema>;

export const BLANK: Draft = { format: 1, edits: {}, own: [], hints: {} };

/** Functions have other names in each language, and an exam must not show the lesson's work. */
export function draftKey(pupil: string, project: string, language: Language): string {
  const kind = contents.isExam ? "exam" : "lesson";
  return `${kind}/${pupilKey(pupil)}/${encodeURIComponent(project)}/${language}`;
}

/** Undefined if it is damaged, or in the format of a later page. */
export function readDraft(key: string): Draft | undefined {
  const text = read(key);
  try {
    return text === undefined ? BLANK : v.parse(DraftSchema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

export const hasWork = (draft: Draft | undefined): boolean =>
  !draft || draft.own.length + Object.keys(draft.edits).length > 0;

/** The change is made to what is stored now, so it keeps what another tab has written. */
export function changeDraft(key: string, change: (draft: Draft) => Draft): void {
  write(key, JSON.stringify(change(readDraft(key) ?? BLANK)));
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
