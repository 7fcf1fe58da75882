// scheme.csv: the scale, the rounding, and what each exercise and criterion is worth.
import { exerciseName } from "../../project/names.ts";
import { markedQuestionsOf, USUAL_SCALE, type WrittenQuestion } from "../../project/questions.ts";
import type { Exercise, Project } from "../../project/types.ts";
import type { Language, Translated } from "../../../games/language.ts";
import {
  columnOf,
  dataRows,
  encodeSheet,
  formFor,
  mistakeAt,
  numberAt,
  numberText,
  readSheet,
  requireColumn,
  type Sheet,
  type SheetFile,
  titleKey,
} from "./csv.ts";
import { rewritten, unreadColumns } from "./editing.ts";
import { DOCS_POINTS } from "../../feedback/checking/shares.ts";

const ITEM = { fr: "Élément", en: "Item" };
const POINTS = { fr: "Points", en: "Points" };
const DOCS = { fr: "Documentation", en: "Documentation" };
const SETTINGS = {
  scale: { fr: "Note sur", en: "Mark out of" },
  teacherShare: { fr: "Dont points du professeur", en: "Of which teacher's points" },
  rounding: { fr: "Arrondi", en: "Rounding" },
} as const;
/** The row that tells the two kinds of scheme apart, since they share their functions' names. */
const BRIEF = { fr: "Sujet d'origine", en: "Original brief" };
const CRITERION = /^(?:crit[eè]re|criterion)\s*:\s*(\S.*)$/i;
export const ROUNDINGS = [0, 0.25, 0.5, 1];

const MADE_FOR_BRIEF = {
  fr:
    "ce barème est celui du sujet d'origine : ajoutez --brief, ou choisissez un autre barème ou un autre dossier --out",
  en:
    "this scheme is for the original brief: add --brief, or choose another scheme or another --out folder",
};
const MADE_FOR_LESSON = {
  fr:
    `ce barème est celui de la leçon, car il n'a pas de ligne « ${BRIEF.fr} » : retirez --brief, ou choisissez un autre barème ou un autre dossier --out`,
  en:
    `this scheme is for the lesson, as it has no "${BRIEF.en}" row: drop --brief, or choose another scheme or another --out folder`,
};

export interface Weight {
  readonly exercise: Exercise;
  readonly points: number;
  readonly docsPoints: number;
}

/** A scheme as plain data. */
export interface Terms {
  readonly scale: number;
  /** The part of the scale that the teacher awards, for the write-up for instance. */
  readonly teacherShare: number;
  /** Marks go to the nearest multiple of this. With 0 they keep their hundredths. */
  readonly rounding: number;
  readonly weights: Readonly<Record<string, Omit<Weight, "exercise">>>;
  /** The most that each of the teacher's own criteria gives, out of their share. */
  readonly criteria?: Readonly<Record<string, number>>;
}

export interface Criterion {
  readonly name: string;
  readonly points: number;
  /** The lesson's question of that title, whose answer it judges. */
  readonly question?: WrittenQuestion;
}

export interface Scheme extends Omit<Terms, "weights" | "criteria"> {
  /** One for each exercise. With no points, it does not count. */
  readonly weights: readonly Weight[];
  readonly criteria: readonly Criterion[];
}

export function criterionTitle(name: string): Translated {
  return { fr: `Critère : ${name}`, en: `Criterion: ${name}` };
}

/** To start from, for the Workshop's games, which have no exercise. */
const GAME_CRITERIA = [
  { title: { fr: "Jouabilité", en: "Play" }, points: 8 },
  { title: { fr: "Dessin", en: "Look" }, points: 6 },
  { title: { fr: "Code", en: "Code" }, points: 6 },
];

/** Each question is a criterion, named by its title in that language. */
export function usualTerms(project: Project, language: Language): Terms {
  const weights = project.exercises.map(({ name, bonus, points }) => [name, {
    points: bonus ? 0 : points,
    docsPoints: project.marksDocs && !bonus ? DOCS_POINTS : 0,
  }]);
  const criteria = (weights.length > 0 ? markedQuestionsOf(project) : GAME_CRITERIA)
    .map(({ title, points }) => [title[language], points]);
  return {
    scale: USUAL_SCALE,
    teacherShare: 0,
    rounding: 0,
    weights: Object.fromEntries(weights),
    ...criteria.length > 0 && { criteria: Object.fromEntries(criteria) },
  };
}

/** The teacher's share grows to hold their criteria. */
export function schemeOf(project: Project, terms: Terms): Scheme {
  const criteria = Object.entries(terms.criteria ?? {}).map(([name, points]) => ({
    name,
    points,
    question: markedQuestionsOf(project).find(({ title }) => isTitled(name, title)),
  }));
  const byCriteria = criteria.reduce((sum, { points }) => sum + points, 0);
  return {
    ...terms,
    teacherShare: Math.max(terms.teacherShare, byCriteria),
    criteria,
    weights: project.exercises.map((exercise) => (
      { exercise, ...terms.weights[exercise.name] ?? { points: 0, docsPoints: 0 } }
    )),
  };
}

export function exerciseTitled(project: Project, title: string): Exercise | undefined {
  return project.exercises.find(({ name, fr }) =>
    [name, fr.name].some((each) => titleKey(each) === titleKey(title))
  );
}

const isTitled = (cell: string, title: Translated): boolean =>
  Object.values(title).map(titleKey).includes(titleKey(cell));

function open(file: SheetFile): Sheet {
  const sheet = readSheet(file, Object.values(ITEM));
  for (const title of [ITEM, POINTS]) requireColumn(sheet, title);
  return sheet;
}

