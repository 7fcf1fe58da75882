// Moodle's grading worksheet: who takes part, and the same sheet filled in for its importer.
import { nameWords, wordsOf } from "../collecting/names.ts";
import {
  columnOf,
  dataRows,
  encodeSheet,
  formFor,
  mistakeAt,
  numberAt,
  readSheet,
  requireColumn,
  type Sheet,
  type SheetFile,
  titleKey,
} from "./csv.ts";
import { escapeHtml } from "../../../common/text.ts";

const TITLES = {
  id: { fr: "Identifiant", en: "Identifier" },
  name: { fr: "Nom complet", en: "Full name" },
  email: { fr: "Adresse de courriel", en: "Email address" },
  status: { fr: "Statut", en: "Status" },
  mark: { fr: "Note", en: "Grade" },
  most: { fr: "Note maximale", en: "Maximum grade" },
  scale: { fr: "Barème", en: "Scale" },
  group: { fr: "Groupe", en: "Group" },
  isOpen: { fr: "La note peut être modifiée", en: "Grade can be changed" },
  modified: { fr: "Dernière modification (note)", en: "Last modified (grade)" },
  comment: { fr: "Feedback par commentaires", en: "Feedback comments" },
};

export interface WorksheetRow {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly email: string;
  /** In Moodle's words: handed in, a draft, late. */
  readonly status: string;
  /** Empty unless the assignment is handed in by groups. */
  readonly group: string;
  /** None where Moodle wants no number. */
  readonly most?: number;
  readonly separator: string;
  readonly isLocked: boolean;
}

export interface Worksheet {
  readonly sheet: Sheet;
  /** "levels": a scale, such as "Acquis", from which only the teacher can choose. */
  readonly grading: "points" | "levels" | "none";
  readonly rows: readonly WorksheetRow[];
}

/** As opposed to a class list, which may have identifiers too. */
export function isWorksheet(file: SheetFile): boolean {
  const sheet = readSheet(file, Object.values(TITLES.id));
  const own = [TITLES.most, TITLES.scale, TITLES.isOpen, TITLES.modified];
  return sheet.header >= 0 && own.some((title) => columnOf(sheet, title) >= 0);
}

export function readWorksheet(file: SheetFile): Worksheet {
  const sheet = readSheet(file, Object.values(TITLES.id));
  const columns = new Map(Object.values(TITLES).map((title) => [title, columnOf(sheet, title)]));
  const has = (title: keyof typeof TITLES): boolean => columns.get(TITLES[title])! >= 0;
  requireColumn(sheet, TITLES.id);
  if (!has("scale") && !has("isOpen") && !has("modified")) requireColumn(sheet, TITLES.most);
  const grading = has("most") ? "points" : has("scale") ? "levels" : "none";
  if (grading !== "none") requireColumn(sheet, TITLES.mark);
  const isFrench = sheet.column([TITLES.id.fr]) >= 0, ids = new Set<string>();
  const rows = dataRows(sheet).map(([index, cells]): WorksheetRow => {
    const cell = (title: keyof typeof TITLES): string => cells[columns.get(TITLES[title])!] ?? "";
    const id = cell("id").match(/^(?:Participant\s*)?(\d+)$/i)?.[1];
    const most = numberAt(sheet, index, cell("most"));
    if (!id || has("most") && !most || cells.slice(sheet.rows[sheet.header].length).some(Boolean)) {
      throw mistakeAt(sheet, index, {
        fr:
          "il faut un identifiant comme Participant900110, une note maximale, et autant de colonnes que de titres",
        en:
          "it takes an identifier such as Participant900110, a maximum grade, and as many columns as titles",
      });
    }
    if (ids.has(id)) {
      throw mistakeAt(sheet, index, {
        fr: `l'identifiant ${id} a déjà une ligne`,
        en: `the identifier ${id} already has a row`,
      });
    }
    ids.add(id);
    return {
      index,
      id,
      name: cell("name"),
      email: cell("email"),
      status: cell("status"),
      group: cell("group"),
      most,
      separator: cell("most").match(/[.,]/)?.[0] ?? (isFrench ? "," : "."),
      isLocked: ["non", "no"].includes(titleKey(cell("isOpen"))),
    };
  });
  return { sheet, grading, rows };
}

