// Only Jupyter, which holds the key, may talk to Deno's kernel through our launcher.
import { expect, test } from "vitest";
import type { Forged } from "../support/kernel_client.ts";
import { preparedFolder, runCells } from "../support/kernels.ts";

const forgeries = (key: string): Forged[] => [
  ...(["shell", "control"] as const).flatMap((channel) => [
    {
      channel,
      key,
      type: "execute_request",
      content: { code: "globalThis.intruded = true", silent: false, store_history: true },
    },
    { channel, key, type: "shutdown_request", content: { restart: false } },
  ]),
  { channel: "stdin", key, type: "input_reply", content: { value: "forged" } },
];

test("slow: a request with a wrong signature, or none, is ignored on every channel", () => {
  const outputs = runCells("deno", preparedFolder("en"), [
    ...["another key", ""].map((key) => ({
      code: 'console.log(prompt("Who?"), "intruded" in globalThis)',
      answer: "typed",
      forged: forgeries(key),
    })),
    'console.log(/intruded [=] true/.test(Deno.readTextFileSync(Deno.env.get("RECRE_JOURNAL"))))',
  ]);
  // deno-lint-ignore no-control-regex -- The kernel colours booleans.
  expect(outputs.map(({ text }) => text.replace(/\x1b\[\d+m/g, "").trim()))
    .toEqual(["typed false", "typed false", "false"]);
}, 120_000);
