// Firefox 115 ESR under Puppeteer. It speaks an early draft of their protocol, WebDriver BiDi, so
// the commands that it lacks are made here from those that it has.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { createProfile } from "@puppeteer/browsers";
import puppeteer, { type ConnectionTransport } from "puppeteer-core";
import { runProgram } from "../../common/deno/programs.ts";
import { firefoxPreferences } from "./pages.ts";
import { ROOT, scratchFolder } from "./processes.ts";
import { exists } from "../../common/deno/files.ts";

/** The program, which comes from conda-forge the first time. */
function installed(): string {
  const prefix = `${ROOT}.recre/firefox-115`, program = `${prefix}/bin/FirefoxApp/firefox`;
  if (!exists(program)) {
    const from = ["--override-channels", "--channel", "conda-forge"];
    runProgram("micromamba", ["create", "--yes", "--prefix", prefix, ...from, "firefox=115"]);
  }
  return program;
}

function putFiles(input, files: string): void {
  const chosen = new DataTransfer();
  for (const [name, content] of JSON.parse(files)) {
    chosen.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], name));
  }
  input.files = chosen.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

function transportOver(socket: WebSocket, quit: () => Promise<unknown>): ConnectionTransport {
  const replies = new Map(), sandboxes = new Set<string | undefined>();
  let lastId = 0, loaded = () => {};
  socket.onmessage = ({ data }) => {
    const { id, method, result, error, message } = JSON.parse(data);
    if (method) loaded();
    else if (error) replies.get(id).reject(new Error(message));
    else replies.get(id).resolve(result);
  };
  function ask(method: string, params: object) {
    replies.set(++lastId, Promise.withResolvers());
    socket.send(JSON.stringify({ id: lastId, method, params }));
    return replies.get(lastId).promise;
  }
  const tell = (message: object) => transport.onmessage!(JSON.stringify(message));
  const run = (context: string, code: unknown, ...args: object[]) =>
    ask("script.callFunction", {
      functionDeclaration: String(code),
      arguments: args,
      target: { context },
      awaitPromise: false,
    });
  async function navigating(context: string, go: () => Promise<unknown>) {
    const params = { context, navigation: crypto.randomUUID(), url: "" };
    tell({ type: "event", method: "browsingContext.navigationStarted", params });
    await go();
    // Puppeteer keeps a script in each realm, and must learn that the page's are new.
    for (const sandbox of sandboxes) {
      const realm = { type: "window", context, sandbox, realm: crypto.randomUUID() };
      tell({ type: "event", method: "script.realmCreated", params: realm });
    }
    tell({ type: "event", method: "browsingContext.load", params });
  }

  const commands = {
    "session.subscribe": () => ask("session.subscribe", { events: ["browsingContext.load"] }),
    "browser.getUserContexts": () => ({ userContexts: [{ userContext: "default" }] }),
    "browser.close": quit,
    "browsingContext.getTree": async () => {
      const { contexts } = await ask("browsingContext.getTree", { maxDepth: 0 });
      return { contexts: contexts.map((tab) => ({ ...tab, userContext: "default" })) };
    },
    "browsingContext.navigate": ({ context, url }) =>
      navigating(
        context,
        () => ask("browsingContext.navigate", { context, url, wait: "complete" }),
      ),
    "browsingContext.reload": ({ context }) =>
      navigating(context, () =>
        new Promise((resolve) => {
          loaded = resolve;
          run(context, () => location.reload());
        })),
    "input.setFiles": ({ context, element, files }) => {
      const contents = files.map((path) => [basename(path), readFileSync(path, "base64")]);
      return run(context, putFiles, element, { type: "string", value: JSON.stringify(contents) });
    },
  };
  const transport: ConnectionTransport = {
    close: () => socket.close(),
    async send(text) {
      const { id, method, params } = JSON.parse(text);
      sandboxes.add(params.target?.sandbox);
      try {
        const result = await (commands[method]?.(params) ?? ask(method, params));
        tell({ type: "success", id, result: result ?? {} });
      } catch ({ message }) {
        tell({ type: "error", id, error: "unknown error", message });
      }
    },
  };
  return transport;
}

/** It has one tab, in a window of this size. What that downloads goes into `downloads`. */
export async function launchOldFirefox({ width, height }: { width: number; height: number }) {
  const path = scratchFolder(), downloads = `${scratchFolder()}/downloads`;
  mkdirSync(downloads);
  await createProfile("firefox", { path, preferences: firefoxPreferences(downloads) });
  const flags = ["--headless", "--remote-debugging-port=0", `--window-size=${width},${height}`];
  // On "about:blank", the address bar would have the keyboard.
  const firefox = spawn(installed(), [...flags, "--profile", path, "data:,"]);
  const ended = once(firefox, "exit").then(() => {});
  const quit = () => (firefox.kill(), ended);
  for await (const line of createInterface(firefox.stderr)) {
    const address = line.match(/^WebDriver BiDi listening on (.+)/)?.[1];
    if (!address) continue;
    const socket = new WebSocket(`${address}/session`);
    await once(socket, "open");
    const transport = transportOver(socket, quit);
    const options = { transport, protocol: "webDriverBiDi", defaultViewport: null } as const;
    return Object.assign(await puppeteer.connect(options), { downloads });
  }
  throw new Error("Firefox 115 did not start. On Debian it needs libdbus-glib-1-2.");
}
