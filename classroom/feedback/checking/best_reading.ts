// When several of a pupil's files hold the same function, the one that does best counts.
import type { Work } from "../../work/work.ts";
import type { Checked } from "./check_work.ts";

/** Right functions first, then rules met, then documentation. */
function meritOf(results: readonly Checked[]): number {
  return results.reduce((sum, { verdict, docs }) => {
    const met = verdict?.rules.filter(({ misses, unearned }) => !misses.length && !unearned) ?? [];
    const documented = Number(!!docs?.hasDescription) + Math.min(docs?.examples.length ?? 0, 5);
    return sum + (met.length === verdict?.rules.length ? 1e6 : 0) + met.length * 1e3 + documented;
  }, 0);
}

/** Checks a reading and its rivals, and keeps the one that does best, whole. */
export async function bestOf<Reading extends { readonly work: Work }>(
  first: Reading & { readonly rivals: readonly Reading[] },
  check: (work: Work) => Promise<Checked[]>,
): Promise<{ reading: Reading; checked: Checked[] }> {
  let best = { reading: first as Reading, checked: await check(first.work) };
  for (const reading of first.rivals) {
    const checked = await check(reading.work);
    if (meritOf(checked) > meritOf(best.checked)) best = { reading, checked };
  }
  return best;
}
