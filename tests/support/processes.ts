// Runs the real commands: in a pseudo-terminal read by a terminal emulator, or through pipes.
import pty, { type IPty } from "@lydell/node-pty";
import xterm, { type Terminal as Emulator } from "@xterm/headless";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PLAY = ["run", "--allow-read", "--allow-write", "--allow-env", "tui/main.ts"];
export const KEYS: Readonly<Record<string, string>> = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  enter: "\r",
  escape: "\x1b",
  delete: "\x1b[3~",
};

type Variables = Readonly<Record<string, string>>;

interface ProcessOptions {
  readonly env?: Variables;
  readonly cwd?: string;
  /** Deno, unless another is given. */
  readonly program?: string;
}

export interface PipeOptions extends ProcessOptions {
  readonly input?: string | Uint8Array;
}

export interface TerminalOptions extends ProcessOptions {
  readonly columns?: number;
  readonly rows?: number;
}

export interface RecreOptions extends ProcessOptions {
  /** Runs with no permission at all. */
  readonly bare?: boolean;
  /** The folder of the saves. */
  readonly data?: string;
  /** What `ownStorage` gives. */
  readonly storage?: string;
}

export interface Outcome {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

const folders: string[] = [];
const terminals: Terminal[] = [];

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "recre é "));
  folders.push(folder);
  return folder;
}

export function removeScratchFolders(): void {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

export function stopTerminals(): void {
  for (const terminal of terminals.splice(0)) if (!terminal.hasExited) terminal.kill("SIGKILL");
}

export const sleep = (milliseconds: number): Promise<void> =>
  new Promise((done) => setTimeout(done, milliseconds));

function environment(env?: Variables): Variables {
  const inherited = { ...process.env };
  for (const name of ["NO_COLOR", "FORCE_COLOR", "LC_ALL", "LC_MESSAGES", "INIT_CWD"]) {
    delete inherited[name];
  }
  return { ...inherited, LANG: "fr_FR.UTF-8", DENO_NO_UPDATE_CHECK: "1", ...env };
}

/** Not node:child_process, which gives every permission to any Deno that it starts. */
export function deno(args: readonly string[], options: PipeOptions = {}): Outcome {
  const { input = "", env = {}, cwd = ROOT, program = Deno.execPath() } = options;
  const file = join(scratchFolder(), "input");
  writeFileSync(file, input);
  const { code, stdout, stderr } = new Deno.Command("sh", {
    args: ["-c", 'cat "$0" | "$@"', file, program, ...args],
    cwd,
    clearEnv: true,
    env: environment({ NO_COLOR: "1", ...env }),
  }).outputSync();
  const decoder = new TextDecoder();
  return { status: code, stdout: decoder.decode(stdout), stderr: decoder.decode(stderr) };
}

/** `--location` gives a run a localStorage of its own, away from the developer's saves. */
export function ownStorage(name: string = crypto.randomUUID()): string {
  return `--location=https://${name}.invalid`;
}

function recreArguments(args: readonly string[], options: RecreOptions): [string[], Variables] {
  const { bare, data = scratchFolder(), storage = ownStorage(), env } = options;
  const [run, ...rest] = bare ? ["run", "tui/main.ts"] : PLAY;
  return [[run, storage, ...rest, ...args], { RECRE_DATA: data, ...env }];
}

export function recre(args: readonly string[], options: RecreOptions & PipeOptions = {}): Outcome {
  const [all, env] = recreArguments(args, options);
  return deno(all, { ...options, env });
}

export function play(
  args: readonly string[],
  options: RecreOptions & TerminalOptions = {},
): Terminal {
  const [all, env] = recreArguments(args, options);
  return new Terminal(all, { ...options, env });
}

export class Terminal {
  readonly screen: Emulator;
  readonly process: IPty;
  /** The exit code, once the screen shows all that was written. */
  readonly exit: Promise<number>;
  output = "";
  hasExited = false;

  constructor(args: string[], options: TerminalOptions = {}) {
    const { columns = 80, rows = 24, env, cwd = ROOT, program = Deno.execPath() } = options;
    this.screen = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    this.process = pty.spawn(program, args, { cols: columns, rows, cwd, env: environment(env) });
    this.process.onData((data) => {
      this.output += data;
      this.screen.write(data);
    });
    this.exit = new Promise((done) =>
      this.process.onExit(({ exitCode }) => {
        this.hasExited = true;
        this.screen.write("", () => done(exitCode));
      })
    );
    terminals.push(this);
  }

  get lines(): string[] {
    const buffer = this.screen.buffer.active;
    const line = (_: unknown, row: number) =>
      buffer.getLine(buffer.baseY + row)!.translateToString();
    return Array.from({ length: this.screen.rows }, line);
  }

  get text(): string {
    return this.lines.join("\n");
  }

  get isRestored(): boolean {
    const { modes, buffer } = this.screen;
    const cursorShown = this.output.lastIndexOf("\x1b[?25h") > this.output.lastIndexOf("\x1b[?25l");
    return buffer.active.type === "normal" && modes.mouseTrackingMode === "none" &&
      modes.wraparoundMode && cursorShown;
  }

  async until(condition: () => unknown, description: unknown = condition): Promise<void> {
    for (const deadline = Date.now() + 120_000; !condition(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`Waited for ${description} on:\n${this.text}`);
    }
  }

  /** Waits for a whole frame that shows the text. */
  see(wanted: string | RegExp): Promise<void> {
    const isShown = () =>
      typeof wanted === "string" ? this.text.includes(wanted) : wanted.test(this.text);
    return this.until(() => isShown() && !this.screen.modes.synchronizedOutputMode, wanted);
  }

  gone(text: string): Promise<void> {
    return this.until(() => !this.text.includes(text), `no more "${text}"`);
  }

  type(...keys: string[]): void {
    this.process.write(keys.map((key) => KEYS[key] ?? key).join(""));
  }

  /** Columns and rows count from 0. */
  mouse(code: number, x: number, y: number, ending: "M" | "m" = "M"): void {
    this.process.write(`\x1b[<${code};${x + 1};${y + 1}${ending}`);
  }

  clickAt(x: number, y: number): void {
    this.mouse(0, x, y);
    this.mouse(0, x, y, "m");
  }

  /** Clicks the lowest place where a label shows, once it does. */
  async click(label: string, times = 1): Promise<void> {
    await this.see(label);
    const y = this.lines.findLastIndex((line) => line.includes(label));
    this.mouse(35, 0, 0); // Coming from afar, it is not the second click of a double one.
    while (times-- > 0) this.clickAt(this.lines[y].lastIndexOf(label), y);
  }

  resize(columns: number, rows: number): void {
    this.screen.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  kill(signal?: string): void {
    this.process.kill(signal);
  }
}
