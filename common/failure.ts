import type { Translated } from "../games/language.ts";

/** A problem to tell the user about in their language, with no stack trace. */
export class Failure extends Error {
  readonly exitCode: number = 1;
  constructor(readonly text: Translated) {
    super(text.en);
  }
}

/** The command was called wrongly. */
export class WrongCall extends Failure {
  override readonly exitCode: number = 2;
}

const SYSTEM_CAUSES: readonly (readonly [RegExp, Translated])[] = [
  // Windows words its errors in the user's language, so they are known by their numbers.
  [/EBUSY|^Error.*os error 33\)/, {
    fr:
      "le fichier est ouvert dans un autre programme, Excel peut-être ; fermez-le, puis recommencez",
    en: "the file is open in another program, perhaps Excel; close it, then try again",
  }],
  [/^PermissionDenied.*os error 5\)/, {
    fr:
      "accès refusé ; si le fichier est ouvert dans Excel ou ailleurs, fermez-le, puis recommencez",
    en: "access denied; if the file is open in Excel or elsewhere, close it, then try again",
  }],
  [/^NotCapable: Requires all access/, {
    fr: "Deno n'ouvre un dossier réseau qu'avec l'option -A ; copiez le fichier sur ce poste",
    en: "Deno opens a network folder only with -A; copy the file to this machine",
  }],
  [/no space|ENOSPC|quota|disk is full|too large|maximum storage/i, {
    fr: "le disque est plein",
    en: "the disk is full",
  }],
  [/read-?only/i, { fr: "le disque est en lecture seule", en: "the disk is read-only" }],
  [/NotCapable/, { fr: "Deno n'a pas cette permission", en: "Deno lacks that permission" }],
  [/PermissionDenied|EACCES/, { fr: "accès refusé", en: "access denied" }],
  [/NotFound|ENOENT/, { fr: "fichier ou dossier introuvable", en: "no such file or folder" }],
  [/IsADirectory|EISDIR/, { fr: "c'est un dossier", en: "it is a folder" }],
  [/NotADirectory|ENOTDIR|AlreadyExists/, {
    fr: "un fichier occupe la place du dossier",
    en: "a file stands where the folder should be",
  }],
];

/** What went wrong, in a few words. */
export function causeOf(error: unknown): Translated {
  if (error instanceof Failure) return error.text;
  const message = error instanceof Error ? error.message : String(error);
  // Without the path, whose words could pass for a cause.
  const head = String(error).replace(/(\(os error \d+\)|Requires \w+ access).*/s, "$1");
  const known = SYSTEM_CAUSES.find(([pattern]) => pattern.test(`${head} ${Object(error).code}`));
  return known?.[1] ?? { fr: message, en: message };
}

/** Says what could not be done, then why. */
export function because(what: Translated, error: unknown): Failure {
  const cause = causeOf(error);
  return new Failure({ fr: `${what.fr} : ${cause.fr}`, en: `${what.en}: ${cause.en}` });
}

export const cannotRead = (path: string, error: unknown): Failure =>
  because({ fr: `Impossible de lire ${path}`, en: `Cannot read ${path}` }, error);

export const cannotWrite = (path: string, error: unknown): Failure =>
  because({ fr: `Impossible d'écrire ${path}`, en: `Cannot write ${path}` }, error);
