// `deno task install`. Deno's own installer would leave commands that need `deno` on PATH, and
// could not allow a data folder that differs from one user to the next.
import { delimiter, isAbsolute, join, relative, resolve } from "node:path";
import { BUNDLES } from "../bundles.ts";
import type { CommandSpec } from "../../../common/command_spec.ts";
import { readCall } from "../../../common/deno/command_line.ts";
import { writeFile, writeFiles } from "../../deno/files.ts";
import { runMain } from "../../../common/deno/run_main.ts";
import { allBundles, COMMANDS, flagsOn, withDeno } from "./commands.ts";
import { exists } from "../../../common/deno/files.ts";

const IS_WINDOWS = Deno.build.os === "windows";

const COMMAND: CommandSpec = {
  name: "deno task install",
  help: {
    fr: "Installe les commandes recre et recre-grade.",
    en: "Installs the commands recre and recre-grade.",
  },
  flags: [{
    name: "root",
    value: "folder",
    help: {
      fr: "où les installer (par défaut, ~/.deno)",
      en: "where to install them (default: ~/.deno)",
    },
  }],
};

const quoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

function shellScript(deno: string, script: string, flags: readonly string[]): string {
  const base = Deno.build.os === "darwin"
    ? "$HOME/Library/Application Support"
    : "${XDG_DATA_HOME:-$HOME/.local/share}";
  const words = flags.map((flag) => quoted(withDeno(flag, deno)).replace("=DATA", `='"$data"'`));
  const data =
    `data=\${RECRE_DATA:-${base}/recre}\ncase $data in *,*) data=\${data%%,*}; data=\${data%/*}/ ;; esac\n`;
  return `#!/bin/sh\n${flags.join().includes("DATA,") ? data : ""}DENO_NO_UPDATE_CHECK=1 exec ${
    quoted(deno)
  } run ${words.join(" ")} ${quoted(script)} "$@"\n`;
}

function batchFile(bin: string, deno: string, script: string, flags: readonly string[]): string {
  // A user's folder often has accents, which a batch file spells in the console's code page.
  const fromHere = (path: string): string => {
    const way = relative(bin, path);
    return isAbsolute(way) ? path : `%~dp0${way}`;
  };
  const words = flags.map((flag) => `"${withDeno(flag, deno).replace("=DATA", "=%RECRE_DATA%")}"`);
  const data = 'if not defined RECRE_DATA set "RECRE_DATA=%APPDATA%\\recre"';
  return [
    "@echo off",
    "setlocal",
    "chcp 65001 >nul",
    "set DENO_NO_UPDATE_CHECK=1",
    data,
    `"${fromHere(deno)}" run ${words.join(" ")} "${fromHere(script)}" %*`,
    "",
  ].join("\r\n");
}

/** A Deno that npx fetched lives in a cache that may be emptied, so it is copied. */
function lastingDeno(folder: string): string {
  if (!Deno.execPath().includes("node_modules")) return Deno.execPath();
  const copy = join(folder, IS_WINDOWS ? "deno.exe" : "deno");
  Deno.copyFileSync(Deno.execPath(), `${copy}.new`);
  Deno.renameSync(`${copy}.new`, copy);
  return copy;
}

await runMain((args, language) => {
  const call = readCall(COMMAND, args, language);
  if (!call) return 0;
  const home = Deno.env.get(IS_WINDOWS ? "USERPROFILE" : "HOME") ?? ".";
  const root = resolve(
    String(call.flags.root ?? Deno.env.get("DENO_INSTALL_ROOT") ?? join(home, ".deno")),
  );
  const [bin, library] = [join(root, "bin"), join(root, "recre")];
  const files = allBundles();
  // The files of an earlier install have other names, and would be copied into every handout.
  for (const name of Object.keys(BUNDLES)) {
    if (exists(join(library, name))) Deno.removeSync(join(library, name), { recursive: true });
  }
  writeFiles(library, files);
  const deno = lastingDeno(library);
  for (const [name, { script, flags }] of Object.entries(COMMANDS)) {
    const path = join(bin, IS_WINDOWS ? `${name}.cmd` : name);
    const words = [deno, join(library, script), flagsOn(Deno.build.os, flags)] as const;
    writeFile(path, IS_WINDOWS ? batchFile(bin, ...words) : shellScript(...words));
    if (!IS_WINDOWS) Deno.chmodSync(path, 0o755);
  }
  console.log(
    {
      fr: `recre et recre-grade sont installés dans ${bin}`,
      en: `recre and recre-grade are installed in ${bin}`,
    }[language],
  );
  if (!Deno.env.get("PATH")?.split(delimiter).includes(bin)) {
    console.log(
      { fr: "Ajoutez ce dossier à votre PATH.", en: "Add that folder to your PATH." }[language],
    );
  }
  return 0;
});
