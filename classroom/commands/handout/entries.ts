// Lists the files under a path on the disk.
import { basename, join, resolve } from "node:path";
import { Failure } from "../../../common/failure.ts";
import { type Entry, isClutter, type OnSkipped, refused } from "../../work/files/entries.ts";

const MAX_DEPTH = 12;

/** Throws if the path itself cannot be read. Anything unreadable inside it becomes an entry that says why. */
export function entriesAt(location: string, skipped?: string, onClutter?: OnSkipped): Entry[] {
  const path = [basename(resolve(location)).normalize()];
  return Deno.statSync(location).isDirectory
    ? inFolder(location, path, skipped && resolve(skipped), onClutter)
    : [onDisk(location, path)];
}

function onDisk(location: string, path: readonly string[]): Entry {
  return {
    path,
    size: Deno.statSync(location).size,
    read: () => Deno.readFile(location),
    slice: (start, length) => sliceOf(location, start, length),
  };
}

async function sliceOf(location: string, start: number, length: number): Promise<Uint8Array> {
  const file = await Deno.open(location);
  try {
    file.seekSync(start, Deno.SeekMode.Start);
    const bytes = new Uint8Array(length);
    let filled = 0;
    for (let count; filled < length && (count = file.readSync(bytes.subarray(filled)));) {
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    file.close();
  }
}

function inFolder(
  folder: string,
  parents: readonly string[],
  skipped?: string,
  onClutter?: OnSkipped,
): Entry[] {
  if (parents.length > MAX_DEPTH) {
    throw new Failure({
      fr: "trop de dossiers imbriqués",
      en: "too many folders inside each other",
    });
  }
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory, isFile }) => {
    const location = join(folder, name);
    const path = [...parents, name.normalize()];
    if (isClutter(name)) onClutter?.(path);
    if (isClutter(name) || resolve(location) === skipped) return [];
    try {
      if (isDirectory) return inFolder(location, path, skipped, onClutter);
      if (isFile) return [onDisk(location, path)];
      // A link could point at any file of the teacher's.
      throw new Failure({
        fr: "c'est un lien, et non un fichier",
        en: "it is a link, and not a file",
      });
    } catch (error) {
      return [refused(path, error)];
    }
  });
}
