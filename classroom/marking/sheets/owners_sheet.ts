// owners.csv: the submissions whose owner is in doubt, and the teacher's answers.
import type { Language } from "../../../games/language.ts";
import type { Matching } from "../collecting/matching.ts";
import { nameKey } from "../collecting/names.ts";
import { type Owners, withAnswer } from "../collecting/owners.ts";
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

export const OWNERS_FILE = "owners.csv";

const TITLES = {
  work: { fr: "Travail rendu", en: "Submission" },
  place: { fr: "Dossier", en: "Folder" },
  likely: { fr: "Peut-être de", en: "Perhaps by" },
  answer: { fr: "Auteur", en: "Owner" },
  id: { fr: "Référence", en: "Reference" },
  files: { fr: "Fichiers", en: "Files" },
};
const MAX_FILES = 5;
const NOBODY = { fr: "personne", en: "nobody" };

/** `owners` with the sheet's answers. An emptied cell takes an answer back. */
export function readOwners(file: SheetFile, owners: Owners): Owners {
  const sheet = readSheet(file, Object.values(TITLES.id));
  for (const title of [TITLES.answer, TITLES.id]) requireColumn(sheet, title);
  return dataRows(sheet).reduce((known, [row, cells]) => {
    const [id = "", answer = ""] = [TITLES.id, TITLES.answer].map((title) =>
      cells[columnOf(sheet, title)]
    );
    if (answer === "") {
      const { [id]: _, ...answers } = known.answers;
      return { ...known, answers };
    }
    if (!Object.hasOwn(known.seen, id)) {
      throw mistakeAt(sheet, row, {
        fr: `« ${id} » n'est la référence d'aucun travail rendu ; supprimez cette ligne`,
        en: `"${id}" is the reference of no submission; delete this row`,
      });
    }
    if (Object.values(NOBODY).includes(titleKey(answer))) return withAnswer(known, id, []);
    const keys = answer.split(/[&+]/).map((name) => {
      const named = Object.keys(known.names).filter((key) =>
        nameKey(known.names[key]) === nameKey(name)
      );
      if (named.length > 0) return named[0];
      throw mistakeAt(sheet, row, {
        fr:
          `« ${name.trim()} » n'est le nom d'aucun élève ; écrivez-le comme dans les résultats, avec + entre les membres d'une équipe, ou écrivez « ${NOBODY.fr} »`,
        en:
          `"${name.trim()}" is no pupil's name; write it as the results do, with + between the members of a team, or write "${NOBODY.en}"`,
      });
    });
    return withAnswer(known, id, keys);
  }, owners);
}

/** The questions, then the answers already given. Undefined when there is neither. */
export function ownersCsv(
  { questions, owners }: Matching,
  language: Language,
  filesOf: (id: string) => readonly string[] = () => [],
): Uint8Array | undefined {
  const row = (id: string, likely: string, answer: string): string[] =>
    [
      owners.names[id] ?? owners.seen[id].name,
      owners.seen[id].place.split("/").at(-1)!,
      likely,
      answer,
      id,
      filesOf(id).slice(0, MAX_FILES).join(" / ") + (filesOf(id).length > MAX_FILES ? " / …" : ""),
    ].map(asText);
  const rows = [
    ...questions.map(({ submission, likely }) =>
      row(submission.id, likely.map(({ name }) => name).join(" / "), "")
    ),
    ...Object.entries(owners.answers)
      .filter(([id]) => id in owners.seen && !questions.some((each) => each.submission.id === id))
      .map(([id, keys]) =>
        row(id, "", keys.map((key) => owners.names[key] ?? key).join(" + ") || NOBODY[language])
      ),
  ];
  const titles = Object.values(TITLES).map((title) => title[language]);
  return rows.length > 0 ? encodeSheet([titles, ...rows], formFor(language)) : undefined;
}
