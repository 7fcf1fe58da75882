import { Buffer } from "node:buffer";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { zipOf as zipOfBytes } from "../../classroom/zip.ts";
import { deno, scratchFolder } from "./processes.ts";

export function folderWith(files, folder = scratchFolder()) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, content);
  }
  return folder;
}

export function zipOf(files) {
  return zipOfBytes(
    Object.entries(files).map(([path, content]) => [path, new Uint8Array(Buffer.from(content))]),
  );
}

/** Runs the real command, and reads what it wrote. */
export function grade(game, paths, flags = [], out = scratchFolder()) {
  const run = deno(["task", "--quiet", "grade", game, ...[paths].flat(), "--out", out, ...flags]);
  const read = (name) => readFileSync(`${out}/${name}`, "utf8");
  const submissions = run.status === 0 ? JSON.parse(read("results.json")).submissions : [];
  const pupils = Object.fromEntries(submissions.map((each) => [each.name, {
    ...each,
    of: Object.fromEntries(each.exercises.map((exercise) => [exercise.function, exercise])),
  }]));
  return { ...run, out, read, pupils };
}
