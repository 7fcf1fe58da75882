// Work that is hard to read: damaged or unusual zips, deep code, pasted pictures, a hidden tab.
import { Buffer } from "node:buffer";
import { crc32 } from "node:zlib";
import { zipOf } from "./grading.ts";

export const DOUBLE = "function doubler(x) {\n  return 2 * x;\n}\n";
const DEEP = `${"(".repeat(20_000)}1${")".repeat(20_000)}`;

/** A zip of one file, whose packed bytes and whose checksum are as given. */
function rawZip(method: number, packed: Uint8Array, content: string): Buffer {
  const name = Buffer.from("travail.ts"), facts = Buffer.alloc(26);
  facts.writeUInt16LE(21, 0);
  facts.writeUInt16LE(method, 4);
  facts.writeUInt32LE(crc32(content), 10);
  facts.writeUInt32LE(packed.length, 14);
  facts.writeUInt32LE(content.length, 18);
  facts.writeUInt16LE(name.length, 22);
  const file = Buffer.concat([Buffer.from("PK\x03\x04"), facts, name, packed]);
  const index = Buffer.concat([Buffer.from("PK\x01\x02\x15\0"), facts, Buffer.alloc(14), name]);
  const end = Buffer.alloc(22);
  end.write("PK\x05\x06\0\0\0\0\x01\0\x01\0");
  end.writeUInt32LE(index.length, 12);
  end.writeUInt32LE(file.length, 16);
  return Buffer.concat([file, index, end]);
}

/** One block that is not compressed, which is as valid in Deflate64 as in Deflate. */
const asBlock = (text: string): Buffer =>
  Buffer.from([1, text.length, 0, 255 - text.length, 255, ...Buffer.from(text)]);

/** A PNG of one pixel. */
export const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==";

export const notebookWithTexts = (...texts: [source: string, attachments?: object][]): string =>
  JSON.stringify({
    cells: [
      { cell_type: "code", source: DOUBLE },
      ...texts.map(([source, attachments]) => ({ cell_type: "markdown", source, attachments })),
    ],
  });

const SPOILT = DOUBLE.replace("2", "3");

export const AWKWARD_WORK = {
  "Exemple Ada.zip": rawZip(0, Buffer.from(SPOILT), DOUBLE),
  "Exemple Bob.zip": rawZip(8, asBlock(SPOILT), DOUBLE),
  "Exemple Cam.zip": rawZip(9, asBlock(DOUBLE), DOUBLE),
  "Exemple Dan.zip": rawZip(12, Buffer.from("BZh9"), DOUBLE),
  "Exemple Eve.ts": `${DOUBLE}const profond = ${DEEP};\n`,
  "Exemple Fay.ts": `function doubler(x) {\n  return 2 * x * ${DEEP};\n}\n`,
  "Exemple Gil.ts": "function doubler(x) {\n  return 2 * ;\n}\n",
  "Exemple Hal.ipynb": notebookWithTexts(["Mon dessin : ![tour](attachment:tour.png)", {
    "tour.png": { "image/png": PIXEL },
  }]),
  "Exemple Ian.js": "function doubler(x) { resultat = 2 * x; return resultat; }",
};

const NAMES = Object.keys(AWKWARD_WORK).map((file) => file.slice(0, file.indexOf(".")));

/** On the basics, and null for no mark. */
export const AWKWARD_MARKS = Object.fromEntries(
  NAMES.map((name) => [name, /Cam|Eve|Hal|Ian/.test(name) ? 5 : null]),
);

/** The class list, on the second of three filled tabs. The two others are hidden. */
export function listWithHiddenTabs(): Promise<Uint8Array> {
  const tabs = { hidden: ["Réglages"], visible: ["Élève", ...NAMES], veryHidden: ["Version"] };
  const each = (write: (state: string) => string): string => Object.keys(tabs).map(write).join("");
  const types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const row = (text: string, at: number): string =>
    `<row r="${at + 1}"><c r="A${at + 1}" t="inlineStr"><is><t>${text}</t></is></c></row>`;
  return zipOf({
    "xl/workbook.xml": `<workbook xmlns:r="${types}"><sheets>${
      each((state) => `<sheet name="A &amp; ${state}" state="${state}" r:id="${state}"/>`)
    }</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${
      each((id) =>
        `<Relationship Id="${id}" Type="${types}/worksheet" Target="worksheets/${id}.xml"/>`
      )
    }</Relationships>`,
    ...Object.fromEntries(
      Object.entries(tabs).map(([state, rows]) => [
        `xl/worksheets/${state}.xml`,
        `<worksheet><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
      ]),
    ),
  });
}
