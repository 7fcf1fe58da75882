// What a file's name says of it, and what to tell about those that are not read.
import { PYTHON } from "../cells.ts";
import type { Translated } from "../../../games/language.ts";

const KINDS = [
  ["code", /\.(?:ipynb|[cm]?[jt]sx?|zip)(?:\.(?:bak|old|orig))?$/i],
  ["page", /\.html?$/i],
  ["prose", /\.(?:md|txt)$|(?:^|\/)(?:readme|lisez-?moi)$/i],
  ["unsure", /\.json$|(?:^|\/)[^./]+$/i],
  ["python", /\.py[wc]?$/i],
  ["archive", /\.(?:7z|rar|tar|t?gz|bz2|xz|zst)$/i],
  ["document", /\.(?:pdf|docx?|od[tp]|rtf|pages|pptx?)$/i],
  ["picture", /\.(?:png|jpe?g|gif|bmp|webp|heic|tiff?|svg)$/i],
  ["shortcut", /\.(?:lnk|url|webloc|gdoc)$/i],
] as const;

export type Kind = (typeof KINDS)[number][0] | "other";

export function kindOf(name: string): Kind {
  return KINDS.find(([, pattern]) => pattern.test(name))?.[0] ?? "other";
}

const NOT_CODE = {
  fr: "ce n'est ni un notebook ni un fichier .ts ou .js ; il faut l'ouvrir à part",
  en: "it is neither a notebook nor a .ts or .js file; it must be opened separately",
};

/** Each says why, then what to do. */
export const CAUSES = {
  python: PYTHON,
  archive: {
    fr: "seules les archives .zip sont ouvertes ; il faut extraire celle-ci, ou en faire un .zip",
    en: "only .zip archives are opened; this one must be extracted, or made into a .zip",
  },
  document: {
    fr:
      "ce document n'est pas lu ; il faut l'ouvrir à part, et copier son code, s'il en contient, dans un fichier .ts",
    en:
      "this document is not read; it must be opened separately, and any code in it copied to a .ts file",
  },
  picture: {
    fr:
      "cette image n'est pas lue ; il faut l'ouvrir à part et, si elle montre du code, rendre le fichier lui-même",
    en:
      "this picture is not read; it must be opened separately and, if it shows code, the file itself handed in",
  },
  shortcut: {
    fr: "c'est un raccourci ; il faut rendre le fichier lui-même",
    en: "it is a shortcut; the file itself must be handed in",
  },
  page: {
    fr: "c'est une page web ; il faut rendre le notebook ou le fichier .ts lui-même",
    en: "it is a web page; the notebook or the .ts file itself must be handed in",
  },
  unsure: NOT_CODE,
  other: NOT_CODE,
  codeInProse: {
    fr: "le code cité dans un texte n'est pas évalué ; il faut le copier dans un fichier .ts",
    en: "code quoted in a text is not marked; it must be copied to a .ts file",
  },
  noCode: {
    fr: "ce fichier ne contient pas de code ; il manque le notebook ou le fichier .ts",
    en: "this file holds no code; the notebook or the .ts file is missing",
  },
  onlyOurs: {
    fr: "ce fichier vient du dossier distribué ; il manque le notebook ou le fichier .ts",
    en: "this file comes with the handout; the notebook or the .ts file is missing",
  },
} as const satisfies Record<string, Translated>;
