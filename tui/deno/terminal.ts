// Entering and leaving the full screen, and everything else that touches the real terminal.
import { Failure } from "../../common/failure.ts";
import { firstApp, type Launch, playFullScreen } from "../full_screen.ts";
import { commandText } from "../locales/commands.ts";
import type { Store } from "../storage/store.ts";
import { type Input, InputParser } from "../terminal/input.ts";
import { Renderer } from "../terminal/renderer.ts";
import { ENTER, LEAVE, type Terminal } from "../terminal/terminal.ts";

const ESCAPE_WAIT_MS = 40;
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143, SIGBREAK: 149 };

export function isInteractive(): boolean {
  return Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
}

export function playInTerminal(launch: Launch, store: Store, ascii: boolean): Promise<void> {
  const app = firstApp(launch, store);
  if (!isInteractive()) {
    throw new Failure(commandText.noTerminal(launch.game?.plainProgram !== undefined));
  }
  const look = { colour: !Deno.noColor, ascii };
  return playFullScreen(app, { store, look, clock: () => performance.now(), after, openTerminal });
}

/** Like setTimeout, whose first use loads 4 MB of Node's timers. Gives a function that cancels it. */
function after(milliseconds: number, action: () => void): () => void {
  const signal = AbortSignal.timeout(Math.ceil(milliseconds));
  signal.addEventListener("abort", action);
  return () => signal.removeEventListener("abort", action);
}

/** Takes over the terminal. `onInput` gets each burst of input, and an empty one to redraw. */
function openTerminal(onInput: (inputs: readonly Input[]) => void): Terminal {
  const renderer = new Renderer();
  let isOpen = true;
  function close(): void {
    if (!isOpen) return;
    isOpen = false;
    write(LEAVE);
    try {
      Deno.stdin.setRaw(false);
    } catch { /* The window is already gone. */ }
  }
  for (const ending of ["unload", "error", "unhandledrejection"]) addEventListener(ending, close);
  for (const [signal, code] of Object.entries(SIGNAL_EXIT_CODES)) {
    listenTo(signal as Deno.Signal, () => Deno.exit(code));
  }
  const redraw = (): void => {
    renderer.forget();
    onInput([]);
  };
  if (!listenTo("SIGWINCH", redraw)) setInterval(() => onInput([]), 500);

  Deno.stdin.setRaw(true);
  write(ENTER);
  readInputs((inputs) => {
    if (inputs.some((input) => input.type === "key" && input.key === "ctrl+l")) renderer.forget();
    onInput(inputs);
  });
  return { size, show: (canvas) => write(renderer.render(canvas)), close };
}

function size(): { columns: number; rows: number } {
  try {
    const { columns, rows } = Deno.consoleSize();
    if (columns > 0 && rows > 0) return { columns, rows };
  } catch { /* Serial lines and some emulators report no size. */ }
  return { columns: 80, rows: 24 };
}

/** Each system has only some of the signals. */
function listenTo(signal: Deno.Signal, listener: () => void): boolean {
  try {
    Deno.addSignalListener(signal, listener);
    return true;
  } catch {
    return false;
  }
}

async function readInputs(deliver: (inputs: readonly Input[]) => void): Promise<void> {
  const parser = new InputParser();
  const buffer = new Uint8Array(4096);
  let cancelEscape: (() => void) | undefined;
  while (true) {
    const count = await Deno.stdin.read(buffer).catch(() => null);
    if (count === null) Deno.exit(SIGNAL_EXIT_CODES.SIGHUP);
    cancelEscape?.();
    deliver(parser.feed(buffer.subarray(0, count)));
    if (parser.isUndecided) cancelEscape = after(ESCAPE_WAIT_MS, () => deliver(parser.flush()));
  }
}

function write(text: string): void {
  let bytes = new TextEncoder().encode(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(Deno.stdout.writeSync(bytes));
    } catch (error) {
      // A full pipe only needs another try. Otherwise the window is gone, and reading will notice.
      if (!(error instanceof Deno.errors.WouldBlock)) return;
    }
  }
}
