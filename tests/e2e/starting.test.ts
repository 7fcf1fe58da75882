// How a game is named, what it loads as it starts, and what its own bundle holds.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundle, type BUNDLES } from "../../classroom/commands/bundles.ts";
import { readCall } from "../../common/deno/command_line.ts";
import { writeFiles } from "../../classroom/deno/files.ts";
import { packedPath, shippedProject } from "../../classroom/commands/project/shipped.ts";
import { OUR_PROJECTS, ourProjectId } from "../../common/our_projects.ts";
import { bareCall, rootCommand } from "../../tui/commands.ts";
import { GAMES } from "../support/games.ts";
import { deno, ownStorage, recre, scratchFolder, Terminal } from "../support/processes.ts";

const IDS = GAMES.map(({ game }) => game.id);

test.each(IDS)("%s answers to each of its names, with or without options", (id) => {
  const names = [id, ...OUR_PROJECTS[id]].flatMap((name) => [
    name,
    name.toUpperCase().replaceAll("-", "_"),
    name.replace("e", "é").replace("i", "ï").replaceAll("-", " "),
  ]);
  for (const name of names) {
    expect(bareCall(GAMES, [name])?.command.name).toBe(id);
    for (const args of [[name, "--ascii"], ["--seed", "1", name, "--with", name]]) {
      expect(readCall(rootCommand(GAMES, args), args, "fr")?.command.name).toBe(id);
    }
  }
});

test.each(["", "constructor", "bomb.ts", "bandit-"])("%j names no project", (name) => {
  expect(ourProjectId(name)).toBeUndefined();
});

test("the help lists the other names, and a lesson with no game is no command", () => {
  const help = recre(["--help"]).stdout.replace(/\s+/g, " ");
  expect(help).toContain("(aussi : bombe, desamorceur, desamorceur-de-bombes)");
  expect(help).toContain("(aussi : bandit-manchot, bandit)");
  expect(recre(["bases"])).toMatchObject({ status: 2, stderr: expect.stringContaining("bases") });
});

