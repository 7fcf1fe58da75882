// The checker's runner in a page: a worker for each batch of scripts, as Deno has a process.
import { memoised } from "../../memo.ts";
import type { Runner } from "../../realm/runner.ts";
import { relay, type StartBatch } from "../../realm/relay.ts";
import { runnerScriptOf } from "../../realm/prelude.ts";
import type { Project } from "../../project/types.ts";
import { startWorker } from "./frame.ts";

/** It sends the JSON of each script, then `true`. It closes before any promise of a pupil's goes on. */
const workerCode = memoised(
  (project: Project) =>
    `((runner, close) => onmessage = ({ ports: [port] }) => port.onmessage = ({ data: scripts }) => {
    const post = port.postMessage.bind(port);
    runner(scripts, post);
    post(true);
    close();
  })(${runnerScriptOf(project)}, close.bind(self));`,
  new WeakMap(),
);

/** For scripts that give JSON of any kind. */
export function batchesIn(project: Project): StartBatch {
  return (scripts, onReply) => {
    const { promise: ended, resolve } = Promise.withResolvers<boolean>();
    function end(isClean: boolean): void {
      worker.stop();
      resolve(isClean);
    }
    const worker = startWorker(workerCode(project), {
      onMessage: (message) => typeof message === "string" ? onReply(message) : end(true),
      onDeath: () => resolve(false),
    });
    worker.post(scripts);
    return { started: worker.started, ended, stop: () => end(false) };
  };
}

export function pageSandbox(project: Project): Runner {
  return relay(batchesIn(project));
}
