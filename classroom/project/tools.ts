// The functions that a lesson imports to check, to help and to show.
import type { Project } from "./types.ts";
import type { Language } from "../../games/language.ts";

const TOOLS = {
  check: { fr: "verifier", type: "(name: string | object): void" },
  hint: { fr: "coup_de_pouce", type: "(name: string | object, step?: number): void" },
  progress: { fr: "progression", type: "(): void" },
  tryOut: { fr: "essayer", type: "(action: () => unknown, answers?: string[]): void" },
  trace: { fr: "pas_a_pas", type: "(call: string | (() => unknown), answers?: string[]): void" },
  practise: { fr: "entrainement", type: "(step: () => unknown): void" },
  checkDocs: { fr: "verifier_documentation", type: "(): void" },
  prompt: { fr: "prompt", type: "(question?: string): string" },
} as const;

export interface NamedTool {
  /** Its English name. */
  readonly id: string;
  readonly name: string;
  readonly type: string;
}

/** A tool gives way to a function of the project that has its name, and takes a `_` before its own. */
export function toolName(project: Project, id: string, language: Language): string {
  const name = language === "fr" ? { ...TOOLS, ...project.tools }[id]!.fr : id;
  return !project.french && project.rules.values.has(name) ? `_${name}` : name;
}

export function toolsOf(project: Project, language: Language): NamedTool[] {
  const { prompt, ...others } = TOOLS;
  const isOffered: Record<string, boolean | undefined> = {
    hint: !project.examOf,
    practise: !project.examOf,
    checkDocs: !!project.marksDocs && !project.examOf,
    prompt: project.exercises.some(({ talks }) => talks),
  };
  return Object.entries({ ...others, ...project.tools, prompt })
    .filter(([id]) => isOffered[id] ?? true)
    .map(([id, { type }]) => ({ id, name: toolName(project, id, language), type }));
}
