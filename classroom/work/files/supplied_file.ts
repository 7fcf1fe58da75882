// The handout's supplied.js: ours as it was handed out, and work once the pupil has written in it.
import { decodeText } from "../../../common/decoding.ts";
import { type Entry, readWithinLimit } from "./entries.ts";

/** As today's handouts and the earlier ones write them. */
const OUR_LINES =
  /^(?:import \{ supplied(?: as __supplied)? \} from "[^"]*"|export const \{[^}]*\} = (?:__)?supplied\([^)]*\));?/gm;

export const isSuppliedFile = (name: string): boolean =>
  /(?:^|\/)(?:fourni|supplied)(?: ?\(\d+\))?\.js$/i.test(name);

/** What the pupil added, on the same lines. Undefined if they defined nothing there. */
export function addedTo(text: string): string | undefined {
  const added = text.replace(OUR_LINES, (ours) => ours.replace(/[^\n]/g, ""));
  return /\b(?:function|const|let|var|def)\s/.test(added) ? added : undefined;
}

export async function isEditedSupplied(entry: Entry): Promise<boolean> {
  if (!isSuppliedFile(entry.path.at(-1)!)) return false;
  // One that cannot be read is kept, to be named with its cause.
  return await readWithinLimit(entry).then((bytes) => !!addedTo(decodeText(bytes)), () => true);
}
