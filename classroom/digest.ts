import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

/** Twelve characters that change whenever the text does. Stored files hold them. */
export function digest(text: string): string {
  return bytesToHex(sha256(new TextEncoder().encode(text))).slice(0, 12);
}
