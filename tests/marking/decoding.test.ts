import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { decodeFile, decodeText, encodeText } from "../../common/decoding.ts";

const LIST = "Élève;Binôme\r\nZoé Martin;Noël Petit\r\n";
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(LIST)],
  ["marked UTF-8", Buffer.from(`\ufeff${LIST}`)],
  ["Windows-1252", Buffer.from(LIST, "latin1")],
  ["UTF-16", utf16(LIST)],
  ["marked UTF-16", utf16(`\ufeff${LIST}`)],
])("a file in %s is read, and written back as it was", (_, bytes) => {
  const { text, encoding } = decodeFile(bytes);
  expect(text).toBe(LIST);
  expect([...encodeText(text, encoding)]).toEqual([...bytes]);
});

test("marked big-endian UTF-16 is read, and reads the same once written back", () => {
  const { text, encoding } = decodeFile(utf16(`\ufeff${LIST}`).swap16());
  expect([text, decodeText(encodeText(text, encoding))]).toEqual([LIST, LIST]);
});

test.each(["utf8", "latin1"] as const)("the only accent of a long %s file is its last", (name) => {
  const bytes = Buffer.from(`${"let a = 1;\n".repeat(50_000)}// Zoé\n`, name);
  expect(decodeText(bytes).slice(-4)).toBe("Zoé\n");
});
