// Prepares a folder of notebooks to run: their package, tslab, and the two kernel specs.
import { join } from "node:path";
import { transform } from "sucrase";
import { writeFile, writeFiles } from "../deno/files.ts";
import { findProgram, runProgram } from "../../common/deno/programs.ts";
import type { Project } from "../project/types.ts";
import kernelConfig from "./kernel/deno.json" with { type: "text" };
import kernelLock from "./kernel/deno.lock" with { type: "text" };
import { KERNELS } from "../project/notebook.ts";
import { packageFiles } from "../project/package.ts";
import type { Language } from "../../games/language.ts";
import budget from "../realm/runtime/budget.ts" with { type: "text" };
import denoCell from "./launchers/deno_cell.ts" with { type: "text" };
import output from "./launchers/output.ts" with { type: "text" };
import timeLimit from "../realm/runtime/time_limit.ts" with { type: "text" };
import loopWatch from "./launchers/loop_watch.ts" with { type: "text" };
import tslabRun from "./launchers/tslab_run.ts" with { type: "text" };
import words from "./launchers/words.ts" with { type: "text" };
import denoLauncher from "./launchers/deno.ts" with { type: "text" };
import journal from "./launchers/journal.ts" with { type: "text" };
import tslabLauncher from "./launchers/tslab.ts" with { type: "text" };
import tslabHooks from "./launchers/tslab_hooks.ts" with { type: "text" };
import wire from "./launchers/wire.ts" with { type: "text" };
import { exists } from "../../common/deno/files.ts";

/** All that a pupil needs of Node's types, which would slow down every cell. */
const GLOBALS = `/// <reference lib="es2023" />
declare var console: Record<"log" | "info" | "warn" | "error" | "table", (...values: unknown[]) => void>;
declare function structuredClone<T>(value: T): T;
`;

function holds(file: string, text: string): boolean {
  return exists(file) && Deno.readTextFileSync(file) === text;
}

/** tslab imports only from the notebook's own folder, so each such folder gets the package. */
export function installPackage(
  folder: string,
  bundle: string,
  projects: readonly Project[],
  language: Language,
): void {
  const files = [...packageFiles(bundle, projects, language)].map((
    [path, text],
  ) => [join("recre", path), text]);
  for (const [path, text] of [...files, [join("@types", "recre-globals", "index.d.ts"), GLOBALS]]) {
    const file = join(folder, "node_modules", path);
    // A running tslab watches these files, and breaks when one is written again.
    if (!holds(file, text)) writeFile(file, text);
  }
}

/** Node 20 reads no TypeScript, and `--require` takes only CommonJS. */
function forNode(source: string): string {
  const renamed = source.replaceAll('.ts";', '.cjs";');
  return transform(renamed, { transforms: ["typescript", "imports"] }).code;
}

function installLaunchers(folder: string, bundle: string): void {
  const shared = {
    journal,
    output,
    words,
    budget,
    time_limit: timeLimit,
    loop_watch: loopWatch.replaceAll("../../realm/runtime/", "./"),
  };
  const onDeno = { ...shared, deno: denoLauncher, deno_cell: denoCell, wire };
  const onNode = { ...shared, tslab: tslabLauncher, tslab_hooks: tslabHooks, tslab_run: tslabRun };
  const files = [
    ["lessons.cjs", bundle],
    ...Object.entries(onDeno).map(([name, text]) => [`${name}.ts`, text]),
    ...Object.entries(onNode).map(([name, text]) => [`${name}.cjs`, forNode(text)]),
  ];
  for (const [name, text] of files) {
    if (!holds(join(folder, name), text)) writeFile(join(folder, name), text);
  }
}

/** The folder of `tools` to put on JUPYTER_PATH. Without Node, only Deno's kernel is offered. */
export function installKernels(tools: string, bundle: string): string {
  const jupyter = join(tools, "jupyter");
  const launchers = join(jupyter, "launchers");
  installLaunchers(launchers, bundle);
  const writeSpec = (
    kernel: keyof typeof KERNELS,
    argv: readonly string[],
    interrupt: string,
  ): void => {
    const { name, display_name, language } = KERNELS[kernel];
    const spec = { argv, display_name, language, interrupt_mode: interrupt };
    writeFile(join(jupyter, "kernels", name, "kernel.json"), JSON.stringify(spec, null, 2));
  };
  writeSpec(
    "deno",
    [Deno.execPath(), "run", "-A", "--no-config", join(launchers, "deno.ts"), "{connection_file}"],
    "message",
  );

  const node = findProgram("node");
  if (!node) return jupyter;
  const home = join(tools, "tslab");
  const tslab = join(home, "node_modules", "tslab", "bin", "tslab");
  // Written last, so that an install that was cut short is done again.
  const done = join(home, "installed.lock");
  if (!holds(done, kernelLock)) {
    writeFiles(home, [["deno.json", kernelConfig], ["deno.lock", kernelLock]]);
    runProgram(Deno.execPath(), ["install", "--quiet"], { cwd: home });
    writeFile(done, kernelLock);
  }
  const launcher = ["--require", join(launchers, "tslab.cjs")];
  writeSpec(
    "tslab",
    [node, ...launcher, tslab, "kernel", "--config-path", "{connection_file}"],
    "signal",
  );
  return jupyter;
}
