// `new` and `check`, the commands of a teacher who writes a project.
import { basename, join, resolve } from "node:path";
import type { CommandSpec } from "../../../common/command_spec.ts";
import { readCall } from "../../../common/deno/command_line.ts";
import { writeFile } from "../../deno/files.ts";
import { Failure, WrongCall } from "../../../common/failure.ts";
import { translated } from "../../../common/language.ts";
import { withoutAccents } from "../../../common/text.ts";
import { withinProcessorTime } from "../../realm/deno/realm.ts";
import { sandbox } from "../../realm/deno/sandbox.ts";
import { ProjectError } from "../../project/problems.ts";
import type { Language } from "../../../games/language.ts";
import { checkProject, errorsOf } from "../../authoring/check.ts";
import { copyOf } from "../../authoring/copy.ts";
import { FIGURES_FILE } from "../../authoring/figures.ts";
import type { Finding } from "../../authoring/findings.ts";
import { firstGame, firstProject } from "../../authoring/first.ts";
import { OUR_PROJECTS, ourProjectId } from "../../../common/our_projects.ts";
import { keepFromPupils, SOLUTIONS } from "../folders.ts";
import { findProject, PROJECT_HELP, rootOf } from "./find.ts";
import { shippedProject } from "./shipped.ts";
import { say } from "../say.ts";
import { exists } from "../../../common/deno/files.ts";

const OURS = Object.keys(OUR_PROJECTS).join(", ");
const MOST_SECONDS = 15;

const NEW: CommandSpec = {
  name: "new",
  help: { fr: "Écrit un projet à modifier.", en: "Writes a working project to edit." },
  operands: [{ usage: "<folder>", help: { fr: "un nouveau dossier", en: "a new folder" } }],
  flags: [{
    name: "from",
    value: "project",
    help: { fr: `copie l'un des nôtres : ${OURS}`, en: `copy one of ours: ${OURS}` },
  }, {
    name: "game",
    help: {
      fr: "écrit un petit jeu, qui est aussi un projet",
      en: "write a small game, which is also a project",
    },
  }],
};

const CHECK: CommandSpec = {
  name: "check",
  help: {
    fr: "Liste les erreurs et les avertissements d'un projet.",
    en: "Lists a project's errors and warnings.",
  },
  operands: [{ usage: "<project...>", help: PROJECT_HELP }],
  flags: [],
};

const WORDS = translated({
  error: "erreur",
  warning: "avertissement",
  written: (file: string) => `Projet écrit. Modifiez ${file}, puis vérifiez-le avec « check ».`,
  play: (folder: string) => `Pour y jouer : deno task play ${folder}`,
  total: (name: string, errors: number, warnings: number) =>
    `${name} : ${errors} erreur${errors > 1 ? "s" : ""}, ` +
    `${warnings} avertissement${warnings > 1 ? "s" : ""}.`,
}, {
  error: "error",
  warning: "warning",
  written: (file) => `Project written. Edit ${file}, then try it with "check".`,
  play: (folder) => `To play it: deno task play ${folder}`,
  total: (name, errors, warnings) =>
    `${name}: ${errors} error${errors === 1 ? "" : "s"}, ` +
    `${warnings} warning${warnings === 1 ? "" : "s"}.`,
});

/** A project's id and file name. It is none of ours, nor a name that means something to Deno. */
function stemOf(folderName: string, language: Language): string {
  const words = withoutAccents(folderName).toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["project"];
  const stem = words.join("_");
  const isTaken = ourProjectId(stem) || /^(?:project|supplied|fourni)$|(?:^|_)test$/.test(stem);
  return isTaken ? `${stem}_${{ fr: "perso", en: "own" }[language]}` : stem;
}