/** Plays up to a text on the screen, quits, and asks V8 for every script that it compiled. */
async function loadedBy(args: string[], text: string) {
  const folder = scratchFolder();
  writeFileSync(
    `${folder}/spy.mjs`,
    `import { Session } from "node:inspector";
    const [session, urls] = [new Session(), []];
    session.connect();
    session.on("Debugger.scriptParsed", ({ params }) => urls.push(params.url));
    session.post("Debugger.enable");
    addEventListener("unload", () => Deno.writeTextFileSync(Deno.env.get("LIST"), urls.join("\\n")));`,
  );
  const flags = ["-A", ownStorage(), "--preload", `${folder}/spy.mjs`];
  const game = new Terminal(["run", ...flags, "tui/main.ts", ...args], {
    env: { RECRE_DATA: folder, LIST: `${folder}/list` },
  });
  await game.see(text);
  game.type("\x03");
  await game.exit;
  const files = readFileSync(`${folder}/list`, "utf8").split("\n")
    .filter((url) => url.startsWith("file:"));
  const libraries = files.flatMap((url) =>
    url.match(/.*\/(?:npm\/[^/]+|node_modules)\/([^/]+)\//)?.[1] ?? []
  );
  return { files, libraries: [...new Set(libraries)].sort() };
}

const FOR_SCREENS = ["fast-string-truncated-width", "fast-string-width", "valibot"];

test.each([
  [[], "Entrée jouer"],
  [["hanoi"], "Nouvelle partie"],
  [["Désamorceur"], "Nouvelle partie"],
])("%j loads no library of plumbing, and no exercise", async (args, text) => {
  const { files, libraries } = await loadedBy(args, text);
  expect(libraries).toEqual(FOR_SCREENS);
  expect(files.filter((url) => /\/exercises\/|pupil_code/.test(url))).toEqual([]);
});

test("an option loads the parser, and a game loads no other game", async () => {
  const { files, libraries } = await loadedBy(["bombe", "--seed", "1"], "Nouvelle partie");
  expect(libraries).toEqual([...FOR_SCREENS, "yargs-parser"]);
  expect(files.filter((url) => /\/(hanoi|slots|triple_town)\b/.test(url))).toEqual([]);
});

test("slow: on a fresh machine, playing fetches no compiler or editor, and --with fetches its own", () => {
  const env = { DENO_DIR: scratchFolder() };
  // A package is a folder that holds a folder for its version.
  const fetched = () =>
    readdirSync(`${env.DENO_DIR}/npm`, { recursive: true, encoding: "utf8" }).flatMap((path) =>
      path.match(/^[^/]+\/((?:@[^/]+\/)?[^/]+)\/[\d.]+$/)?.[1] ?? []
    );
  const args = ["slots", "--plain", "--seed", "3"], input = "10\n";
  expect(recre(args, { bare: true, env, input }).stdout).toContain("Votre mise");
  expect(fetched()).toContain("valibot");
  expect(
    fetched().filter((name) => /typescript|babel|sucrase|codemirror|lezer|preact|zip/.test(name)),
    "If deno.lock gives valibot its optional peer again, see Libraries in docs/architecture.md",
  ).toEqual([]);

  const file = `${scratchFolder()}/mine.ts`;
  writeFileSync(file, "function table_gain() { return 7; }");
  expect(recre([...args, "--with", file], { env, input }).stdout).toContain("497");
  expect(fetched()).not.toContain("typescript");
  expect(recre([...args, "--with", file], { bare: true, env }).stderr).toContain("--allow-read");
});

/** Words that minifying keeps: one from each game's rules, then one from its screens. */
const TRACES: Record<string, string[]> = {
  bomb: ["streak", "two-players"],
  slots: ["leastBet", "slots-table"],
  hanoi: ["scrambled", "solverDue"],
  "triple-town": ["grizzly", "botDue"],
};

type Files = ReturnType<typeof bundle>;

const bundles = new Map<string, Files>();
function bundleOf(id: string): Files {
  if (!bundles.has(id)) bundles.set(id, bundle(`play-${id}` as keyof typeof BUNDLES));
  return bundles.get(id)!;
}

function tracesIn(files: Files): string[] {
  return Object.values(TRACES).flat().filter((word) =>
    files.some(([, code]) => code.includes(word))
  );
}

test.each(IDS)("the bundle of %s holds that game alone", (id) => {
  expect(tracesIn(bundleOf(id))).toEqual(TRACES[id]);
});

test("a game's own bundle plays as the whole command does", async () => {
  const cwd = scratchFolder();
  const project = [packedPath("slots"), JSON.stringify(shippedProject("slots").packed)] as const;
  writeFiles(cwd, [...bundleOf("slots"), project, [
    "mine.ts",
    "function table_gain() { return 7; }",
  ]]);
  const run = ["run", "--no-config", "--allow-read", ownStorage(), "play-slots/main.js"];
  const args = ["--lang", "en", "bandit", "--plain", "--seed", "3", "--with", `${cwd}/mine.ts`];
  const played = deno([...run, ...args], { cwd, input: "10\n" });
  expect(played).toEqual(recre(args, { input: "10\n" }));
  expect(played.stdout).toContain("497");
  expect(deno([...run, "doctor"], { cwd }).stdout).toContain("✓ Deno");
  expect(deno([...run, "hanoi"], { cwd }).status).toBe(2);
  await new Terminal(run, { cwd }).see("Nouvelle partie");
});

test("slow: the teacher's command takes French names too", () => {
  const folder = scratchFolder();
  const teacher = (...args: string[]) =>
    deno(["run", "-A", "classroom/commands/grade/main.ts", ...args]);
  writeFileSync(`${folder}/eleve.ts`, "function table_gain() { return 7; }");
  const marked = teacher("Bandit-Manchot", `${folder}/eleve.ts`, "--out", `${folder}/notes`);
  expect(marked.status, marked.stderr).toBe(0);
  expect(readFileSync(`${folder}/notes/results.json`, "utf8")).toContain('"slots"');
  expect(teacher("désamorceur").stderr).toContain("--out");
  expect(teacher("handout", "bandits", "--out", folder))
    .toMatchObject({ status: 2, stderr: expect.stringContaining("bandits") });
});
