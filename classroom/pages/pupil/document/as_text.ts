// The work as one text, for a browser that cannot download.
import { exerciseNamed } from "../../../project/names.ts";
import { stampComment, stampOf } from "../../../project/fingerprint.ts";
import { readSources } from "../../../work/work.ts";
import type { Draft } from "../keeping/drafts.ts";
import type { Lesson } from "./cells.ts";
import { definitionsFor } from "../../../work/choosing.ts";
import { renamedText } from "../../../project/source/renaming.ts";
import { textOf } from "../../../project/source/syntax.ts";
import { CELL_END } from "./pieces.ts";

/** Two cells can give one name to two things. In one file, the second needs another name. */
function withNamesApart({ project, language }: Lesson, sources: readonly string[]): string[] {
  const work = readSources(project, sources, language), renamed = [...sources];
  const helpers = work.definitions.filter(({ names, isGlue }) =>
    !isGlue && names.length > 0 && !names.some((name) => exerciseNamed(project, name))
  );
  const roots = [...work.functions.keys(), ...helpers];
  for (const each of definitionsFor(work, roots, () => true, { keepsOwnSupplies: true })) {
    const { node, source, renames, cell } = each;
    if (cell === undefined || renames.size === 0) continue;
    renamed[cell - 1] = renamed[cell - 1]
      .replace(textOf(node, source), () => renamedText(node, source, renames));
  }
  return renamed;
}

/** What the pupil wrote, as a `.ts` file that this page and the grader both read. */
export function workAsText(lesson: Lesson, { edits, help = [] }: Draft): string {
  const comment = (text: string): string => text.replace(/^/gm, "// ");
  const written = lesson.cells.filter(({ id, role }) => role === "own" || Object.hasOwn(edits, id))
    .map(({ type, source }) => type === "code" ? source : comment(source));
  const stamp = stampComment(stampOf(lesson.project));
  const cells = withNamesApart(lesson, written).map((source) => `${source}\n${CELL_END}`);
  return [stamp, ...cells, ...help.map(comment)].join("\n\n") + "\n";
}
