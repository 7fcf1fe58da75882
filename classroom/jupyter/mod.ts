// The package that a lesson imports. It is bundled, because tslab runs on Node.
import type { PackedProject } from "../project/loading/files.ts";
import { unpackProject } from "../project/loading/load.ts";
import type { Language } from "../../games/language.ts";
import { lessonOn } from "../feedback/tools/mod.ts";
import { showPicturesOf } from "../feedback/tools/shown_pictures.ts";
import { throwingInFrench } from "../../games/french_errors.ts";
import * as kit from "../../games/paint/mod.ts";
import { kernel } from "./kernel.ts";

// The launchers load this bundle too, for its parser.
export { watchedCell } from "../feedback/tools/watched_cell.ts";

export function lesson(project: PackedProject, language: Language): Record<string, unknown> {
  return lessonOn(kernel, unpackProject(project), language);
}

/** For a notebook that imports `@recre/paint` itself. */
export function paint(language: Language): object {
  showPicturesOf(kit, kernel);
  return language === "fr" ? throwingInFrench(kit) : kit;
}
