import { type App, close, open } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import { type Dialog, dialog } from "../widgets/dialog.ts";
import { widest, wrap } from "../widgets/text.ts";
import { ACCENT, PLAIN } from "../widgets/theme.ts";

const WIDTH = 72;

export function openHelp(app: App): App {
  return open(app, app.current!.help ?? dialog(describeHelp));
}

/** The current game's rules, then its keys. */
export function describeHelp(app: App): Dialog {
  const { name, rules, keys } = app.current!.words[app.language];
  const lines = rules.flatMap((rule) => wrap(rule, WIDTH));
  const keyWidth = widest(keys.map(([key]) => key)) + 3;
  return {
    title: name,
    body: {
      width: WIDTH,
      height: lines.length + 1 + keys.length,
      draw(canvas, { x, y }) {
        lines.forEach((line, row) => canvas.text(x, y + row, line, PLAIN));
        keys.forEach(([key, action], row) => {
          canvas.text(x, y + lines.length + 1 + row, key, ACCENT);
          canvas.text(x + keyWidth, y + lines.length + 1 + row, action, PLAIN);
        });
      },
    },
    items: [{ label: shellText[app.language].ok, keys: ["?"], choose: close }],
    asButtons: true,
  };
}
