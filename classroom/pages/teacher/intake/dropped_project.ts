// A teacher's project among what was dropped: one .ts file, or a folder.
import { toBase64 } from "@exodus/bytes/base64.js";
import { decodeText } from "../../../../common/decoding.ts";
import { Failure } from "../../../../common/failure.ts";
import type { Source } from "../../../marking/collecting/submissions.ts";
import { stampInModule } from "../../../project/fingerprint.ts";
import { filesOf, imageTypeOf } from "../../../project/loading/files.ts";
import { loadProject } from "../../../project/loading/load.ts";
import type { Project } from "../../../project/types.ts";
import { isToolFile } from "../../../work/files/entries.ts";
import { nameOf, reading } from "./files.ts";

const MAX_FILE_BYTES = 1e6;

const NOT_A_PROJECT = new Failure({
  fr: "il faut un seul fichier .ts, de 1 Mo au plus, ou le dossier du projet",
  en: "it takes a single .ts file, of 1 MB at most, or the project's folder",
});

/** What the loader starts from: the file's name, or "" for a folder. Undefined if it is neither. */
function entryOf({ path, entries: [first] }: Source): string | undefined {
  if (first?.path.length !== 1) return "";
  return path.endsWith(".ts") && first.size <= MAX_FILE_BYTES ? path : undefined;
}

/** Tells a project from a pupil's work, and runs nothing. */
export async function looksLikeProject(source: Source): Promise<boolean> {
  const entry = entryOf(source), { entries } = source;
  if (entry === undefined) return false;
  if (entry === "") return entries.some(({ path }) => path.slice(1).join("/") === "project.ts");
  const text = decodeText(await entries[0].read());
  return !stampInModule(text) && /```ts hidden|@points\b|@hint\b|@module\b/.test(text);
}

/** A project's files, as `filesUnder` reads them from a disk. */
async function textsOf({ entries }: Source): Promise<Record<string, string>> {
  const texts: Record<string, string> = {};
  for (const entry of entries) {
    const name = nameOf(entry), path = entry.path.slice(1).join("/") || name;
    const image = imageTypeOf(name);
    if (isToolFile(name) || !(image || /\.(?:[jt]s|md|json)$/i.test(name))) continue;
    const bytes = await reading(entry, entry.read);
    texts[path] = image ? `data:${image};base64,${toBase64(bytes)}` : decodeText(bytes);
  }
  return texts;
}

/** Runs its `project.ts`, so it is only for what the teacher has said is their project. */
export async function projectIn(sources: readonly Source[]): Promise<Project> {
  const entry = sources.length === 1 ? entryOf(sources[0]) : undefined;
  if (entry === undefined) throw NOT_A_PROJECT;
  return loadProject(entry, filesOf(await textsOf(sources[0])));
}
