// The class list: who is in the class, in which order, and who works with whom.
import { Failure } from "../../../common/failure.ts";
import { nameKey, nameWords, tidyName, withoutNumber } from "../collecting/names.ts";
import { dataRows, mistakeAt, readSheet, type Sheet, type SheetFile, titleKey } from "./csv.ts";
import { type ClassList, type Row, splitNames, withTeams } from "./teams.ts";

const ofPupil = (titles: readonly string[]): string[] =>
  ["", "s", " de l'élève", " élève", " des élèves"].flatMap((end) =>
    titles.map((title) => title + end)
  );

const WHOLE_NAME = ofPupil([
  ...["Nom complet", "Full name", "Nom Prénom", "Prénom Nom", "Nom et prénom", "Prénom et nom"],
  ...["Noms et prénoms", "Student name", "Pupil name"],
]);
const NAME = ofPupil([
  ...["Élève", "Pupil", "Student", "Nom", "Name", "Nom de famille", "Last name", "Surname"],
  ...["Family name", "Nom d'usage", "Nom usuel", "Nom de naissance"],
]);
const FIRST_NAME = ofPupil([
  ...["Prénom", "First name", "Given name", "Forename", "Prénom usuel", "Prénom d'usage"],
  "Prénom 1",
]);
const PARTNER = ["Binôme", "Pair", "Partner", "Partenaire", "Équipe", "Team", "Trinôme"].flatMap((
  title,
) => [title, `${title}s`, `N° ${title}`, `N° de ${title}`, `${title} n°`]);

