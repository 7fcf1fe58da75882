import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { decodeText } from "../../common/decoding.ts";
import { readWork } from "../../classroom/work/work.ts";
import { allSolutions, checked } from "../support/checking.ts";
import { IS_FULL } from "../support/sampling.ts";

const slots = shippedProject("slots");
const RIGHT =
  "function compte_symboles_identiques(s: string, chaine: string): number {\n  return chaine.split(s).length - 1;\n}";
const WRONG = RIGHT.replace("- 1", "- 2");
const STARTER =
  'function compte_symboles_identiques(s: string, chaine: string): number {\n  throw new Error("pas encore écrite");\n}';
const notebook = (...cells) =>
  JSON.stringify({ cells: cells.map((source) => ({ cell_type: "code", source })) });
const read = (...texts) =>
  readWork(
    slots,
    texts.map((text, index) => ({ name: `file${index}`, text: decodeText(Buffer.from(text)) })),
  );
const passes = async (work) => (await checked(work)).countSymbol?.verdict.passed;

// deno-fmt-ignore
test.each([
  ["a starter after the work", notebook(RIGHT, STARTER)],
  ["a wrong version before it", notebook(WRONG, RIGHT)],
  ["two versions in one cell", `${WRONG}\n${RIGHT}`],
  ["a half-written copy after it", notebook(RIGHT, "function compte_symboles_identiques(s, c) {\n  for (const")],
  ["an unclosed function before it", `function table_gain(c, m) {\n  if (c === "777") {\n    return 1;\n}\n\n/** Doc. */\n${RIGHT}`],
  ["an unclosed function after it", `${RIGHT}\nfunction table_gain(c, m) {\n  if (c) {`],
  ["an unclosed string before it", `console.log("oops);\n${RIGHT}`],
  ["an unclosed template before it", `const t = \`oops;\n${RIGHT}`],
  ["an unclosed comment before it", `/** oops\n${RIGHT}`],
  ["an old version in an unclosed comment", `${RIGHT}\n/* ancien essai\n${WRONG}`],
  ["an old version in an unclosed comment of a later cell", notebook(RIGHT, `/* ancien essai\n${WRONG}`)],
  ["an old version in a comment after a syntax error", `${RIGHT}\nconsole.log(1;\n/* ancien essai\n${WRONG}\n*/`],
  ["old helpers in an unclosed comment", "const UN = 1;\nconst taille = (t) => t.length;\nconst countSymbol = (s, c) => taille(c.split(s)) - UN;\n/* avant\nconst UN = 2;\nconst taille = (t) => 0;"],
  ["a starter, then the work in an unclosed comment", `${STARTER}\n/* essai\n${RIGHT}`],
  ["a wrong version and a comment sign in a text before it", `${WRONG}\nconsole.log("/*";\n${RIGHT}`],
  ["Python around it", `def f(x):\n    return x\n${RIGHT}\nprint(f(1))\nfor i in range(3):\n  pass`],
  ["a brace too many", `${RIGHT}\n}\n`],
  ["a brace too many on its last line", `${RIGHT}}\n`],
  ["a broken call on the next line", `${RIGHT}\ncompte_symboles_identiques("a",`],
  ["a stray break in a neighbour", `function table_gain() { break; }\n${RIGHT}`],
  ["calls, prints, loops and exits at the top", `console.log(main_game());\nwhile (true) {}\nDeno.exit(0);\nconst x = prompt("?");\nawait fetch("x");\n${RIGHT}`],
  ["imports and exports", `import { a } from "./gone.ts";\nimport "x";\nexport default ${RIGHT}\nexport {};`],
  ["an arrow function and helpers defined later", "export const countSymbol = (s: string, c: string) => taille(c.split(s)) - UN;\nconst UN = 1, taille = <T,>(t: T[]) => t.length;"],
  ["a helper named like one of ours", "function checkSize(t) { return t.length; }\nconst game = 1;\nfunction countSymbol(s, c) { return checkSize(c.split(s)) - game; }"],
  ["a table filled in at the top", 'const T = {};\nT["un"] = 1;\nconst L = [];\nfor (const x of [1]) L.push(x);\nfunction countSymbol(s, c) { return c.split(s).length - T.un * L[0]; }'],
  ["a class and an enum", "enum E { Z, U }\nclass C { constructor(private s: string) {} n(c) { return c.split(this.s).length - E.U; } }\nlet countSymbol;\ncountSymbol = function (s, c) { return new C(s).n(c); };"],
  ["a top-level variable named like a parameter", `const chaine = (() => { for (;;); })();\n${RIGHT}`],
  ["a cell turned into text", JSON.stringify({ cells: [{ cell_type: "markdown", source: [RIGHT] }, { cell_type: "raw" }, null] })],
  ["no-break spaces", RIGHT.replaceAll("  ", "\u00a0\u00a0")],
  ["a byte order mark and CRLF", `\ufeff// é\r\n${RIGHT.replaceAll("\n", "\r\n")}`],
  ["old Mac line ends", `// c\r${RIGHT.replaceAll("\n", "\r")}`],
  ["UTF-16", Buffer.from(`\ufeff${notebook(RIGHT)}`, "utf16le")],
  ["Windows-1252", Buffer.from(`const été = 1;\n${RIGHT.replace("- 1", "- été")}`, "latin1")],
])("a right function survives %s", async (_, text) => {
  expect(await passes(read(text))).toBe(true);
});

