// Excel workbooks, turned into the CSV that every sheet's reader takes.
import { cannotRead, Failure } from "../../../common/failure.ts";
import type { Member } from "../../zip.ts";
import { checkSheetSize, encodeSheet, formFor, isWorkbook, type SheetFile } from "./csv.ts";

const MAX_UNPACKED_BYTES = 50_000_000;

const UNREADABLE = new Failure({
  fr:
    "ce classeur est un .ods, un .xls, ou il est protégé ou abîmé ; enregistrez-le au format .xlsx ou CSV, sans mot de passe",
  en:
    "this workbook is an .ods, an .xls, or is protected or damaged; save it as .xlsx or CSV, with no password",
});

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  // A formula's 0.1 + 0.2 is stored with the noise that Excel hides.
  return String(typeof cell === "number" ? Number(cell.toPrecision(15)) : cell ?? "");
}

/** School software keeps its own settings on tabs that the teacher cannot see. */
async function hiddenTabs(members: readonly Member[]): Promise<string[]> {
  const index = await members.find(({ name }) => name === "xl/workbook.xml")?.read();
  const { Parser } = await import("htmlparser2");
  const hidden: string[] = [];
  const onopentag = (tag: string, { name, state = "visible" }: Record<string, string>): void => {
    if (/^(?:\w+:)?sheet$/.test(tag) && state !== "visible") hidden.push(name);
  };
  new Parser({ onopentag }, { xmlMode: true }).end(new TextDecoder().decode(index));
  return hidden;
}

async function rowsOf(bytes: Uint8Array): Promise<string[][]> {
  checkSheetSize(bytes.length);
  const { membersOf } = await import("../../zip.ts");
  const members = await membersOf(bytes).catch(() => Promise.reject(UNREADABLE));
  if (members.reduce((sum, { size }) => sum + size, 0) > MAX_UNPACKED_BYTES) {
    throw new Failure({
      fr: "le classeur dépasse 50 Mo une fois décompressé",
      en: "the workbook is over 50 MB once unpacked",
    });
  }
  const { default: readWorkbook } = await import("read-excel-file/universal");
  const tabs = await readWorkbook(new Uint8Array(bytes).buffer).catch(() =>
    Promise.reject(UNREADABLE)
  );
  const hidden = await hiddenTabs(members).catch(() => Promise.reject(UNREADABLE));
  const filled = tabs.filter(({ sheet, data }) =>
    !hidden.includes(sheet) && data.flat().some((cell) => cell !== null)
  );
  if (filled.length > 1) {
    const names = filled.map(({ sheet }) => sheet).join(", ");
    throw new Failure({
      fr: `plusieurs feuilles sont remplies (${names}) ; enregistrez la bonne seule, ou en CSV`,
      en: `several tabs are filled in (${names}); save the right one by itself, or as CSV`,
    });
  }
  return filled[0]?.data.map((row) => row.map(cellText)) ?? [];
}

/** A workbook becomes a CSV under the same path. Any other file is given back as it is. */
export async function asCsv(file: SheetFile): Promise<SheetFile> {
  const { path, bytes } = file;
  if (!isWorkbook(bytes)) return file;
  try {
    return { ...file, bytes: encodeSheet(await rowsOf(bytes), formFor("en")) };
  } catch (error) {
    throw cannotRead(path, error);
  }
}
