// The page's end of a live game's worker.
import * as v from "valibot";
import type { Translated } from "../../../../games/language.ts";
import { startWorker } from "../../sandbox/frame.ts";
import { STOPPED } from "../words.ts";
import { type Order, Reply } from "./messages.ts";

/** Counted, not timed, because a hidden tab's timers run late. The worker stops loops far sooner. */
const PATIENCE_SECONDS = { first: 15, later: 6 };

export interface Remote {
  /** One at a time. Whatever happens to the worker, there is a reply. */
  ask(order: Order<object>): Promise<Reply>;
  stop(): void;
}

/** `first` needs no reply, and lets the worker prepare. */
export function startRemote(code: string, first?: Order): Remote {
  let settle: ((reply: Reply) => void) | undefined, ending: Reply | undefined;
  let patience = PATIENCE_SECONDS.first, hasStarted = false;

  function end(fault: Translated): void {
    worker.stop();
    ending ??= { fault, calls: [] };
    settle?.(ending);
  }
  const worker = startWorker(code, {
    onMessage(message) {
      const reply = v.safeParse(Reply, message, { abortEarly: true });
      if (settle && reply.success) settle(reply.output);
      else end(STOPPED.garbled);
    },
    onDeath: () => end(STOPPED.memory),
  });
  if (first) worker.post(first);
  // Where workers are slow to start or blocked, the wait is not the pupil's doing.
  worker.started.then(() => hasStarted = true);

  return {
    ask: (order) =>
      new Promise((resolve) => {
        if (ending) return resolve(ending);
        let waited = 0;
        const watch = setInterval(() => {
          if (hasStarted && ++waited > patience) end(STOPPED.silent);
        }, 1000);
        settle = (reply) => {
          clearInterval(watch);
          settle = undefined, patience = PATIENCE_SECONDS.later;
          resolve(reply);
        };
        worker.post(order);
      }),
    stop: () => end(STOPPED.silent),
  };
}