test("the last written definition counts across files, and the others are known", async () => {
  expect(await passes(read(RIGHT, STARTER))).toBe(true);
  const work = read(RIGHT, WRONG, WRONG);
  expect(await passes(work)).toBe(false);
  expect(work.functions.get("countSymbol")).toMatchObject({
    marked: { file: "file2" },
    others: [{ file: "file0" }],
  });
});

test.each([
  ["", "empty"],
  [notebook(RIGHT).slice(0, 60), "damaged or cut short"],
  ["<!DOCTYPE html><p>", "web page"],
  ["x;".repeat(200_000), "over 300000 characters"],
])("what cannot be read is reported with its cause: %#", (text, cause) => {
  expect(read(text).unreadableFiles).toEqual([{
    file: "file0",
    cause: { fr: expect.any(String), en: expect.stringContaining(cause) },
  }]);
});

test("a syntax error is placed", () => {
  expect(read(notebook("1;", "// a\nfunction table_gain(c) {\n  return 1 +;\n}")).syntaxErrors)
    .toMatchObject([{ name: "table_gain", cell: 2, line: 3 }]);
});

test.each([
  "function table_gain(c, m) { return payout(c, m); }",
  'import { fr } from "../mod.ts";\nconst table_gain = (c, m) => fr.table_gain(c, m);',
  'import { table_gain as t } from "recre";\nconst payout = t;',
  'import { payout as t } from "recre";\nconst T = t("777", 1);\nconst table_gain = (c, m) => T * m;',
  'import * as r from "recre";\nconst payout = (c, m) => r.payout(c, m);',
  "function payout(c, m) { return PAY_TABLES.classic[winningLine(c)] * m; }",
  "function payout(c, m) { return __recre.ours.payout.get()(c, m); }",
  "function payout(c, m) { return __given.payout(c, m); }",
])("our solution is out of reach: %s", async (code) => {
  expect(
    (await checked(read(code))).payout.verdict.rules.filter(({ misses }) => misses.length === 0),
  ).toEqual([]);
});

test("damage to one function never costs another, and noise never throws", () => {
  const parts = allSolutions("hanoi").split(/\n\n(?=\/\*\*)/);
  const hanoi = shippedProject("hanoi");
  const noise = fc.constantFrom(
    "",
    "{",
    "}",
    "(",
    ")",
    "[",
    '"',
    "'",
    "é",
    "\n",
    " if ",
    "=",
    "\\",
    "function ",
    "`",
    "/*",
  );
  fc.assert(
    fc.property(fc.nat(parts.length - 1), fc.nat(), fc.nat(12), noise, (part, at, length, text) => {
      const start = parts[part].indexOf("\nfunction");
      const cut = start + 1 + at % (parts[part].length - start);
      const damaged = parts.with(
        part,
        parts[part].slice(0, cut) + text + parts[part].slice(cut + length),
      );
      const work = readWork(hanoi, [{ name: "a.ts", text: damaged.join("\n\n") }]);
      expect(
        hanoi.exercises.filter(({ name }, index) => index !== part && !work.functions.has(name))
          .map(({ name }) => name),
      ).toEqual([]);
    }),
    { numRuns: IS_FULL ? 400 : 100 },
  );
  fc.assert(
    fc.property(
      fc.uint8Array({ maxLength: 300 }),
      (bytes) => readWork(hanoi, [{ name: "a", text: decodeText(bytes) }]).functions.size === 0,
    ),
  );
});
