// Secrets that a page must recognise and must not hold: a pupil's code, and the teacher's key.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

export interface Hashed {
  readonly salt: string;
  readonly hash: string;
}

/** Capitals, spaces and dashes do not count, since the typing is hidden. */
export const tidySecret = (typed: string): string =>
  typed.normalize().toLowerCase().replace(/[\s-]/g, "");

export function hashed(secret: string, salt = bytesToHex(randomBytes(16))): Hashed {
  return { salt, hash: bytesToHex(sha256(new TextEncoder().encode(salt + tidySecret(secret)))) };
}

export const matches = (typed: string, secret: Hashed | undefined): boolean =>
  !!secret && hashed(typed, secret.salt).hash === secret.hash;
