// The columns of teacher.csv, and what each holds of a note.
import type { Language, Translated } from "../../../games/language.ts";
import type { Sheet } from "./csv.ts";
import { criterionTitle, type Scheme } from "./scheme.ts";
import type { Note } from "../note.ts";

export const PUPIL = { fr: "Élève", en: "Pupil" };
const SHARED = { fr: "(binôme)", en: "(pair)" };

export interface Column {
  readonly kind: "main" | "own" | "criterion" | "function";
  readonly title: Translated;
  /** Missing for text. */
  readonly range?: readonly [least: number, most: number];
  get(note: Note): string | number | undefined;
  set(note: Note, value: string | number): Note;
}

export function columnsOf({ scale, criteria, weights }: Scheme): Column[] {
  const field = (
    kind: Column["kind"],
    name: "points" | "comment" | "mark" | "ownPoints" | "ownComment",
    title: Translated,
    range?: Column["range"],
  ): Column => ({
    kind,
    title,
    range,
    get: (note) => note[name],
    set: (note, value) => ({ ...note, [name]: value }),
  });
  const signed = [-scale, scale] as const;
  return [
    field("main", "points", { fr: "Points du professeur", en: "Teacher's points" }, signed),
    field("main", "comment", { fr: "Commentaire", en: "Comment" }),
    field("main", "mark", { fr: "Note imposée", en: "Fixed mark" }, [0, scale]),
    ...weights.map(({ exercise: { name, fr }, points }): Column => ({
      kind: "function",
      title: { fr: fr.name, en: name },
      range: [0, points],
      get: (note) => note.functions?.[name]?.points,
      set: (note, value) => ({
        ...note,
        functions: { ...note.functions, [name]: { points: Number(value) } },
      }),
    })),
    ...criteria.map(({ name, points }): Column => ({
      kind: "criterion",
      title: criterionTitle(name),
      range: [0, Math.max(points, Number(points.toFixed(2)))],
      get: (note) => note.criteria?.[name],
      set: (note, value) => ({ ...note, criteria: { ...note.criteria, [name]: Number(value) } }),
    })),
    field("own", "ownPoints", { fr: "Points individuels", en: "Individual points" }, signed),
    field("own", "ownComment", { fr: "Commentaire individuel", en: "Individual comment" }),
  ];
}

function sharedTitle({ kind, title }: Column, language: Language): string {
  return kind === "own" ? title[language] : `${title[language]} ${SHARED[language]}`;
}

/** -1 if the sheet lacks it. */
export function indexOf(sheet: Sheet, column: Column): number {
  const shared = [sharedTitle(column, "fr"), sharedTitle(column, "en")];
  return sheet.column([...Object.values(column.title), ...shared]);
}

/**
 * The sheet's titles, with the columns that it has come to need. Once there are pairs they say what
 * is shared, unless the teacher has made the sheet their own by taking columns out.
 */
export function titlesFor(
  sheet: Sheet,
  columns: readonly Column[],
  language: Language,
  hasPairs: boolean,
  isUsed: (column: Column) => boolean,
): { titles: string[]; places: number[] } {
  const titles = [...sheet.rows[sheet.header]];
  const saysShared = hasPairs &&
    columns.every((each) => ["own", "criterion"].includes(each.kind) || indexOf(sheet, each) >= 0);
  const places = columns.map((column) => {
    let place = indexOf(sheet, column);
    if (place === -1 && (saysShared || column.kind === "criterion" || isUsed(column))) {
      place = titles.push(column.title[language]) - 1;
    }
    if (saysShared) titles[place] = sharedTitle(column, language);
    return place;
  });
  return { titles, places };
}
