// Listens to tslab from inside its process, since it keeps nothing of the cells that it runs.
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import vm from "node:vm";
import type { CellWatcher } from "../../feedback/tools/watched_cell.ts";
import { Journal, type Metadata } from "./journal.ts";
import { secondsFor } from "./loop_watch.ts";
import { CellOutput, type Write } from "./output.ts";
import { runCell, type RunningCell } from "./tslab_run.ts";
import { awaitedAmong, languageOf, WORDS } from "./words.ts";

interface Request {
  readonly code: string;
}

type Display = (content: object, isUpdate: boolean) => void;

/** What we use of tslab's `dist/jupyter.js`. */
interface Internals {
  readonly ZmqServer: {
    prototype: {
      handleExecute(socket: unknown, message: { content: Request; metadata: Metadata }): unknown;
    };
  };
  readonly JupyterHandlerImpl: {
    prototype: {
      handleExecute(request: Request, write: Write, display: Display): Promise<object>;
      handleExecuteImpl(request: Request, write: Write, display: Display): Promise<unknown>;
    };
  };
  readonly lastWriteDisplayData: Display;
}

const host = globalThis as { __recreJournal?: Journal; __tslab__?: { exports: object } };

export function fromTslab(module: string): unknown {
  return createRequire(realpathSync(process.argv[1]))(module);
}

export const tslabInternals = (): Internals => fromTslab("../dist/jupyter") as Internals;

/** The journal is begun by whichever asks first: our launcher, or else a lesson's first cell. */
export function tslabJournal(watchedCell: CellWatcher): Journal {
  return host.__recreJournal ??= listen(watchedCell);
}

function listen(watchedCell: CellWatcher): Journal {
  const journal = new Journal();
  const { ZmqServer: { prototype: server }, JupyterHandlerImpl: { prototype: handler } } =
    tslabInternals();

  // Requests wait in a queue. Their metadata is seen only on arrival.
  const metadataOf = new WeakMap<Request, Metadata>();
  const { handleExecute: receive } = server;
  server.handleExecute = function (socket, message): unknown {
    metadataOf.set(message.content, message.metadata);
    journal.forgetDeleted(message.metadata);
    return receive.call(this, socket, message);
  };

  // tslab comes here with a cell's JavaScript, and so only once the cell has compiled.
  let takeRun: (() => RunningCell) | undefined;
  const { runInThisContext } = vm;
  vm.runInThisContext = (script, options) => {
    if (!takeRun || !Object(options).breakOnSigint) return runInThisContext(script, options);
    return runCell(runInThisContext, watchedCell(script)?.code ?? script, takeRun());
  };

  // An error would empty tslab's queue, and Run All would load nothing below an unfinished cell.
  // So the queue hears only of an interruption, and Jupyter of every error.
  const failed = new WeakSet<Request>();
  const { handleExecute, handleExecuteImpl } = handler;
  handler.handleExecute = async function (request, ...writers): Promise<object> {
    const reply = await handleExecute.call(this, request, ...writers);
    return failed.has(request) ? { ...reply, status: "error" } : reply;
  };

  handler.handleExecuteImpl = async function (request, write, display): Promise<unknown> {
    const cell = journal.begin(request.code, metadataOf.get(request) ?? {});
    const language = languageOf(journal.cells);
    const [, advice] = awaitedAmong(watchedCell(request.code)?.uses ?? [], journal.cells)
      .find(([name]) => !(name in host.__tslab__!.exports)) ?? [];
    if (advice) {
      write("stderr", `${advice}\n`);
      cell.outcome = "early";
      failed.add(request);
      return handleExecuteImpl.call(this, { code: "" }, write, display);
    }

    const newOutput = () => new CellOutput(write, WORDS[language].flood);
    let output = newOutput(), hasCompiled = false, isInterrupted = false;
    takeRun = () => {
      hasCompiled = true;
      return {
        seconds: secondsFor(request.code),
        language,
        fail(error, byPupil): void {
          // The error is shown even if the cell has printed too much.
          output.flush();
          isInterrupted = byPupil, output = newOutput();
          failed.add(request);
          console.error(Object(error).name === "" ? (error as Error).message : error);
        },
      };
    };
    const count = await handleExecuteImpl.call(
      this,
      request,
      (stream, text) => output.write(stream, text),
      (content, isUpdate) => output.admitsCard() && display(content, isUpdate),
    ).catch((count) => {
      isInterrupted = hasCompiled; // While it awaited: `runCell` has caught all else.
      failed.add(request);
      return count;
    });
    output.flush();
    cell.outcome = !failed.has(request) ? "ran" : hasCompiled ? "threw" : "rejected";
    if (isInterrupted) throw count;
    return count;
  };
  return journal;
}
