import type { Entry } from "../../work/files/entries.ts";

/** The files that go together under one name. Whose they are is decided later. */
export interface Found {
  /** Without the words that only name the work. */
  readonly name: string;
  /** As the file or folder has it. */
  readonly written: string;
  /** The path of the folder or zip that held it. */
  readonly place: string;
  /** The name of a folder that holds nothing else, which may be its pupil's. */
  readonly folder?: string;
  readonly moodle?: { readonly id: string; readonly prefix: string };
  /** Each with its path from the pupil's own folder. */
  readonly entries: readonly Entry[];
}
