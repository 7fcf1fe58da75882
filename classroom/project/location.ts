/** Where something is written: a path from where a project's files are read, and a line from 1. */
export interface Location {
  readonly file: string;
  readonly line: number;
}
