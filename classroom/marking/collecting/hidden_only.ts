// Finds the pupils whose folder holds nothing but what is skipped, so that they do not vanish.
import { Failure } from "../../../common/failure.ts";
import { type Entry, refused } from "../../work/files/entries.ts";
import { stemOf } from "../../work/files/file_names.ts";
import type { Found } from "./found.ts";
import { isFromMoodle } from "./moodle_folders.ts";
import { tidyName } from "./names.ts";

const ONLY_HIDDEN = new Failure({
  fr:
    "le dossier ne contient que des fichiers cachés ou des outils ; il manque le notebook ou le fichier .ts",
  en: "the folder holds only hidden files or tools; the notebook or the .ts file is missing",
});

/**
 * One entry for each such folder, with its path from there. `skipped` are the paths of the clutter
 * in a source, `entries` its files, and `found` the pupils that they went to.
 */
export function hiddenOnly(
  skipped: readonly (readonly string[])[],
  entries: readonly Entry[],
  found: readonly Found[],
): Entry[] {
  const owners = new Map(found.flatMap((each) => each.entries.map(({ read }) => [read, each])));
  const under = Map.groupBy(
    entries.flatMap((entry) => entry.path.map((_, depth) => ({ entry, depth: depth + 1 }))),
    ({ entry, depth }) => entry.path.slice(0, depth).join("/"),
  );
  const folders = new Map<string, Entry>();
  for (const path of skipped) {
    const depth = path.findIndex((_, at) => !under.has(path.slice(0, at + 1).join("/")));
    if (depth === -1 || depth === path.length - 1) continue;
    const parent = path.slice(0, depth);
    // Beside a file that does not bear its owner's name, this is one more folder of that pupil's.
    const beside = (under.get(parent.join("/")) ?? []).map(({ entry }) => entry);
    const isWithinPupil = isFromMoodle({ path: parent }) || beside.some(({ path, read }) => {
          const owner = owners.get(read);
          return owner &&
            !path.slice(depth).some((part) => tidyName(stemOf(part)) === owner.written);
        }) && new Set(beside.flatMap(({ read }) => owners.get(read) ?? [])).size === 1;
    // Not under the hidden file's name, whose ending would give another cause.
    if (!isWithinPupil) folders.set(path[depth], refused([path[depth], "…"], ONLY_HIDDEN));
  }
  return [...folders.values()];
}
