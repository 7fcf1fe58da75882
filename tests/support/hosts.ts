// A local server that shows a page as strict hosts do.
import { readFileSync } from "node:fs";

const ALL_BUT_WORKERS = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data:";

const POLICIES: Readonly<Record<string, string>> = {
  "self": "default-src 'self'",
  "no-blob": ALL_BUT_WORKERS,
  "no-workers": `${ALL_BUT_WORKERS}; worker-src 'none'`,
  "no-eval": "default-src 'self' 'unsafe-inline' data: blob:",
  "no-styles": "style-src 'self'",
  "no-scripts": "sandbox",
  "no-origin": "sandbox allow-scripts allow-downloads",
};

/** These show the page in a frame. */
const SANDBOXES: Readonly<Record<string, string>> = {
  "no-downloads": "allow-scripts allow-same-origin allow-forms",
  "no-forms": "allow-scripts allow-same-origin",
};

const without = (...names: string[]) => (page: string): string =>
  page.replace("<body", `<script>${names.map((name) => `delete ${name};`).join("")}</script>$&`);

/** These stand for an old browser. */
const EDITS: Readonly<Record<string, (page: string) => string>> = {
  "old-syntax": (page) => page.replace(/<script id="web-\w+">/g, "$&@"),
  "old-built-ins": without("Array.prototype.toSorted"),
  "few-apis": without("CompressionStream", "DecompressionStream", "Navigator.prototype.clipboard"),
};

/** `at` gives the page's address under one of the hosts above, or under a plain one. */
export function serve(address: string) {
  const page = readFileSync(new URL(address), "utf8");
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, ({ url }) => {
    const host = new URL(url).pathname.slice(1);
    const headers = new Headers({ "content-type": "text/html; charset=utf-8" });
    if (POLICIES[host]) headers.set("content-security-policy", POLICIES[host]);
    const frame = `<iframe width=1100 height=850 sandbox="${SANDBOXES[host]}" src=plain></iframe>`;
    return new Response(SANDBOXES[host] ? frame : EDITS[host]?.(page) ?? page, { headers });
  });
  return {
    at: (host: string) => `http://127.0.0.1:${server.addr.port}/${host}`,
    close: () => server.shutdown(),
  };
}
