// Moodle's grading worksheet, filled in and kept in its own form.
import { escapeHtml } from "../../project/pictures/svg.ts";
import {
  columnOf,
  dataRows,
  encodeSheet,
  mistakeAt,
  numberAt,
  readSheet,
  requireColumn,
  type Sheet,
  type SheetFile,
  titleKey,
} from "./csv.ts";

const TITLES = {
  id: { fr: "Identifiant", en: "Identifier" },
  name: { fr: "Nom complet", en: "Full name" },
  mark: { fr: "Note", en: "Grade" },
  most: { fr: "Note maximale", en: "Maximum grade" },
  scale: { fr: "Barème", en: "Scale" },
  group: { fr: "Groupe", en: "Group" },
  isOpen: { fr: "La note peut être modifiée", en: "Grade can be changed" },
  comment: { fr: "Feedback par commentaires", en: "Feedback comments" },
};

export interface WorksheetRow {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  /** Empty unless the assignment is handed in by groups. */
  readonly group: string;
  /** None where Moodle wants a level of a scale, such as "Acquis", which only the teacher can choose. */
  readonly most?: number;
  readonly separator: string;
  readonly isLocked: boolean;
}

export interface Worksheet {
  readonly sheet: Sheet;
  readonly rows: readonly WorksheetRow[];
}

/** As opposed to a class list, which may have identifiers too. */
export function isWorksheet(file: SheetFile): boolean {
  const sheet = readSheet(file, Object.values(TITLES.id));
  const has = (title: keyof typeof TITLES): boolean => columnOf(sheet, TITLES[title]) >= 0;
  return sheet.header >= 0 && (has("most") || has("scale") || has("isOpen"));
}

export function readWorksheet(file: SheetFile): Worksheet {
  const sheet = readSheet(file, Object.values(TITLES.id));
  const hasScale = columnOf(sheet, TITLES.scale) >= 0 && columnOf(sheet, TITLES.most) === -1;
  for (const title of [TITLES.id, TITLES.mark, hasScale ? TITLES.scale : TITLES.most]) {
    requireColumn(sheet, title);
  }
  const isFrench = sheet.column([TITLES.id.fr]) >= 0;
  const rows = dataRows(sheet).map(([index, cells]): WorksheetRow => {
    const cell = (title: keyof typeof TITLES): string =>
      cells[columnOf(sheet, TITLES[title])] ?? "";
    const id = cell("id").match(/^(?:Participant\s*)?(\d+)$/i)?.[1];
    const most = numberAt(sheet, index, cell("most"));
    if (!id || !(most || hasScale) || cells.slice(sheet.rows[sheet.header].length).some(Boolean)) {
      throw mistakeAt(sheet, index, {
        fr:
          "il faut un identifiant comme Participant900110, une note maximale, et autant de colonnes que de titres",
        en:
          "it takes an identifier such as Participant900110, a maximum grade, and as many columns as titles",
      });
    }
    const separator = cell("most").match(/[.,]/)?.[0] ?? (isFrench ? "," : ".");
    return {
      index,
      id,
      name: cell("name"),
      group: cell("group"),
      most,
      separator,
      isLocked: ["non", "no"].includes(titleKey(cell("isOpen"))),
    };
  });
  const twice = rows.find((row) => rows.find(({ id }) => id === row.id) !== row);
  if (twice) {
    throw mistakeAt(sheet, twice.index, {
      fr: `l'identifiant ${twice.id} a déjà une ligne`,
      en: `the identifier ${twice.id} already has a row`,
    });
  }
  return { sheet, rows };
}

interface Result {
  readonly name: string;
  readonly mark?: number;
  readonly comment?: string;
  readonly pupil: { readonly moodle?: { readonly id: string } };
}

/** What Moodle held for a pupil, and the filled worksheet replaces. */
export interface Overwritten {
  readonly name: string;
  readonly mark?: string;
  readonly comment?: string;
}

const withoutTags = (html: string): string => html.replace(/(?:<[^<>]*>|\s)+/g, " ").trim();

/** Also gives the pupils who have a mark that could not be written in it. */
export function fillWorksheet(
  worksheet: Worksheet,
  results: readonly Result[],
  scale: number,
): { bytes: Uint8Array; leftOut: string[]; overwritten: Overwritten[] } {
  const { sheet } = worksheet;
  const rows = sheet.rows.map((row) => [...row]);
  const leftOut: string[] = [], overwritten: Overwritten[] = [];
  for (const result of results) {
    const { name, mark, comment } = result;
    const row = worksheet.rows.find(({ id }) => id === result.pupil.moodle?.id);
    if (!row || row.isLocked) {
      if (mark !== undefined) leftOut.push(name);
      continue;
    }
    const cells = rows[row.index];
    while (cells.length < rows[sheet.header].length) cells.push("");
    if (mark !== undefined && row.most) {
      cells[columnOf(sheet, TITLES.mark)] = (mark / scale * row.most).toFixed(2).replace(
        ".",
        row.separator,
      );
    }
    // Moodle reads this column as HTML.
    if (comment && columnOf(sheet, TITLES.comment) >= 0) {
      cells[columnOf(sheet, TITLES.comment)] = `<p>${
        escapeHtml(comment).replaceAll("\n", "<br>")
      }</p>`;
    }
    const lost = (title: "mark" | "comment"): string | undefined => {
      const [old, now] = [sheet.rows[row.index], cells]
        .map((each) => withoutTags(each[columnOf(sheet, TITLES[title])] ?? ""));
      const isSame = old === now || Number(old.replace(",", ".")) === Number(now.replace(",", "."));
      if (!old || isSame) return undefined;
      return title === "mark" ? `${old}/${row.most}` : old;
    };
    const old = { name, mark: lost("mark"), comment: lost("comment") };
    if (old.mark || old.comment) overwritten.push(old);
  }
  return { bytes: encodeSheet(rows, sheet.form), leftOut, overwritten };
}
