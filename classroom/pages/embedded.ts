// What `page_file.ts` put in this page.
import { memoised } from "../memo.ts";
import { unpackProject } from "../project/loading/load.ts";
import type { Project } from "../project/types.ts";
import type { Contents, Scripts } from "./page_file.ts";

function embedded<T>(id: string): T | undefined {
  const json = document.querySelector(`script[id="${CSS.escape(id)}"]`)?.textContent;
  return json ? JSON.parse(json) : undefined;
}

export const contents: Contents = embedded("contents")!;

export const embeddedScript: Scripts = (name) => embedded(name);

export const embeddedProject: (id: string) => Project = memoised((id) =>
  unpackProject(contents.projects.find((each) => each.id === id)!.packed)
);
