import { expect, test } from "vitest";
import { benchFor } from "../../classroom/feedback/checking/trials.ts";
import { checkCode } from "../support/checking.ts";
import { projectFrom } from "../support/teacher.ts";

test("one lucky draw does not pass an example", () => {
  const failing = (size: string) =>
    checkCode("slots", `const choisir_symbole = (s) => s[Math.floor(Math.random() * ${size})];`)
      .pickSymbol.verdict!.rules[0].misses.map(({ example }) => example);
  expect(failing("10")).toEqual([0, 1]);
  expect(failing("s.length")).toEqual([]);
});

test("an example that the solution passes by luck is judged on its first draw", () => {
  const code = "function roll(): number { return Math.floor(Math.random() * 10); }";
  const project = projectFrom({
    "dice.ts": `/**
 * Rolls a die.
 *
 * @example
 * \`\`\`ts
 * assert(roll() < 10);
 * assert(roll() !== 5);
 * \`\`\`
 */
export ${code}`,
  });
  expect([0, 1].map(benchFor(project, project.exercises[0], 1).alwaysPasses)).toEqual([
    true,
    false,
  ]);
  expect(checkCode(project, code).roll.verdict!.passed).toBe(true);
});
