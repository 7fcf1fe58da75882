// The text of a file that a pupil brings. The detector of common/decoding.ts is surer on a few bytes,
// such as a name in a class list, but its models would add 0.7 MB gzipped to the pupils' page.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";

/** How editors save text, the surest first: bytes are seldom valid Unicode by chance. */
const USUAL = ["UTF-16LE", "UTF-16BE", "UTF-8", "ISO-8859-1", "windows-1252"];

export function decodeText(bytes: Uint8Array): string {
  const possible: string[] = analyse(bytes).map(({ name }) => name);
  return legacyHookDecode(bytes, USUAL.find((name) => possible.includes(name)));
}
