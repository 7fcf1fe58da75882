// When several of a pupil's files or cells hold the same function, the one that does best counts.
import type { Work } from "../../work/work.ts";
import type { Checked } from "./check_work.ts";
import { draftsOf } from "../../work/files/versions.ts";
import type { Reading } from "../../work/files/pupil_files.ts";
import { DOCS_POINTS, shareOfDocs, shareOfRule } from "./shares.ts";

/** The points that the project gives. A bonus gives none, and settles a tie. */
function meritOf(results: readonly Checked[]): number {
  return results.reduce((sum, { exercise, verdict, docs }) => {
    const earned = (verdict?.rules ?? []).reduce(
      (share, { misses, unearned }, rule) =>
        share + (misses.length > 0 || unearned ? 0 : shareOfRule(exercise, rule)),
      0,
    );
    const points = exercise.points * earned + (docs ? DOCS_POINTS * shareOfDocs(docs) : 0);
    return sum + Math.round(points * (exercise.bonus ? 100 : 1e8));
  }, 0);
}

/** Keeps the rival that does best, whole. Then each of its failing functions tries its drafts, and its helpers'. */
export async function bestOf(
  first: Reading & { readonly rivals: readonly Reading[] },
  check: (work: Work) => Promise<Checked[]>,
): Promise<{ reading: Reading; checked: Checked[] }> {
  let best = { reading: first as Reading, checked: await check(first.work) };
  async function keepIfBetter(reading: Reading): Promise<void> {
    const checked = await check(reading.work);
    if (meritOf(checked) > meritOf(best.checked)) best = { reading, checked };
  }
  for (const reading of first.rivals) await keepIfBetter(reading);
  const tried = new Set<string>();
  for (const at of best.checked.keys()) {
    const { work } = best.reading, { exercise, definitions } = best.checked[at];
    const written = work.functions.get(exercise.name);
    for (const draft of written ? draftsOf(work, [written.marked, ...definitions]) : []) {
      // Functions share their helpers, and methods their class.
      const key = JSON.stringify([draft.file, draft.cell]);
      if (best.checked[at].verdict?.passed || tried.has(key)) continue;
      tried.add(key);
      await keepIfBetter(best.reading.preferring(draft));
    }
  }
  return best;
}
