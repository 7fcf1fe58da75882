// Starts Deno's kernel: deno run -A deno.ts CONNECTION_FILE
// A cell reaches that kernel's JavaScript without its types, its comments or its id. So we take the
// port that cells are sent to, write each one in a file that the checks read, and pass it on
// with its loops watched. The other ports are the kernel's own, and it checks their signatures.
import { createRequire } from "node:module";
import type { CellWatcher } from "../../feedback/tools/watched_cell.ts";
import type { CellState } from "../../feedback/tools/kernel.ts";
import { Journal, JOURNAL_VARIABLE } from "./journal.ts";
import { secondsFor } from "./loop_watch.ts";
import { type Message, type Packet, packetsOf, withContent } from "./wire.ts";
import { awaitedAmong, languageOf, WORDS } from "./words.ts";

const watchedCell: CellWatcher = createRequire(import.meta.url)("./lessons.cjs").watchedCell;
const IN_KERNEL = `(await import(${JSON.stringify(import.meta.resolve("./deno_cell.ts"))}))`;

const [connectionFile] = Deno.args;
const connection = JSON.parse(Deno.readTextFileSync(connectionFile));
const hostname: string = connection.ip;
const kernelFile = `${connectionFile}.kernel`, journalFile = `${connectionFile}.journal`;
const journal = new Journal();

function writePrivately(file: string, value: unknown): void {
  Deno.writeTextFileSync(file, JSON.stringify(value), { mode: 0o600 });
}

/** Jupyter has chosen the kernel's other ports, but nothing holds them yet. */
function freePort(): number {
  const listener = Deno.listen({ hostname, port: 0 });
  listener.close();
  return Object.values(connection).includes(listener.addr.port) ? freePort() : listener.addr.port;
}

async function send(to: Deno.Conn, bytes: Uint8Array): Promise<void> {
  try {
    while (bytes.length > 0) bytes = bytes.subarray(await to.write(bytes));
  } catch { /* That side has gone, which its reader finds too. */ }
}

async function forEachPacket(from: Deno.Conn, use: (packet: Packet) => unknown): Promise<void> {
  try {
    for await (const packet of packetsOf(from.readable, connection.key)) await use(packet);
  } catch { /* A connection that breaks has ended, and Jupyter makes another. */ }
}

function outcomeOf(reply: Message | undefined, code: string): CellState {
  // The kernel takes a comment that is never closed, and says nothing of the code that it hides.
  if (reply?.content.status === "ok") return watchedCell(code) ? "ran" : "rejected";
  if (Object.values(WORDS).some(({ notLoaded }) => notLoaded === reply?.content.evalue)) {
    return "early";
  }
  // That is all that the kernel says of a cell that it cannot parse.
  return reply?.content.evalue === "Execution failed" ? "rejected" : "threw";
}

/** What we add stays on the first line, so that errors keep their line numbers. */
function underWatch(code: string): string {
  const cell = watchedCell(code);
  if (!cell) return code;
  const checks = awaitedAmong(cell.uses, journal.cells).map(([name, advice]) =>
    `if (typeof ${name} === "undefined") throw ${IN_KERNEL}.stopping(${JSON.stringify(advice)});`
  );
  const begin = `${IN_KERNEL}.beginCell(${secondsFor(code)}, "${languageOf(journal.cells)}");`;
  return begin + checks.join("") + cell.code;
}

/** Code that prints what went wrong in a cell, in the lesson's words. */
function explanationOf(reply: Message, code: string): string | undefined {
  const { ename, evalue } = reply.content, outcome = outcomeOf(reply, code);
  if (outcome !== "threw" && outcome !== "rejected") return undefined;
  const failure = outcome === "threw" ? { error: `${ename}: ${evalue}` } : { code };
  return `globalThis.__explainCell?.(${JSON.stringify(failure)})`;
}

let lastCell = Promise.resolve();

/** Run All sends every cell at once. They go on one by one, so that no check sees those below it. */
function inTurn(request: Message, run: () => Promise<Message | undefined>): Promise<void> {
  return lastCell = lastCell.then(async () => {
    journal.forgetDeleted(request.metadata);
    const cell = journal.begin(request.content.code ?? "", request.metadata);
    writePrivately(journalFile, journal.cells);
    cell.outcome = outcomeOf(await run(), cell.text);
  });
}

async function relay(jupyter: Deno.TcpConn, port: number): Promise<void> {
  const kernel = await Deno.connect({ hostname, port }).catch(() => undefined);
  if (!kernel) return jupyter.close(); // It is still starting, and Jupyter tries again.
  for (const side of [jupyter, kernel]) side.setNoDelay(true);

  let onReply: (reply: Packet) => void = () => {};
  const ended = forEachPacket(
    kernel,
    (packet) =>
      packet.message?.type === "execute_reply" ? onReply(packet) : send(jupyter, packet.bytes),
  ).then(() => undefined);
  await forEachPacket(jupyter, (packet) => {
    const { bytes, message } = packet;
    if (message?.type !== "execute_request") return send(kernel, bytes);
    async function execute(content: object): Promise<Packet | undefined> {
      const reply = new Promise<Packet>((resolve) => onReply = resolve);
      await send(kernel!, withContent(packet, content, connection.key));
      return Promise.race([reply, ended]);
    }
    return inTurn(message, async () => {
      const code = message.content.code ?? "", reply = await execute({ code: underWatch(code) });
      if (!reply) return undefined;
      // Jupyter takes a cell's outputs until it has the reply, so that is held back meanwhile.
      const explaining = explanationOf(reply.message!, code);
      if (explaining) await execute({ code: explaining, silent: true, store_history: false });
      await send(jupyter, reply.bytes);
      return reply.message;
    });
  });
  await kernel.closeWrite().catch(() => {});
}

const listener = Deno.listen({ hostname, port: connection.shell_port });
const port = freePort();
writePrivately(kernelFile, { ...connection, shell_port: port });
writePrivately(journalFile, journal.cells);
const child = new Deno.Command(Deno.execPath(), {
  args: ["jupyter", "--kernel", "--conn", kernelFile],
  env: { [JOURNAL_VARIABLE]: journalFile, DENO_V8_FLAGS: "--expose-gc" },
}).spawn();
child.status.then(({ code }) => {
  for (const file of [kernelFile, journalFile]) Deno.removeSync(file);
  Deno.exit(code);
});
if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => child.kill());
for await (const jupyter of listener) relay(jupyter, port);
