import { nameKey, tidyName, wordsOf } from "../collecting/names.ts";
import { dataRows, mistakeAt, readSheet, titleKey } from "./csv.ts";

const NAME = [
  "Nom complet",
  "Full name",
  "Élève",
  "Élèves",
  "Pupil",
  "Student",
  "Nom",
  "Name",
  "Nom de famille",
  "Last name",
  "Surname",
];
const FIRST_NAME = ["Prénom", "First name"];
const PARTNER = ["Binôme", "Pair", "Partner", "Partenaire", "Équipe", "Team"];

/**
 * Gives the teams, most of them of one pupil. Under titles, a row is a pupil, and the pair column
 * holds a partner's name or a label that partners share. With no titles, a row is a team.
 */
export function readClassList(path: string): string[][] {
  const sheet = readSheet(path, NAME);
  const [name, firstName, partner] = [NAME, FIRST_NAME, PARTNER].map(sheet.column);
  const isWholeName = NAME.slice(0, 2).map(titleKey).includes(
    titleKey(sheet.rows[sheet.header]?.[name] ?? ""),
  );
  const split = (cell: string): string[] => cell.split(/[&+]/).map(tidyName).filter(Boolean);
  const rows = dataRows(sheet).map(([row, cells]) => {
    if (sheet.header >= 0) {
      return {
        names: split([isWholeName ? "" : cells[firstName], cells[name]].join(" ")),
        link: cells[partner] ?? "",
      };
    }
    const filled = cells.filter(Boolean);
    if (filled.length > 1 && filled.some((cell) => !cell.includes(" "))) {
      throw mistakeAt(sheet, row, {
        fr: `« ${
          filled.join(" ; ")
        } » peut être un élève ou un binôme ; ajoutez une ligne de titres, comme Nom;Prénom;Binôme`,
        en: `"${
          filled.join(", ")
        }" could be one pupil or a pair; add a row of titles, such as Last name,First name,Pair`,
      });
    }
    return { names: filled.flatMap(split), link: "" };
  });

  // Partners share a key: a label, or the name of one of them.
  const pupils = new Map(rows.flatMap(({ names }) => names.map((each) => [nameKey(each), each])));
  const leader = new Map<string, string>();
  const leaderOf = (key: string): string => leader.has(key) ? leaderOf(leader.get(key)!) : key;
  for (const { names, link } of rows) {
    const isName = wordsOf(link).length > 1 && !/\d/.test(link);
    if (isName && !pupils.has(nameKey(link))) pupils.set(nameKey(link), tidyName(link));
    const keys = [...names, link].map(nameKey).filter(Boolean);
    for (const key of keys) {
      if (leaderOf(key) !== leaderOf(keys[0])) leader.set(leaderOf(key), leaderOf(keys[0]));
    }
  }
  return [...Map.groupBy(pupils, ([key]) => leaderOf(key)).values()].map((team) =>
    team.map(([, pupil]) => pupil)
  );
}
