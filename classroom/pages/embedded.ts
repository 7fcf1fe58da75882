// What `page_file.ts` put in this page.
import { memoised } from "../memo.ts";
import { unpackProject } from "../project/loading/load.ts";
import type { Project } from "../project/types.ts";
import type { Contents, Scripts } from "./page_file.ts";

function embedded(id: string): unknown {
  const script = document.querySelector<HTMLScriptElement>(`script[id="${CSS.escape(id)}"]`);
  return script?.type ? JSON.parse(script.text) : script?.text;
}

/** The page starts before the end of its file, which holds its largest scripts, has been read. */
export const wholeFile: Promise<unknown> = new Promise((resolve) =>
  document.addEventListener("DOMContentLoaded", resolve)
);

export const contents = embedded("contents") as Contents;

export const embeddedScript: Scripts = (name) => embedded(name) as string | undefined;

export const embeddedProject: (id: string) => Project = memoised((id) =>
  unpackProject(contents.projects.find((each) => each.id === id)!.packed)
);
