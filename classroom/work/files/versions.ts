// Which of a pupil's files counts, when several hold the same function. Dates are no help: a zip,
// a copy or a download changes them.
import { withoutAccents } from "../../../common/text.ts";
import type { Checked } from "../../feedback/checking/check_work.ts";
import type { File, Work } from "../work.ts";
import { isUneditedExport } from "../../project/handout/module.ts";
import { compareNames, stemOf } from "./file_names.ts";

const MAX_RIVALS = 7;

/** "copie", "(1)" and "v1" are not here: the copy is as often the one that was worked on. */
const SAYS_OLD =
  /(?<![a-z])(?:old|ancien(?:ne)?s?|vieux|vieille|backups?|bak|orig|sauvegardes?|brouillons?|draft|checkpoints?)(?![a-z])/i;

/** A file that is known to be out of date only fills the gaps of the others. */
function isOutdated({ name, text }: File): boolean {
  return SAYS_OLD.test(withoutAccents(name).replace(/([a-z])([A-Z])/g, "$1 $2")) ||
    isUneditedExport(text);
}

/** Later files win. Among those that may be current, this order only settles a tie. */
export function inReadingOrder(files: readonly File[]): File[] {
  const rank = (file: File): number => isOutdated(file) ? 0 : /\.ipynb$/i.test(file.name) ? 1 : 2;
  return files.map((file) => ({ file, rank: rank(file) }))
    .sort((a, b) => a.rank - b.rank || compareNames(stemOf(a.file.name), stemOf(b.file.name)))
    .map(({ file }) => file);
}

/** The same files, with in turn each one last that lost a function and may yet be the newest. */
export function rivalOrders(files: readonly File[], { functions }: Work): File[][] {
  const outdated = new Set(files.filter(isOutdated).map(({ name }) => name));
  const rivals = new Set(
    [...functions.values()].flatMap(({ marked, others }) =>
      others.map(({ file }) => file).filter((file) =>
        file !== marked.file && (!outdated.has(file) || outdated.has(marked.file))
      )
    ),
  );
  const lastOf = (rival: File): File[] =>
    [...files.filter((file) => file !== rival), rival]
      .sort((a, b) => Number(outdated.has(b.name)) - Number(outdated.has(a.name)));
  return files.filter(({ name }) => rivals.has(name)).slice(-MAX_RIVALS).reverse().map(lastOf);
}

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
