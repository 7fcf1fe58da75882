// A game as a `.ts` file, in and out.
import type { Language } from "../../../../games/language.ts";
import { digest } from "../../../digest.ts";
import { exportsGameIn, titleInName } from "../../../work/own_game.ts";
import { download } from "../../theme/mod.tsx";
import { fitForFileName, type OpenedFile } from "../document/files.ts";
import { addGame, gameKeysOf, idOfGame, type KeptGame, readGame } from "../keeping/games.ts";
import { tidyName } from "../keeping/pupils.ts";
import { workshopAddress } from "../visit.ts";
import { titleOf } from "./reading.ts";

/** As opposed to a notebook, which is always a lesson's. */
export const isModule = ({ text, cells }: OpenedFile): boolean =>
  cells.length === 1 && !/^\s*\{\s*"/.test(text);

export const exportsGame = (file: OpenedFile): boolean =>
  isModule(file) && exportsGameIn(file.text);

/** It replaces nothing: it is a new game, unless one has this very code. */
export function openGameFile({ name, cells }: OpenedFile, pupil: string): void {
  const source = cells[0].text.replace(/\r\n?/g, "\n");
  const stem = titleInName(name.normalize()) ?? name.normalize().replace(/\.\w+$/, "");
  const title = tidyName(stem.replaceAll("_", " "));
  const key = gameKeysOf(pupil).find((each) => readGame(each)?.source === source) ??
    addGame(pupil, { title, source, fromFile: digest(source) });
  location.hash = workshopAddress(idOfGame(key));
}

/** Starts a download, and gives the name of the file. */
export function handInGame(game: KeptGame, pupil: string, language: Language): string {
  const name = `${fitForFileName(`${pupil} [${fitForFileName(titleOf(game, language))}]`)}.ts`
    .replace(/ +/g, " ");
  download(name, game.source);
  return name;
}
