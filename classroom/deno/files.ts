import { dirname, join } from "node:path";
import { cannotWrite } from "../../common/failure.ts";

/** Makes the folders on the way. With `keep`, gives false and writes nothing if the file is there. */
export function writeFile(path: string, content: string | Uint8Array, keep = false): boolean {
  try {
    Deno.mkdirSync(dirname(path), { recursive: true });
  } catch (error) {
    throw cannotWrite(path, error);
  }
  try {
    Deno.writeFileSync(
      path,
      typeof content === "string" ? new TextEncoder().encode(content) : content,
      { createNew: keep },
    );
    return true;
  } catch (error) {
    if (keep && error instanceof Deno.errors.AlreadyExists) return false;
    throw cannotWrite(path, error);
  }
}

export function writeFiles(
  folder: string,
  files: Iterable<readonly [path: string, content: string]>,
): void {
  for (const [path, content] of files) writeFile(join(folder, path), content);
}