/** An exercise that has no row does not count. */
export function readScheme(
  file: SheetFile,
  project: Project,
): { terms: Terms; alerts: Translated[] } {
  const sheet = open(file);
  const columns = [ITEM, POINTS, DOCS].map((title) => columnOf(sheet, title));
  const [item, pointsColumn, docsColumn] = columns;
  const isForBrief = dataRows(sheet).some(([, cells]) => isTitled(cells[item] ?? "", BRIEF));
  if (isForBrief !== !!project.isBrief) {
    throw mistakeAt(sheet, sheet.header, isForBrief ? MADE_FOR_BRIEF : MADE_FOR_LESSON);
  }
  const settings = { scale: USUAL_SCALE, teacherShare: 0, rounding: 0 };
  const weights = new Map(
    project.exercises.map(({ name }) => [name, { points: 0, docsPoints: 0 }]),
  );
  const criteria = new Map<string, number>();
  const seen = new Set<string>();
  for (const [row, cells] of dataRows(sheet)) {
    const title = cells[item] ?? "";
    const points = numberAt(sheet, row, cells[pointsColumn]) ?? 0;
    const exercise = exerciseTitled(project, title);
    const setting = (Object.keys(SETTINGS) as (keyof typeof SETTINGS)[])
      .find((name) => isTitled(title, SETTINGS[name]));
    const criterion = title.match(CRITERION)?.[1];
    if (seen.has(exercise?.name ?? titleKey(title))) {
      throw mistakeAt(sheet, row, {
        fr: `« ${title} » a déjà une ligne`,
        en: `"${title}" already has a row`,
      });
    }
    seen.add(exercise?.name ?? titleKey(title));
    if (exercise) {
      // A function that is left out takes its documentation with it.
      const docs = project.marksDocs && points > 0 && numberAt(sheet, row, cells[docsColumn]);
      weights.set(exercise.name, { points, docsPoints: docs || 0 });
    } else if (setting === "rounding" && !ROUNDINGS.includes(points)) {
      throw mistakeAt(sheet, row, {
        fr: "l'arrondi est 0,25, 0,5, 1, ou 0 pour ne pas arrondir",
        en: "rounding is 0.25, 0.5, 1, or 0 for none",
      });
    } else if (setting) settings[setting] = points;
    else if (criterion) criteria.set(criterion, points);
    else if (!isTitled(title, BRIEF)) {
      throw mistakeAt(sheet, row, {
        fr: `« ${title} » n'est pas une fonction de « ${project.title.fr} »`,
        en: `"${title}" is not a function of "${project.title.en}"`,
      });
    }
  }
  const terms = {
    ...settings,
    weights: Object.fromEntries(weights),
    criteria: Object.fromEntries(criteria),
  };
  return { terms, alerts: unreadColumns(sheet, columns) };
}

/** What keeps a scheme from giving marks, if anything does. */
export function faultIn({ scale, teacherShare, weights }: Scheme): Translated | undefined {
  const counts = weights.length === 0 ||
    weights.some(({ points, docsPoints }) => points + docsPoints > 0);
  return counts && scale > 0 && teacherShare <= scale + 1e-9 ? undefined : {
    fr:
      "il faut au moins un exercice qui compte, et une note maximale non nulle, au moins égale aux points du professeur",
    en:
      "at least one exercise must count, and the scale must be above 0 and at least the teacher's points",
  };
}

/** In the teacher's own sheet if there is one, to which only the rows that matter are added. */
export function schemeCsv(
  project: Project,
  terms: Terms,
  language: Language,
  own?: SheetFile,
): Uint8Array {
  const titles = [ITEM, POINTS, ...project.marksDocs ? [DOCS] : []].map((each) => each[language]);
  const file = own ?? { path: "", bytes: encodeSheet([titles], formFor(language)) };
  const sheet = open(file);
  const tongue = sheet.column([ITEM.fr]) >= 0 ? "fr" : "en";
  const [item, ...numbers] = [ITEM, POINTS, DOCS].map((title) => columnOf(sheet, title));
  const { weights, criteria } = schemeOf(project, terms);
  const isDropped = (cells: readonly string[]): boolean => {
    const name = cells[item]?.normalize().trim().match(CRITERION)?.[1];
    return name !== undefined && !criteria.some((each) => each.name === name);
  };
  const rows = sheet.rows.filter((cells) => !isDropped(cells)).map((cells) => [...cells]);

  function put(title: Translated, values: readonly number[]): void {
    let cells = rows.find((cells) => isTitled(cells[item] ?? "", title));
    if (!cells && own && values.length > 0 && values.every((value) => value === 0)) return;
    if (!cells) {
      cells = rows[sheet.header].map((_, column) => column === item ? title[tongue] : "");
      rows.push(cells);
    }
    values.forEach((value, index) => {
      if (numbers[index] === -1 && value === 0) return;
      if (numbers[index] === -1) numbers[index] = rows[sheet.header].push(DOCS[tongue]) - 1;
      const cell = cells[numbers[index]];
      const isSame = cell ? Number(cell.replace(",", ".")) === value : own && value === 0;
      if (!isSame) cells[numbers[index]] = numberText(value, tongue);
    });
  }
  for (const [name, title] of Object.entries(SETTINGS)) {
    put(title, [terms[name as keyof typeof SETTINGS]]);
  }
  if (project.isBrief) put(BRIEF, []);
  for (const { exercise, points, docsPoints } of weights) {
    const title = { fr: exerciseName(exercise, "fr"), en: exerciseName(exercise, "en") };
    put(title, project.marksDocs && (points > 0 || !own) ? [points, docsPoints] : [points]);
  }
  for (const { name, points } of criteria) put(criterionTitle(name), [points]);
  return rewritten(file, sheet, rows.map((cells) => Array.from(cells, (cell) => cell ?? "")));
}
