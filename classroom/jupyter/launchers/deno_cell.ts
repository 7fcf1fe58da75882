// Runs inside Deno's kernel: our launcher begins each cell with a call to `beginCell`.
import { Console } from "node:console";
import { Writable } from "node:stream";
import type { Language } from "../../../games/language.ts";
import { watchLoops } from "./loop_watch.ts";
import { CellOutput, type Write } from "./output.ts";
import { WORDS } from "./words.ts";

export { stopping } from "./loop_watch.ts";

let output: CellOutput;

// Cards leave by `broadcast` too, so all keep their order. Deno's own console has another queue.
const { broadcast } = Deno.jupyter;
const send: Write = (name, text) => void broadcast("stream", { name, text });

/** Its `write` is replaced, since a stream would keep a callback for each line of an endless loop. */
const streamOf = (name: string): Writable =>
  Object.assign(new Writable(), { write: (text: string) => (output.write(name, text), true) });

// JupyterLab takes several times longer to draw numbers in colour.
Object.assign(
  console,
  new Console({ stdout: streamOf("stdout"), stderr: streamOf("stderr"), colorMode: false }),
);

/** Makes these functions send what was printed before they show anything. */
function flushBefore(owner: object, names: readonly string[]): void {
  for (const name of names) {
    const show: (...values: unknown[]) => unknown = Reflect.get(owner, name);
    Reflect.set(owner, name, (...values: unknown[]) => (output.flush(), show(...values)));
  }
}

flushBefore(Deno.jupyter, ["broadcast", "display"]);
flushBefore(globalThis, ["prompt", "confirm", "alert"]);

export function beginCell(seconds: number, language: Language): void {
  output = new CellOutput(send, WORDS[language].flood);
  watchLoops(seconds, language);
}
