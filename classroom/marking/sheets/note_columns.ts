// The columns of teacher.csv, and what each holds of a note.
import type { Language, Translated } from "../../../games/language.ts";
import type { Sheet } from "./csv.ts";
import { criterionTitle, type Scheme } from "./scheme.ts";
import { criterionField, type Field, FIELDS, functionPoints } from "../record/fields.ts";

export const PUPIL = { fr: "Élève", en: "Pupil" };
const SHARED = { fr: "(binôme)", en: "(pair)" };

/** A row's filled cells, by the id of their field. */
export type Cells = Readonly<Record<string, string | number>>;

export interface Column {
  readonly kind: "main" | "own" | "criterion" | "function";
  readonly title: Translated;
  readonly field: Field;
  /** Missing for text. */
  readonly range?: readonly [least: number, most: number];
}

export function columnsOf({ scale, criteria, weights }: Scheme): Column[] {
  const column = (
    kind: Column["kind"],
    field: Field,
    title: Translated,
    range?: Column["range"],
  ) => (
    { kind, field, title, range }
  );
  const signed = [-scale, scale] as const;
  return [
    column("main", FIELDS.points, { fr: "Points du professeur", en: "Teacher's points" }, signed),
    column("main", FIELDS.comment, { fr: "Commentaire", en: "Comment" }),
    column("main", FIELDS.mark, { fr: "Note imposée", en: "Fixed mark" }, [0, scale]),
    ...weights.map(({ exercise: { name, fr }, points }) =>
      column("function", functionPoints(name), { fr: fr.name, en: name }, [0, points])
    ),
    ...criteria.map(({ name, points }) => {
      const most = Math.max(points, Number(points.toFixed(2)));
      return column("criterion", criterionField(name), criterionTitle(name), [0, most]);
    }),
    column("own", FIELDS.ownPoints, { fr: "Points individuels", en: "Individual points" }, signed),
    column("own", FIELDS.ownComment, { fr: "Commentaire individuel", en: "Individual comment" }),
  ];
}

/** It repeats the pupil's answer beside a question's criterion, and is never read. */
export const answerTitle = (name: string): Translated => (
  { fr: `Réponse : ${name}`, en: `Answer: ${name}` }
);

/** By the criterion's name. It is -1 if the sheet lacks it. */
export function answerPlaces(sheet: Sheet, { criteria }: Scheme): Map<string, number> {
  return new Map(
    criteria.map(({ name }) => [name, sheet.column(Object.values(answerTitle(name)))]),
  );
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
