// Finds or installs JupyterLab, and starts it with all its files kept under one folder.
import { delimiter, dirname, join } from "node:path";
import { Failure } from "../../common/failure.ts";
import { writeFile } from "../deno/files.ts";
import {
  CONDA_INSTALLERS,
  findJupyterLab,
  findProgram,
  JUPYTER_COMMAND,
} from "../../common/deno/programs.ts";
import type { Language } from "../../games/language.ts";
import { exists } from "../../common/deno/files.ts";

const LAB_SETTINGS = {
  "apputils-extension/notification": { fetchNews: "false" },
  // The compiler's messages give line numbers, and some examples are long.
  "notebook-extension/tracker": {
    codeCellConfig: { lineNumbers: true, lineWrap: true, indentUnit: "2" },
  },
};

function findJupyter(tools: string): string | undefined {
  const own = ["bin", "Scripts"].map((folder) => join(tools, "python", folder));
  return findJupyterLab((name) => Deno.env.get(name)) ?? findProgram("jupyter-lab", own);
}

async function installJupyter(tools: string, language: Language): Promise<string> {
  const installer = CONDA_INSTALLERS.map((name) => findProgram(name)).find(Boolean);
  const command = JUPYTER_COMMAND;
  if (!installer) {
    throw new Failure({
      fr: `JupyterLab est introuvable. Pour l'installer sans droits d'administrateur : ${command}`,
      en: `JupyterLab is missing. To install it without administrator rights: ${command}`,
    });
  }
  console.log(
    {
      fr: "Installation de JupyterLab, une seule fois…",
      en: "Installing JupyterLab, once only…",
    }[language],
  );
  const args = [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    join(tools, "python"),
    "--override-channels",
    "--channel",
    "conda-forge",
    "jupyterlab",
  ];
  // These installers list each environment in a file of the home folder, so they get their own.
  const home = join(tools, "home");
  Deno.mkdirSync(home, { recursive: true });
  const settings = [".condarc", ".mambarc"].map((name) => join(Deno.env.get("HOME") ?? "", name))
    .find(exists);
  const env = {
    HOME: home,
    USERPROFILE: home,
    ...(settings && !Deno.env.has("CONDARC") ? { CONDARC: settings } : {}),
  };
  await new Deno.Command(installer, { args, env, stdin: "null" }).spawn().status;
  const jupyter = findJupyter(tools);
  if (jupyter) return jupyter;
  throw new Failure({
    fr: `${installer} n'a pas pu installer JupyterLab. Essayez : ${command}`,
    en: `${installer} could not install JupyterLab. Try: ${command}`,
  });
}

export interface Session {
  readonly tools: string;
  /** What JupyterLab shows, and the notebook in it to open first. */
  readonly folder: string;
  readonly notebook: string;
  readonly kernels: string;
  readonly language: Language;
  /** For JupyterLab itself. */
  readonly args: readonly string[];
}

/** Runs until JupyterLab is closed, and gives its exit code. */
export async function runJupyter(
  { tools, folder, notebook, kernels, language, args }: Session,
): Promise<number> {
  const jupyter = findJupyter(tools) ?? await installJupyter(tools, language);
  const config = join(tools, "config");
  const hidden = ["node_modules", "deno.json", "deno.lock", "__pycache__"];
  const settings = {
    ContentsManager: { hide_globs: hidden },
    // Jupyter may otherwise start a login shell, which forgets the PATH given below.
    ServerApp: Deno.build.os === "windows"
      ? {}
      : { terminado_settings: { shell_command: [Deno.env.get("SHELL") || "sh"] } },
    LabApp: { news_url: null, check_for_updates_class: "jupyterlab.NeverCheckForUpdate" },
  };
  writeFile(join(config, "jupyter_lab_config.json"), JSON.stringify(settings));
  for (const [plugin, values] of Object.entries(LAB_SETTINGS)) {
    writeFile(
      join(config, "lab", "user-settings", "@jupyterlab", `${plugin}.jupyterlab-settings`),
      JSON.stringify(values),
      true,
    );
  }
  const child = new Deno.Command(jupyter, {
    args: [
      `--ServerApp.root_dir=${folder}`,
      `--LabApp.default_url=/lab/tree/${encodeURIComponent(notebook)}`,
      ...args,
    ],
    cwd: folder,
    env: {
      JUPYTER_PATH: kernels,
      JUPYTER_CONFIG_DIR: config,
      JUPYTER_DATA_DIR: join(tools, "data"),
      JUPYTER_RUNTIME_DIR: join(tools, "runtime"),
      // JupyterLab's terminal must find `deno`, even when npx started this one.
      PATH: [dirname(Deno.execPath()), Deno.env.get("PATH") ?? ""].join(delimiter),
    },
  }).spawn();
  // Ctrl+C reaches JupyterLab by itself, and it asks before it stops.
  Deno.addSignalListener("SIGINT", () => {});
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => child.kill());
  return (await child.status).code;
}
