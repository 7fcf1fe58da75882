// owners.csv: the work whose pupil is in doubt, and the teacher's answers.
import type { Translated } from "../../../games/language.ts";
import { withAnswer } from "../class/answers.ts";
import { classOf, type Member } from "../class/members.ts";
import { indexByName } from "../class/name_index.ts";
import { isSameName, withoutNumber } from "../collecting/names.ts";
import type { HandIn, MarkingRecord } from "../record/record.ts";
import type { Results } from "../record/results.ts";
import { type Copy, FILES, sheetFile, withSeenFile } from "../record/sheets.ts";
import { someOf } from "../reports/words.ts";
import {
  asText,
  columnOf,
  dataRows,
  encodeSheet,
  formFor,
  mistakeAt,
  readSheet,
  requireColumn,
  type SheetFile,
  titleKey,
} from "./csv.ts";

export const TITLES = {
  work: { fr: "Travail rendu", en: "Submission" },
  place: { fr: "Dossier", en: "Folder" },
  likely: { fr: "Peut-être de", en: "Perhaps by" },
  answer: { fr: "Auteur", en: "Owner" },
  id: { fr: "Référence", en: "Reference" },
  files: { fr: "Fichiers", en: "Files" },
};
const NOBODY = { fr: "personne", en: "nobody" };

export const filesText = (handIns: readonly HandIn[]): string =>
  someOf(handIns.flatMap(({ files }) => files.map(({ path }) => path.join("/"))), 5);

/** With the address that tells them from a namesake. */
export function nameAndDetail({ name, detail, person }: Member, all: readonly Member[]): string {
  const namesakes = all.filter((each) => isSameName(each.person.name, person.name));
  return detail && namesakes.length > 1 ? `${name} <${detail}>` : name;
}

export interface CellEdit {
  /** The row's reference. */
  readonly id: string;
  readonly cell: string;
  refusal(why: Translated): Error;
}

/** The cells of one column that differ from the sheet as it was last read or written. */
export function cellEdits(record: MarkingRecord, copy: Copy, title: Translated): CellEdit[] {
  function cellsIn(file: SheetFile): CellEdit[] {
    const sheet = readSheet(file, Object.values(TITLES.id));
    for (const each of [title, TITLES.id]) requireColumn(sheet, each);
    const [idColumn, column] = [TITLES.id, title].map((each) => columnOf(sheet, each));
    return dataRows(sheet).map(([row, cells]) => ({
      id: cells[idColumn]?.replace(/^#/, "") ?? "",
      cell: cells[column] ?? "",
      refusal: (why) => mistakeAt(sheet, row, why),
    }));
  }
  const { files } = record.seen, base = files[copy.name] ?? files[copy.name.replace(/\w+$/, "csv")];
  const before = new Map(base && cellsIn(sheetFile(base)).map(({ id, cell }) => [id, cell]));
  return cellsIn(copy).filter(({ id, cell }) => cell !== (before.get(id) ?? ""));
}

/** A spreadsheet would take a bare one for a number. */
export const referenceOf = (id: string): string => `#${id}`;

export const unknownReference = ({ id, refusal }: CellEdit): Error =>
  refusal({
    fr: `« ${id} » n'est la référence d'aucun travail rendu ; supprimez cette ligne`,
    en: `"${id}" is the reference of no submission; delete this row`,
  });

/** The pupils that an Owner cell names. None for "nobody". */
export function keysIn(record: MarkingRecord, { cell, refusal }: CellEdit): string[] {
  if (Object.values(NOBODY).includes(titleKey(cell)) || cell === "") return [];
  const index = indexByName(classOf(record).members, ({ name }) => withoutNumber(name));
  // Capitals tell Marie THOMAS from Thomas MARIE, in any order.
  const asWritten = (name: string): string => name.split(/\s+/).sort().join(" ");
  return cell.replace(/<[^<>]*>/g, "").split(/[&+]/).map((part) => {
    const name = part.trim(), alike = index.called(withoutNumber(name));
    const [member] = [
      alike.filter((each) => each.name === name),
      alike.filter((each) => asWritten(withoutNumber(each.name)) === asWritten(name)),
      alike.filter((each) => name === withoutNumber(name) || isSameName(each.name, name)),
    ].find(({ length }) => length === 1) ?? [];
    if (member) return member.key;
    const names = alike.map((each) => each.name);
    if (names.length > 1) {
      throw refusal({
        fr: `« ${name} » peut désigner ${names.join(" ou ")} ; écrivez l'un de ces noms`,
        en: `"${name}" may be ${names.join(" or ")}; write one of these names`,
      });
    }
    throw refusal({
      fr:
        `« ${name} » n'est le nom d'aucun élève ; écrivez-le comme dans les résultats, avec + entre les membres d'une équipe, ou écrivez « ${NOBODY.fr} »`,
      en:
        `"${name}" is no pupil's name; write it as the results do, with + between the members of a team, or write "${NOBODY.en}"`,
    });
  });
}

/** An emptied cell takes an answer back. */
export function withOwnerEdits(start: MarkingRecord, copy: Copy): MarkingRecord {
  const edited = cellEdits(start, copy, TITLES.answer).reduce((record, edit) => {
    if (!record.people.some(({ id }) => id === edit.id)) throw unknownReference(edit);
    return withAnswer(record, edit.id, edit.cell ? keysIn(start, edit) : undefined);
  }, start);
  return withSeenFile(edited, copy);
}

/** The questions, then the answers already given. Undefined when there is neither. */
export function ownersCsv({ record, questions }: Results): Copy | undefined {
  const { language } = record, { byKey, resolve } = classOf(record);
  const handIns = Map.groupBy(record.handIns, ({ owners }) => owners[0]);
  function row(id: string, name: string, likely: string, answer: string): string[] {
    const work = handIns.get(id) ?? [];
    return [name, work[0]?.source ?? "", likely, answer, referenceOf(id), filesText(work)].map(
      asText,
    );
  }
  const rows = [
    ...questions.map(({ member: { key, name }, likely, proposal }) => {
      const names = (proposal ?? likely).map((each) => nameAndDetail(each, proposal ? [] : likely));
      return row(key, name, names.join(proposal ? " + " : " / "), "");
    }),
    ...record.people.filter(({ answer }) => answer).map(({ id, name, answer }) => {
      const names = resolve(answer!).flatMap((key) => byKey.get(key)?.name ?? []);
      return row(id, byKey.get(id)?.name ?? name, "", names.join(" + ") || NOBODY[language]);
    }),
  ];
  if (rows.length === 0) return undefined;
  const titles = Object.values(TITLES).map((title) => title[language]);
  const bytes = encodeSheet([titles, ...rows], formFor(language));
  return { name: FILES.owners, path: FILES.owners, bytes };
}
