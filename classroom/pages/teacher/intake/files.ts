// Files that were chosen or dropped, as the sources that the command makes of its paths.
/// <reference lib="dom.asynciterable" />
import { cannotRead, Failure } from "../../../../common/failure.ts";
import type { Source } from "../../../marking/collecting/submissions.ts";
import { type Entry, isClutter } from "../../../work/files/entries.ts";
import { pause } from "../marking/running.ts";

/** Each read is a slow trip out of the page, and a zip takes several for each file in it. */
const HELD_BYTES = 30e6;

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

export function entryOf(file: File, path = file.webkitRelativePath || file.name): Entry {
  let whole: Promise<Uint8Array> | undefined;
  async function fromMemory(start: number, length: number): Promise<Uint8Array> {
    await pause(); // Or a whole zip is unpacked without the page answering once.
    return (await (whole ??= bytesOf(file))).slice(start, start + length);
  }
  return {
    path: path.normalize().split("/"),
    size: file.size,
    read: () => bytesOf(file),
    slice: file.size < HELD_BYTES
      ? fromMemory
      : (start, length) => bytesOf(file.slice(start, start + length)),
  };
}

export const nameOf = ({ path }: Entry): string => path.at(-1)!;

/** Names the file in any failure. */
export async function reading<T>(entry: Entry, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (error) {
    const name = nameOf(entry);
    throw cannotRead(name, error);
  }
}

/** One for each file or folder that was given. */
export function sourcesOf(entries: readonly Entry[]): Source[] {
  const clutterAt = ({ path }: Entry): number =>
    path.findIndex((name, at) => at && isClutter(name));
  return [...Map.groupBy(entries, ({ path }) => path[0])].map(([path, all]) => ({
    path,
    folder: "",
    entries: all.filter((entry) => clutterAt(entry) < 0),
    skipped: all.filter((entry) => clutterAt(entry) > 0)
      .map((entry) => entry.path.slice(0, clutterAt(entry) + 1)),
  }));
}

const UNREAD_FOLDER = new Failure({
  fr: "Ce dossier n'a pas pu être lu en entier. Passez par le bouton qui choisit un dossier.",
  en: "This folder could not be read whole. Use the button that chooses a folder.",
});

/** Clutter is not looked into, but its name shows that a pupil handed in a folder. */
const unopened = (path: string): Entry[] => [entryOf(new File([], ""), path)];

async function underHandle(handle: FileSystemHandle, path: string): Promise<Entry[]> {
  if (handle instanceof FileSystemFileHandle) return [entryOf(await handle.getFile(), path)];
  const found: Entry[] = [];
  for await (const [name, inner] of handle as FileSystemDirectoryHandle) {
    const place = `${path}/${name}`;
    found.push(...isClutter(name) ? unopened(place) : await underHandle(inner, place));
  }
  return found;
}

async function underEntry(item: FileSystemEntry): Promise<Entry[]> {
  if (item.isFile) {
    const file = new Promise<File>((...ends) => (item as FileSystemFileEntry).file(...ends));
    return [entryOf(await file, item.fullPath.slice(1))];
  }
  const reader = (item as FileSystemDirectoryEntry).createReader(), found: Entry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return found;
    const inside = batch.map((each) =>
      isClutter(each.name) ? unopened(each.fullPath.slice(1)) : underEntry(each)
    );
    found.push(...(await Promise.all(inside)).flat());
  }
}

type Item = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle> };

/** To be called during the event: the browser then empties the transfer. */
export async function droppedEntries({ items }: DataTransfer): Promise<Entry[]> {
  const found = [...items].filter(({ kind }) => kind === "file").map((item: Item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return [entryOf(item.getAsFile()!)];
    // From file://, Chromium lists a folder only through a handle, which Firefox does not have.
    const inside = item.getAsFileSystemHandle?.().then((handle) => underHandle(handle, entry.name));
    return (inside ?? underEntry(entry)).catch(() => Promise.reject(UNREAD_FOLDER));
  });
  return (await Promise.all(found)).flat();
}
