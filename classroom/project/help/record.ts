// Which help was used. It is written as one line an exercise, which reads the same in a notebook's
// outputs, in its metadata and in a text file.
import type { Exercise, Project } from "../types.ts";
import type { Step } from "./ladder.ts";

export interface HelpUsed {
  readonly hints: number;
  /** Whether the solution's lines were shown, to be put in order. */
  readonly lines: boolean;
  /** How many pieces of the solution were shown. */
  readonly pieces: number;
}

/** By the exercise's name in the rules. */
export type HelpRecord = ReadonlyMap<string, HelpUsed>;

const MARK = /recre-help: (\S{1,600}) (\S{1,600}) hints=(\d{1,3}) lines=([01]) pieces=(\d)/g;

export const sawSolution = (used?: HelpUsed): boolean => !!used && (used.lines || used.pieces > 0);

function markOf(project: Project, name: string, { hints, lines, pieces }: HelpUsed): string {
  const names = [project.id, name].map(encodeURIComponent).join(" ");
  return `recre-help: ${names} hints=${hints} lines=${Number(lines)} pieces=${pieces}`;
}

export const marksOf = (project: Project, record: HelpRecord): string[] =>
  [...record].map(([name, used]) => markOf(project, name, used));

/** The furthest that any of the texts goes, for each exercise. */
export function helpIn(project: Project, texts: readonly string[]): HelpRecord {
  const names = new Map(project.exercises.map(({ name }) => [encodeURIComponent(name), name]));
  const record = new Map<string, HelpUsed>();
  for (const text of texts) {
    for (const [, id, encoded, hints, lines, pieces] of text.matchAll(MARK)) {
      const name = names.get(encoded);
      if (!name || id !== encodeURIComponent(project.id)) continue;
      const before = record.get(name);
      record.set(name, {
        hints: Math.max(Number(hints), before?.hints ?? 0),
        lines: lines === "1" || !!before?.lines,
        pieces: Math.max(Number(pieces), before?.pieces ?? 0),
      });
    }
  }
  return record;
}

/** The marks, once this step has been shown. */
export function withStep(
  project: Project,
  marks: readonly string[],
  { name }: Exercise,
  step: Step,
): string[] {
  const mark = markOf(project, name, {
    hints: step.kind === "hints" ? step.hints.length : 0,
    lines: step.kind === "lines",
    pieces: step.kind === "solution" ? step.piece : 0,
  });
  return marksOf(project, helpIn(project, [...marks, mark]));
}

export const isOnlyMarks = (text: string): boolean =>
  text.trim() !== "" && text.replace(MARK, "").trim() === "";
