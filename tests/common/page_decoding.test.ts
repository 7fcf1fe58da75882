// The pages carry the detector without its language models.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { withoutLanguageModels } from "../../classroom/commands/web/lighter.ts";
import { decodeText } from "../../common/decoding.ts";
import { deno, ROOT, scratchFolder } from "../support/processes.ts";

const LESSON = readFileSync(`${ROOT}notebooks/fr/desamorceur.ipynb`, "utf8");
const TEXTS = fc.oneof(
  fc.constantFrom("Léa", "Noël;Zoé\r\n", "Cœur : 3 €", "« É »", "x", LESSON),
  fc.tuple(fc.nat(LESSON.length), fc.nat(400)).map(([at, length]) => LESSON.slice(at, at + length)),
  fc.string({ unit: fc.constantFrom(..."aZ ;\n'éèàçÉœ€’«»") }),
);
const ENCODINGS = fc.constantFrom("utf-8", "windows-1252", "utf-16le", "utf-16be");

test("slow: a page decodes a file as the commands do", async () => {
  const file = `${scratchFolder()}/decoding.js`;
  deno(["bundle", "--minify", "--platform=browser", "--output", file, "common/decoding.ts"]);
  const code = withoutLanguageModels(readFileSync(file, "utf8"));
  const inPage = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  fc.assert(
    fc.property(TEXTS, ENCODINGS, fc.boolean(), (text, encoding, addBOM) => {
      const bytes = new Uint8Array(iconv.encode(text, encoding, { addBOM }));
      expect(inPage.decodeText(bytes)).toBe(decodeText(bytes));
    }),
    { numRuns: 2000, seed: 1 },
  );
});

test("no page is built once the models can no longer be found", () => {
  expect(() => withoutLanguageModels('const data = "eJy";')).toThrow("jschardet has changed");
});
