// Files that were handed in, wherever they lie: on a disk, in a zip, or dropped on a page.
import { causeOf, Failure } from "../../../common/failure.ts";
import { checkFileSize } from "../cells.ts";

export interface Entry {
  /** From the path that was given, whose own name comes first. An opened zip counts as a folder. */
  readonly path: readonly string[];
  /** In bytes, so that a file past a limit is refused unread. */
  readonly size: number;
  read(): Promise<Uint8Array>;
  /** Where a part can be read alone, a zip of any size is opened without being loaded. */
  readonly slice?: (start: number, length: number) => Promise<Uint8Array>;
}

const CLUTTER =
  /^(?:\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|~\$.*|.*~)$/i;
const TOOL_FILE =
  /^(?:deno\.(?:jsonc?|lock)|package(?:-lock)?\.json|tsconfig\.json|subject\.html|.*\.d\.ts|(?:fourni|supplied)(?: ?\(\d+\))?\.js)$/i;

/** What systems, editors and our own tools leave beside a pupil's work, and is never looked into. */
export const isClutter = (name: string): boolean => CLUTTER.test(name);
export type OnSkipped = (path: readonly string[]) => void;
export const isToolFile = (name: string): boolean => TOOL_FILE.test(name);

/** Lies in what `hand-in` writes: the files beside it are one pupil's, whatever they are called. */
export const HAND_IN_MARK = "hand-in.recre";
export const isHandIn = (entries: readonly Entry[]): boolean =>
  entries.some(({ path }) => path.join() === HAND_IN_MARK);

/** A handout's page holds every function's starter, and is far larger than one written by hand. */
export const isOurPage = (path: string, size: number): boolean =>
  /(?:^|[\\/])index\.html$/i.test(path) && size > 500_000;

/** One stays where it is all that a folder holds: that pupil handed in the wrong file. */
export function withoutToolFiles(entries: readonly Entry[], edited?: ReadonlySet<Entry>): Entry[] {
  const isTool = (entry: Entry): boolean => isToolFile(entry.path.at(-1)!) && !edited?.has(entry);
  const foldersOfWork = new Set(
    entries.filter((entry) => !isTool(entry))
      .flatMap(({ path }) => path.map((_, depth) => path.slice(0, depth).join("/"))),
  );
  return entries.filter((entry) =>
    !isTool(entry) || !foldersOfWork.has(entry.path.slice(0, -1).join("/"))
  );
}

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** An entry that says why it cannot be read. */
export function refused(path: readonly string[], error: unknown): Entry {
  return { path, size: 0, read: () => Promise.reject(new Failure(causeOf(error))) };
}

export async function readWithinLimit(entry: Entry): Promise<Uint8Array> {
  checkFileSize(entry.size);
  return await entry.read();
}
