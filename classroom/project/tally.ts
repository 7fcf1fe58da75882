import type { Exercise, Project } from "./types.ts";

/** The one way to count a pupil's functions: out of those that the mark counts, with bonuses apart. */
export function tally({ exercises }: Project, isDone: (exercise: Exercise) => boolean): string {
  const required = exercises.filter(({ bonus }) => !bonus);
  const bonuses = exercises.filter((each) => each.bonus && isDone(each)).length;
  const count = `${required.filter(isDone).length}/${required.length}`;
  return bonuses > 0 ? `${count} + ${bonuses} bonus` : count;
}
