// The games of a class, each read from the hand-in that counts.
import { gameFilesIn, gameIn, titleInName } from "../../../work/own_game.ts";
import type { Version } from "../../../marking/class/versions.ts";
import { submissionOf } from "../../../marking/record/contents.ts";
import type { Language } from "../../../../games/language.ts";
import { readEntries } from "../../../work/files/pupil_files.ts";
import type { Work } from "../../../work/work.ts";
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

function without(work: Work, files: readonly string[]): Work {
  const isKept = ({ file }: { file: string }): boolean => !files.includes(file);
  return {
    ...work,
    definitions: work.definitions.filter(isKept),
    syntaxErrors: work.syntaxErrors.filter(isKept),
  };
}

function shown(work: Work, earlier: readonly Work[]): ShownGame {
  const own = gameIn(work), title = own && titleInName(own.file);
  const source = own &&
    [
      ...new Set(
        work.definitions.filter(({ file }) => file === own.file).map(({ source }) => source),
      ),
    ].join("\n\n");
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
  if (!gameIn(work) && (!project.game || work.functions.size === 0)) return [];
  const earlier = await Promise.all(
    (project.needs ?? []).filter(isOurs).map(async (id) =>
      (await readEntries(embeddedProject(id), entries, language)).work
    ),
  );
  const files = gameFilesIn(work);
  const apart = files.map((file) => without(work, files.filter((each) => each !== file)));
  return (files.length > 1 ? apart : [work]).map((each) => shown(each, earlier));
}

/** A hand-in from the Workshop may hold several. */
export function gamesOf(current: CurrentMarking, version: Version): Promise<ShownGame[]> {
  const kept = known.get(version.handIn) ?? {};
  known.set(version.handIn, kept);
  return kept[current.language] ??= read(current, version).catch(() => []);
}
