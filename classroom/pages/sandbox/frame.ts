// Workers for pupils' code. They live in a frame with no origin and no network, so that they can
// reach neither the page nor its storage.
import { embeddedScript } from "../contents.ts";
import { clearObstacle, showObstacle } from "../starting/obstacles.ts";
import { workerWith } from "./worker.ts";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob: data:";

/**
 * It is given a port for each worker, and the worker's code. It holds nothing else. A worker gets its
 * port only once it has started, so no pupil's code has run before "started" or "refused" is said.
 */
const FRAME =
  `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: script, ports: [control, port] }) => {
  if (source !== parent) return;
  const starting = (${workerWith})(script);
  starting.then((worker) => {
    control.postMessage(worker ? "started" : "refused");
    worker?.postMessage(null, [port]);
  });
  control.onmessage = ({ data }) => {
    if (data === "stop") starting.then((worker) => worker?.terminate());
    control.postMessage(data);
  };
};
</script>`;

const PING_MS = 250, PINGS_MISSED = 20, PINGS_TO_STOP = 5;

export interface SandboxedWorker {
  /** A wait until then is not the pupil's doing. It lasts for ever where workers are blocked. */
  readonly started: Promise<void>;
  post(message: unknown): void;
  stop(): void;
}

export interface Listener {
  /** Whatever comes from a worker may have been written by a pupil's code. */
  onMessage(message: unknown): void;
  /** Runaway memory can kill the frame with no event, and every worker in it. */
  onDeath(): void;
}

let current: Promise<HTMLIFrameElement> | undefined;
/** A worker may take the frame with it as it is stopped, so the next one waits to know. */
let lastStop: Promise<unknown> = Promise.resolve();
/** Until then no pupil's code has run, so a silent frame is one that is blocked, or slow. */
let hasEverStarted = false;

function openFrame(): Promise<HTMLIFrameElement> {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: FRAME });
  frame.setAttribute("sandbox", "allow-scripts");
  const opened = new Promise<HTMLIFrameElement>((resolve) => frame.onload = () => resolve(frame));
  document.body.append(frame);
  return opened;
}

/** `code` is a script. The first message that it receives brings its port to the page. */
export function startWorker(code: string, { onMessage, onDeath }: Listener): SandboxedWorker {
  let mine: typeof current;
  const opening = lastStop.then(() => mine = current ??= openFrame());
  const control = new MessageChannel(), line = new MessageChannel();
  const script = `${embeddedScript("web-polyfills")};\n${code}`;
  opening.then((frame) =>
    frame.contentWindow?.postMessage(script, "*", [control.port2, line.port2])
  );
  line.port1.onmessage = ({ data }) => onMessage(data);

  const started = Promise.withResolvers<void>(), gone = Promise.withResolvers<void>();
  let missed = 0, isStopped = false, frame: HTMLIFrameElement | undefined;
  opening.then((opened) => frame = opened);
  function forget(): void {
    clearInterval(pings);
    control.port1.close();
    line.port1.close();
    gone.resolve();
  }
  control.port1.onmessage = ({ data }) => {
    missed = 0;
    if (data === "stop") forget();
    if (data === "refused") showObstacle("worker");
    if (data !== "started") return;
    hasEverStarted = true;
    clearObstacle("frame");
    started.resolve();
  };

  // Pings are counted, not timed, because a hidden tab's timers run late.
  const pings = setInterval(() => {
    if (!frame) return;
    if (frame.isConnected && ++missed <= (isStopped ? PINGS_TO_STOP : PINGS_MISSED)) {
      return control.port1.postMessage("ping");
    }
    if (!hasEverStarted && !isStopped) return showObstacle("frame");
    if (current === mine) current = undefined;
    frame.remove();
    forget();
    if (!isStopped) onDeath();
  }, PING_MS);

  function stop(): void {
    if (isStopped) return;
    isStopped = true;
    control.port1.postMessage("stop");
    line.port1.close();
    lastStop = Promise.all([lastStop, gone.promise]).then(() => {});
  }
  return { started: started.promise, post: (message) => line.port1.postMessage(message), stop };
}

/** Finds out at once whether code can run here, and spares the first check the frame's start. */
export function openSandbox(): void {
  const worker = startWorker("", { onMessage() {}, onDeath() {} });
  worker.started.then(worker.stop);
}
