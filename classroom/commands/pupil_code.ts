// `--with` and painted games: the only part of the games that loads the exercises.
import { Failure } from "../../common/failure.ts";
import { shippedProject } from "./project/shipped.ts";
import { remarks } from "../feedback/checking/remarks.ts";
import { linkLive } from "../feedback/deno/live.ts";
import { decodeText } from "../../common/decoding.ts";
import { readWorkFile } from "../work/deno/work_file.ts";
import type { Language } from "../../games/language.ts";
import { giveUpPermissions } from "../../tui/deno/guarded_store.ts";
import type { PupilCode } from "../../tui/pupil_code.ts";
import type { Store } from "../../tui/storage/store.ts";
import { authorsOf } from "../feedback/live.ts";
import { optionsIn } from "../../tui/storage/mirror.ts";

export { playPainted } from "./game/play.ts";

export function loadPupilCode(
  gameId: string,
  path: string,
  isPlain: boolean,
  store: Store,
  language: Language,
): PupilCode {
  const project = shippedProject(gameId);
  const work = readWorkFile(project, path, language, decodeText);
  if (
    work.functions.size + work.starters.size +
        work.syntaxErrors.filter(({ name }) => name).length === 0
  ) {
    throw new Failure({
      fr: `${path} ne contient aucune des fonctions de « ${project.title.fr} ».`,
      en: `${path} holds none of the functions of "${project.title.en}".`,
    });
  }
  const options = new Map(store.list("options").map((key) => [key, store.read(key)!]));
  giveUpPermissions();
  const setAside = project.exercises.filter(({ talks }) => talks && !isPlain)
    .flatMap(({ name }) => work.functions.get(name)?.name ?? []).join(", ");
  const needsPlain = {
    fr: `Ajoutez --plain pour utiliser aussi : ${setAside}`,
    en: `Add --plain to also use: ${setAside}`,
  };
  return {
    authors: authorsOf(work, isPlain),
    warnings: [
      ...work.syntaxErrors.filter(({ name }) => name)
        .map((error) => ({ fr: remarks.fr.syntaxError(error), en: remarks.en.syntaxError(error) })),
      ...(setAside ? [needsPlain] : []),
    ],
    store: optionsIn(options),
    link: (world) => linkLive(work, world),
  };
}
