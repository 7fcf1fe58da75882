import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { inFrench } from "../../games/french_errors.ts";
import { deno, ROOT, scratchFolder } from "../support/processes.ts";

const ENGLISH = /\b(?:Expected|[Ff]ound|the|of|to|from|with|is|an|but|than|value|one)\b/;

test("each error that the rules throw, and each failed assertion, has its French", () => {
  const rules = readdirSync(`${ROOT}games`, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => readFileSync(`${ROOT}games/${name}`, "utf8")).join("\n");
  const filled = (code: string) => code.replace(/\$\{.*?\}/g, "7").replace(/` \+\s+`/g, "");
  const thrown = filled(rules).matchAll(/^(?! \*).*throw new \w*Error\(\s*([`"])(.*)\1/gm);
  const assertions = filled(readFileSync(`${ROOT}classroom/project/assert.ts`, "utf8"));
  const wanted = assertions.matchAll(/ (?:expect|insist)\(.*, ([`"])(.*?)\1, \w/g);
  const failures = [...assertions.matchAll(/(?:failure|refuse)\("(.*?)"/g)].map(([, text]) =>
    `${text}.`
  );
  expect(failures.length).toBeGreaterThan(5);
  expect(failures.filter((each) => inFrench(each) === each)).toEqual([]);
  const messages = [
    ...[...thrown].map(([, , message]) => message.replaceAll("\\`", "`")),
    ...[...wanted].map(([, , what]) => `Expected ${what}, found 7.`),
  ];
  expect(messages.length).toBeGreaterThan(40);
  expect(messages.filter((each) => ENGLISH.test(inFrench(each)))).toEqual([]);
});

test("a French handout's assertions and supplied functions fail in French", () => {
  const cwd = `${scratchFolder()}/handout`;
  expect(deno(["task", "-q", "handout", "slots", "--lang", "fr", "--out", cwd]).status).toBe(0);
  const script = `import { assertEquals } from "@std/assert";
    import { avec_reponses } from "./fourni.js";
    for (const action of [() => assertEquals(1, 2), () => avec_reponses([], () => prompt("Mise ?"))]) {
      try { action(); } catch (error) { console.log(error.stack.split("\\n")[0]); }
    }`;
  expect(deno(["eval", script], { cwd }).stdout).toMatch(
    /Attendu : 2. Obtenu : 1.\n.*aucune réponse pour la question « Mise \? »/,
  );
});
