// Parts of the project as bundles, for where the source cannot go.
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { digest } from "../digest.ts";
import { memoised } from "../memo.ts";
import { ROOT_URL } from "../root.ts";
import { runProgram } from "../../common/deno/programs.ts";
import { withoutLanguageModels } from "./web/lighter.ts";
import { exists } from "../../common/deno/files.ts";

const FOR_A_PAGE = ["--platform=browser", "--format=iife"] as const;
const SOURCES = ["classroom", "common", "games", "notebooks", "tui"];

/** Each is a folder. Its entry has the name of its source file, ending in .js. */
export const BUNDLES = {
  lessons: ["classroom/jupyter/mod.ts", "--format=cjs", "--platform=browser", "--external=node:*"],
  grade: ["classroom/commands/grade/main.ts"],
  // In several files, so that a game starts without reading the other games or the exercises.
  play: ["classroom/commands/play/main.ts", "--code-splitting"],
  // For handouts: each holds one game and nothing of the others.
  "play-bomb": ["tui/screens/bomb/main.ts", "--code-splitting"],
  "play-slots": ["tui/screens/slots/main.ts", "--code-splitting"],
  "play-hanoi": ["tui/screens/hanoi/main.ts", "--code-splitting"],
  "play-triple-town": ["tui/screens/triple_town/main.ts", "--code-splitting"],
  "play-painted": ["tui/screens/painted/main.ts", "--code-splitting"],
  "web-polyfills": ["classroom/pages/polyfills.ts", ...FOR_A_PAGE],
  "web-pupil": ["classroom/pages/pupil/main.tsx", ...FOR_A_PAGE],
  "web-teacher": ["classroom/pages/teacher/main.tsx", ...FOR_A_PAGE],
  "web-compiler": ["classroom/pages/compiler/worker.ts", ...FOR_A_PAGE],
  "web-live": ["classroom/pages/play/live/worker.ts", ...FOR_A_PAGE],
  "web-painted": ["classroom/pages/play/painted/worker.ts", ...FOR_A_PAGE],
  "web-game": ["classroom/pages/play/painted/main.tsx", ...FOR_A_PAGE],
  "web-bomb": ["classroom/pages/play/games/bomb.ts", ...FOR_A_PAGE],
  "web-slots": ["classroom/pages/play/games/slots.ts", ...FOR_A_PAGE],
  "web-hanoi": ["classroom/pages/play/games/hanoi.ts", ...FOR_A_PAGE],
  "web-triple-town": ["classroom/pages/play/games/triple_town.ts", ...FOR_A_PAGE],
  tools: ["classroom/commands/handout/tools.ts"],
} as const;

type Name = keyof typeof BUNDLES;

const ROOT = fileURLToPath(ROOT_URL);

function filesIn(folder: string, name: Name): [string, string][] {
  return [...Deno.readDirSync(folder)].map((
    file,
  ) => [`${name}/${file.name}`, Deno.readTextFileSync(join(folder, file.name))]);
}

function stateOf(path: string): string {
  const { isDirectory, size, mtime } = Deno.statSync(path);
  if (!isDirectory) return `${path} ${size} ${Number(mtime)}`;
  return [...Deno.readDirSync(path)].map(({ name }) => stateOf(join(path, name))).join();
}

/** Where this state of the checkout keeps its bundles. Those of any other are thrown away. */
const cacheFolder = memoised((parent: string) => {
  const state = digest([...SOURCES, "deno.json"].map((path) => stateOf(join(ROOT, path))).join());
  Deno.mkdirSync(join(parent, state), { recursive: true });
  for (const { name } of Deno.readDirSync(parent)) {
    if (name !== state) Deno.removeSync(join(parent, name), { recursive: true });
  }
  return join(parent, state);
});

/**
 * The files of a bundle, each under the bundle's name. An installed command has the bundles beside
 * its own. In a checkout they are made from the source, and kept until it changes.
 */
export function bundle(name: Name): [path: string, content: string][] {
  if (!exists(join(ROOT, "deno.json"))) return filesIn(join(ROOT, name), name);
  let kept: string | undefined;
  try {
    kept = join(cacheFolder(join(ROOT, ".recre", "bundles")), name);
    return filesIn(kept, name);
  } catch { /* It is not made yet, or the checkout cannot be written to. */ }

  const [entry, ...flags] = BUNDLES[name];
  const folder = Deno.makeTempDirSync({ dir: kept && dirname(kept) });
  try {
    const args = ["bundle", "--quiet", "--minify", ...flags, "--outdir", folder, entry];
    runProgram(Deno.execPath(), args, { cwd: ROOT, env: { NO_COLOR: "1" } });
    const files = filesIn(folder, name);
    try {
      if (kept) Deno.renameSync(folder, kept);
    } catch { /* Another command has just made it too. */ }
    return files;
  } finally {
    if (exists(folder)) Deno.removeSync(folder, { recursive: true });
  }
}

const DECODING_FILES: readonly string[] = ["web-pupil", "web-teacher"] satisfies Name[];

/** A browser that has these skips the polyfills, whose own tests slow down the start of each worker. */
const HAS_NEWEST_BUILT_INS =
  "(globalThis.Iterator?.concat && Math.sumPrecise && Map.prototype.getOrInsert && Error.isError)";

/** The code of one of the pages' bundles. */
export const bundledScript: (name: string) => string | undefined = memoised((name) => {
  if (!Object.hasOwn(BUNDLES, name)) return undefined;
  const [[, code]] = bundle(name as Name);
  if (name === "web-polyfills") return `${HAS_NEWEST_BUILT_INS} || (() => {${code}})();`;
  return DECODING_FILES.includes(name) ? withoutLanguageModels(code) : code;
});
