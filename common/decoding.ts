// The text of a file that a user brings, whatever saved it. All that we write is UTF-8, so our own
// records do not need this module, whose detector is slow to load.
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { chardet } from "jschardet";

const DETECTION = {
  // How editors and spreadsheets save text.
  includeEncodings: ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"],
  // All of a file is read, since its only accent may be the last.
  maxBytes: Number.MAX_SAFE_INTEGER,
};

export function decodeText(bytes: Uint8Array): string {
  // The detector writes "utf-16-le" where the web's decoders know "utf-16le".
  const encoding = chardet.detect(bytes, DETECTION).encoding?.replace("16-", "16");
  const text = legacyHookDecode(bytes, encoding);
  // It can take a file that ends on its only accent for UTF-8 that was cut short.
  const isMistaken = encoding === "utf-8" && text.slice(text.search(/\P{ASCII}/u)) === "\ufffd";
  return isMistaken ? legacyHookDecode(bytes, "windows-1252") : text;
}
