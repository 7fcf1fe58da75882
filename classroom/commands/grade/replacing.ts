// Replaces the files of an output folder: all of them, or none.
import { dirname, join } from "node:path";
import { cannotWrite } from "../../../common/failure.ts";
import { exists } from "../../../common/deno/files.ts";

/** The new files are written here under numbers. Once the plan is beside them, they are all whole. */
const STAGE = ".recre-writing";
const PLAN = "plan.json";

interface Plan {
  readonly written: readonly string[];
  readonly removed: readonly string[];
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

function discard(path: string): void {
  if (exists(path)) Deno.removeSync(path, { recursive: true });
}

/** Windows refuses this for a file that a spreadsheet holds open, as it would refuse to replace it. */
function checkWritable(path: string): void {
  Deno.mkdirSync(dirname(path), { recursive: true });
  if (exists(path)) Deno.openSync(path, { write: true }).close();
}

export function replaceFiles(
  out: string,
  files: Iterable<readonly [string, Uint8Array]>,
  stale: readonly string[],
): void {
  const stage = join(out, STAGE);
  writing(out, () => Deno.mkdirSync(stage, { recursive: true }));
  try {
    const written: string[] = [];
    for (const [name, bytes] of files) {
      writing(join(out, name), () => {
        checkWritable(join(out, name));
        Deno.writeFileSync(join(stage, `${written.length}`), bytes);
      });
      written.push(name);
    }
    const plan: Plan = { written, removed: stale.filter((name) => !written.includes(name)) };
    writing(out, () => {
      Deno.writeTextFileSync(join(stage, "draft"), JSON.stringify(plan));
      Deno.renameSync(join(stage, "draft"), join(stage, PLAN));
    });
  } catch (error) {
    discard(stage);
    throw error;
  }
  // What is left takes a moment, and no room on the disk: Ctrl+C lets it end.
  Deno.addSignalListener("SIGINT", () => {});
  finishReplacing(out);
}

const isInside = (name: string): boolean => /^(?:[\w-]+\/){0,2}\w[\w.-]*$/.test(name);
const changedAt = (path: string): number => Number(Deno.statSync(path).mtime);

/** Also clears up after a run that was killed: its files go in if they are all there, or else go. */
export function finishReplacing(out: string): void {
  const stage = join(out, STAGE);
  if (exists(join(stage, PLAN))) {
    const { written, removed }: Plan = JSON.parse(Deno.readTextFileSync(join(stage, PLAN)));
    const plannedAt = changedAt(join(stage, PLAN));
    written.forEach((name, index) => {
      const [from, to] = [join(stage, `${index}`), join(out, name)];
      if (!isInside(name) || !exists(from)) return;
      const editedAt = name.endsWith(".csv") && exists(to) ? changedAt(to) : 0;
      const isEditedSince = editedAt > plannedAt && editedAt <= Date.now();
      if (!isEditedSince) writing(to, () => Deno.renameSync(from, to));
    });
    for (const name of removed.filter(isInside)) writing(out, () => discard(join(out, name)));
  }
  writing(out, () => discard(stage));
}
