// Lays the cells of an opened file into the lesson. All that the pupil wrote finds a place.
import type { Cell as FileCell } from "../../../work/cells.ts";
import { answerInSource, answerSource } from "../../../project/questions.ts";
import { partsOf } from "../../../work/files/answer_parts.ts";
import { writtenWith } from "../../../project/names.ts";
import { readCode } from "../../../work/work.ts";
import { digestOfText, isLessonText } from "../../../work/files/lesson_texts.ts";
import { type Cell, isShown, type Lesson, ownCell } from "./cells.ts";
import { piecesOf } from "./pieces.ts";

/** Something from the file, with the lesson's cell that it is a version of, if any. */
interface Found {
  readonly type: Cell["type"];
  readonly source: string;
  slot?: Cell;
}

const LESSON_ID = /^(?:text|example|exercise|pause|plumbing)-/;

const headingOf = (text: string): string | undefined => text.match(/^#.*/)?.[0].trim();

/** A text of the lesson is known by its heading, even if we have reworded it or the pupil wrote in it. */
function readText({ project, cells }: Lesson, source: string): Found[] {
  const texts = cells.filter(({ role }) => role === "text"), heading = headingOf(source);
  const same = texts.find((cell) => digestOfText(cell.source) === digestOfText(source));
  const slot = same ?? texts.find((cell) => heading && headingOf(cell.source) === heading);
  const own = same || isLessonText(project, source) ? "" : source.replace(slot?.source ?? "", "");
  return [
    ...slot ? [{ ...slot, slot }] : [],
    ...own.trim() ? [{ type: "markdown" as const, source: own.replace(/^\n+/, "") }] : [],
  ];
}

/** Of several versions of an exercise, the one that counts takes its place: the last one written. */
function placeExercises({ project }: Lesson, found: Found[]): Found[] {
  const counts = ({ source, slot }: Found): boolean =>
    writtenWith(project, slot!.exercise!).some(({ name }) =>
      readCode(project, source).functions.has(name)
    );
  const versions = Map.groupBy(found.filter(({ slot }) => slot?.exercise), ({ slot }) => slot!);
  const earlier = new Map<Found, Found[]>();
  for (const all of versions.values()) {
    const chosen = all.findLast(counts) ?? all.at(-1)!;
    const others = all.filter((each) => each !== chosen && each.source !== each.slot!.source);
    earlier.set(chosen, others.map(({ type, source }) => ({ type, source })));
  }
  // The others go just above it, or else they could come after it and count in its place.
  return found.flatMap((each) => {
    if (!each.slot?.exercise) return [each];
    if (!earlier.has(each)) return [];
    return [...earlier.get(each)!.map((other) => ({ ...other, before: each.slot })), each];
  });
}

/** An example is known by its text or, once changed, by most of its lines, or by where it stands and one line. */
function placeExamples(shown: readonly Cell[], found: readonly Found[]): void {
  const isFree = (cell?: Cell): boolean =>
    cell?.role === "example" && !found.some(({ slot }) => slot === cell);
  for (const each of found) {
    each.slot ??= shown.find((cell) => cell.source === each.source && isFree(cell));
  }
  const lines = (source: string): string[] => source.split("\n").filter(({ length }) => length > 8);
  function keepsMostOf(source: string, example: Cell): boolean {
    const given = lines(example.source), kept = lines(source);
    return 2 * given.filter((line) => kept.includes(line)).length > given.length;
  }
  found.forEach((each, index) => {
    if (each.type === "code") {
      each.slot ??= shown.find((cell) => isFree(cell) && keepsMostOf(each.source, cell));
    }
    const previous = found[index - 1]?.slot, next = previous && shown[shown.indexOf(previous) + 1];
    if (each.slot || each.type !== "code" || !next || !isFree(next)) return;
    const isAlike = each.source.slice(0, 8) === next.source.slice(0, 8) ||
      lines(each.source).some((line) => lines(next.source).includes(line));
    if (isAlike) each.slot = next;
  });
}

function readPart(lesson: Lesson, kind: FileCell["kind"], text: string): Found[] {
  if (kind === "markdown") return readText(lesson, text);
  return piecesOf(lesson, text).map(({ source, exercise }) => ({
    type: "code",
    source,
    slot: exercise &&
      lesson.cells.find((cell) => writtenWith(lesson.project, exercise).includes(cell.exercise!)),
  }));
}

function readCell(lesson: Lesson, cell: FileCell): Found[] {
  const { project, language, cells } = lesson;
  return partsOf(project, cell).flatMap(({ question, text }): Found[] => {
    if (!question) return readPart(lesson, cell.kind, text);
    const title = question.title[language], slot = cells.find((each) => each.question === title);
    return [{ type: "markdown", source: answerSource(title, language, text), slot }];
  });
}

/** A question that is answered in two cells keeps both answers. */
function withAnswer({ language }: Lesson, cell: Cell, source: string): Cell {
  const title = cell.question!;
  const answers = [cell.source, source].map((each) => answerInSource(title, language, each));
  const answer = [...new Set(answers)].filter(Boolean).join("\n\n");
  return { ...cell, source: answerSource(title, language, answer) };
}

/** A notebook from this page, with its cells still in order, comes back exactly as it left. */
function foundById(lesson: Lesson, given: readonly FileCell[]): Found[] | undefined {
  // An answer finds its own place.
  const fixed = lesson.cells.filter(({ question }) => !question);
  const byId = new Map(fixed.map((cell) => [cell.id, cell]));
  const ids = given.map(({ id = "" }) => id).filter((id) => byId.has(id));
  // The lesson may have gained texts and examples since, but lost none.
  const hasLostSome = given.some(({ id = "" }) => LESSON_ID.test(id) && !byId.has(id));
  const expected = fixed.filter(({ id, exercise }) => exercise || ids.includes(id));
  if (hasLostSome || ids.join() !== expected.map(({ id }) => id).join()) return undefined;
  return given.flatMap((cell): Found[] => {
    const { kind: type, text: source, id = "" } = cell, slot = byId.get(id);
    if (!slot) return id.startsWith("answer-") ? readCell(lesson, cell) : [{ type, source }];
    if (isShown(slot) && slot.type === "code" && type === "code") return [{ type, source, slot }];
    if (source === slot.source) return isShown(slot) ? [{ type, source, slot }] : [];
    return readCell(lesson, cell).map((each) =>
      each.slot?.exercise ? { type: each.type, source: each.source } : each
    );
  });
}

export function cellsFromFile(lesson: Lesson, given: readonly FileCell[]): Cell[] {
  const shown = lesson.cells.filter(isShown);
  let found: (Found & { before?: Cell })[] | undefined = foundById(lesson, given);
  if (!found) {
    found = placeExercises(lesson, given.flatMap((cell) => readCell(lesson, cell)));
    placeExamples(shown, found);
  }
  const groups = new Map(shown.map((cell) => [cell, [cell]]));
  let group = groups.get(shown[0])!;
  for (const { type, source, slot, before } of found) {
    if (slot) {
      group = groups.get(slot)!;
      group[0] = slot.question ? withAnswer(lesson, group[0], source) : { ...slot, source };
    } else {
      (before ? groups.get(shown[shown.indexOf(before) - 1])! : group).push(ownCell(type, source));
    }
  }
  return [...groups.values()].flat();
}
