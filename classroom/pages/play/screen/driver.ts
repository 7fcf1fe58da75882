// Feeds a game its inputs and its time, one turn after another.
import type { Input } from "../../../../tui/terminal/input.ts";
import { whenFree } from "../../running/priority.ts";
import type { Frame, Request } from "../protocol.ts";

/** Gives nothing when the game has stopped. */
export type Turn = (request: Request) => Promise<Frame | undefined> | Frame | undefined;

export interface Driver {
  /** With no input, it redraws. */
  send(...inputs: Input[]): void;
  stop(): void;
}

const SHORTEST_DELAY_MS = 10;

export function drive(
  turn: Turn,
  grid: () => Omit<Request, "inputs">,
  show: (frame: Frame) => void,
): Driver {
  let waiting: Input[] | undefined, isBusy = false, isStopped = false;
  let stayAsleep: (() => void) | undefined;

  async function send(...inputs: Input[]): Promise<void> {
    (waiting ??= []).push(...inputs);
    if (isBusy) return;
    isBusy = true;
    while (waiting && !isStopped) {
      stayAsleep?.();
      const request = { ...grid(), inputs: waiting };
      waiting = undefined;
      const frame = await turn(request);
      if (!frame || isStopped) return;
      show(frame);
      if (frame.delay === undefined) continue;
      stayAsleep = whenFree(Math.max(SHORTEST_DELAY_MS, frame.delay), send);
    }
    isBusy = false;
  }
  return { send, stop: () => (isStopped = true, stayAsleep?.()) };
}
