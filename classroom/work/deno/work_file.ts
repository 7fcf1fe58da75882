import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { cannotRead, Failure } from "../../../common/failure.ts";
import type { Language } from "../../../games/language.ts";
import type { Project } from "../../project/types.ts";
import { checkFileSize } from "../cells.ts";
import { readWork, type Work } from "../work.ts";

/** Reads one file from the disk, or throws a Failure that says why it cannot. */
export function readWorkFile(
  project: Project,
  path: string,
  language: Language,
  decode: (bytes: Uint8Array) => string,
): Work {
  try {
    checkFileSize(statSync(path).size);
    const work = readWork(
      project,
      [{ name: basename(path), text: decode(readFileSync(path)) }],
      language,
    );
    if (work.unreadableFiles.length > 0) throw new Failure(work.unreadableFiles[0].cause);
    return work;
  } catch (error) {
    throw cannotRead(path, error);
  }
}
