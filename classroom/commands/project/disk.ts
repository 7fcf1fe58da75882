import { join } from "node:path";
import { cannotRead, Failure } from "../../../common/failure.ts";
import { type Files, imageTypeOf } from "../../project/loading/files.ts";
import { unlessMissing } from "../../../common/deno/files.ts";

const MAX_MEGABYTES = 2;

function readIfThere<T>(path: string, read: () => T): T | undefined {
  try {
    return unlessMissing(read);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

export function filesUnder(root: string, decode: (bytes: Uint8Array) => string): Files {
  return {
    read: (path) =>
      readIfThere(join(root, path), () => {
        if (Deno.statSync(join(root, path)).size > MAX_MEGABYTES * 1e6) {
          throw new Failure({
            fr: `le fichier dépasse ${MAX_MEGABYTES} Mo`,
            en: `the file is over ${MAX_MEGABYTES} MB`,
          });
        }
        const bytes = Deno.readFileSync(join(root, path));
        const type = imageTypeOf(path);
        return type ? `data:${type};base64,${bytes.toBase64()}` : decode(bytes);
      }),
    list: (folder) =>
      readIfThere(join(root, folder), () =>
        [...Deno.readDirSync(join(root, folder))]
          .filter(({ name, isDirectory }) => !isDirectory && !name.startsWith("."))
          .map(({ name }) => name)) ?? [],
  };
}
