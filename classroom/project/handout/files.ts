// The files of a handout that marking must recognise.
import type { Language, Translated } from "../../../games/language.ts";
import { digest } from "../../digest.ts";
import type { Project } from "../types.ts";

export const SUPPLIED_FILE: Translated = { fr: "fourni.js", en: "supplied.js" };
const SEAL = /^\/\/ recre-export (\w+)\r?\n/;

export function moduleName(project: Project, language: Language): string {
  return `${project.fileName[language]}.ts`;
}

export function notebookName(project: Project, language: Language): string {
  return `${project.fileName[language]}.ipynb`;
}

const sealOf = (text: string): string => digest(text.replace(/\s+/g, ""));

/** A first line by which an export that nobody has edited is known, and may be replaced. */
export function sealed(module: string): string {
  return `// recre-export ${sealOf(module)}\n${module}`;
}

export function isUneditedExport(text: string): boolean {
  const [seal, expected] = text.match(SEAL) ?? [];
  return seal !== undefined && sealOf(text.slice(seal.length)) === expected;
}
