import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readmeOf } from "../../classroom/project/handout/readme.ts";
import { ourProjects } from "../../classroom/commands/project/shipped.ts";
import { ROOT } from "../support/processes.ts";

const FENCED = /^```(?:sh|bash|shell|console)\n([^]*?)^```/gm;
const INLINE = /`((?:deno|npx|npm|recre|recre-grade) [^`\n]*)`/g;
/** Comments, single quotes, variables, patterns and continued lines differ between the two. */
const NOT_PORTABLE = /[#'$%;`~*?!^]|\\$|^\w+=|^\.\//;

const commandsIn = (text) => [
  ...[...text.matchAll(FENCED)].flatMap(([, lines]) => lines.trim().split("\n")),
  ...[...text.matchAll(INLINE)].map(([, line]) => line),
];

test("every command in the docs can be pasted into cmd.exe and zsh", () => {
  const pages = globSync(["*.md", "docs/*.md", "notebooks/**/*.md"], { cwd: ROOT });
  const commands = [
    ...pages.map((page) => readFileSync(`${ROOT}/${page}`, "utf8")),
    ...ourProjects().flatMap((project) => ["fr", "en"].map((each) => readmeOf(project, [], each))),
  ].flatMap(commandsIn);
  expect(commands.length).toBeGreaterThan(50);
  expect(commands.filter((line) => NOT_PORTABLE.test(line))).toEqual([]);
});
