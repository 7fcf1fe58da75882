import { Buffer } from "node:buffer";
import { expect, test } from "vitest";
import { readSheet } from "../../classroom/marking/sheets/csv.ts";
import { rewritten } from "../../classroom/marking/sheets/editing.ts";
import { membersOf, zipOf } from "../../classroom/zip.ts";
import { decodeText } from "../../common/decoding.ts";

const LIST = "Élève;Binôme\r\nZoé Martin;Noël Petit\r\n";
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(LIST)],
  ["marked UTF-8", Buffer.from(`\ufeff${LIST}`)],
  ["Windows-1252", Buffer.from(LIST, "latin1")],
  ["UTF-16", utf16(LIST)],
  ["marked UTF-16", utf16(`\ufeff${LIST}`)],
  ["big-endian UTF-16", utf16(LIST).swap16()],
  ["marked big-endian UTF-16", utf16(`\ufeff${LIST}`).swap16()],
])("a sheet in %s is read, and once changed is written in UTF-8", (_, bytes) => {
  expect(decodeText(bytes)).toBe(LIST);
  const file = { path: "teacher.csv", bytes }, sheet = readSheet(file, ["Élève"]);
  const written = rewritten(file, sheet, [...sheet.rows, ["Łucja", "Şule"]]);
  expect(Buffer.from(written).toString()).toBe(`\ufeff${LIST}Łucja;Şule\r\n`);
});

test.each(["", "Ana", "Léa", "Zoé", "Noël", "É", "\nè"])(
  "a file that holds only %j is read",
  (text) => {
    for (const bytes of [Buffer.from(text), Buffer.from(text, "latin1"), utf16(`\ufeff${text}`)]) {
      expect(decodeText(bytes)).toBe(text);
    }
  },
);

test.each([
  ["French Windows", "\x90L\xd4VE Zo\x82"],
  ["UTF-8 with no flag", Buffer.from("ÉLÈVE Zoé").toString("latin1")],
])("a name in a zip from %s is read", async (_, name) => {
  const blank = "X".repeat(name.length);
  const zip = Buffer.from(await zipOf([[blank, new Uint8Array(1)]])).toString("latin1");
  const [member] = await membersOf(Buffer.from(zip.replaceAll(blank, name), "latin1"));
  expect(member.name).toBe("ÉLÈVE Zoé");
});

test.each(["utf8", "latin1"] as const)("the only accent of a long %s file is its last", (name) => {
  const bytes = Buffer.from(`${"let a = 1;\n".repeat(50_000)}// Zoé\n`, name);
  expect(decodeText(bytes).slice(-4)).toBe("Zoé\n");
});
