// The cells that a kernel has been given, in the order in which they last ran.
import type { RunCell } from "../../feedback/tools/kernel.ts";

/** What JupyterLab says with each cell that it sends. Other programs may say nothing. */
export interface Metadata {
  readonly cellId?: string;
  readonly deletedCells?: readonly string[];
}

/** On Deno's kernel, the variable of the environment that names the journal's file. */
export const JOURNAL_VARIABLE = "RECRE_JOURNAL";

export class Journal {
  cells: RunCell[] = [];

  forgetDeleted({ deletedCells = [] }: Metadata): void {
    this.cells = this.cells.filter(({ id }) => !id || !deletedCells.includes(id));
  }

  /** A cell that is run again replaces its earlier text. The caller sets how it ended. */
  begin(text: string, { cellId: id }: Metadata): RunCell {
    const cell: RunCell = { id, text, outcome: "running" };
    this.cells = this.cells.filter((old) => id ? old.id !== id : old.id || old.text !== text);
    this.cells.push(cell);
    return cell;
  }
}
