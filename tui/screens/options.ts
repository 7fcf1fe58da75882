import { type App, close, perform, replaceTop, type Screen } from "../app.ts";
import { keyOf } from "../events.ts";
import { shellText } from "../locales/shell.ts";
import { chosen, type Option } from "../storage/options.ts";
import type { Canvas, Rect } from "../terminal/canvas.ts";
import { drawMenu, type Item, updateMenu } from "../widgets/menu.ts";
import { drawModal, modalWidth } from "../widgets/panel.ts";
import { widest } from "../widgets/text.ts";
import { FAINT } from "../widgets/theme.ts";
import { isNarrow } from "./frame.ts";
import { storeOption } from "./persistence.ts";
import { LANGUAGE, languageOf, SHARED_OPTIONS } from "./shared_options.ts";

const LIST_WIDTH = 39;

/** Changes an option, and remembers it at once. */
export function setOption<A extends App>(app: A, option: Option, value: string): A {
  const choices = { ...app.choices, [option.id]: value };
  const language = option === LANGUAGE ? languageOf(choices) : app.language;
  return perform({ ...app, choices, language }, storeOption(option, value));
}

/** A menu item that goes round an option's values. */
export function optionItem(app: App, option: Option): Item {
  const values = Object.keys(option.values);
  const value = chosen(app.choices, option);
  const name = option.values[value][app.language];
  const spare = Math.max(9, widest(values.map((each) => option.values[each][app.language])));
  const adjust = (app: App, step: number): App =>
    setOption(app, option, values[(values.indexOf(value) + step + values.length) % values.length]);
  return {
    label: option.label[app.language],
    detail: `◂ ${name.padStart((spare + name.length) >> 1).padEnd(spare)} ▸`,
    value: name,
    choose: (app) => adjust(app, 1),
    adjust,
  };
}

function items(app: App): Item[] {
  return [
    ...[...app.current!.options, ...SHARED_OPTIONS].map((option) => optionItem(app, option)),
    { label: shellText[app.language].back, choose: close },
  ];
}

/** Draws the panel, and gives its two parts. Each has a row under it for a caption. */
function drawSheet(canvas: Canvas, title: string, count: number): { list: Rect; preview: Rect } {
  if (isNarrow(canvas)) {
    const height = Math.min(canvas.height - 2, count + 22);
    const rect = drawModal(canvas, title, modalWidth(canvas, 46), height);
    return {
      list: { ...rect, y: rect.y + 1, height: count + 1 },
      preview: { ...rect, y: rect.y + count + 4, height: height - count - 5 },
    };
  }
  const rect = drawModal(canvas, title, 74, 17);
  const list = { ...rect, y: rect.y + 1, width: LIST_WIDTH, height: rect.height - 2 };
  const width = rect.width - LIST_WIDTH - 2;
  return { list, preview: { ...list, x: rect.x + LIST_WIDTH + 2, width } };
}

export function optionsScreen(focus = 0): Screen {
  return {
    update(app, event) {
      if (keyOf(event) === "escape") return close(app);
      return updateMenu(app, event, items(app), focus, (i) => replaceTop(app, optionsScreen(i)));
    },
    view(app, canvas) {
      const text = shellText[app.language];
      const entries = items(app);
      const { list, preview } = drawSheet(canvas, text.options, entries.length);
      drawMenu(canvas, list, entries, focus);
      canvas.centred(list, list.y + list.height, text.optionKeys, FAINT);
      app.current!.drawPreview(canvas, preview, app);
      canvas.centred(preview, preview.y + preview.height, text.preview, FAINT);
      // A preview reuses the game's own drawing, whose areas must not take clicks here.
      canvas.area(preview, "preview");
    },
  };
}
