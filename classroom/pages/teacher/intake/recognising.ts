// Tells which project some work is for: by its stamps, then by the names of its functions.
import { decodeText } from "../../../../common/decoding.ts";
import { cannotRead } from "../../../../common/failure.ts";
import { WORKSHOP } from "../../../project/paint/workshop.ts";
import { exportsGameIn } from "../../../work/own_game.ts";
import { readCells } from "../../../work/cells.ts";
import { withArchivesOpened } from "../../../marking/collecting/archives.ts";
import type { Source } from "../../../marking/collecting/submissions.ts";
import { type Entry, readWithinLimit } from "../../../work/files/entries.ts";
import { kindOf } from "../../../work/files/kinds.ts";
import { contents } from "../../contents.ts";
import { embeddedProject } from "../../embedded.ts";

const FILES_READ = 24, SURE_NAMES = 4;
/** A few strays do not stop the marking, which names them. */
const SURE_SHARE = 0.75;

export interface Recognition {
  /** The ids that fit, the likeliest first. One may be a project that the page does not hold. */
  readonly fitting: readonly string[];
  readonly isSure: boolean;
}

export const isOurs = (id: string): boolean =>
  id === WORKSHOP || contents.projects.some((each) => each.id === id);

function bestByNames(code: string): string[] {
  const defined = new Set(
    [...code.matchAll(/(?:function|const|let|def)\s+([\p{L}\w]+)/gu)].map(([, name]) => name),
  );
  const counts = contents.projects.map(({ id }) =>
    embeddedProject(id).exercises.filter(({ name, fr }) =>
      defined.has(name) || defined.has(fr.name)
    )
      .length
  );
  const most = Math.max(1, ...counts);
  // Any game may have a function or two named as a lesson's.
  if (most < SURE_NAMES && exportsGameIn(code)) return [WORKSHOP];
  return contents.projects.filter((_, index) => counts[index] === most).map(({ id }) => id);
}

async function votesOf(entry: Entry): Promise<string[]> {
  try {
    const { stamp, cells } = readCells(
      entry.path.at(-1)!,
      decodeText(await readWithinLimit(entry)),
    );
    return stamp ? [stamp.project] : bestByNames(cells.map(({ text }) => text).join("\n"));
  } catch {
    return []; // The marking will say what is wrong with this file.
  }
}

export async function recognise(sources: readonly Source[]): Promise<Recognition> {
  const code: Entry[] = [];
  for (const { path, entries } of sources) {
    const opened = await withArchivesOpened(entries).catch((error) => {
      throw cannotRead(path, error);
    });
    code.push(...opened.filter(({ path }) => kindOf(path.at(-1)!) === "code"));
  }
  // A stride would keep to one of two files that every pupil hands in, and a run to one group.
  const third = FILES_READ / 3, middle = code.length >> 1;
  const sample = new Set([
    ...code.slice(0, third),
    ...code.slice(middle, middle + third),
    ...code.slice(-third),
    ...code.length <= FILES_READ ? code : [],
  ]);
  const all: string[] = [];
  for (const entry of sample) all.push(...await votesOf(entry));
  const needed = [...new Set(all)].filter(isOurs).flatMap((id) => embeddedProject(id).needs ?? []);
  const votes = all.filter((id) => !needed.includes(id));
  const ranked = [...Map.groupBy(votes, (id) => id).values()].sort((a, b) => b.length - a.length);
  const [best] = ranked;
  return {
    fitting: ranked.map(([id]) => id),
    isSure: !!best && best.length >= SURE_SHARE * votes.length,
  };
}
