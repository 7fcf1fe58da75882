import { type App, close, replaceTop, type Screen } from "../app.ts";
import { type Event, keyOf } from "../events.ts";
import type { Canvas, Rect, Style } from "../terminal/canvas.ts";
import { drawButtons, rowWidth } from "./button.ts";
import { drawMenu, type Item, itemWidth, menuHeight, updateMenu } from "./menu.ts";
import { drawModal, modalWidth } from "./panel.ts";
import { widest, wrapEvenly } from "./text.ts";
import { PLAIN } from "./theme.ts";

const MAX_WIDTH = 72;

export type Line = string | { readonly text: string; readonly style: Style };

export interface Dialog {
  readonly title?: string;
  /** Centred at the top. */
  readonly lines?: readonly Line[];
  /** Anything else to draw, between the lines and the items. */
  readonly body?: {
    /** What it would like. A narrow screen gives it less. */
    readonly width: number;
    height(width: number): number;
    draw(canvas: Canvas, rect: Rect): void;
  };
  readonly items: readonly Item[];
  /** Items side by side as buttons, and not one a row. */
  readonly asButtons?: boolean;
  /** Where it is centred, if not on the whole screen. */
  within?(canvas: Canvas): Rect;
  /** Gets each event first, for a dialog that can be typed in. */
  edit?(app: App, event: Event): App | undefined;
  /** What Escape does. By default it closes the dialog. */
  escape?(app: App): App;
}

/** `describe` is asked again at each frame, so a dialog follows the language and the options. */
export function dialog(describe: (app: App) => Dialog, focus = 0): Screen {
  return {
    update(app, event) {
      const { items, edit, escape = close } = describe(app);
      const edited = edit?.(app, event);
      if (edited) return edited;
      if (keyOf(event) === "escape") return escape(app);
      const refocus = (index: number): App => replaceTop(app, dialog(describe, index));
      return updateMenu(app, event, items, Math.min(focus, items.length - 1), refocus);
    },
    view: (app, canvas) => drawDialog(canvas, describe(app), focus),
  };
}

function drawDialog(canvas: Canvas, content: Dialog, focus: number): void {
  const { title = "", body, items, asButtons } = content;
  const lines = (content.lines ?? []).flatMap((line) => {
    const { text, style } = typeof line === "string" ? { text: line, style: PLAIN } : line;
    return wrapEvenly(text, modalWidth(canvas, MAX_WIDTH)).map((part) => ({ text: part, style }));
  });
  const buttons = items.map(({ label }, index) => ({
    label: ` ${label} `,
    target: `item:${index}`,
    focused: index === focus,
  }));
  const itemsWidth = asButtons ? rowWidth(buttons) : Math.max(...items.map(itemWidth));
  const textsWidth = widest([title, ...lines.map(({ text }) => text)]) + 2;
  const wanted = Math.max(24, itemsWidth, textsWidth, body?.width ?? 0);
  const width = modalWidth(canvas, Math.min(76, wanted));
  const bodyHeight = body?.height(width) ?? 0;
  const bodyTop = 1 + (lines.length > 0 ? lines.length + 1 : 0);
  const itemsTop = bodyTop + (body ? bodyHeight + 1 : 0);
  const height = itemsTop + (asButtons ? 1 : menuHeight(items, width) + 1);

  const rect = drawModal(canvas, title, width, height, content.within?.(canvas));
  lines.forEach(({ text, style }, index) => canvas.centred(rect, rect.y + 1 + index, text, style));
  body?.draw(canvas, { ...rect, y: rect.y + bodyTop, height: bodyHeight });
  const below = { ...rect, y: rect.y + itemsTop };
  if (asButtons) drawButtons(canvas, below, below.y, buttons);
  else drawMenu(canvas, below, items, Math.min(focus, items.length - 1));
}