const TOTAL = /^(?:total|effectif|moyenne)(?:\W*\d+)?$/i;
/** What an export writes above its rows. */
const PREAMBLE = /^(?:#|sep=)/;
/** "Liste des élèves", "1re NSI", "Groupe 2". Classe and Liste alone could be surnames. */
const HEADING =
  /^(?:(?:liste?|classe?|groupe?)\b.*(?:\d|\b(?:des?|of|list|[a-z])$|\b(?:des?|of) )|\d ?(?:[eè]?re|nde|[eè]me)\b|(?:premi[eè]re|seconde|terminale|sp[eé]cialit[eé]|[eé]l[eè]ves|pupils|students)(?!\p{L}))|\b(?:NSI|SNT)\b|\b20\d\d ?[-/] ?20\d\d\b|:$/iu;
/** A form, a date of birth, an address. */
const NOT_A_NAME = /[\d@]|^(?:premi[eè]re|seconde|terminale|classe|groupe?)\b/i;
const TEAM_LABEL = /^(?:[eé]quipe|team|[a-z]+n[oô]me|pair|table|groupe?)\b|^\d{1,2}$/i;

function rowsUnderTitles(sheet: Sheet): Row[] {
  const titles = sheet.rows[sheet.header];
  const [whole, last, first, partner] = [WHOLE_NAME, NAME, FIRST_NAME, PARTNER].map(sheet.column);
  const columns = (whole >= 0 ? [whole] : [first, last]).filter((column) => column >= 0);
  const twice = [...columns, partner].map((column) => titles[column]).find((title) =>
    title && titles.filter((other) => titleKey(other) === titleKey(title)).length > 1
  );
  if (twice) {
    throw mistakeAt(sheet, sheet.header, {
      fr:
        `deux colonnes s'appellent « ${twice} » ; gardez un élève par ligne, et une seule colonne de ce nom`,
      en: `two columns are called "${twice}"; keep one pupil a row, and one column of that name`,
    });
  }
  const rows = dataRows(sheet).map(([index, cells]) => {
    const [start = "", end = ""] = columns.map((column) => cells[column] ?? "");
    // An "Élève" column may hold the first name already.
    const isRepeated = nameWords(end).length > nameWords(start).length &&
      nameWords(start).every((word) => nameWords(end).includes(word));
    const names = splitNames(isRepeated ? end : `${start} ${end}`);
    const rest = cells.filter((cell, column) => cell && ![...columns, partner].includes(column));
    // A date of birth or a form tells namesakes apart too, and the rest is not kept.
    const detail = rest.find((cell) => cell.includes("@")) ??
      rest.filter((cell) => /\d/.test(cell)).slice(0, 2).join(" ").slice(0, 60);
    return { index, cells, names, link: cells[partner] ?? "", detail };
  }).filter(isPupil);

  // Lone surnames beside a column of words: the first names may be there, under another title.
  const areLoneWords = columns.length === 1 &&
    2 * rows.filter(({ names }) => !names[0].includes(" ")).length > rows.length;
  const unknown = areLoneWords
    ? rows[0].cells.findIndex((_, column) =>
      ![...columns, partner].includes(column) &&
      rows.every(({ cells }) => /^\p{L}{2}\D*$/u.test(cells[column] ?? "")) &&
      !/^(?:classe?|groupe?|sexe|genre|regime|.*mail|.*courriel)$/.test(
        titleKey(titles[column] ?? ""),
      )
    )
    : -1;
  if (unknown >= 0) {
    const title = titles[unknown] || unknown + 1;
    throw mistakeAt(sheet, sheet.header, {
      fr:
        `la colonne « ${title} » contient peut-être une partie du nom ; intitulez les colonnes Nom et Prénom, ou supprimez-la`,
      en:
        `the column "${title}" may hold a part of the name; call the columns Last name and First name, or delete it`,
    });
  }
  return rows;
}

function rowsWithoutTitles(sheet: Sheet): Row[] {
  const lines = dataRows(sheet);
  const headings = lines.filter(([, cells]) =>
    cells.filter(Boolean).length === 1 && HEADING.test(cells.join(""))
  );
  // Where most lines look so, they are what the work is called: "Groupe 1", "Groupe 2".
  const skipped = new Set(2 * headings.length > lines.length ? [] : headings);
  const rows = lines.filter((line) => !skipped.has(line)).map(([index, cells]) => {
    const filled = cells.filter(Boolean);
    const isName = (cell: string): boolean =>
      filled.length === 1 || !NOT_A_NAME.test(withoutNumber(cell));
    return { index, filled, people: filled.filter(isName) };
  }).filter(({ filled }) => !TOTAL.test(filled[0] ?? "") && !PREAMBLE.test(filled[0] ?? ""));
  const teams = Map.groupBy(
    rows.flatMap(({ people }) => people.map((cell) => ({ cell, team: nameKey(people.join(" ")) }))),
    ({ cell }) => cell,
  );
  const teamsWith = (cell: string): number =>
    new Set(teams.get(cell)!.map(({ team }) => team)).size;
  return rows.map(({ index, filled, people }) => {
    const isClear = filled.length === 1 ||
      people.length > 0 && !filled.slice(1).some((cell) => TEAM_LABEL.test(cell)) &&
        people.every((cell) => tidyName(cell).includes(" ") && teamsWith(cell) === 1);
    if (isClear) return { index, names: people.flatMap(splitNames), link: "" };
    throw mistakeAt(sheet, index, {
      fr: `« ${
        filled.join(" ; ")
      } » peut être un élève ou un binôme ; ajoutez une ligne de titres, comme Nom;Prénom;Binôme`,
      en: `"${
        filled.join(", ")
      }" could be one pupil or a pair; add a row of titles, such as Last name,First name,Pair`,
    });
  }).filter(isPupil);
}

function isPupil({ names }: Row): boolean {
  return names.length > 0 && !TOTAL.test(names[0]);
}

/**
 * Under titles, a row is a pupil, and the pair column holds a partner's name or a label that
 * partners share. With no titles, a row is a team.
 */
export function readClassList(file: SheetFile): ClassList {
  const sheet = readSheet(file, [...WHOLE_NAME, ...NAME, ...FIRST_NAME]);
  const rows = sheet.header >= 0 ? rowsUnderTitles(sheet) : rowsWithoutTitles(sheet);
  if (rows.length === 0) {
    throw new Failure({
      fr: `${file.path} : la liste ne contient aucun élève.`,
      en: `${file.path}: the list has no pupils.`,
    });
  }
  return withTeams(sheet, rows);
}
