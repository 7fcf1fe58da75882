// Finds the painted game that a command is given: a module, a pupil's work, or a project.
import { basename, dirname, join } from "node:path";
import { decodeText } from "../../../common/decoding.ts";
import { cannotRead, Failure, WrongCall } from "../../../common/failure.ts";
import { ourProjectId } from "../../../common/our_projects.ts";
import type { Language } from "../../../games/language.ts";
import { forPupils } from "../../authoring/for_pupils.ts";
import type { GameSources } from "../../feedback/game/code.ts";
import { gameIn, titleInName } from "../../work/own_game.ts";
import { isOpen } from "../../project/closed.ts";
import { workshopProject } from "../../project/paint/workshop.ts";
import type { Project } from "../../project/types.ts";
import { checkFileSize } from "../../work/cells.ts";
import { type File, readWork, type Work } from "../../work/work.ts";
import { findProject } from "../project/find.ts";
import { isShipped, shippedProject } from "../project/shipped.ts";
import { LANGUAGES } from "../../../common/language.ts";
import { exists } from "../../../common/deno/files.ts";

const MOST_FILES = 30;

export interface FoundSources extends GameSources {
  /** It runs on the solutions of this project, which pupils must not read. */
  readonly secretOf?: Project;
}

function fileAt(path: string): File {
  try {
    checkFileSize(Deno.statSync(path).size);
    return { name: basename(path), text: decodeText(Deno.readFileSync(path)) };
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** A file, after those that it imports. */
function workAt(project: Project, path: string, language: Language): Work {
  const paths = new Set([join(path)]), files: File[] = [];
  for (const each of paths) {
    files.unshift(fileAt(each));
    for (const { from = "" } of readWork(project, files.slice(0, 1)).links) {
      const target = join(dirname(each), from),
        isOwn = /^\.\.?\/(?!(?:fourni|supplied)\.js$)/.test(from);
      if (isOwn && paths.size < MOST_FILES && exists(target)) paths.add(target);
    }
  }
  return readWork(project, files, language);
}

/** The pupil's work on a first part lies beside the second, under the names that a handout gives. */
function onProject(project: Project, path: string, language: Language): GameSources {
  const earlier = (project.needs ?? []).filter(isShipped).map(shippedProject).map((before) => {
    const beside = LANGUAGES.flatMap((each) =>
      [".ipynb", ".ts"].map((ending) => join(dirname(path), before.fileName[each] + ending))
    );
    return readWork(before, [...new Set(beside)].filter(exists).map(fileAt), language);
  });
  return { work: workAt(project, path, language), earlier };
}

/** A teacher's file says more of its functions than a pupil's own game does. */
function subjectAt(path: string): Project | undefined {
  const isMarked = /^\s*\* *(?:@hint|@points|```ts hidden)/m.test(fileAt(path).text);
  return isMarked ? findProject(path) : undefined;
}

function alone(path: string, language: Language): FoundSources {
  const work = workAt(workshopProject(), path, language), [stamp] = work.foreign;
  if (stamp && isShipped(stamp.project)) {
    return onProject(withGame(shippedProject(stamp.project)), path, language);
  }
  if (stamp && !gameIn(work)) {
    throw new WrongCall({
      fr:
        `${path} est un travail sur le projet « ${stamp.project} ». Donnez le chemin de ce projet, puis --with ${path}.`,
      en:
        `${path} is work on the project "${stamp.project}". Give the path of that project, then --with ${path}.`,
    });
  }
  const name = titleInName(basename(path)) ??
    basename(path).replace(/\.\w+$/, "").replace(/[_-]+/g, " ").trim();
  return { work, title: name.charAt(0).toUpperCase() + name.slice(1) };
}

function withGame(project: Project): Project {
  if (project.game) return project;
  const { fr, en } = project.title, command = `${project.id} --with`;
  throw new Failure(
    project.hasGame
      ? {
        fr: `Pour jouer à « ${fr} » sur ce fichier, écrivez « ${command} » devant son nom.`,
        en: `To play "${en}" on this file, write "${command}" before its name.`,
      }
      : { fr: `« ${fr} » n'exporte pas de jeu.`, en: `"${en}" exports no game.` },
  );
}

/** With a `file`, the game runs on that work, and on no more than pupils are given. */
export function findGame(name: string, file: string | undefined, language: Language): FoundSources {
  const isFile = !ourProjectId(name) && !isShipped(name) && exists(name) &&
    !Deno.statSync(name).isDirectory;
  const subject = isFile && file === undefined ? subjectAt(name) : undefined;
  if (isFile && file === undefined && !subject) return alone(name, language);
  const project = withGame(subject ?? (isShipped(name) ? shippedProject(name) : findProject(name)));
  if (file !== undefined) return onProject(forPupils(project, language), file, language);
  // A teacher's one file is read as a module, so that an error in it has its line.
  const { file: main } = project.rules.values.get(project.game!)!;
  const path = isFile ? name : join(name, main), secretOf = isOpen(project) ? undefined : project;
  return !project.french && exists(path)
    ? { work: workAt(workshopProject(), path, language), title: project.title[language], secretOf }
    : { work: readWork(project, [], language), isSolved: !project.closedFrom, secretOf };
}
