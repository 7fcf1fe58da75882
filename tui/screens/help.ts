import { type App, close, open } from "../app.ts";
import { shellText } from "../locales/shell.ts";
import { type Dialog, dialog } from "../widgets/dialog.ts";
import { widest, wrap } from "../widgets/text.ts";
import { ACCENT, PLAIN } from "../widgets/theme.ts";

const WIDTH = 72;

interface Row {
  readonly key?: string;
  readonly text: string;
  readonly indent: number;
}

export function openHelp(app: App): App {
  return open(app, app.current!.help ?? dialog(describeHelp));
}

/** The current game's rules, then its keys. */
export function describeHelp(app: App): Dialog {
  const { name, rules, keys } = app.current!.words[app.language];
  const keyWidth = widest(keys.map(([key]) => key)) + 3;
  const rowsAt = (width: number): Row[] => [
    ...[...rules, ""].flatMap((rule) => wrap(rule, width)).map((text) => ({ text, indent: 0 })),
    ...keys.flatMap(([key, action]) =>
      wrap(action, width - keyWidth)
        .map((text, row) => ({ key: row === 0 ? key : "", text, indent: keyWidth }))
    ),
  ];
  return {
    title: name,
    body: {
      width: WIDTH,
      height: (width) => rowsAt(width).length,
      draw(canvas, { x, y, width }) {
        rowsAt(width).forEach(({ key = "", text, indent }, row) => {
          canvas.text(x, y + row, key, ACCENT);
          canvas.text(x + indent, y + row, text, PLAIN);
        });
      },
    },
    items: [{ label: shellText[app.language].ok, keys: ["?"], choose: close }],
    asButtons: true,
  };
}
