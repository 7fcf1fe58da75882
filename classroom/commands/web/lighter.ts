// Takes jschardet's language models out of a page's bundle. The library has one entry point, and no
// option that leaves them out.
import { Buffer } from "node:buffer";
import { deflateSync } from "node:zlib";

/** As the pinned version packs them. They are its only text that begins so. */
const MODELS = /"eAFy9nUxYmBg[\w+/=]+"/;
/** The header of its format, and a count of zero. */
const NO_MODELS = `"${deflateSync(Buffer.from("CMD2\0\0\0\0")).toString("base64")}"`;

/**
 * The models weigh a quarter of the page. They choose among code pages, and `decodeText` allows only
 * one, so it reads a file the same without them.
 */
export function withoutLanguageModels(code: string): string {
  if (!MODELS.test(code)) throw new Error("jschardet has changed: see commands/web/lighter.ts");
  return code.replace(MODELS, NO_MODELS);
}
