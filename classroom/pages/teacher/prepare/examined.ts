// `project check`, in the page.
import type { Project } from "../../../project/types.ts";
import { checkProject, errorsOf } from "../../../authoring/check.ts";
import type { Finding } from "../../../authoring/findings.ts";
import { pageSandbox } from "../../sandbox/runner.ts";

/** Each once, and the errors first. */
export async function findingsIn(project: Project): Promise<Finding[]> {
  // A page cannot stop its own code. The examples come first, in the sandbox, which can.
  const all = await checkProject(project, { run: pageSandbox(project), inTime: (act) => act() })
    .catch((error) => errorsOf(error, { file: project.packed.entry, line: 1 }));
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()]
    .sort((a, b) => Number(b.isError) - Number(a.isError));
}
