// What a lesson's tools need of the kernel that runs them.
import type { SyncRunner } from "../../realm/runner.ts";
import type { Project } from "../../project/types.ts";
import type { Work } from "../../work/work.ts";
import type { Language } from "../../../games/language.ts";

/** None of a cell has run if it is "rejected" by the compiler, or "early", before the lesson's import. */
export type CellState = "running" | "ran" | "threw" | "rejected" | "early";

export interface RunCell {
  readonly id?: string;
  readonly text: string;
  outcome: CellState;
}

/** What to print in place of the kernel's own messages. */
export interface ErrorWords {
  /** For one of the compiler's complaints about this code. */
  rejection(printed: string, code: string): string;
  /** Undefined for a message that a program threw. */
  error(error: string): string | undefined;
}

export interface Kernel {
  prepare(explain: ErrorWords): void;
  display(text: string, html: string): void;
  readName(name: string): unknown;
  /** In the order in which they last ran. Undefined if the kernel cannot tell. */
  cellsRun(): readonly RunCell[] | undefined;
  /** The names from cells that ran before the kernel began to keep them. */
  readonly namesBeforeJournal: readonly string[];
  /** The notebook as last saved. Throws if it cannot be read. */
  savedWork(project: Project, language: Language): Work;
  runner(project: Project): SyncRunner;
  /** How long the running cell may compute. Undefined if its loops are not watched. */
  cellSeconds(): number | undefined;
  /** Undefined if the action had to be stopped. */
  withinTime<T>(milliseconds: number, action: () => T): T | undefined;
}
