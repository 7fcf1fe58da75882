// Windows' shells hand `class\*` to the program as it was typed.
import { basename, dirname, join } from "node:path";
import { exists } from "../../common/deno/files.ts";

const WILDCARD = /[*?]/;

function matching(path: string, isSkipped: (name: string) => boolean): string[] {
  if (exists(path)) return [path];
  if (!WILDCARD.test(path) || dirname(path) === path) return [];
  const source = basename(path).normalize().replace(/[\\^$.+()[\]{}|]/g, "\\$&")
    .replace(/\*\\\.\*$|\*+/g, ".*").replaceAll("?", ".");
  const pattern = new RegExp(`^${source}$`, "isu");
  return matching(dirname(path), isSkipped)
    .filter((folder) => Deno.statSync(folder).isDirectory)
    .flatMap((folder) =>
      [...Deno.readDirSync(folder)].map(({ name }) => name)
        .filter((name) => pattern.test(name.normalize()) && !isSkipped(name)).sort()
        .map((name) => join(folder, name))
    );
}

/** A path that matches nothing stays as it is, to be reported as missing. */
export function withWildcardsExpanded(
  paths: readonly string[],
  isSkipped: (name: string) => boolean,
): string[] {
  return paths.flatMap((path) => {
    const found = matching(path, isSkipped);
    return found.length > 0 ? found : [path];
  });
}
