// What a call of the command asks for, and the files that it names.
import { basename, dirname, resolve } from "node:path";
import { WrongCall } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import { entriesAt } from "../handout/entries.ts";
import type { Source } from "../../marking/collecting/submissions.ts";
import type { MarkingRequest } from "../../marking/mark_class.ts";
import type { StoredRecord } from "../../marking/record/file.ts";
import type { SheetFile } from "../../marking/sheets/csv.ts";
import { isRecord, reading, recordAt, sheetAt } from "./folder.ts";

export interface Request
  extends
    Pick<MarkingRequest, "name" | "isAdding" | "isSame" | "acceptsProposals" | "outdated">,
    Pick<MarkingRequest, "scale" | "rounding"> {
  readonly project: Project;
  /** The project is the teacher's. */
  readonly isOwn: boolean;
  readonly isBrief: boolean;
  readonly paths: readonly string[];
  /** The folder's marking is put away, and another starts. */
  readonly isNew?: boolean;
  readonly out: string;
  /** With none, the marking keeps its own, and a new one takes the system's. */
  readonly language?: Language;
  readonly scheme?: string;
  /** Null forgets the one of the last run. */
  readonly classList?: string | null;
  readonly worksheet?: string | null;
}

export const NO_PATH = new WrongCall({
  fr: "Il manque le travail à corriger : des fichiers, des dossiers ou des archives zip.",
  en: "The work to mark is missing: files, folders or zip archives.",
});

export function sourcesAt(paths: readonly string[], out?: string): Source[] {
  return [...new Set(paths.map((path) => resolve(path)))].map((path) => {
    const skipped: (readonly string[])[] = [];
    const entries = reading(path, () => entriesAt(path, out, (each) => skipped.push(each)));
    return { path, folder: basename(dirname(path)), entries, skipped };
  });
}

export interface Given {
  readonly sources: readonly Source[];
  readonly scheme: SheetFile | undefined;
  readonly classList: SheetFile | null | undefined;
  readonly worksheet: SheetFile | null | undefined;
  readonly records: readonly StoredRecord[];
}

export async function givenIn(
  { out, paths, scheme, classList, worksheet }: Request,
): Promise<Given> {
  const sheet = async (path?: string | null) =>
    typeof path === "string" ? await sheetAt(path) : path;
  return {
    sources: sourcesAt(paths.filter((path) => !isRecord(path)), out),
    records: paths.filter(isRecord).map(recordAt),
    scheme: await sheet(scheme) ?? undefined,
    classList: await sheet(classList),
    worksheet: await sheet(worksheet),
  };
}
