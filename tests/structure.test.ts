import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { circlesIn, isHost, type Module, modulesIn, readModule } from "./support/modules.ts";
import { deno, ROOT, scratchFolder } from "./support/processes.ts";
import { sourcesIn } from "./support/sources.ts";

/** Each room of classroom/ may import those before it. */
const ROOMS = ["project", "work", "realm", "feedback", "authoring", "marking", "jupyter"]
  .map((room) => `classroom/${room}`);
const BASE = ["games", "common", "deno.json", "classroom"];

const MAY_IMPORT: Record<string, readonly string[]> = {
  "games": [],
  "common": ["games", "deno.json"],
  "tui": ["games", "common"],
  "notebooks": ["games"],
  "classroom": BASE,
  ...Object.fromEntries(ROOMS.map((room, at) => [room, [...BASE, ...ROOMS.slice(0, at)]])),
  "classroom/pages": [...BASE, ...ROOMS, "tui", "samples"],
  "classroom/commands": [...BASE, ...ROOMS, "classroom/pages", "tui"],
};
const FOLDERS = Object.keys(MAY_IMPORT);

const A_GAME = /\b(bombe?s?|d[eé]samorceur|slots|bandit|hano[iï]|triple town)(?![a-z])/;

const MODULES = modulesIn(FOLDERS.filter((folder) => !folder.includes("/")));
const folderOf = (path: string): string =>
  FOLDERS.findLast((folder) => path.startsWith(`${folder}/`)) ?? path.split("/")[0];

function within(folder: string): Module[] {
  const modules = MODULES.filter(({ path }) => folderOf(path) === folder);
  expect(modules).not.toEqual([]);
  return modules;
}

/** An entry point is above every folder, since nothing imports it. */
const isEntryPoint = (path: string): boolean => /\/main\.tsx?$/.test(path);

function mayImport(path: string, target: string): boolean {
  const [from, to] = [folderOf(path), folderOf(target)];
  return !isEntryPoint(target) &&
    (from === to || MAY_IMPORT[from].includes(to) || isEntryPoint(path));
}

function namesAGame({ words }: Module): boolean {
  return words.some((word) =>
    A_GAME.test(word.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, " ").toLowerCase())
  );
}

/** What keeps a module from running in a browser. */
function hostNeeds({ path, imports, usesDeno }: Module): string[] {
  const targets = imports
    .filter(({ target, isLocal, isText }) =>
      isLocal ? isHost(target) && !isText : isBuiltin(target)
    )
    .map(({ target }) => target);
  return [...new Set(targets), ...usesDeno ? ["Deno"] : []].map((need) => `${path} -> ${need}`);
}

function portableModules(folder: string): Module[] {
  return within(folder).filter(({ path }) => !isHost(path));
}

/** Every export is kept, so that nothing is shaken out of the bundle before it is read. */
function browserBundle(files: readonly string[]): string {
  const folder = scratchFolder();
  const lines = files.map((file, index) =>
    `export * as m${index} from ${JSON.stringify(pathToFileURL(file).href)};`
  );
  writeFileSync(`${folder}/all.ts`, lines.join("\n"));
  const flags = ["--quiet", "--config", "deno.json", "--platform", "browser"];
  const result = deno(["bundle", ...flags, "--output", `${folder}/all.js`, `${folder}/all.ts`]);
  expect(result.status, result.stderr).toBe(0);
  return readFileSync(`${folder}/all.js`, "utf8");
}

function exportsWithoutExample(source: string): string[] {
  const declaration =
    /(\/\*\*(?:(?!\*\/)[^])*\*\/\s*)?^export (?:async )?(?:function|const|let|class|interface|type|enum|default) (\w+)/gm;
  const local = [...source.matchAll(/^export \{[^}]*\};/gm)].map(([list]) => list);
  return [...source.matchAll(declaration)]
    .filter(([, doc = "", name]) => {
      const example = doc.match(/```ts\n([^]*?)```/)?.[1] ?? "";
      return !(example.includes('from "@std/assert"') && /assert\w*\(/.test(example) &&
        example.includes(name));
    })
    .map(([, , name]) => name).concat(local);
}

test("an export without an example that uses it and asserts is noticed", () => {
  const example =
    '/**\n * ```ts\n * import { assert } from "@std/assert";\n * assert(good());\n * ```\n */';
  const source = `${example}\nexport function good() {}\n/** Words. */\nexport const bare = 1;\n` +
    `export type None = 1;\n${example}\nexport function other() {}`;
  expect(exportsWithoutExample(source)).toEqual(["bare", "None", "other"]);
});

test("every export of games/ has an example", () => {
  const missing = sourcesIn("games").flatMap(([path, source]) =>
    exportsWithoutExample(source).map((name) => `${path}: ${name}`)
  );
  expect(missing).toEqual([]);
});

test("looking at nothing is an error", () => {
  const root = scratchFolder();
  expect(() => sourcesIn("code", root)).toThrow("ENOENT");
  mkdirSync(`${root}/code`);
  expect(() => sourcesIn("code", root)).toThrow("No source file");
  writeFileSync(`${root}/code/a.ts`, '// import "./b.ts";');
  expect(() => modulesIn(["code"], root)).toThrow("No import");
});

