// Whole answers to a lesson that paints, and what they lose.
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { solutionOf } from "../../classroom/project/source/model.ts";
import { sharesOf } from "./subjects.ts";

/** Code by exercise. Any other key holds helpers. */
export type Answers = Readonly<Record<string, string>>;

export function solutionsTo(id: string): Answers {
  const project = shippedProject(id);
  return Object.fromEntries(
    project.exercises.map((exercise) => [exercise.name, solutionOf(project, exercise, "en")]),
  );
}

/** The exercises that do not earn all their points, the unwritten ones included. */
export async function losersIn(id: string, answers: Answers): Promise<string[]> {
  const project = shippedProject(id);
  const shares = await sharesOf(project, Object.values(answers).join("\n\n"));
  return project.exercises.map(({ name }) => name).filter((name) => shares[name] !== 1);
}

/** The same answers, with another body for one function. */
export function withBody(answers: Answers, name: string, body: string): Answers {
  const [signature] = answers[name].match(new RegExp(`function ${name}\\(.*\\{$`, "m"))!;
  return { ...answers, [name]: `${signature}\n  ${body}\n}` };
}
