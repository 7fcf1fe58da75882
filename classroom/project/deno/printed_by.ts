// Its text goes into handouts and new projects, for their examples.
import { Console } from "node:console";
import { Writable } from "node:stream";

/** What a function prints, in any of the ways that the checker reads too. */
export function printedBy(action: () => unknown): string {
  let text = "";
  const decoder = new TextDecoder();
  function writeSync(bytes: Uint8Array): number {
    text += decoder.decode(bytes, { stream: true });
    return bytes.length;
  }
  const stdout = new Writable({ write: (bytes, _, done) => (writeSync(bytes), done()) });
  const recorder = new Console({ stdout, colorMode: false });
  const real = { console, alert }, realWrite = Deno.stdout.writeSync;
  Object.assign(globalThis, { console: recorder, alert: (line = "") => recorder.log(line) });
  Deno.stdout.writeSync = writeSync;
  try {
    action();
  } finally {
    Object.assign(globalThis, real);
    Deno.stdout.writeSync = realWrite;
  }
  return text.replace(/\n$/, "");
}
