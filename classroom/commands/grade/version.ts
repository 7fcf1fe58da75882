// What tells this copy of Récré from any other, so that a change to the checker is never missed.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ROOT_URL } from "../../root.ts";
import { exists } from "../../../common/deno/files.ts";

const SOURCES = ["classroom", "common", "games"];

function codeUnder(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) => {
    if (/^\.|^node_modules$/.test(name)) return [];
    const path = join(folder, name);
    return isDirectory ? codeUnder(path) : /\.(?:[jt]sx?|json)$/.test(name) ? [path] : [];
  }).sort();
}

/** A digest of Deno's version and of the source, or of the bundle once installed. */
export function codeVersion(): string {
  const root = fileURLToPath(ROOT_URL);
  const files = exists(join(root, "deno.json"))
    ? [join(root, "deno.json"), ...SOURCES.flatMap((folder) => codeUnder(join(root, folder)))]
    : [fileURLToPath(import.meta.url)];
  const hash = createHash("sha256").update(Deno.version.deno);
  for (const file of files) hash.update(Deno.readFileSync(file));
  return hash.digest("hex").slice(0, 12);
}
