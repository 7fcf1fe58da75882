/// <reference lib="dom" />

/**
 * Gives a worker once it has run this script, or nothing where workers are blocked. A host may
 * allow only one kind of address, and a `data:` one must be short, so the script goes in a message.
 *
 * The sandbox's frame is given this function's text, so it names nothing outside itself.
 */
export async function workerWith(script: string | Blob): Promise<Worker | undefined> {
  const start =
    "onmessage = ({ data }) => { onmessage = null; (0, eval)(data.size ? new FileReaderSync().readAsText(data) : data); postMessage(0) }";
  const blob = URL.createObjectURL(new Blob([start], { type: "text/javascript" }));
  for (const address of [blob, `data:text/javascript,${encodeURIComponent(start)}`]) {
    let worker: Worker | undefined;
    try {
      await new Promise((onmessage, onerror) => {
        worker = Object.assign(new Worker(address), { onmessage, onerror });
        worker.postMessage(script);
      });
      return Object.assign(worker!, { onmessage: null, onerror: null });
    } catch {
      worker?.terminate();
    } finally {
      URL.revokeObjectURL(address);
    }
  }
}
