// Parts of the project as single files, for where the source cannot go.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { exists, runProgram } from "./programs.ts";

export const BUNDLES = {
  "lessons.cjs": [
    "notebooks/runtime/mod.ts",
    "--format=cjs",
    "--platform=browser",
    "--external=node:*",
  ],
  "grade.js": ["grading/main.ts"],
  "play.js": ["tui/main.ts"],
  "supplied.js": ["grading/handout/supplied.ts"],
  "tools.js": ["grading/handout/tools.ts"],
} as const;

/** An installed command has its bundles beside it. In a checkout they are made from the source. */
export function bundle(name: keyof typeof BUNDLES): string {
  const built = fileURLToPath(new URL(name, import.meta.url));
  if (exists(built)) return Deno.readTextFileSync(built);
  const root = fileURLToPath(new URL("..", import.meta.url));
  const [entry, ...flags] = BUNDLES[name];
  const args = [
    "bundle",
    "--quiet",
    "--minify",
    ...flags,
    join(root, entry),
  ];
  return runProgram(Deno.execPath(), args, { cwd: root, env: { NO_COLOR: "1" } });
}
