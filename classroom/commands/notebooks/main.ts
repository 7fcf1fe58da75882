// `deno task notebooks`: opens the pupil's own copy of the lessons in JupyterLab.
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "../bundles.ts";
import { runMain } from "../../../common/deno/run_main.ts";
import type { CommandSpec } from "../../../common/command_spec.ts";
import { readCall } from "../../../common/deno/command_line.ts";
import { writeFile } from "../../deno/files.ts";
import { findProgram } from "../../../common/deno/programs.ts";
import { runJupyter } from "../../jupyter/jupyter.ts";
import { installKernels, installPackage } from "../../jupyter/kernels.ts";
import { Failure } from "../../../common/failure.ts";
import { isStampOf } from "../../project/fingerprint.ts";
import { HELP_FLAG } from "../../project/help/limit.ts";
import type { Project } from "../../project/types.ts";
import { decodeText } from "../../../common/decoding.ts";
import { readCells } from "../../work/cells.ts";
import type { Language } from "../../../games/language.ts";
import { PROJECT_HELP } from "../project/find.ts";
import { checkPupilsFolder } from "../folders.ts";
import { closedAmong, editionsIn, lessonsOf, sayWhatPupilsRead } from "../handing_out.ts";
import { notebookOf } from "../../project/notebook.ts";
import { assertionNames, importedNames, importMap } from "../../project/package.ts";
import { notebookName } from "../../project/handout/files.ts";
import { ROOT_URL } from "../../root.ts";
import { say } from "../say.ts";

const ROOT = fileURLToPath(ROOT_URL);

const COMMAND: CommandSpec = {
  name: "deno task notebooks",
  help: {
    fr: "Ouvre votre copie des leçons dans JupyterLab. Ce qui suit « -- » est passé à JupyterLab.",
    en: 'Opens your copy of the lessons in JupyterLab. What follows "--" goes to JupyterLab.',
  },
  operands: [{ usage: "[project...]", help: PROJECT_HELP }],
  flags: [
    {
      name: "dir",
      value: "folder",
      help: {
        fr: "où garder votre copie (par défaut, workbook)",
        en: "where to keep your copy (default: workbook)",
      },
    },
    {
      name: "kernel",
      value: "tslab|deno",
      accepts: ["tslab", "deno"],
      help: { fr: "le noyau des nouvelles copies", en: "the kernel of new copies" },
    },
    HELP_FLAG,
    {
      name: "prepare",
      help: {
        fr: "prépare tout, sans ouvrir JupyterLab",
        en: "prepare everything, and do not open JupyterLab",
      },
    },
  ],
};

/** One begun while the project was open may import what pupils are no longer given. */
function sayLostImports(
  project: Project,
  path: string,
  notebook: string,
  language: Language,
): void {
  const [, list = ""] =
    notebook.replaceAll("\\n", "").match(/import \{([^}]*)\} from \\"recre\//) ?? [];
  const given = [...importedNames(project, language).flat(), ...assertionNames(project)];
  const lost = list.split(/[",]/).map((name) => name.trim())
    .filter((name) => name && !given.includes(name)).join(", ");
  const said = {
    fr:
      `${path} importe ce que le projet ne fournit plus. Retirez de sa première cellule : ${lost}`,
    en: `${path} imports what the project no longer gives. Remove from its first cell: ${lost}`,
  };
  if (lost) say(said[language]);
}

/** A notebook that is already there holds someone's work, so it is never replaced. */
function checkKept(project: Project, path: string, language: Language): void {
  let stamp, text = "";
  try {
    text = decodeText(Deno.readFileSync(path));
    stamp = readCells(path, text).stamp;
  } catch { /* JupyterLab will say what is wrong with it. */ }
  if (!stamp) return;
  if (isStampOf(project, stamp)) return sayLostImports(project, path, text, language);
  if (stamp.project !== project.id) {
    throw new Failure({
      fr: `${path} appartient à un autre projet (${stamp.project}). Choisissez un autre --dir.`,
      en: `${path} belongs to another project (${stamp.project}). Choose another --dir.`,
    });
  }
  console.log(
    {
      fr:
        `${path} date d'une autre version du projet, et reste tel quel. Renommez-le pour avoir la nouvelle.`,
      en:
        `${path} is from another version of the project, and stays as it is. Rename it to get the new one.`,
    }[language],
  );
}

/** The lessons that earlier runs have put in the folder still need their import. */
function earlierImports(config: string): object {
  try {
    return JSON.parse(Deno.readTextFileSync(config)).imports;
  } catch {
    return {};
  }
}

await runMain((args, language) => {
  const split = args.includes("--") ? args.indexOf("--") : args.length;
  const call = readCall(COMMAND, args.slice(0, split), language);
  if (!call) return 0;
  const { dir, kernel, prepare } = call.flags;
  const folder = join(dir ? resolve(String(dir)) : join(ROOT, "workbook"), language);
  const tools = join(ROOT, ".recre");

  const editions = editionsIn(call, language), projects = lessonsOf(editions);
  const packs = projects.map(({ id }) => `node_modules/recre/projects/${id}.cjs`);
  checkPupilsFolder(folder, closedAmong(editions), packs);

  for (const project of projects) {
    const path = join(folder, notebookName(project, language));
    const notebook = notebookOf(project, {
      language,
      kernel: kernel === "deno" || !findProgram("node") ? "deno" : "tslab",
    });
    if (!writeFile(path, notebook, true)) checkKept(project, path, language);
  }
  const [[, lessons]] = bundle("lessons");
  installPackage(folder, lessons, projects, language);
  // So that `deno task play` also works from JupyterLab's terminal, which opens in this folder.
  const play = `deno run --allow-read --allow-write --allow-env '${
    join(ROOT, "tui", "main.ts").replaceAll("'", `'"'"'`)
  }' --lang ${language}`;
  const config = join(folder, "deno.json");
  const imports = { ...earlierImports(config), ...importMap(projects) };
  writeFile(config, `${JSON.stringify({ tasks: { play }, imports }, null, 2)}\n`);
  const kernels = installKernels(tools, lessons);
  console.log(
    { fr: `Vos notebooks sont dans ${folder}`, en: `Your notebooks are in ${folder}` }[language],
  );
  sayWhatPupilsRead(editions, language);
  if (prepare) return 0;
  return runJupyter({
    tools,
    folder,
    notebook: notebookName(editions[0].given, language),
    kernels,
    language,
    args: args.slice(split + 1),
  });
});
