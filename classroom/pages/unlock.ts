// The key with which a teacher unlocks an exam paper. Each exam page is written with a new one.
import { randomBytes } from "@noble/hashes/utils.js";
import type { Language, Translated } from "../../games/language.ts";
import { fingerprintOf } from "../project/fingerprint.ts";
import type { Project } from "../project/types.ts";
import { type Hashed, hashed } from "./secrets.ts";

/** What the page holds. */
export interface Unlock {
  readonly key: Hashed;
  /** By project: the same in two pages only if both were written from the same solutions. */
  readonly sources: Readonly<Record<string, string>>;
}

/** Without the characters that look like others. */
const CHARACTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";

/** Such as "K7QD-M2XA-9FWT". */
export function newUnlockKey(): string {
  return [...randomBytes(12)].map((byte) => CHARACTERS[byte % CHARACTERS.length]).join("")
    .replace(/(.{4})(?=.)/g, "$1-");
}

/** The copy that pupils are given has the project's fingerprint too, and must not pass for it. */
const sourceOf = (project: Project): string =>
  `${project.closedFrom ? "copy of " : ""}${fingerprintOf(project)}`;

export function unlockOf(key: string, projects: readonly Project[]): Unlock {
  const sources = Object.fromEntries(projects.map((each) => [each.id, sourceOf(each)]));
  return { key: hashed(key), sources };
}

export const UNLOCK_KEY: Translated = { fr: "Clé de déblocage :", en: "Unlock key:" };

export const ABOUT_UNLOCK_KEY: Translated = {
  fr:
    "Notez-la, sans la montrer aux élèves : elle débloque la copie d'un élève qui a oublié son code.",
  en: "Write it down, and keep it from pupils: it unlocks the paper of one who forgets their code.",
};

/** For a command to print. */
export const unlockNotice = (key: string, language: Language): string =>
  `${UNLOCK_KEY[language]} ${key}\n${ABOUT_UNLOCK_KEY[language]}`;
