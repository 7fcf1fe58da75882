// Starts either page, or says why it cannot work here.
import { type ComponentChild, render } from "preact";
import { openSandbox } from "../sandbox/frame.ts";
import { warnIfDownloadsAreBlocked } from "../theme/downloads.tsx";
import { installTheme } from "../theme/mod.tsx";
import { submitFormsOurselves } from "./forms.ts";
import type { Obstacle } from "./notice.ts";
import { clearObstacle, showObstacle } from "./obstacles.ts";

function canEvaluate(): boolean {
  try {
    return new Function("return true")();
  } catch {
    return false;
  }
}

/** What can be known at once. The sandbox answers later. */
function firstObstacle(): Obstacle | undefined {
  // The latest things that the pages need and that `polyfills.ts` does not bring.
  const isRecent = "HTMLDialogElement" in globalThis && "toSorted" in Array.prototype;
  if (!isRecent) return "browser";
  if (!canEvaluate()) return "eval";
  if (!getComputedStyle(document.documentElement).getPropertyValue("--ink")) return "styles";
}

export function startPage(page: ComponentChild, ...sheets: string[]): void {
  installTheme(...sheets);
  const obstacle = firstObstacle();
  if (obstacle) return showObstacle(obstacle);
  openSandbox();
  submitFormsOurselves();
  const root = Object.assign(document.createElement("div"), { translate: false });
  render(page, document.body.appendChild(root));
  clearObstacle("script");
  warnIfDownloadsAreBlocked();
}
