// JupyterLab as `deno task notebooks` starts it, in a real browser.
import { openBrowser } from "./browser.ts";
import { ROOT, scratchFolder } from "./processes.ts";

export async function openLab(notebook: string) {
  const folder = scratchFolder();
  const token = crypto.randomUUID();
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  listener.close();
  const jupyter = [
    "--no-browser",
    "--ip=127.0.0.1",
    `--port=${port}`,
    `--IdentityProvider.token=${token}`,
    ...(Deno.uid() === 0 ? ["--allow-root"] : []),
  ];
  const start = performance.now();
  const server = new Deno.Command(Deno.execPath(), {
    args: [
      "run",
      "-A",
      "classroom/commands/notebooks/main.ts",
      "--lang",
      "fr",
      "--dir",
      folder,
      "--",
      ...jupyter,
    ],
    cwd: ROOT,
    stdin: "null",
    stdout: "null",
    stderr: "piped",
  }).spawn();
  let log = "";
  await new Promise<void>((ready, fail) => {
    server.stderr.pipeThrough(new TextDecoderStream())
      .pipeTo(
        new WritableStream({
          write: (text) => void ((log += text).includes(`:${port}/`) && ready()),
        }),
      )
      .finally(() => fail(new Error(log)));
  });

  const serverMs = performance.now() - start;
  const browser = await openBrowser();
  const page = await browser.newPage({ viewport: { width: 1150, height: 900 } });
  const openedAt = performance.now();
  await page.goto(`http://127.0.0.1:${port}/lab/tree/${notebook}?token=${token}&reset`);
  await page.getByText("TypeScript (tslab) | Idle").waitFor({ timeout: 60_000 });
  const cell = (text: string) =>
    page.locator(".jp-CodeCell").filter({ has: page.locator(".cm-content", { hasText: text }) });

  /** JupyterLab draws only the cells in view, so this scrolls as a reader does. */
  async function reach(text: string) {
    await page.locator(".jp-WindowedPanel-outer").evaluate((panel) => panel.scrollTop = 0);
    for (let turn = 0; turn < 200 && !(await cell(text).first().isVisible()); turn++) {
      await page.locator(".jp-WindowedPanel-outer").evaluate((panel) => panel.scrollTop += 300);
      await page.waitForTimeout(40);
    }
    return cell(text).first();
  }

  return {
    page,
    folder: `${folder}/fr`,
    serverMs,
    openedAt,
    reach,
    /** Runs the cell that holds a text, after replacing its code if some is given. */
    async run(text: string, code?: string) {
      await (await reach(text)).locator(".cm-content").click();
      if (code) {
        await page.keyboard.press("ControlOrMeta+a");
        await page.keyboard.insertText(code);
      }
      await page.keyboard.press("ControlOrMeta+Enter");
    },
    async close() {
      await browser.close();
      server.kill();
      await server.status;
    },
  };
}
