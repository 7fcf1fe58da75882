// The terminal's loop, a turn at a time, with frames as plain data.
import type { Language } from "../../../../games/language.ts";
import type { App } from "../../../../tui/app.ts";
import { Loop } from "../../../../tui/loop.ts";
import type { Store } from "../../../../tui/storage/store.ts";
import { Canvas } from "../../../../tui/terminal/canvas.ts";
import type { Frame, Session } from "../protocol.ts";

export type Describe = (state: unknown, language: Language) => string;

const look = { colour: true, ascii: false };

export function buttonsOn({ areas }: Canvas, language: Language): Frame["buttons"] {
  const colon = language === "fr" ? "\u00a0:" : ":";
  return areas.flatMap(({ rect: { x, y }, name, value }) => {
    const label = name?.replace(/ +/g, " ").trim();
    return label ? [{ label: value ? `${label}${colon} ${value}` : label, x, y }] : [];
  });
}

export function sessionOf(app: App, store: Store, describe: Describe): Session & { loop: Loop } {
  let size = { columns: 0, rows: 0 }, canvas = new Canvas(0, 0, look);
  const terminal = { size: () => size, show: (shown: Canvas) => canvas = shown };
  const loop = new Loop(app, { terminal, store, look, clock: () => performance.now() });
  return {
    loop,
    turn(request) {
      size = request;
      const delay = loop.handle(request.inputs);
      if (loop.hasQuit) return undefined;
      const { width, height, glyphs, inks, flags, pixels } = canvas, { run, language } = loop.app;
      const caption = run ? describe(run.state, language) : "";
      const buttons = buttonsOn(canvas, language);
      return { width, height, glyphs, inks, flags, pixels, buttons, caption, delay };
    },
  };
}
