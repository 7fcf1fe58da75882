// What stops a project from being handed out. None of it stops the marking of work already done.
import type { Problem } from "../problems.ts";
import type { Project } from "../types.ts";
import { givenUnasked, solutionsInSupplies } from "./supplies.ts";
import { unusableCode } from "./starters.ts";
import { typingMistakes } from "./typing.ts";

export function obstaclesTo(project: Project, isClosed: boolean): Problem[] {
  const problems = [
    ...givenUnasked(project.rules),
    ...typingMistakes(project),
    ...unusableCode(project),
    ...isClosed ? solutionsInSupplies(project) : [],
  ];
  return [...new Map(problems.map((each) => [JSON.stringify(each), each])).values()];
}
