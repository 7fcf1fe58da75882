// Runs pupils' code in another process, which has no permission at all.
import type { Runner } from "../runner.ts";
import { type Batch, relay } from "../relay.ts";
import { runnerScriptOf } from "../prelude.ts";
import type { Project } from "../../project/types.ts";

/**
 * A heap of 128 MB. Most processes are too short-lived for threads or optimising compilers to pay,
 * so those wait for code that is far hotter than V8 asks by itself.
 */
const V8_FLAGS = [
  "--max-old-space-size=128",
  "--max-semi-space-size=1",
  "--single-threaded",
  "--no-rehash-snapshot",
  "--invocation-count-for-maglev=10000",
  "--invocation-count-for-maglev-osr=1000",
  "--invocation-count-for-turbofan=100000",
  "--invocation-count-for-osr=20000",
];
const FLAGS = [
  "--quiet",
  "--no-config",
  "--no-lock",
  "--no-npm",
  "--no-remote",
  "--no-prompt",
  "--no-code-cache",
];

/**
 * Its input is the runner, then the JSON of the scripts on a last line. Its argument is the length of
 * that in bytes. It writes a line for each script, and exits before any promise of a pupil's could run.
 */
const PROGRAM =
  `const { stdin, stdout, exit } = Deno, encoder = new TextEncoder(), Bytes = Uint8Array;
const input = new Bytes(Number(Deno.args[0]));
for (let at = 0; at < input.length;) at += stdin.readSync(input.subarray(at)) ?? exit(1);
const text = new TextDecoder().decode(input), cut = text.lastIndexOf("\\n");
(0, eval)(text.slice(0, cut))(JSON.parse(text.slice(cut)), (json) => {
  const whole = encoder.encode(json + "\\n").buffer;
  for (let at = 0; at < whole.byteLength;) at += stdout.writeSync(new Bytes(whole, at));
});
exit(0);`;
const PROGRAM_URL = `data:text/javascript,${encodeURIComponent(PROGRAM)}`;

function startProcess(
  project: Project,
  scripts: readonly string[],
  onReply: (json: string) => void,
): Batch {
  const input = new TextEncoder().encode(`${runnerScriptOf(project)}\n${JSON.stringify(scripts)}`);
  // Not node:child_process, which would hand a child Deno every permission.
  const child = new Deno.Command(Deno.execPath(), {
    args: ["run", ...FLAGS, `--v8-flags=${V8_FLAGS}`, PROGRAM_URL, `${input.length}`],
    clearEnv: Deno.build.os !== "windows",
    env: { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" },
    stdin: "piped",
    stdout: "piped",
    stderr: "null",
  }).spawn();
  const writer = child.stdin.getWriter();
  const sent = writer.write(input).then(() => writer.close()).catch(() => {});
  let wasStopped = false;

  async function listen(): Promise<boolean> {
    const decoder = new TextDecoder();
    let unfinished = "", replies = 0;
    for await (const chunk of child.stdout) {
      const lines = decoder.decode(chunk, { stream: true }).split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop()!;
      lines.forEach(onReply);
      replies += lines.length;
    }
    const [{ signal, code }] = await Promise.all([child.status, sent]);
    // Running out of memory aborts the process. A plain error would be a fault of ours, not a pupil's.
    if (replies === 0 && code === 1 && !signal && !wasStopped) {
      throw new Error("The sandbox could not start.");
    }
    return code === 0;
  }

  function stop(): void {
    wasStopped = true;
    try {
      child.kill("SIGKILL");
    } catch { /* It has just ended. */ }
  }
  return { ended: listen(), stop };
}

export function sandbox(project: Project): Runner {
  return relay((scripts, onReply) => startProcess(project, scripts, onReply));
}
