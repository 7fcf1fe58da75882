// An assessment as plain data, and back.
import { exerciseNamed } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Assessment, FunctionReport } from "../assessment.ts";

export interface StoredAssessment {
  /** As text, which takes less memory than the objects and is never written again. */
  readonly json: string;
  /** False if the clock or a fault of ours played a part, so that another try may do better. */
  readonly isFinal: boolean;
}

interface Plain extends Omit<Assessment, "submission" | "functions" | "answers"> {
  /** Missing from those that were stored before lessons had questions. */
  readonly answers?: Assessment["answers"];
  readonly functions: readonly (Omit<FunctionReport, "exercise" | "borrowed" | "needed"> & {
    readonly exercise: string;
    readonly borrowed: readonly string[];
    readonly needed?: readonly string[];
  })[];
}

export function stored(
  { submission: _, ...assessment }: Assessment,
  isFinal: boolean,
): StoredAssessment {
  const plain: Plain = {
    ...assessment,
    functions: assessment.functions.map((report) => ({
      ...report,
      exercise: report.exercise.name,
      borrowed: report.borrowed.map(({ name }) => name),
      needed: report.needed.map(({ name }) => name),
      docs: report.docs && { ...report.docs, uncaught: undefined }, // It is only for hints.
    })),
  };
  return { json: JSON.stringify(plain), isFinal };
}

export function revived(
  project: Project,
  { name }: Assessment["submission"],
  { json }: StoredAssessment,
): Assessment {
  const plain: Plain = JSON.parse(json);
  const named = (exercise: string) => exerciseNamed(project, exercise)!;
  return {
    ...plain,
    submission: { name },
    answers: plain.answers ?? [],
    functions: plain.functions.map((report) => ({
      ...report,
      exercise: named(report.exercise),
      borrowed: report.borrowed.map(named),
      needed: report.needed?.map(named) ?? [],
    })),
  };
}
