// Cuts the code of an opened file into what the page shows: one exercise at most in each piece.
import { exerciseNamed, suppliedNames } from "../../../project/names.ts";
import type { Exercise } from "../../../project/types.ts";
import { brokenClassIn } from "../../../work/broken_class.ts";
import { type Parsed, readStatements } from "../../../work/statements.ts";
import { textOf, unexported } from "../../../project/source/syntax.ts";
import { declaredBy } from "../../../project/source/scopes.ts";
import { SUPPLIED_FILE } from "../../../project/handout/files.ts";
import { importedNames } from "../../../project/package.ts";
import { toolName } from "../../../project/tools.ts";
import type { Lesson } from "./cells.ts";
import { LANGUAGES } from "../../../../common/language.ts";

export interface Piece {
  readonly source: string;
  readonly exercise?: Exercise;
}

/** Between two cells that are written out as one text. It also ends a comment that was left open. */
export const CELL_END = "/* recre: --- */";

/** A handout's stamps, and the imports of its examples. */
const HANDOUT_LINES =
  /^(?:\/\/ recre(?::|-export) .*| +\* import .*"(?:@std\/assert|\.\/[^"]*)";)(?:\n|$)/gm;

/** The first and the last line of a statement, counted from 0. */
function linesOf({ statement: { loc }, firstLine }: Parsed): [number, number] {
  return [firstLine + loc!.start.line - 2, firstLine + loc!.end.line - 2];
}

function isPlumbing({ project, language }: Lesson, { statement, source }: Parsed): boolean {
  if (statement.type === "ImportDeclaration") {
    const from = statement.source.value;
    const given = [...importedNames(project, language).flat(), ...suppliedNames(project, language)];
    return (/^(?:recre\/|@std\/assert$)/.test(from) || from.endsWith(SUPPLIED_FILE[language])) &&
      statement.specifiers.every(({ local: { name } }) =>
        given.includes(name) || given.includes(`type ${name}`)
      );
  }
  const text = textOf(statement, source);
  const [, called] = text.match(/^(\w+)\((?:["']?[\p{L}\w.]*["']?)(?:, ?\d+)?\);?$/u) ?? [];
  return /^if \(import\.meta\.main\) [^\n{]*$/.test(text) ||
    ["check", "hint", "progress"].some((id) =>
      LANGUAGES.some((each) => called === toolName(project, id, each))
    );
}

/** A call for help has any number, or none in earlier lessons. */
const unnumbered = (line: string): string => line.replace(/, ?\d+\);$/, ");");

function withoutPlumbing(lesson: Lesson, code: string): string {
  const comments = lesson.cells.filter(({ role }) => role === "plumbing" || role === "method")
    .flatMap(({ source }) => source.match(/^\/\/.*/gm) ?? []);
  const lines: (string | undefined)[] = code.split("\n");
  for (const found of readStatements(code)) {
    if (!("statement" in found)) continue;
    const { statement, source } = found, [first, last] = linesOf(found);
    const isAlone = lines.slice(first, last + 1).join("\n").trim() === textOf(statement, source);
    if (isAlone && isPlumbing(lesson, found)) lines.fill(undefined, first, last + 1);
    // tslab refuses `export` in a cell.
    else if (statement.type === "ExportNamedDeclaration" && statement.declaration) {
      lines[first] = lines[first]?.replace(/^(\s*)export\s+/, "$1");
    }
  }
  return lines.filter((line) =>
    line !== undefined && !comments.some((each) => unnumbered(each) === unnumbered(line))
  ).join("\n")
    .replace(HANDOUT_LINES, "");
}

/** A helper stays with the exercise that follows it. What ends a file of several stands alone. */
export function piecesOf(lesson: Lesson, code: string): Piece[] {
  if (code.includes(CELL_END)) {
    return code.split(CELL_END).flatMap((cell) => piecesOf(lesson, cell));
  }
  const kept = withoutPlumbing(lesson, code), lines = kept.split("\n");
  const ends = readStatements(kept).flatMap((found) => {
    const names = "statement" in found
      ? declaredBy(unexported(found.statement))
      : [found.name ?? brokenClassIn(found.text)?.name];
    const [exercise] = names.flatMap((name) => exerciseNamed(lesson.project, name ?? "") ?? []);
    if (!exercise) return [];
    if ("statement" in found) return [{ exercise, end: linesOf(found)[1] + 1 }];
    const end = kept.indexOf(found.text) + found.text.length;
    return [{ exercise, end: kept.slice(0, end).split("\n").length }];
  });
  let start = 0;
  return (ends.length === 1 ? ends : [...ends, { exercise: undefined, end: 0 }])
    .map(({ exercise, end }, index, all) => {
      const stop = index < all.length - 1 ? Math.max(start, end) : lines.length;
      const source = lines.slice(start, start = stop).join("\n").replace(/^\s*\n/, "").trimEnd();
      return { exercise, source };
    }).filter(({ source }) => source !== "");
}
