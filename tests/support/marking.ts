import { sandbox } from "../../classroom/realm/deno/sandbox.ts";
import { sourcesAt } from "../../classroom/commands/grade/grade.ts";
import { markClass } from "../../classroom/marking/mark_class.ts";
import { readRecord } from "../../classroom/marking/record/file.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { folderWith } from "./grading.ts";

export const RIGHT = "const doubler = (x) => 2 * x;";
export const WRONG = "const doubler = (x) => x;";
export const project = shippedProject("basics");

/** An output folder in memory, marked through the steps that the command and the page share. */
export function marking() {
  const folder = new Map();
  const text = (name) => new TextDecoder().decode(folder.get(name));
  const write = (name, content) => folder.set(name, new TextEncoder().encode(content));
  const edit = (name, from, to) => write(name, text(name).replace(from, to));
  async function mark(paths = [], { scale, rounding, ...request } = {} as Record<string, never>) {
    let runs = 0;
    const sheets = [...folder].filter(([name]) => /^(teacher|scheme|owners)\./.test(name))
      .map(([name, bytes]) => ({ name, path: name, bytes }));
    const bytes = folder.get("marking.json");
    const { files, summary } = await markClass({
      marker: { project, isOwn: false, version: "a" },
      language: "fr",
      record: bytes && readRecord({ path: "marking.json", bytes }),
      keptAs: "earlier",
      sources: sourcesAt(paths),
      isAdding: paths.length === 0,
      edits: () => Promise.resolve({ sheets, scale, rounding }),
      run: sandbox(project),
      onAssessed: () => void runs++,
      ...request,
    });
    for (const [name, bytes] of files) folder.set(name, bytes);
    const pupils = JSON.parse(text("results.json")).submissions;
    const marks = Object.fromEntries(pupils.map(({ name, mark }) => [name, mark]));
    return { marks, pupils, runs, said: summary.join("\n") };
  }
  write("scheme.csv", "Élément;Points\nNote sur;20\nDont points du professeur;4\ndoubler;1\n");
  return { mark, text, write, edit };
}

export const twoPupils = () => folderWith({ "Ana Ruiz.ts": RIGHT, "Léo Petit.ts": WRONG });
export const sheet = (text) => ({ path: "list.csv", bytes: new TextEncoder().encode(text) });
