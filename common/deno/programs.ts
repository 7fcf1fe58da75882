// Finding and running other programs.
import { delimiter, join } from "node:path";
import { Failure } from "../failure.ts";
import { exists } from "./files.ts";

export const CONDA_INSTALLERS = ["micromamba", "mamba", "conda"];
/** Installs JupyterLab without administrator rights. */
export const JUPYTER_COMMAND = `${
  Deno.build.os === "windows" ? "py" : "python3"
} -m pip install --user jupyterlab`;

/** The path of a program in some folders, by default those of PATH. */
export function findProgram(
  name: string,
  folders = (Deno.env.get("PATH") ?? "").split(delimiter),
): string | undefined {
  const endings = Deno.build.os === "windows" ? [".exe", ".cmd", ".bat"] : [""];
  // Where Node is missing, Deno puts a stand-in for it on PATH, on which tslab cannot run.
  return folders.filter((folder) => folder && !folder.endsWith("node_compat_bin")).flatMap((
    folder,
  ) => endings.map((ending) => join(folder, name + ending))).find(exists);
}

function namesIn(folder: string): string[] {
  try {
    return [...Deno.readDirSync(folder)].map(({ name }) => name);
  } catch {
    return [];
  }
}

/** Where `pip install --user` puts programs, newest Python first. They are seldom on PATH. */
export function pipFolders(
  system: string,
  variable: (name: string) => string | undefined,
): string[] {
  const under = (name: string, ...parts: string[]): string[] => {
    const base = variable(name);
    return base ? [join(base, ...parts)] : [];
  };
  const versions = (folder: string): string[] =>
    namesIn(folder).sort((a, b) => b.localeCompare(a, "en", { numeric: true }))
      .map((name) => join(folder, name));
  if (system === "windows") {
    // The Microsoft Store's Python keeps its own.
    const store = under("LOCALAPPDATA", "Packages").flatMap(versions)
      .filter((folder) => folder.includes("PythonSoftwareFoundation"))
      .map((folder) => join(folder, "LocalCache", "local-packages"));
    return [...under("PYTHONUSERBASE"), ...under("APPDATA", "Python"), ...store]
      .flatMap(versions).map((folder) => join(folder, "Scripts"));
  }
  const frameworks = system === "darwin" ? under("HOME", "Library", "Python") : [];
  return [...under("PYTHONUSERBASE"), ...frameworks.flatMap(versions), ...under("HOME", ".local")]
    .map((folder) => join(folder, "bin"));
}

export function findJupyterLab(variable: (name: string) => string | undefined): string | undefined {
  return findProgram("jupyter-lab") ??
    findProgram("jupyter-lab", pipFolders(Deno.build.os, variable));
}

/** Gives what the program printed, or throws a Failure with the end of its complaint. */
export function runProgram(
  program: string,
  args: readonly string[],
  options: Deno.CommandOptions = {},
): string {
  const { success, stdout, stderr } = new Deno.Command(program, {
    ...options,
    args: [...args],
    stdin: "null",
  }).outputSync();
  if (success) return new TextDecoder().decode(stdout);
  const complaint = new TextDecoder().decode(stderr).trim().split("\n").slice(0, 4).join(" ");
  const command = `${program} ${args[0]}`;
  throw new Failure({
    fr: `« ${command} » a échoué : ${complaint}`,
    en: `"${command}" failed: ${complaint}`,
  });
}
