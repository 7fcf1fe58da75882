// `project check`, in the page.
import { decodeText } from "../../../../common/decoding.ts";
import { Failure } from "../../../../common/failure.ts";
import { filesOf } from "../../../project/loading/files.ts";
import { loadProject } from "../../../project/loading/load.ts";
import type { Project } from "../../../project/types.ts";
import type { Entry } from "../../../work/files/entries.ts";
import { checkProject, errorsOf } from "../../../authoring/check.ts";
import type { Finding } from "../../../authoring/findings.ts";
import { pageSandbox } from "../../sandbox/runner.ts";

const MAX_BYTES = 1_000_000;

export async function projectIn(files: readonly Entry[]): Promise<Project> {
  const [file] = files, name = file.path.at(-1)!;
  if (files.length > 1 || !name.endsWith(".ts") || file.size > MAX_BYTES) {
    throw new Failure({
      fr: "il faut un seul fichier .ts, de 1 Mo au plus",
      en: "it takes a single .ts file, of 1 MB at most",
    });
  }
  return loadProject(name, filesOf({ [name]: decodeText(await file.read()) }));
}

/** Each once, and the errors first. */
export async function findingsIn(project: Project): Promise<Finding[]> {
  // A page cannot stop its own code. The examples come first, in the sandbox, which can.
  const all = await checkProject(project, { run: pageSandbox(project), inTime: (act) => act() })
    .catch((error) => errorsOf(error, { file: project.packed.entry, line: 1 }));
  return [...new Map(all.map((each) => [JSON.stringify(each), each])).values()]
    .sort((a, b) => Number(b.isError) - Number(a.isError));
}
