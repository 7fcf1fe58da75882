// `deno task share`: writes a painted game as one page, or as one module to take further.
import { resolve } from "node:path";
import type { CommandSpec } from "../../../common/command_spec.ts";
import { readCall } from "../../../common/deno/command_line.ts";
import { Failure, WrongCall } from "../../../common/failure.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { writeFile } from "../../deno/files.ts";
import { gameModuleOf } from "../../feedback/game/module.ts";
import { contentsIn } from "../../pages/page_file.ts";
import { gamePageOf } from "../../pages/play/painted/game_page.ts";
import { WORDS } from "../../pages/play/words.ts";
import type { Project } from "../../project/types.ts";
import { bundledScript } from "../bundles.ts";
import { findGame } from "./find.ts";
import { gameCodeOf, type GameSources } from "../../feedback/game/code.ts";
import { withRunnableExamples } from "../handout/module.ts";
import { say } from "../say.ts";
import { exists } from "../../../common/deno/files.ts";

const COMMAND: CommandSpec = {
  name: "recre-grade share",
  help: {
    fr: "Écrit un jeu fait avec @recre/paint en une seule page, qui se joue sans Internet.",
    en: "Writes a game made with @recre/paint as one page, which plays offline.",
  },
  operands: [{
    usage: "<path>",
    help: { fr: "le fichier du jeu, ou son projet", en: "the game's file, or its project" },
  }],
  flags: [
    {
      name: "author",
      value: "name",
      help: { fr: "le nom de son auteur", en: "its author's name" },
    },
    { name: "title", value: "title", help: { fr: "son titre", en: "its title" } },
    {
      name: "with",
      value: "file",
      help: { fr: "le travail d'un élève sur ce projet", en: "a pupil's work on that project" },
    },
    {
      name: "out",
      value: "file",
      help: {
        fr: "le fichier à écrire ; s'il finit par .ts, c'est tout le code du jeu, à modifier",
        en: "the file to write; one that ends in .ts gets all of the game's code, to edit",
      },
    },
  ],
};

const NO_AUTHOR = new WrongCall({
  fr: 'Il manque le nom de l\'auteur. Ajoutez : --author "Prénom Nom"',
  en: 'The author\'s name is missing. Add: --author "First Last"',
});

const closed = ({ title }: Project): Failure =>
  new Failure({
    fr:
      `« ${title.fr} » est fermé, et ce fichier contiendrait ses solutions. Donnez le travail d'un élève avec --with, ou ouvrez le projet avec @open.`,
    en:
      `"${title.en}" is closed, and this file would hold its solutions. Give a pupil's work with --with, or open the project with @open.`,
  });

const taken = (path: string): Failure =>
  new Failure({
    fr: `${path} existe déjà, et n'est pas remplacé. Choisissez un autre --out.`,
    en: `${path} is already there, and is not replaced. Choose another --out.`,
  });

const written = (path: string): Translated => ({
  fr: `Jeu écrit : ${resolve(path)}`,
  en: `Game written: ${resolve(path)}`,
});

function writeModule(sources: GameSources, path: string): string {
  const { work } = sources, module = gameModuleOf(sources);
  const text = work.project.game ? withRunnableExamples(module, work) : module;
  if (!writeFile(path, text, true)) throw taken(path);
  return path;
}

function writePage(sources: GameSources, out: string | undefined, language: Language): string {
  if (!sources.author) throw NO_AUTHOR;
  const { fileName, html } = gamePageOf(sources, language, bundledScript), path = out || fileName;
  if (exists(path) && !contentsIn(Deno.readTextFileSync(path))?.game) throw taken(path);
  writeFile(path, html);
  return path;
}

/** Nothing of the game is run. Gives the exit code. */
export function shareCommand(args: readonly string[], language: Language): number {
  const call = readCall(COMMAND, args, language);
  if (!call) return 0;
  const { with: file, author, title, out } = call.flags as Record<string, string | undefined>;
  const found = findGame(call.operands[0], file, language);
  if (found.secretOf) throw closed(found.secretOf);
  const path = out?.endsWith(".ts")
    ? writeModule(found, out)
    : writePage({ ...found, author: author?.trim(), title: title || found.title }, out, language);
  const { missing } = gameCodeOf(found);
  say(written(path)[language]);
  if (missing.length > 0) say(WORDS[language].stillNeeds(missing.join(", ")));
  return 0;
}