function writeProject(
  folder: string,
  from: string | undefined,
  isGame: boolean,
  language: Language,
): void {
  if (isGame && from !== undefined) {
    throw new WrongCall({
      fr: "--game et --from ne vont pas ensemble.",
      en: "--game and --from do not go together.",
    });
  }
  const id = from === undefined ? undefined : ourProjectId(from);
  if (from !== undefined && !id) {
    throw new WrongCall({
      fr: `--from attend l'un de nos projets (${OURS}), pas « ${from} ».`,
      en: `--from expects one of our projects (${OURS}), not "${from}".`,
    });
  }
  if (folder === "") {
    throw new WrongCall({ fr: "Il manque le nom du dossier.", en: "The folder has no name." });
  }
  const isTaken = exists(folder) && (!Deno.statSync(folder).isDirectory ||
    [...Deno.readDirSync(folder)].some(({ name }) => !name.startsWith(".")));
  if (isTaken) {
    throw new Failure({
      fr: `${folder} existe déjà, et rien n'y a été écrit. Choisissez un dossier neuf ou vide.`,
      en: `${folder} already exists, and nothing was written. Choose a new or empty folder.`,
    });
  }
  keepFromPupils(folder, SOLUTIONS);
  const stem = stemOf(basename(resolve(folder)), language);
  const texts = id
    ? copyOf(shippedProject(id), stem, language)
    : (isGame ? firstGame : firstProject)(stem, language);
  for (const [path, text] of Object.entries(texts)) writeFile(join(folder, path), text, true);
  say(WORDS[language].written(join(folder, `${stem}.ts`)));
  if (isGame) say(WORDS[language].play(folder));
}

class Endless extends Failure {}

/** For the project's code that counts no steps, such as what makes its cases. */
function inTime<T>(action: () => T): T {
  const done = withinProcessorTime(1000 * MOST_SECONDS, () => [action()]);
  if (done) return done[0];
  throw new Endless({
    fr: `le code du projet tourne encore après ${MOST_SECONDS} s : une boucle sans fin ?`,
    en: `the project's code is still running after ${MOST_SECONDS} s: an endless loop?`,
  });
}

async function findingsAt(name: string): Promise<Finding[]> {
  try {
    const project = inTime(() => findProject(name));
    const root = ourProjectId(name) ? undefined : rootOf(name);
    const path = root && join(root, FIGURES_FILE);
    const figures = path && exists(path) ? Deno.readTextFileSync(path) : undefined;
    const findings = await checkProject(project, { run: sandbox(project), inTime, figures });
    return findings.map((each) => ({ ...each, file: join(root ?? "", each.file) }));
  } catch (error) {
    if (!(error instanceof ProjectError || error instanceof Endless)) throw error;
    return errorsOf(error, { file: name, line: 1 });
  }
}

/** Gives the number of errors, which come first. */
async function report(name: string, language: Language): Promise<number> {
  const words = WORDS[language];
  const findings = await findingsAt(name);
  const [errors, warnings] = [true, false].map((isError) =>
    new Set(
      findings.filter((each) => each.isError === isError).map((each) =>
        `${each.file}:${each.line}: ${isError ? words.error : words.warning}: ${each[language]}`
      ),
    )
  );
  [...errors, ...warnings, words.total(name, errors.size, warnings.size)].forEach(say);
  return errors.size;
}

/** `program` is how the help names the command. Gives the exit code. */
export async function author(
  program: string,
  args: readonly string[],
  language: Language,
): Promise<number> {
  const help = { fr: "Écrire son propre projet.", en: "Writing a project of your own." };
  const call = readCall({ name: program, help, flags: [], commands: [NEW, CHECK] }, args, language);
  if (!call) return 0;
  if (call.command === NEW) {
    writeProject(
      call.operands[0],
      call.flags.from as string | undefined,
      !!call.flags.game,
      language,
    );
    return 0;
  }
  if (call.command !== CHECK) {
    throw new WrongCall({
      fr: "Il manque la commande : new ou check.",
      en: "The command is missing: new or check.",
    });
  }
  let errors = 0;
  for (const name of call.operands) errors += await report(name, language);
  return errors > 0 ? 1 : 0;
}
