// Moodle's "download all submissions": a folder or a prefix for each participant or group.
import type { Entry } from "../../work/files/entries.ts";
import type { Found } from "./found.ts";
import { tidyName } from "./names.ts";

/** The default group has no number. */
const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_(?:file|onlinetext)_?(.*)$/s;

export const isCode = (name: string): boolean => /\.(?:ipynb|[cm]?[jt]s)$/i.test(name);

export function isFromMoodle({ path }: Pick<Entry, "path">): boolean {
  return path.some((part) => MOODLE.test(part));
}

export function fromMoodle(entries: readonly Entry[]): Found[] {
  const parts = entries.map((entry) => {
    const depth = entry.path.findIndex((part) => MOODLE.test(part));
    const [folder, name, id = "", file] = entry.path[depth].match(MOODLE)!;
    const path = [...(file ? [file] : []), ...entry.path.slice(depth + 1)];
    return {
      name: name === "Participant" ? `Participant ${id}` : tidyName(name),
      id,
      place: entry.path[depth - 1] ?? "Moodle",
      prefix: (file ? folder.slice(0, -file.length) : `${folder}/`).replace("onlinetext", "file"),
      entry: { ...entry, path: path.length > 0 ? path : [folder] },
    };
  });
  // Two exports may use one number for two people.
  const byOwner = Map.groupBy(parts, ({ id, name }) => `${id} ${name}`);
  return [...byOwner.values()].map((own) => {
    const [{ name, id, prefix }] = own;
    const entries = own.map(({ entry }) => entry);
    return { name, written: name, place: own[0].place, entries, moodle: { id, prefix } };
  });
}
