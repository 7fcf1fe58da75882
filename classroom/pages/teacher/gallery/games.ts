// The games of a class, read from their hand-ins.
import { isWorkshop } from "../../../project/names.ts";
import { gameFilesIn, gameIn, titleInName } from "../../../work/own_game.ts";
import type { Pupil, Version } from "../../../marking/class/versions.ts";
import { submissionOf } from "../../../marking/record/contents.ts";
import type { Language } from "../../../../games/language.ts";
import { readEntries } from "../../../work/files/pupil_files.ts";
import { readCells } from "../../../work/cells.ts";
import { codeFilesIn, contentsOf } from "../../../work/files/contents.ts";
import { type File, readWork, type Work } from "../../../work/work.ts";
import { embeddedScript } from "../../contents.ts";
import { embeddedProject } from "../../embedded.ts";
import { cartridgeOf } from "../../play/painted/cartridge.ts";
import type { Cartridge } from "../../play/painted/painted_game.tsx";
import type { CurrentMarking } from "../current_marking.ts";
import { isOurs } from "../intake/recognising.ts";

export interface ShownGame extends Cartridge {
  /** The pupil's code, where no exercise's card shows it. */
  readonly source?: string;
}

const known = new WeakMap<
  Version["handIn"],
  Partial<Record<Language, Promise<ShownGame[]>>>
>();

/** A game of the pupil's own, read without the other games of its hand-in. */
function ownGame(
  { project, language }: Work,
  file: File,
  files: readonly File[],
  earlier: readonly Work[],
): ShownGame {
  const work = readWork(project, [...files, file], language), title = titleInName(file.name);
  const source = readCells(file.name, file.text).cells.filter(({ kind }) => kind === "code")
    .map(({ text }) => text).join("\n\n");
  return { ...cartridgeOf({ work, earlier, title }, embeddedScript), source };
}

async function read(
  { project, record, language }: CurrentMarking,
  { handIn, assessment }: Version,
): Promise<ShownGame[]> {
  const { entries } = submissionOf(record, handIn);
  const first = await readEntries(project, entries, language);
  // Of several versions in one hand-in, the one that was marked.
  const { work } =
    [first, ...first.rivals].find(({ work }) =>
      assessment.functions.every(({ exercise, place }) =>
        work.functions.get(exercise.name)?.marked.file === place?.file
      )
    ) ?? first;
  const own = isWorkshop(project) ? gameFilesIn(work) : [gameIn(work)?.file ?? []].flat();
  if (own.length === 0 && (!project.game || work.functions.size === 0)) return [];
  const earlier = await Promise.all(
    (project.needs ?? []).filter(isOurs).map(async (id) =>
      (await readEntries(embeddedProject(id), entries, language)).work
    ),
  );
  if (own.length === 0) return [cartridgeOf({ work, earlier }, embeddedScript)];
  const files = codeFilesIn(await contentsOf(project, entries));
  const others = files.filter(({ name }) => !own.includes(name));
  return files.filter(({ name }) => own.includes(name)).map((file) =>
    ownGame(work, file, others, earlier)
  );
}

function gamesIn(current: CurrentMarking, version: Version): Promise<ShownGame[]> {
  const kept = known.get(version.handIn) ?? {};
  known.set(version.handIn, kept);
  return kept[current.language] ??= read(current, version).catch(() => []);
}

/**
 * From the Workshop, a pupil may hand in several games, together or apart. A title that comes again
 * in a later hand-in replaces the earlier game.
 */
export async function gamesOf(
  current: CurrentMarking,
  { counted, versions }: Pupil,
): Promise<ShownGame[]> {
  const all = [counted!, ...isWorkshop(current.project) ? versions.toReversed() : []];
  const games = (await Promise.all(
    all.map(async (version) =>
      (await gamesIn(current, version)).map((game) => ({ game, date: version.handIn.date }))
    ),
  )).flat();
  return games.filter(({ game: { code }, date }, at) =>
    !games.slice(0, at).some((other) =>
      other.game.code.id === code.id &&
      (other.date !== date || other.game.code.fingerprint === code.fingerprint)
    )
  ).map(({ game }) => game);
}
