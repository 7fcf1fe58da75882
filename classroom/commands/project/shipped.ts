// The projects that come with this copy of Récré: folders in a checkout, packed files elsewhere.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { memoised } from "../../memo.ts";
import { ROOT_URL } from "../../root.ts";
import { withHelpUpTo } from "../../project/help/limit.ts";
import { loadProject, unpackProject } from "../../project/loading/load.ts";
import type { Project } from "../../project/types.ts";
import { OUR_PROJECTS } from "../../../common/our_projects.ts";
import { filesUnder } from "./disk.ts";
import { exists } from "../../../common/deno/files.ts";

const ROOT = fileURLToPath(ROOT_URL);

export const packedPath = (id: string): string => `projects/${id}.json`;

export const shippedProject: (id: string) => Project = memoised((id) => {
  // One question at a terminal, and not one for each file.
  Deno.permissions.requestSync({ name: "read", path: ROOT });
  const files = filesUnder(ROOT, (bytes) => new TextDecoder().decode(bytes));
  if (!files.list("projects").includes(`${id}.json`)) {
    return loadProject(`notebooks/${id.replaceAll("-", "_")}`, files);
  }
  return unpackProject(JSON.parse(Deno.readTextFileSync(join(ROOT, packedPath(id)))));
});

/** One of ours, or the one that a handout was made from. */
export function isShipped(id: string): boolean {
  return Object.hasOwn(OUR_PROJECTS, id) ||
    (/^[^./\\]+$/.test(id) && exists(join(ROOT, packedPath(id))));
}

export function ourProjects(): Project[] {
  return Object.keys(OUR_PROJECTS).map(shippedProject);
}

/** The project, after those whose lessons it relies on. */
export function withNeeded(project: Project): Project[] {
  const needed = (project.needs ?? []).filter((id) => Object.hasOwn(OUR_PROJECTS, id));
  const { helpUpTo } = project.packed;
  return [...needed.map((id) => withHelpUpTo(shippedProject(id), helpUpTo)), project];
}
