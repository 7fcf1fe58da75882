// Work that earlier releases let pupils do with no name. It is nobody's until a pupil says so.
import type { Language } from "../../../../games/language.ts";
import { type Draft, draftKey, hasWork, namelessKey, readDraft } from "./drafts.ts";
import { replacedVersions, setAside } from "./replaced.ts";
import { announce } from "./changes.ts";
import { erase, isRefused, move, read, write } from "./storage.ts";

export interface NamelessWork {
  readonly key: string;
  readonly project: string;
  readonly language: Language;
  /** Missing if it is unreadable, or if only replaced versions are left. */
  readonly draft?: Draft;
  /** What a pupil can recognise it by. */
  readonly text: string;
}

const takerKey = (project: string, language: Language): string =>
  `taken/${namelessKey(project, language)}`;

function textAt(key: string): string {
  const draft = readDraft(key);
  if (!draft) return read(key)!;
  return [...Object.values(draft.edits), ...draft.own.map(({ source }) => source)].join("\n\n");
}

export function namelessWork(project: string, language: Language): NamelessWork | undefined {
  const key = namelessKey(project, language), draft = readDraft(key);
  if (hasWork(draft)) return { key, project, language, draft, text: textAt(key) };
  const [latest] = replacedVersions(key);
  return latest && { key, project, language, text: textAt(latest.key) };
}

/** Once its draft, if it has one, has been copied to the pupil. */
export function giveTheRest({ key, project, language, draft }: NamelessWork, pupil: string): void {
  const own = draftKey(pupil, project, language);
  if (!draft) setAside(key);
  for (const version of replacedVersions(key)) {
    move(version.key, `${own}/replaced/${version.time ?? 0}`);
  }
  if (!isRefused(own)) erase(key), write(takerKey(project, language), pupil);
  announce();
}

/** So that its author can find it, if that was someone else. */
export const takerOf = (project: string, language: Language): string | undefined =>
  read(takerKey(project, language));
