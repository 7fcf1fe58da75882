// Finds the project that a command is given: one of ours by its name, or a teacher's by its path.
import { basename, dirname, join } from "node:path";
import { decodeText } from "../../../common/decoding.ts";
import { WrongCall } from "../../../common/failure.ts";
import { loadProject } from "../../project/loading/load.ts";
import { ProjectError } from "../../project/problems.ts";
import type { Project } from "../../project/types.ts";
import type { Translated } from "../../../games/language.ts";
import { workshopProject } from "../../project/paint/workshop.ts";
import { OUR_PROJECTS, ourProjectId } from "../../../common/our_projects.ts";
import { filesUnder } from "./disk.ts";
import { shippedProject } from "./shipped.ts";
import { exists } from "../../../common/deno/files.ts";

const NAMES = Object.keys(OUR_PROJECTS).join(", ");

export const PROJECT_HELP: Translated = {
  fr: `${NAMES}, ou le chemin de votre projet`,
  en: `${NAMES}, or the path of your own project`,
};

/** The folder from which the project at this path reads its files. */
export function rootOf(path: string): string {
  return Deno.statSync(path).isDirectory ? path : dirname(path);
}

function projectAt(path: string): Project {
  const root = rootOf(path);
  if (root !== path && !path.endsWith(".ts")) {
    throw new WrongCall({
      fr: `${path} n'est pas un projet : il faut un fichier .ts, ou son dossier.`,
      en: `${path} is not a project: it takes a .ts file, or its folder.`,
    });
  }
  try {
    return loadProject(root === path ? "" : basename(path), filesUnder(root, decodeText));
  } catch (error) {
    if (!(error instanceof ProjectError)) throw error;
    throw new ProjectError(
      error.problems.map((each) => ({ ...each, file: join(root, each.file) })),
    );
  }
}

/** A teacher's folder that has the name of one of ours. A folder of pupils' work is no such thing. */
function isOwnFolder(name: string): boolean {
  return exists(name) && exists(join(name, "project.ts"));
}

export function findProject(nameOrPath: string): Project {
  const id = ourProjectId(nameOrPath);
  if (id && isOwnFolder(nameOrPath)) {
    throw new WrongCall({
      fr:
        `« ${nameOrPath} » est à la fois un de nos projets et un dossier. Écrivez ./${nameOrPath} pour le dossier, ou lancez la commande ailleurs pour le nôtre.`,
      en:
        `"${nameOrPath}" is both one of our projects and a folder. Write ./${nameOrPath} for the folder, or run the command elsewhere for ours.`,
    });
  }
  if (id) return shippedProject(id);
  if (nameOrPath !== "" && exists(nameOrPath)) return projectAt(nameOrPath);
  if (/^(?:workshop|atelier)$/i.test(nameOrPath)) return workshopProject();
  throw new WrongCall({
    fr: `Projet introuvable : « ${nameOrPath} ». Au choix : ${PROJECT_HELP.fr}.`,
    en: `No such project: "${nameOrPath}". Choose from: ${PROJECT_HELP.en}.`,
  });
}
