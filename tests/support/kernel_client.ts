// Runs cells on a real Jupyter kernel with Node alone: node kernel_client KERNEL_JSON TSLAB_HOME
// Cells come as JSON on standard input, and each one's outputs go out the same way.
import { spawn } from "node:child_process";
import { createHmac, randomUUID } from "node:crypto";
import { readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import process from "node:process";

export interface Forged {
  readonly channel: "shell" | "control" | "stdin";
  readonly type: string;
  readonly content: object;
  /** An empty one sends no signature. */
  readonly key: string;
}

export interface Cell {
  readonly code: string;
  readonly cellId?: string;
  readonly deletedCells?: readonly string[];
  /** ■ is pressed once the cell has printed this. */
  readonly interruptAfter?: string;
  /** Sent without waiting for the cell before it, as by Run All. */
  readonly queued?: boolean;
  /** Sent before the cell, signed with another key. One on `stdin` waits for the cell's question. */
  readonly forged?: readonly Forged[];
  /** Typed at the cell's question. */
  readonly answer?: string;
}

export interface Output {
  readonly status: string;
  readonly text: string;
  readonly html: string;
}

/** The content of a message from the kernel. */
interface Reply {
  readonly type: string;
  readonly status?: string;
  readonly execution_state?: string;
  readonly text?: string;
  readonly evalue?: string;
  readonly data?: Readonly<Record<string, string>>;
}

const [specFile, tslabHome] = process.argv.slice(2);
const zmq = createRequire(realpathSync(join(tslabHome, "node_modules/tslab/package.json")))(
  "zeromq",
);
const sleep = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));
const key = randomUUID();

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => new Promise((done) => server.on("listening", done))));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => new Promise((done) => server.close(done))));
  return ports;
}

function message(
  type: string,
  content: object,
  metadata: object,
  signer: string = key,
): [id: string, frames: string[]] {
  const header = {
    msg_id: randomUUID(),
    session: key,
    username: "test",
    msg_type: type,
    version: "5.3",
    date: new Date(),
  };
  const parts = [header, {}, metadata, content].map((part) => JSON.stringify(part));
  return [header.msg_id, [
    "<IDS|MSG>",
    signer && createHmac("sha256", signer).update(parts.join("")).digest("hex"),
    ...parts,
  ]];
}

