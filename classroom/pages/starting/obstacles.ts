// Shows either the page, or the notice of what stands in its way.
import { contents, wholeFile } from "../contents.ts";
import { NOTICE, noticeOf, type Obstacle, STATE } from "./notice.ts";

/** The file comes with the notice that scripts do not run. */
let shown: Obstacle | undefined = "script";

async function update(): Promise<void> {
  document.documentElement.setAttribute(STATE, shown ? "stopped" : "working");
  await wholeFile;
  const old = document.getElementById(NOTICE);
  if (shown) {
    // An open dialog would make the notice's link inert.
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.body.insertAdjacentHTML("beforeend", noticeOf(shown, contents.language));
  }
  old?.remove();
}

/** The page is hidden and not taken down, so that it still saves and tidies up when it is left. */
export function showObstacle(obstacle: Obstacle): void {
  if (shown === obstacle) return;
  shown = obstacle;
  update();
}

/** Shows the page, if this is what stood in its way. */
export function clearObstacle(obstacle: Obstacle): void {
  if (shown !== obstacle) return;
  shown = undefined;
  update();
}
