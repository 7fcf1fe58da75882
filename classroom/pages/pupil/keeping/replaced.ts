// Every version of a pupil's work that another has replaced. Each is stored as a draft is.
import { digestOfWork } from "../document/cells.ts";
import { hasWork, type Progress, readDraft, readProgress, writeProgress } from "./drafts.ts";
import { announce } from "./changes.ts";
import { isRefused, keysUnder, read, write } from "./storage.ts";

export interface Replaced {
  readonly key: string;
  /** When it was replaced, if that is known. */
  readonly time?: number;
  readonly progress?: Progress;
}

/** The latest first. */
export function replacedVersions(key: string): Replaced[] {
  return keysUnder(`${key}/replaced`).filter((each) => !each.endsWith("/progress")).sort().reverse()
    .map((each) => ({
      key: each,
      time: Number(each.split("/").at(-1)) || undefined,
      progress: readProgress(each),
    }));
}

/** Without `from`, removes the record. */
function copy(from: string | undefined, to: string): void {
  write(to, from && read(from));
  writeProgress(to, from ? readProgress(from) : undefined);
}

function contentOf(key: string): string | undefined {
  const draft = readDraft(key);
  return draft ? digestOfWork(draft) : read(key);
}

/** Keeps a copy of work that is about to be replaced. */
export function setAside(key: string): void {
  if (!hasWork(readDraft(key))) return;
  const earlier = replacedVersions(key);
  copy(key, `${key}/replaced/${Math.max(Date.now(), (earlier[0]?.time ?? 0) + 1)}`);
  for (const each of earlier) if (contentOf(each.key) === contentOf(key)) copy(undefined, each.key);
}

/** What it replaces joins the list, so that this can be undone too. */
export function bringBack(key: string, version: Replaced): void {
  setAside(key);
  // It is gone if another tab has taken it, or if it was the same work.
  if (read(version.key) !== undefined) copy(version.key, key);
  if (!isRefused(key)) copy(undefined, version.key);
  announce();
}
