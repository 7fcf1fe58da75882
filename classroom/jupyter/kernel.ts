// The two kernels, tslab and Deno's: what they have run, and how to show something.
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import process from "node:process";
import { inspect } from "node:util";
import { inThisProcess, withinTime } from "../realm/deno/realm.ts";
import { readWorkFile } from "../work/deno/work_file.ts";
import type { ErrorWords, Kernel, RunCell } from "../feedback/tools/kernel.ts";
import { TURN, watchedCell } from "../feedback/tools/watched_cell.ts";
import { JOURNAL_VARIABLE } from "./launchers/journal.ts";
import { watched } from "./launchers/loop_watch.ts";
import { tslabInternals, tslabJournal } from "./launchers/tslab_hooks.ts";
import { notebookName } from "../project/handout/files.ts";
import { memoised } from "../memo.ts";

interface Tslab {
  readonly exports: Record<string, unknown>;
}

const host = globalThis as {
  __tslab__?: Tslab;
  Deno?: { jupyter: { broadcast(type: string, content: object): unknown } };
  /** The launcher of Deno's kernel calls it after a cell that threw, or that it could not parse. */
  __explainCell?(failure: { error?: string; code?: string }): void;
};
const globalEval = eval;

function readName(name: string): unknown {
  return host.__tslab__
    ? host.__tslab__.exports[name]
    : globalEval(`typeof ${name} === "undefined" ? undefined : ${name}`);
}

/** Undefined on a Deno kernel that our launcher did not start, which cannot tell. */
function cellsRun(): readonly RunCell[] | undefined {
  if (host.__tslab__) return tslabJournal(watchedCell).cells;
  const file = process.env[JOURNAL_VARIABLE];
  return file ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

/** Without our launcher, tslab's journal lacks the cells that ran before the lesson was imported. */
const namesBeforeJournal: string[] = [];

function display(text: string, html: string): void {
  const content = { data: { "text/plain": text, "text/html": html }, metadata: {}, transient: {} };
  // `Deno.jupyter.display` works on after the cell ends, and a garbage collection at that moment
  // makes the kernel report the cell as failed. `broadcast` is done at once.
  if (!host.__tslab__) return void host.Deno!.jupyter.broadcast("display_data", content);
  // tslab's public functions send one form at a time, and a page needs both.
  tslabInternals().lastWriteDisplayData(content, false);
}

let isPrepared = false;

/** A launcher that is killed outright cannot stop its kernel. */
function endWithLauncher(): void {
  const launcher = Deno.ppid;
  Deno.unrefTimer(
    setInterval(() => Deno.ppid === launcher || Deno.kill(Deno.pid, "SIGKILL"), 1000),
  );
}

/** Node heads an error with the line that threw it. That helps only when the line is the pupil's. */
function describeError(error: Error, explain: ErrorWords): string {
  const [, line, caret, rest] = error.stack?.match(/^evalmachine\..*\n(.*)\n(.*)\n([^]*)/) ?? [];
  const sentence = explain.error(String(error));
  if (line === undefined) return sentence ?? String(error);
  const added = line.slice(0, caret.indexOf("^")).split(TURN).length - 1;
  return [line.replaceAll(TURN, ""), caret.slice(added * TURN.length), sentence ?? rest].join("\n");
}

function prepare(explain: ErrorWords): void {
  Error.stackTraceLimit = 0; // The frames would be the kernel's and ours, and tell a pupil nothing.
  if (isPrepared) return;
  isPrepared = true;
  if (!host.__tslab__) {
    if (!process.env[JOURNAL_VARIABLE]) return;
    host.__explainCell = ({ error, code }) => {
      const text = error ? explain.error(error) : explain.rejection("", code!);
      if (text) {
        host.Deno!.jupyter.broadcast("stream", { name: "stderr", text: `${text.trimEnd()}\n` });
      }
    };
    return endWithLauncher();
  }
  if (tslabJournal(watchedCell).cells.length === 0) {
    namesBeforeJournal.push(...Object.keys(host.__tslab__.exports));
  }
  Object.assign(Error.prototype, {
    [inspect.custom](this: Error) {
      return describeError(this, explain);
    },
  });
  // Lets the shorthand `{ name }` find the names of earlier cells.
  Object.setPrototypeOf(Object.getPrototypeOf(globalThis), host.__tslab__.exports);
  // tslab gives each cell its own `write`, and prints the compiler's messages as "line:column - …".
  let write: (text: string | Uint8Array) => boolean = process.stderr.write.bind(process.stderr);
  const saidOf = memoised((_: RunCell) => new Set<string>(), new WeakMap());
  function writeExplained(text: string | Uint8Array): boolean {
    if (!/^\d+:\d+ - /.test(String(text))) return write(text);
    const cell = tslabJournal(watchedCell).cells.at(-1);
    const sentence = explain.rejection(String(text), cell?.text ?? "");
    // Many complaints can have one cause, on one line or on several.
    const said = cell && saidOf(cell), cause = sentence.replace(/^\D*\d+/, "");
    if (said?.has(cause)) return true;
    said?.add(cause);
    return write(sentence);
  }
  Object.defineProperty(process.stderr, "write", {
    get: () => writeExplained,
    set: (next) => write = next,
  });
}

/** The file of the notebook, if JupyterLab has told its kernel and it has not been renamed. */
function notebookFile(): string | undefined {
  const name = basename(process.env.JPY_SESSION_NAME ?? "");
  return name && existsSync(name) ? name : undefined;
}

export const kernel: Kernel = {
  prepare,
  display,
  readName,
  cellsRun,
  namesBeforeJournal,
  savedWork: (project, language) =>
    readWorkFile(
      project,
      notebookFile() ?? notebookName(project, language),
      language, // Jupyter saves in UTF-8 only.
      (bytes) => new TextDecoder().decode(bytes),
    ),
  runner: inThisProcess,
  withinTime,
  cellSeconds: () => watched.__cellSeconds,
};
