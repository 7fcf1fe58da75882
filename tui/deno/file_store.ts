import { checkSize } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import { unlessMissing } from "../../common/deno/files.ts";

/** One JSON file a record. Every system accepts "/" between folders. */
export function fileStore(folder: string): Store {
  const pathOf = (key: string): string => `${folder}/${key}.json`;
  return {
    folder,
    list: (prefix) =>
      unlessMissing(() => [...Deno.readDirSync(`${folder}/${prefix}`)])
        ?.filter(({ name }) => name.endsWith(".json") && !name.startsWith("."))
        .map(({ name }) => `${prefix}/${name.slice(0, -".json".length)}`) ?? [],
    read: (key) =>
      unlessMissing(() => {
        checkSize(Deno.statSync(pathOf(key)).size);
        return new TextDecoder().decode(Deno.readFileSync(pathOf(key)));
      }),
    write: (key, text) => replaceFile(pathOf(key), text),
    remove: (key) => replaceFile(pathOf(key)),
  };
}

/**
 * With no text, the file is removed. It is complete before it takes its name, so being killed leaves
 * the old or the new. This function's text also goes into a worker, so it uses nothing from outside.
 */
export function replaceFile(path: string, text?: string): void {
  const draft = `${path}.${Deno.pid}.tmp`;
  const remove = (file: string): void => {
    try {
      Deno.removeSync(file);
    } catch (error) {
      if (!/^Not(?:Found|ADirectory)$/.test((error as Error).name)) throw error;
    }
  };
  if (text === undefined) return remove(path);
  Deno.mkdirSync(path.slice(0, path.lastIndexOf("/")), { recursive: true });
  try {
    Deno.writeTextFileSync(draft, text);
    Deno.renameSync(draft, path);
  } catch (error) {
    remove(draft);
    throw error;
  }
}