/** The rows of the group that a folder is named after. Moodle drops some punctuation there. */
export function membersOfGroup({ rows }: Worksheet, name: string): WorksheetRow[] {
  const letters = nameWords(name).join("");
  return rows.filter(({ group }) => group !== "" && nameWords(group).join("") === letters);
}

const MONTHS =
  "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre"
    .split(" ");

/**
 * The importer spares a pupil whose grade or comment changed after this date. It cannot read
 * "lundi 5 janvier 2026, 14:32", and would take every earlier grade for a newer one.
 */
function readableDate(text: string): string {
  const [, day, month, year, hour, minute] = wordsOf(text).join(" ")
    .match(/(\d{1,2})(?:er)? ([a-z]+) (\d{4}) (\d{1,2}) (?:h )?(\d\d)$/) ?? [];
  const two = (value: number | string): string => String(value).padStart(2, "0");
  return MONTHS.includes(month)
    ? `${year}-${two(MONTHS.indexOf(month) + 1)}-${two(day)} ${two(hour)}:${minute}`
    : text;
}

interface Result {
  readonly name: string;
  readonly mark?: number;
  /** With any, the mark is provisional, and is not written. */
  readonly unmarked?: readonly string[];
  readonly comment?: string;
  readonly pupil: { readonly moodle?: { readonly id: string } };
}

/** What Moodle held for a pupil, and the filled worksheet replaces. */
export interface Overwritten {
  readonly name: string;
  readonly mark?: string;
  readonly comment?: string;
}

export interface Filled {
  /** With commas and in UTF-8, as the importer expects, however the teacher saved it. */
  readonly bytes: Uint8Array;
  /** The pupils who have a mark that could not be written in it. */
  readonly leftOut: readonly string[];
  readonly zeros: readonly string[];
  readonly overwritten: readonly Overwritten[];
}

const withoutTags = (html: string): string => html.replace(/(?:<[^<>]*>|\s)+/g, " ").trim();

export function fillWorksheet(
  worksheet: Worksheet,
  results: readonly Result[],
  scale: number,
): Filled {
  const { sheet } = worksheet, byId = new Map(worksheet.rows.map((row) => [row.id, row]));
  const columns = {
    mark: columnOf(sheet, TITLES.mark),
    comment: columnOf(sheet, TITLES.comment),
    modified: columnOf(sheet, TITLES.modified),
  };
  const titles = sheet.rows[sheet.header];
  const rows = new Map(worksheet.rows.map((row) => [
    row,
    titles.map((_, column) => sheet.rows[row.index][column] ?? "")
      .map((cell, column) => column === columns.modified ? readableDate(cell) : cell),
  ]));
  const leftOut: string[] = [], zeros: string[] = [], overwritten: Overwritten[] = [];
  for (const { name, mark, unmarked = [], comment, pupil } of results) {
    const row = byId.get(pupil.moodle?.id ?? "");
    if (!row || row.isLocked) {
      if (mark !== undefined) leftOut.push(name);
      continue;
    }
    const cells = rows.get(row)!;
    if (mark !== undefined && unmarked.length === 0 && row.most) {
      cells[columns.mark] = (mark / scale * row.most).toFixed(2).replace(".", row.separator);
      if (mark === 0) zeros.push(name);
    }
    // Moodle reads this column as HTML.
    if (comment && columns.comment >= 0) {
      cells[columns.comment] = `<p>${escapeHtml(comment).replaceAll("\n", "<br>")}</p>`;
    }
    const lost = (title: "mark" | "comment"): string | undefined => {
      const [old, now] = [sheet.rows[row.index], cells]
        .map((each) => withoutTags(each[columns[title]] ?? ""));
      const isSame = old === now || Number(old.replace(",", ".")) === Number(now.replace(",", "."));
      if (!old || isSame) return undefined;
      return title === "mark" ? `${old}/${row.most}` : old;
    };
    const old = { name, mark: lost("mark"), comment: lost("comment") };
    if (old.mark || old.comment) overwritten.push(old);
  }
  const bytes = encodeSheet([titles, ...rows.values()], formFor("en"));
  return { bytes, leftOut, zeros, overwritten };
}
