import { expect, test } from "vitest";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { markdownHtml } from "../../classroom/markdown.ts";
import { readEntries } from "../../classroom/work/files/pupil_files.ts";
import {
  AWKWARD_MARKS,
  AWKWARD_WORK,
  listWithHiddenTabs,
  notebookWithTexts,
  PIXEL,
} from "../support/awkward_work.ts";
import { folderWith, grade } from "../support/grading.ts";

test("awkward work is read, or else has no mark and a named cause", async () => {
  const list = `${folderWith({ "list.xlsx": await listWithHiddenTabs() })}/list.xlsx`;
  const { pupils, stdout, read } = grade("basics", folderWith(AWKWARD_WORK), [
    "--class",
    list,
    "--lang",
    "en",
  ]);
  expect(Object.fromEntries(Object.values(pupils).map(({ name, mark }) => [name, mark ?? null])))
    .toEqual(AWKWARD_MARKS);
  for (
    const alert of [
      /Ada .*damaged/,
      /Bob .*damaged/,
      /Dan .*unusual compression/,
      /Fay .*doubler \(line 2\).*nested too deeply/,
      /Gil .*Syntax error in doubler \(line 2\)/,
    ]
  ) expect(stdout).toMatch(alert);
  expect(read(pupils["Exemple Hal"].page)).toContain(`<img src="data:image/png;base64,${PIXEL}"`);
});

async function writeUpFrom(...texts: Parameters<typeof notebookWithTexts>): Promise<string> {
  const bytes = new TextEncoder().encode(notebookWithTexts(...texts));
  const entry = { path: ["a.ipynb"], size: bytes.length, read: () => Promise.resolve(bytes) };
  return markdownHtml((await readEntries(shippedProject("basics"), [entry], "en")).writeUp);
}
const png = (name: string, data: string | string[]) => ({ [name]: { "image/png": data } });
const picturesIn = (html: string): string[] =>
  [...html.matchAll(/<img src="data:image\/png;base64,([^"]*)"/g)].map(([, data]) => data);

test("each cell shows its own pictures, however it names them", async () => {
  const html = await writeUpFrom(
    ["![a](attachment:image.png)", png("image.png", "AAAA")],
    ["![a](attachment:image.png)", png("image.png", ["BB\n", "BB\n"])],
    ["![c](attachment:d%C3%A9%20(1).png)", png("dé (1).png", "CCCC")],
    ['<img src="attachment:e.png" width="200">', png("e.png", "DDDD")],
    ["![f](data:image/png;base64,EEEE)"],
    ["![bad](attachment:g.png) ![lost](attachment:h.png)", png("g.png", '") <script>')],
  );
  expect(picturesIn(html)).toEqual(["AAAA", "BBBB", "CCCC", "DDDD", "EEEE"]);
  expect(html).toContain("[bad] [lost]");
});

test("large pictures do not push the text out, and one past the limit keeps its name", async () => {
  const large = "A".repeat(3_000_000);
  const html = await writeUpFrom(
    ["![first](attachment:a.png)", png("a.png", large)],
    ["![second](attachment:a.png) My conclusion.", png("a.png", large)],
  );
  expect(picturesIn(html).map(({ length }) => length)).toEqual([large.length]);
  expect(html.slice(-100)).toContain("[second] My conclusion.");
});
