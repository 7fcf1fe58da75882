import { type Checked, checkWorkSync } from "../../classroom/feedback/checking/check_work.ts";
import { assess, type FunctionReport } from "../../classroom/marking/assessment.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import type { Project } from "../../classroom/project/types.ts";
import { readCode, type Work } from "../../classroom/work/work.ts";
import { solutionOf } from "../../classroom/project/source/model.ts";
import type { Language } from "../../games/language.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";

type Results = Record<string, Checked>;

/** Checks code that the tests wrote, so without the sandbox. Gives each result by English name. */
export function checked(work: Work, seed = 1): Results {
  const { project } = work;
  const results = checkWorkSync(work, project.exercises, seed, inThisProcess(project, 60_000));
  return Object.fromEntries(
    results.filter(({ verdict }) => verdict).map((result) => [result.exercise.name, result]),
  );
}

export function checkCode(project: Project | string, code: string, seed?: number): Results {
  return checked(
    readCode(typeof project === "string" ? shippedProject(project) : project, code),
    seed,
  );
}

/** What marking says of each function that is written. */
export async function reportsOn(project: Project, code: string): Promise<FunctionReport[]> {
  const bytes = new TextEncoder().encode(code), run = inThisProcess(project, 60_000);
  const entries = [{ path: ["work.ts"], size: bytes.length, read: () => Promise.resolve(bytes) }];
  const { functions } = await assess(
    project,
    { name: "Sample", entries },
    "en",
    (...scripts) => Promise.resolve(run(...scripts)),
  );
  return functions.filter(({ status }) => status !== "unwritten");
}

export function allSolutions(projectId: string, language: Language = "fr"): string {
  const project = shippedProject(projectId);
  return project.exercises.map((exercise) => solutionOf(project, exercise, language)).join("\n\n");
}
