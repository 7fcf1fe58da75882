// The projects that `page_file.ts` put in this page.
import { memoised } from "../memo.ts";
import { unpackProject } from "../project/loading/load.ts";
import { WORKSHOP, workshopProject } from "../project/paint/workshop.ts";
import type { Project } from "../project/types.ts";
import { contents } from "./contents.ts";

export const embeddedProject: (id: string) => Project = memoised((id) =>
  id === WORKSHOP
    ? workshopProject()
    : unpackProject(contents.projects.find((each) => each.id === id)!.packed)
);