async function main(): Promise<void> {
  const [shell_port, iopub_port, stdin_port, control_port, hb_port] = await freePorts(5);
  const ports = { shell_port, iopub_port, stdin_port, control_port, hb_port };
  const connection = `.connection-${key}.json`;
  writeFileSync(
    connection,
    JSON.stringify({
      ...ports,
      ip: "127.0.0.1",
      transport: "tcp",
      key,
      signature_scheme: "hmac-sha256",
    }),
  );
  const spec: { argv: string[]; interrupt_mode: string } = JSON.parse(
    readFileSync(specFile, "utf8"),
  );
  const isDeno = spec.interrupt_mode === "message";
  const [program, ...args] = spec.argv.map((word) => word.replace("{connection_file}", connection));
  const kernel = spawn(program, args, { stdio: "ignore", detached: true });
  // As Jupyter does, this ends the kernel's whole group of processes.
  process.on(
    "exit",
    () => kernel.exitCode ?? kernel.signalCode ?? process.kill(-kernel.pid!, "SIGKILL"),
  );
  kernel.on("exit", () => process.exit(3));
  setTimeout(() => process.exit(4), 540_000);

  const [shell, control, stdin] = [1, 2, 3].map(() => new zmq.Dealer({ routingId: key }));
  const iopub = new zmq.Subscriber();
  control.connect(`tcp://127.0.0.1:${control_port}`);
  stdin.connect(`tcp://127.0.0.1:${stdin_port}`);
  shell.connect(`tcp://127.0.0.1:${shell_port}`);
  iopub.connect(`tcp://127.0.0.1:${iopub_port}`);
  iopub.subscribe();
  const heard = new Map<string, Reply[]>();
  const shown: Reply[] = [];
  const listen = async (socket: AsyncIterable<Uint8Array[]>) => {
    for await (const frames of socket) {
      const parts = frames.map(String);
      const [header, parent, , content] = parts.slice(parts.indexOf("<IDS|MSG>") + 2).slice(0, 4)
        .map((part) => JSON.parse(part));
      heard.get(parent.msg_id)?.push({ type: header.msg_type, ...content });
      if (socket === iopub) shown.push(content);
    }
  };
  listen(shell), listen(iopub);
  const send = async (type: string, content: object, metadata = {}) => {
    const [id, frames] = message(type, content, metadata);
    heard.set(id, []);
    await shell.send(frames);
    return heard.get(id)!;
  };
  const isIdle = (replies: Reply[]) => replies.some((reply) => reply.execution_state === "idle");
  for (let replies: Reply[] = []; !isIdle(replies); await sleep(200)) {
    replies = await send("kernel_info_request", {});
  }

  const request = ({ code, cellId, deletedCells, answer }: Cell) =>
    send("execute_request", {
      code,
      silent: false,
      store_history: true,
      allow_stdin: answer !== undefined,
      stop_on_error: true,
      user_expressions: {},
    }, { cellId, deletedCells });
  const sent = new Map<Cell, Reply[]>();
  const execute = async (cell: Cell, next: Cell[] = []) => {
    const forge = async (...channels: Forged["channel"][]) => {
      for (const { channel, type, content, key } of cell.forged ?? []) {
        if (!channels.includes(channel)) continue;
        await { shell, control, stdin }[channel].send(message(type, content, {}, key)[1]);
      }
    };
    await forge("shell", "control");
    const replies = sent.get(cell) ?? await request(cell);
    if (cell.answer !== undefined) {
      await stdin.receive();
      await forge("stdin");
      await stdin.send(message("input_reply", { value: cell.answer }, {})[1]);
    }
    for (const later of next) {
      if (!later.queued) break;
      if (!sent.has(later)) sent.set(later, await request(later));
    }
    const { interruptAfter } = cell;
    if (interruptAfter) {
      while (!replies.some(({ text }) => text?.includes(interruptAfter))) await sleep(2);
      kernel.kill("SIGINT");
    }
    const reply = () => replies.find(({ type }) => type === "execute_reply");
    while (!isIdle(replies) || !reply()) await sleep(2);
    if (interruptAfter) await sleep(300); // tslab drops what is sent just after an interruption.
    return { status: reply()!.status!, replies };
  };
  // Deno's kernel can file a late output under the next cell, but keeps outputs in order.
  const shownUpToMarker = async () => {
    await execute({ code: `console.log("${key}")` });
    const marker = () => shown.findIndex(({ text }) => text?.includes(key));
    while (marker() < 0) await sleep(2);
    return shown.splice(0, marker() + 1).slice(0, -1);
  };

  const results: [status: string, replies: Reply[]][] = [];
  const cells: Cell[] = JSON.parse(readFileSync(0, "utf8")).map((cell: string | Cell) =>
    typeof cell === "string" ? { code: cell } : cell
  );
  for (const [index, cell] of cells.entries()) {
    const { status, replies } = await execute(cell, cells.slice(index + 1));
    results.push([status, isDeno ? await shownUpToMarker() : replies]);
  }
  await sleep(200);
  const text = (reply: Reply) => reply.text ?? reply.evalue ?? reply.data?.["text/plain"] ?? [];
  const outputs = results.map(([status, replies]): Output => ({
    status,
    text: replies.flatMap(text).join("\n"),
    html: replies.flatMap((reply) => reply.data?.["text/html"] ?? []).join(""),
  }));
  process.stdout.write(JSON.stringify(outputs), () => process.exit(0));
}
main();
