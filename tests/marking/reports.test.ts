import { expect, test } from "vitest";
import { folderWith, grade } from "../support/grading.ts";

const example = (code: string, fence = "ts"): string =>
  `\n * \`\`\`${fence}\n * import { assertEquals } from "@std/assert";\n * ${code}\n * \`\`\``;
const exercise = (name: string, factor: number, examples: string): string =>
  `/**
 * Multiplies by ${factor}.
 * @param n A number.${examples}
 */
export function ${name}(n: number): number {
  return ${factor} * n;
}
`;
const shown = (code: string): string => `\n * @example${example(code)}`;
const hidden = (code: string): string => `\n * @example Large numbers${example(code, "ts hidden")}`;

const PROJECT = "/**\n * # Times\n *\n * @module\n */\n\n" +
  exercise(
    "twice",
    2,
    shown("assertEquals(twice(1), 2);") + hidden("assertEquals(twice(50), 100);"),
  ) +
  exercise("thrice", 3, shown("assertEquals(thrice(1), 3);")) +
  exercise("tenfold", 10, hidden("assertEquals(tenfold(50), 500);"));

const textOf = (html: string): string =>
  html.replace(/<style>[^]*?<\/style>|<wbr>/g, "").replace(/<[^>]*>/g, " ").replace(/\s+/g, " ");

test("a teacher's project: mistakes are told apart, and each loss says what was expected", () => {
  const work = folderWith({
    "Ana.ts": "function twice(n) { return n + 1; }",
    "Bob.ts": "const twice = (x) => 1 + x;",
    "Cyd.ts": "function twice(n) { return n * n + 1; }",
    "Dan.ts": "function twice(n) { return n + ; }\nfunction tenfold(n) { return n.x(); }",
    "Eve.ts": "function thrice(n) { return 3 * n; }",
  });
  const project = `${folderWith({ "times.ts": PROJECT })}/times.ts`;
  const { read, stderr } = grade(project, work, ["--lang", "en"]);
  expect(stderr).toBe("");
  expect(textOf(read("index.html"))).toMatch(
    /twice 5 of 5 pupils 2 For instance, in the work of Ana: Line 1 of the marked code: .*?n \+ 1.*? Ana , Bob 1 The tests .*? Got 2501 Cyd .*?1 A syntax error.*? Dan 1 Not written.*? Eve/,
  );
  const dan = textOf(read("pupils/dan.html"));
  expect(dan).toMatch(
    /twice: The given examples are worth 10%.* thrice: The given examples are worth all.* tenfold: The rules share the points/,
  );
  expect(dan).toMatch(
    /Syntax error.*? What was asked: Multiplies by 2. assertEquals\(twice\(1\), 2\)/,
  );
  expect(dan).toMatch(
    /is not a function.*?Call tenfold\(50\) Expected .*?Large numbers.*? Got an error/,
  );
});
