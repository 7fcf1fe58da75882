// Reads a game's module as `recre play` does, so that it runs the same once it is downloaded.
import type { Language } from "../../../../games/language.ts";
import type { GameSources } from "../../../feedback/game/code.ts";
import { stampInModule } from "../../../project/fingerprint.ts";
import { workshopProject } from "../../../project/paint/workshop.ts";
import type { Project } from "../../../project/types.ts";
import { readWork } from "../../../work/work.ts";
import { contents } from "../../contents.ts";
import { embeddedProject } from "../../embedded.ts";
import type { KeptGame } from "../keeping/games.ts";
import { earlierWorkOf } from "../keeping/kept_work.ts";
import { tidyName } from "../keeping/pupils.ts";
import { words } from "./words.ts";

export const titleOf = ({ title }: KeptGame, language: Language): string =>
  tidyName(title) || words[language].untitled;

/** The lesson that its stamp names, if the page has it. */
export function projectOf(source: string): Project {
  const stamp = stampInModule(source);
  const lesson = contents.projects.find(({ id, game }) => game && id === stamp?.project);
  return lesson ? embeddedProject(lesson.id) : workshopProject();
}

export function sourcesOf(game: KeptGame, pupil: string, language: Language): GameSources {
  const project = projectOf(game.source);
  const work = readWork(project, [{ name: "game.ts", text: game.source }], language);
  const earlier = earlierWorkOf(pupil, project, work.language);
  return { work, earlier, title: titleOf(game, language), author: pupil };
}
