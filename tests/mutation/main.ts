// Changes the rules in games/ one small mutation at a time, in a temporary copy of the project, and
// lists the changes that neither the doc examples nor their tests notice.
//
//   deno run -A mutation/main.ts [--survivors] [path filter]
//
// --survivors tries only the mutants that survived when they were last tried.
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { EQUIVALENT } from "./equivalent.ts";
import { mutantsOf } from "./mutants.ts";

const ROOT = join(import.meta.dirname, "../..");
const SURVIVORS = join(ROOT, "tests/node_modules/.cache/mutation-survivors.json");
/** The bot's heuristics and our own look have no one right value. checker.ts tries the second parts' rules. */
const LEFT_OUT =
  /^games\/(?:triple_town\/(?:bot\/(?:bot|judge|weights)|elements|turn)|\w+\/screen)\.ts$/;
// Not --pool=threads: under Deno it fails at random, which would pass for a catch.
const VITEST = ["run", "-A", "npm:vitest", "run", "--bail=1", "--maxWorkers=1"];

function copyProject() {
  const copy = Deno.makeTempDirSync({ prefix: "recre-mutation-" });
  const filter = (path) => ![".git", "node_modules"].includes(basename(path));
  fs.cpSync(ROOT, copy, { recursive: true, filter });
  fs.symlinkSync(join(ROOT, "tests/node_modules"), join(copy, "tests/node_modules"));
  return copy;
}

/** The commands that may catch a mutant of `file`, quickest first. */
function stagesFor(file) {
  const [, game, inGame] = file.split("/");
  const vitest = (test) => ({ folder: "tests", args: [...VITEST, test] });
  const tests = [
    ...fs.readdirSync(join(copy, "tests/games")).sort().map((test) => `games/${test}`),
    "painted/playing",
  ];
  const own = tests.filter((test) => test.startsWith(`games/${inGame ? game : "shared"}`));
  // A file that the games share is also tested through each of them.
  const others = inGame ? [] : tests.filter((test) => !own.includes(test));
  const examples = ["test", "--doc", "--no-check", "--fail-fast", "--permit-no-files", file];
  return [{ folder: ".", args: examples }, ...[...own, ...others].map(vitest)];
}

/** Kills the running command by its process group, so that vitest's worker goes with it. */
function killChild() {
  try {
    if (child) Deno.kill(-child.pid, "SIGKILL");
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
  }
}

/** A command that runs out of time is killed, and so fails. */
async function passes({ folder, args, timeout = 120_000 }) {
  child = new Deno.Command(Deno.execPath(), {
    args,
    cwd: join(copy, folder),
    stdin: "null",
    stdout: "null",
    stderr: "null",
    detached: true,
  }).spawn();
  child.ref();
  const timer = setTimeout(killChild, timeout);
  const { success } = await child.status;
  clearTimeout(timer);
  child = undefined;
  return success;
}

const timeouts = new Map();

/** Runs a stage once on the unchanged code, where it must pass, to learn how long to give it. */
async function withTimeout(stage) {
  const command = stage.args.join(" ");
  if (!timeouts.has(command)) {
    const start = Date.now();
    if (!await passes(stage)) throw new Error(`Fails without any mutation: deno ${command}`);
    timeouts.set(command, 1000 + 3 * (Date.now() - start));
  }
  return { ...stage, timeout: timeouts.get(command) };
}

async function survives(file, mutant) {
  const stages = [];
  for (const stage of stagesFor(file)) stages.push(await withTimeout(stage));
  const original = fs.readFileSync(join(copy, file));
  fs.writeFileSync(join(copy, file), mutant.source);
  try {
    for (const stage of stages) if (!await passes(stage)) return false;
    return true;
  } finally {
    fs.writeFileSync(join(copy, file), original);
  }
}

const onlySurvivors = Deno.args.includes("--survivors");
const filter = Deno.args.find((arg) => arg !== "--survivors") ?? "";
const files = fs.readdirSync(join(ROOT, "games"), { recursive: true })
  .map((path) => `games/${path}`)
  .filter((file) => file.endsWith(".ts") && file.includes(filter) && !LEFT_OUT.test(file))
  .sort();
if (files.length === 0) throw new Error(`No file of rules has "${filter}" in its path.`);
if (!fs.existsSync(join(ROOT, "tests/node_modules"))) throw new Error("Run `deno install` first.");

let child;
const copy = copyProject();
const removeCopy = () => fs.rmSync(copy, { recursive: true, force: true });
for (const signal of ["SIGINT", "SIGTERM"]) {
  Deno.addSignalListener(signal, () => {
    killChild();
    removeCopy();
    Deno.exit(130);
  });
}

const survivors = new Set(fs.existsSync(SURVIVORS) ? JSON.parse(fs.readFileSync(SURVIVORS)) : []);
const count = { caught: 0, equivalent: 0, surviving: 0 };
fs.mkdirSync(dirname(SURVIVORS), { recursive: true });
try {
  for (const file of files) {
    const mutants = mutantsOf(fs.readFileSync(join(copy, file), "utf8"))
      .filter(({ name }) => !onlySurvivors || survivors.has(`${file} ${name}`));
    if (mutants.length > 0) console.log(`${file}: ${mutants.length} mutants`);
    for (const mutant of mutants) {
      const isListed = mutant.name in (EQUIVALENT[file] ?? {});
      const verdict = isListed
        ? "equivalent"
        : await survives(file, mutant)
        ? "surviving"
        : "caught";
      count[verdict]++;
      survivors[verdict === "caught" ? "delete" : "add"](`${file} ${mutant.name}`);
      if (verdict === "surviving") console.log(`  line ${mutant.line} survives: ${mutant.name}`);
      fs.writeFileSync(SURVIVORS, JSON.stringify([...survivors]));
    }
  }
} finally {
  removeCopy();
}
console.log(Object.entries(count).map(([verdict, total]) => `${total} ${verdict}`).join(", "));
console.log(`${Math.round(performance.now() / 1000)} s`);
Deno.exit(count.surviving > 0 ? 1 : 0);
