// Which of a pupil's files or cells counts, when several hold the same function. Dates are no help: a zip,
// a copy or a download changes them.
import { withoutAccents } from "../../../common/text.ts";
import type { Definition, File, Place, Work } from "../work.ts";
import { isUneditedExport } from "../../project/handout/files.ts";
import { compareNames, stemOf } from "./file_names.ts";

const MAX_RIVALS = 7;

/** "copie", "(1)" and "v1" are not here: the copy is as often the one that was worked on. */
const SAYS_OLD =
  /(?:^|[^a-z])(?:old|ancien(?:ne)?s?|vieux|vieille|backups?|bak|orig|sauvegardes?|brouillons?|draft|checkpoints?)(?![a-z])/i;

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

/**
 * The other cells of a notebook that hold a version of these definitions, the lowest first. Any of them
 * may be the one that the pupil ran last: a kernel counts its cells from 1 again at each restart.
 */
export function draftsOf({ definitions }: Work, used: readonly Definition[]): Place[] {
  return definitions.filter((draft) =>
    draft.cell !== undefined &&
    used.some(({ file, cell, names, text }) =>
      draft.file === file && draft.cell !== cell && draft.text !== text &&
      draft.names.some((name) => names.includes(name))
    )
  ).slice(-MAX_RIVALS).reverse();
}

export function withCellLast(files: readonly File[], { file, cell }: Place): File[] {
  return files.map((each) =>
    each.name === file ? { ...each, lastCells: [...each.lastCells ?? [], cell!] } : each
  );
}
