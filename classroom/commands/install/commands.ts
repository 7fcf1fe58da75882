// The two installed commands: their files, and the least that each must be allowed.
import { bundle, BUNDLES } from "../bundles.ts";
import { ourProjects, packedPath } from "../project/shipped.ts";

const FLAGS = ["--no-config", "--no-lock", "--no-prompt", "--no-npm", "--no-remote"];

/** The sandboxes need every core, so V8's background work costs marking more than it saves. */
const MARKING_V8_FLAGS =
  "--v8-flags=--no-turbofan,--single-threaded-gc,--min-semi-space-size=16,--invocation-count-for-maglev=2000";

/** In `flags`, DATA stands for the data folder and DENO for Deno itself. */
export const COMMANDS = {
  // It reads any file given to --with or import, and `export` writes in the current folder.
  recre: {
    script: "play/main.js",
    flags: [
      ...FLAGS,
      "--unstable-worker-options",
      "--allow-read",
      "--allow-write=DATA,.",
      "--allow-env=RECRE_DATA,HOME,APPDATA,LOCALAPPDATA,XDG_DATA_HOME,PATH,PYTHONUSERBASE",
    ],
  },
  // It reads and writes wherever the teacher says, and starts nothing but its sandbox.
  "recre-grade": {
    script: "grade/main.js",
    flags: [...FLAGS, "--allow-read", "--allow-write", "--allow-run=DENO", MARKING_V8_FLAGS],
  },
} as const;

/**
 * A permission cannot name a path with a comma in it. Such a Deno is allowed by allowing any
 * program, and such a data folder by allowing the folder above the comma.
 */
export function withDeno(flag: string, deno: string): string {
  return flag.replace("=DENO", () => deno.includes(",") ? "" : `=${deno}`);
}

/**
 * Deno opens Windows' network folders only with every permission. The command that starts a sandbox
 * gets them, and the one that runs a pupil's code itself does not.
 */
export function flagsOn(system: string, flags: readonly string[]): readonly string[] {
  return system.startsWith("win") && flags.includes("--allow-run=DENO")
    ? [...flags.filter((flag) => !flag.startsWith("--allow-")), "-A"]
    : flags;
}

export function allBundles(): [name: string, content: string][] {
  return [
    ...(Object.keys(BUNDLES) as (keyof typeof BUNDLES)[]).flatMap(bundle),
    ...ourProjects().map((
      { id, packed },
    ): [string, string] => [packedPath(id), JSON.stringify(packed)]),
  ];
}
