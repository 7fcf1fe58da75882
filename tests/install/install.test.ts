// Both installs, tried outside the checkout. What is cloned is the last commit.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { deno, ROOT, scratchFolder, Terminal } from "../support/processes.ts";

function succeed(program, args, options) {
  const { status, stdout, stderr } = deno(args, { program, ...options });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")}: ${stdout}${stderr}`);
  return stdout;
}

/** Plays, saves, hands out, and marks what was handed out, with an empty cache and no registry. */
async function useCommands(bin, PATH) {
  const cwd = scratchFolder();
  const env = {
    PATH,
    HOME: `${scratchFolder()}/Zoé, 1re`,
    XDG_DATA_HOME: "",
    DENO_DIR: scratchFolder(),
    NPM_CONFIG_REGISTRY: "file:///nowhere/",
  };
  const run = (command, ...args) => succeed(`${bin}/${command}`, args, { cwd, env });

  const game = new Terminal(["hanoi", "--difficulty", "easy"], {
    program: `${bin}/recre`,
    cwd,
    env,
  });
  await game.see("Coups 0");
  game.type("13");
  await game.see("Coups 1");
  game.kill("SIGTERM");
  await game.exit;
  expect(game.isRestored).toBe(true);
  run("recre", "export", "saves.json");
  expect(JSON.parse(readFileSync(`${cwd}/saves.json`, "utf8")).records).toHaveLength(1);
  expect(
    deno(["export", `${scratchFolder()}/elsewhere.json`], { program: `${bin}/recre`, cwd, env })
      .stderr,
  ).toContain("permission");
  expect(deno(["doctor"], { program: `${bin}/recre`, cwd, env }).stdout).toContain(
    `✓ Sauvegardes : ${env.HOME}/.local/share/recre`,
  );

  run("recre-grade", "web", "hanoi");
  expect(readFileSync(`${cwd}/site/index.html`, "utf8").includes('id="web-hanoi"')).toBe(true);
  run("recre-grade", "web", "--teacher");
  expect(readFileSync(`${cwd}/teacher/teacher.html`, "utf8").includes("recre-teacher")).toBe(true);
  run("recre-grade", "handout", "slots", "--solutions", "--out", "Léo Petit");
  expect(run("recre-grade", "slots", "Léo Petit", "--out", "notes")).toMatch(/Léo Petit +20 \/ 20/);
  expect(run("recre", "slots", "--plain", "--with", "Léo Petit/bandit_manchot.ipynb")).toContain(
    "Votre mise",
  );
}

test(
  "from a git URL, in a path with spaces and accents, and after the clone is deleted",
  async () => {
    const [clone, root] = [`${scratchFolder()}/Récré source`, `${scratchFolder()}/l'installé ici`];
    succeed("git", ["clone", "--quiet", pathToFileURL(ROOT).href, clone]);
    expect(succeed(Deno.execPath(), ["task", "--quiet", "install", "--root", root], { cwd: clone }))
      .toContain("installés");
    rmSync(clone, { recursive: true });
    await useCommands(`${root}/bin`, "/usr/bin:/bin");
  },
  180_000,
);

test(
  "from the npm tarball, with only Node: the same commands, and the typed library",
  async () => {
    const tarball = succeed(Deno.execPath(), ["task", "--quiet", "pack", "--out", scratchFolder()])
      .trim();
    const cwd = `${scratchFolder()}/projet vide`;
    mkdirSync(cwd);
    writeFileSync(`${cwd}/package.json`, '{ "type": "module" }');
    succeed("npm", ["install", tarball, "typescript@5"], { cwd });
    const node = succeed("node", ["-p", "require('path').dirname(process.execPath)"]).trim();
    await useCommands(`${cwd}/node_modules/.bin`, `${node}:/usr/bin:/bin`);

    const program = `import { fr, hanoi, tripleTown } from "recre";
    const moves: hanoi.Move[] = hanoi.shortestSolution([[2, 1], [], []]);
    console.log(moves.length, fr.table_gain("777", 20), tripleTown.place(tripleTown.parseBoard("#HH./..../..../...."), "grass", 0, 3).points);
    // @ts-expect-error A bet is a number.
    () => fr.table_gain("777", "20");`;
    writeFileSync(`${cwd}/main.ts`, program);
    succeed("node", [
      "node_modules/typescript/bin/tsc",
      "--strict",
      "--module",
      "nodenext",
      "main.ts",
    ], { cwd });
    expect(succeed("node", ["main.js"], { cwd })).toBe("3 2000 20\n");
  },
  240_000,
);