test.each([
  'import "./b.ts";',
  'import {\n  b,\n} from "./b.ts";',
  'import type { B } from "./b.ts";',
  'export * from "./b.ts";',
  'export type { B } from "../x/b.ts";',
  'const load = () => import("./b.ts");',
  'type B = import("./b.ts").B;',
])("a circle is noticed through %j", (source) => {
  const modules = [readModule("x/a.ts", source), readModule("x/b.ts", 'import "./a.ts";')];
  expect(circlesIn(modules)).toEqual(["x/a.ts -> x/b.ts -> x/a.ts"]);
});

test.each([
  ["Deno.exit(1);", ["Deno"]],
  ["const { args } = globalThis.Deno;", ["Deno"]],
  ["let options: Deno.CommandOptions;", ["Deno"]],
  ['await import("node:fs");', ["node:fs"]],
  ['__require("fs");', ["fs"]],
  ['import "./deno/files.ts";', ["x/deno/files.ts"]],
  ['const words = { Deno: "Deno.exit" }; // import "node:fs";', []],
])("%j needs %j", (source, needs) => {
  expect(hostNeeds(readModule("x/a.ts", source))).toEqual(needs.map((need) => `x/a.ts -> ${need}`));
});

test.each([
  ["classroom/work/a.ts", "classroom/marking/b.ts", false],
  ["classroom/marking/a.ts", "classroom/pages/b.ts", false],
  ["classroom/marking/a.ts", "notebooks/hanoi/project.ts", false],
  ["classroom/commands/a.ts", "classroom/marking/b.ts", true],
  ["common/deno/a.ts", "tui/app.ts", false],
  ["tui/deno/a.ts", "classroom/work/b.ts", false],
  ["classroom/realm/a.ts", "classroom/feedback/b.ts", false],
  ["classroom/commands/a.ts", "tui/main.ts", false],
])("%s importing %s is allowed: %s", (path, target, isAllowed) => {
  expect(mayImport(path, target)).toBe(isAllowed);
});

test.each([
  ['import "../games/triple_town/game.ts";', true],
  ["playBomb();", true],
  ["say(`Tours de Hanoï ${1}`);", true],
  ["const bombastic = 1; // As in the slots.", false],
])("%j names a game: %s", (source, names) => {
  expect(namesAGame(readModule("x/a.ts", source))).toBe(names);
});

test.each(FOLDERS)("%s/ imports only what is below it", (folder) => {
  const strays = within(folder).flatMap(({ path, imports }) =>
    imports.filter(({ target, isLocal }) => isLocal && !mayImport(path, target))
      .map(({ target }) => `${path} -> ${target}`)
  );
  expect(strays).toEqual([]);
});

test.each(ROOMS)("%s/ names no game", (folder) => {
  expect(within(folder).filter(namesAGame).map(({ path }) => path)).toEqual([]);
});

test("no imports go round in a circle", () => {
  expect(circlesIn(MODULES)).toEqual([]);
});

test.each(FOLDERS.filter((folder) => !isHost(`${folder}/`)))(
  "in %s/, only main.ts files and deno/ folders need Deno or Node",
  (folder) => {
    expect(portableModules(folder).flatMap(hostNeeds)).toEqual([]);
  },
);

test.each(["classroom/feedback", "classroom/marking", "tui"])(
  "slow: %s/ bundles for a browser, libraries included",
  (folder) => {
    const modules = portableModules(folder);
    const bundle = browserBundle(modules.map(({ path }) => ROOT + path));
    expect(modules.some(({ path }) => bundle.includes(`// ${path}\n`))).toBe(true);
    expect(hostNeeds(readModule("bundle", bundle))).toEqual([]);
  },
);

test("a bundle that needs Deno is noticed", () => {
  const bundle = browserBundle([`${ROOT}tui/deno/file_store.ts`]);
  expect(hostNeeds(readModule("bundle", bundle))).toEqual(["bundle -> Deno"]);
});

test("the rules use no library", () => {
  const imports = modulesIn(["games"]).flatMap(({ imports }) => imports);
  expect(imports.filter((each) => !each.isLocal && each.target !== "@recre/paint")).toEqual([]);
});

test("only tui/terminal knows escape codes", () => {
  const paths = sourcesIn("tui").filter(([, source]) => source.includes("\\x1b"))
    .map(([path]) => path.split("/")[1]);
  expect(new Set(paths)).toEqual(new Set(["terminal"]));
});

test("the tests load the same libraries as the product", () => {
  const imports = (path: string) => JSON.parse(readFileSync(`${ROOT}/${path}`, "utf8")).imports;
  const libraries = Object.entries(imports("deno.json"))
    .filter(([name]) => !/^@(?:std|recre)\//.test(name));
  expect(imports("tests/deno.json")).toMatchObject(Object.fromEntries(libraries));
});

test("what tslab loads needs nothing that Node 20 lacks", () => {
  const code = browserBundle([`${ROOT}classroom/feedback/tools/mod.ts`]);
  expect(code).toContain("function groupedBy");
  expect(code.match(/\b(?:Map|Object)\.groupBy\(|\.withResolvers\(|\.fromAsync\(/g)).toBe(null);
});
