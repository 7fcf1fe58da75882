// JupyterLab as `deno task notebooks` starts it, in a real browser.
import type { ElementHandle } from "puppeteer-core";
import { launch, settledTab } from "./pages.ts";
import { ROOT, scratchFolder, sleep } from "./processes.ts";

export async function openLab(notebook: string, kernel: "tslab" | "deno" = "tslab") {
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
      "--kernel",
      kernel,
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
  const browser = await launch("chromium");
  const page = await settledTab(browser);
  page.setDefaultTimeout(90_000);
  const openedAt = performance.now();
  await page.goto(`http://127.0.0.1:${port}/lab/tree/${notebook}?token=${token}&reset`);

  /** Waits for a text in the page, or in a part of it. */
  async function sees(text: string, within?: ElementHandle) {
    await page.waitForFunction(
      (part, text) => part.textContent?.includes(text),
      { polling: 20 },
      within ?? (await page.$("body"))!,
      text,
    );
  }
  await sees("| Idle");

  /** JupyterLab draws only the cells in view, so this scrolls as a reader does. */
  async function reach(text: string): Promise<ElementHandle> {
    const panel = (await page.waitForSelector(".jp-WindowedPanel-outer"))!;
    for (let turn = 0; turn < 600; turn++) {
      const found = await panel.evaluateHandle(
        (panel, text) =>
          [...panel.querySelectorAll(".jp-CodeCell")].find((cell) =>
            cell.checkVisibility({ opacityProperty: true }) &&
            cell.querySelector(".cm-content")?.textContent.includes(text)
          ),
        text,
      );
      if (found.asElement()) return found as ElementHandle;
      await panel.evaluate((panel, isFirst) => {
        const isAtEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 1;
        panel.scrollTop = isFirst || isAtEnd ? 0 : panel.scrollTop + 300;
      }, turn === 0);
      await sleep(40);
    }
    throw new Error(`No cell holds ${text}`);
  }

  /** Puts the cursor in the cell that holds a text, and replaces its code if some is given. */
  async function edit(text: string, code?: string): Promise<ElementHandle> {
    const cell = await reach(text);
    await cell.$eval(".cm-content", (editor) => editor.focus());
    await page.waitForFunction((cell) => cell.matches(".jp-mod-active"), {}, cell);
    if (code) {
      await withControl("a");
      await page.keyboard.sendCharacter(code);
    }
    return cell;
  }

  async function withControl(key: "a" | "b" | "Enter") {
    const control = Deno.build.os === "darwin" ? "Meta" : "Control";
    await page.keyboard.down(control);
    await page.keyboard.press(key);
    await page.keyboard.up(control);
  }

  return {
    page,
    folder: `${folder}/fr`,
    serverMs,
    openedAt,
    sees,
    reach,
    edit,
    withControl,
    async run(text: string, code?: string) {
      const cell = await edit(text, code);
      await withControl("Enter");
      return cell;
    },
    /** Opens a menu of the bar, and picks these items in turn. */
    async picks(menu: string, ...items: string[]) {
      for (const [index, label] of [menu, ...items].entries()) {
        const kind = index === 0 ? "lm-MenuBar-itemLabel" : "lm-Menu-itemLabel";
        await page.locator(`::-p-xpath(//*[@class="${kind}"][.="${label}"])`).click();
      }
    },
    async close() {
      await browser.close();
      server.kill();
      await server.status;
    },
  };
}
