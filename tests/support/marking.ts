import { sandbox } from "../../classroom/realm/deno/sandbox.ts";
import { sourcesAt } from "../../classroom/commands/grade/request.ts";
import { markClass } from "../../classroom/marking/mark_class.ts";
import { readRecord } from "../../classroom/marking/record/file.ts";
import { newRecord } from "../../classroom/marking/record/record.ts";
import { SHEET } from "../../classroom/marking/record/sheets.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { folderWith } from "./grading.ts";

export const RIGHT = "const doubler = (x) => 2 * x;";
export const WRONG = "const doubler = (x) => x;";
export const project = shippedProject("basics");

export const marker = { project, isOwn: false, version: "a" };

/** An output folder in memory, marked through the steps that the command and the page share. */
export function marking() {
  const folder = new Map();
  const text = (name) => new TextDecoder().decode(folder.get(name));
  const write = (name, content) => folder.set(name, new TextEncoder().encode(content));
  function edit(name, from, to) {
    if (text(name).replace(from, to) === text(name)) throw new Error(`No ${from} in ${text(name)}`);
    write(name, text(name).replace(from, to));
  }
  const record = () =>
    folder.has("marking.json")
      ? readRecord({ path: "marking.json", bytes: folder.get("marking.json") }).open(marker)
      : newRecord(marker, "fr");
  const sheets = () =>
    [...folder].filter(([name]) => SHEET.test(name)).sort()
      .map(([name, bytes]) => ({ name, path: name, bytes }));
  async function mark(paths = [], request = {}) {
    let runs = 0;
    const { files, summary } = await markClass({
      marker,
      record: record(),
      sources: sourcesAt(paths),
      isAdding: paths.length === 0,
      sheets: () => Promise.resolve(sheets()),
      run: sandbox(project),
      onAssessed: () => void runs++,
      ...request,
    });
    folder.delete("owners.csv");
    for (const [name, bytes] of files) folder.set(name, bytes);
    const pupils = JSON.parse(text("results.json")).submissions;
    const marks = Object.fromEntries(pupils.map(({ name, mark }) => [name, mark]));
    return { marks, pupils, runs, said: summary.join("\n") };
  }
  write("scheme.csv", "Élément;Points\nNote sur;20\nDont points du professeur;4\ndoubler;1\n");
  return { mark, text, write, edit, record, sheets, folder };
}

export const twoPupils = () => folderWith({ "Ana Ruiz.ts": RIGHT, "Léo Petit.ts": WRONG });
export const sheet = (text) => ({ path: "list.csv", bytes: new TextEncoder().encode(text) });
