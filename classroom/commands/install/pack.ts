// `deno task pack`: an npm tarball with the two commands and the typed library.
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { CommandSpec } from "../../../common/command_spec.ts";
import { readCall } from "../../../common/deno/command_line.ts";
import { Failure } from "../../../common/failure.ts";
import { writeFiles } from "../../deno/files.ts";
import { runMain } from "../../../common/deno/run_main.ts";
import { findProgram, runProgram } from "../../../common/deno/programs.ts";
import project from "../../../deno.json" with { type: "json" };
import { dataFolder } from "../../../tui/deno/open_store.ts";
import { allBundles, COMMANDS, flagsOn, withDeno } from "./commands.ts";
import { ROOT_URL } from "../../root.ts";

const ROOT = fileURLToPath(ROOT_URL);

const COMMAND: CommandSpec = {
  name: "deno task pack",
  help: { fr: "Construit une archive npm.", en: "Builds an npm tarball." },
  flags: [{
    name: "out",
    value: "folder",
    help: { fr: "où l'écrire (par défaut, dist)", en: "where to write it (default: dist)" },
  }],
};

const MANIFEST = {
  name: "recre",
  version: project.version,
  description: "Learn to program through four terminal games: play them, write them, mark them.",
  license: project.license,
  type: "module",
  exports: { ".": { types: "./types/mod.d.ts", default: "./library.js" } },
  bin: Object.fromEntries(Object.keys(COMMANDS).map((name) => [name, `bin/${name}.cjs`])),
  dependencies: { deno: "2.9.6" },
};

/** Starts Deno's own binary, which the `deno` package finds or puts in place. */
function launcher({ script, flags }: (typeof COMMANDS)[keyof typeof COMMANDS]): string {
  return `#!/usr/bin/env node
const { spawn } = require("node:child_process");
const { existsSync } = require("node:fs");
const { dirname, join } = require("node:path");

const installed = join(dirname(require.resolve("deno/bin.cjs")), process.platform === "win32" ? "deno.exe" : "deno");
const deno = existsSync(installed) ? installed : require("deno/install_api.cjs").runInstall();
const data = (${dataFolder})(process.platform, (name) => process.env[name]) ?? ".";
const allowed = data.includes(",") ? dirname(data.split(",")[0] + "_") : data;
const flags = (${flagsOn})(process.platform, ${
    JSON.stringify(flags)
  }).map((flag) => (${withDeno})(flag, deno).replace("=DATA", () => "=" + allowed));
const args = ["run", ...flags, join(__dirname, "..", "commands", "${script}"), ...process.argv.slice(2)];
const child = spawn(deno, args, { stdio: "inherit", env: { ...process.env, DENO_NO_UPDATE_CHECK: "1" } });
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 1));
`;
}

await runMain((args, language) => {
  const call = readCall(COMMAND, args, language);
  if (!call) return 0;
  const npm = findProgram("npm");
  if (!npm) throw new Failure({ fr: "npm est introuvable.", en: "npm is missing." });
  const out = resolve(String(call.flags.out ?? join(ROOT, "dist")));
  const stage = Deno.makeTempDirSync();
  try {
    const deno = (...words: string[]): string => runProgram(Deno.execPath(), words, { cwd: ROOT });
    writeFiles(stage, [
      ["package.json", JSON.stringify(MANIFEST, null, 2)],
      ["library.js", deno("bundle", "--quiet", "--platform=browser", "mod.ts")],
      ...["README.md", "LICENSE"].map((name) =>
        [name, Deno.readTextFileSync(join(ROOT, name))] as const
      ),
      ...allBundles().map(([name, content]) => [`commands/${name}`, content] as const),
      ...Object.entries(COMMANDS).map(([name, command]) =>
        [`bin/${name}.cjs`, launcher(command)] as const
      ),
    ]);
    deno("transpile", "--quiet", "--declaration", "--outdir", join(stage, "types"), "mod.ts");
    Deno.mkdirSync(out, { recursive: true });
    console.log(
      join(
        out,
        runProgram(npm, ["pack", "--silent", "--pack-destination", out], { cwd: stage }).trim(),
      ),
    );
  } finally {
    Deno.removeSync(stage, { recursive: true });
  }
  return 0;
});
