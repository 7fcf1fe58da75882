// The tasks of a handout. It is bundled, and run as: tools.js <game> <language> <task> [argument…]
import { tally } from "../../project/tally.ts";
import { join } from "node:path";
import { cannotRead, Failure } from "../../../common/failure.ts";
import { exitWith } from "../../../common/deno/run_main.ts";
import { writeFile } from "../../deno/files.ts";
import { decodeText } from "../../../common/decoding.ts";
import { shippedProject, withNeeded } from "../project/shipped.ts";
import { readWorkFile } from "../../work/deno/work_file.ts";
import type { Language } from "../../../games/language.ts";
import { runJupyter } from "../../jupyter/jupyter.ts";
import { installKernels, installPackage } from "../../jupyter/kernels.ts";
import { isStarterModule, moduleTextOf } from "./module.ts";
import { isUneditedExport, moduleName, notebookName, sealed } from "../../project/handout/files.ts";
import { shareCommand } from "../game/share.ts";
import { handIn } from "./hand_in.ts";
import { inspection, problemLines, readAsGrader, sayLines } from "./pupil_folder.ts";
import { watch } from "./watch.ts";
import { exists } from "../../../common/deno/files.ts";

const [projectId, languageCode, task, ...args] = Deno.args;
const project = shippedProject(projectId);
const language: Language = languageCode === "fr" ? "fr" : "en";
const notebook = notebookName(project, language);

function exportModule(source = notebook, target = moduleName(project, language)): void {
  const work = readWorkFile(project, source, language, decodeText);
  const before = exists(target)
    ? decodeText(Deno.readFileSync(target)).replaceAll("\r\n", "\n")
    : undefined;
  if (
    before !== undefined && !isUneditedExport(before) &&
    !isStarterModule(before, project, language)
  ) {
    throw new Failure({
      fr:
        `${target} contient votre travail, et n'est pas remplacé. Donnez un autre nom : deno task module ${source} autre.ts`,
      en:
        `${target} holds your work, and is not replaced. Give another name: deno task module ${source} other.ts`,
    });
  }
  writeFile(target, sealed(moduleTextOf(work, language)));
  const count = tally(project, ({ name }) => work.functions.has(name));
  const done = {
    fr: `${target} est écrit. Fonctions reprises : ${count}.`,
    en: `${target} is written. Functions taken: ${count}.`,
  };
  sayLines([...problemLines({ work, problems: [] }, language), done[language]]);
}

async function inspect(path = "."): Promise<void> {
  try {
    sayLines(inspection(await readAsGrader(project, path, language), language));
  } catch (error) {
    throw cannotRead(path, error);
  }
}

async function openNotebook(...jupyterArgs: string[]): Promise<void> {
  const folder = Deno.cwd();
  const tools = join(folder, ".recre");
  const lessons = Deno.readTextFileSync(join(tools, "lessons", "mod.js"));
  installPackage(folder, lessons, withNeeded(project), language);
  Deno.exit(
    await runJupyter({
      tools,
      folder,
      notebook,
      kernels: installKernels(tools, lessons),
      language,
      args: jupyterArgs,
    }),
  );
}

const TASKS: Record<string, (...args: string[]) => void | Promise<void>> = {
  module: exportModule,
  inspect,
  "hand-in": (...name) => handIn(project, name, language),
  notebook: openNotebook,
  share: (...args) => void shareCommand(args, language),
  watch: () => watch(project, language),
};

try {
  await TASKS[task](...args);
} catch (error) {
  exitWith(error, language);
}
