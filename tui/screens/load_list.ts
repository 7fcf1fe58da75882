import { type App, close, open, perform, replaceTop, type Screen } from "../app.ts";
import { keyOf, targetNumber } from "../events.ts";
import { formatDate, formatDuration } from "../locales/format.ts";
import { shellText } from "../locales/shell.ts";
import type { Save } from "../storage/saves.ts";
import { type Canvas, inset } from "../terminal/canvas.ts";
import { buttonRows, drawButtons, keyButton } from "../widgets/button.ts";
import { dialog } from "../widgets/dialog.ts";
import { drawList, PAGE_LENGTH, updateList } from "../widgets/list.ts";
import { drawModal, modalWidth } from "../widgets/panel.ts";
import { fit, wrapEvenly } from "../widgets/text.ts";
import { FAINT, PLAIN } from "../widgets/theme.ts";
import { isNarrow } from "./frame.ts";
import { deleteSave, loadSaves } from "./persistence.ts";
import { resumeGame } from "./play.ts";

const WIDTH = 74;

export function openLoadList(app: App): App {
  return perform(open(app, loadList(0)), loadSaves);
}

function columns(date: string, time: string, progress: string, mark = ""): string {
  return `${fit(date, 18)}${fit(time, 8)}${fit(progress, 41)}${mark}`;
}

function describe(app: App, { date, run, automatic }: Save): string {
  return columns(
    formatDate(date, app.language),
    formatDuration(run.elapsedMs),
    app.current!.progress(run, app.language),
    automatic ? shellText[app.language].automatic : "",
  );
}

/** The same on two lines, for a narrow screen. */
function describeStacked(app: App, { date, run, automatic }: Save): string[] {
  const mark = automatic ? shellText[app.language].automatic : "";
  return [
    `${fit(formatDate(date, app.language), 18)}${fit(formatDuration(run.elapsedMs), 9)}${mark}`,
    app.current!.progress(run, app.language).replaceAll(" · ", ", "),
  ];
}

function loadList(row: number): Screen {
  return {
    update(app, event) {
      const key = keyOf(event);
      if (key === "escape") return close(app);
      const selected = updateList(event, app.saves.length, Math.min(row, app.saves.length - 1));
      const save: Save | undefined = app.saves[selected];
      if (!save) return key === "enter" ? close(app) : app;
      const isDoubleClick = event.type === "press" && event.double;
      if (key === "enter" || (isDoubleClick && targetNumber(event, "row") !== undefined)) {
        return resumeGame(app, save);
      }
      if (key === "delete" || key === "backspace") return open(app, confirmDeletion(save));
      return replaceTop(app, loadList(selected));
    },
    view: (app, canvas) => draw(app, canvas, Math.min(row, app.saves.length - 1)),
  };
}

function draw(app: App, canvas: Canvas, selected: number): void {
  const text = shellText[app.language];
  const isStacked = isNarrow(canvas), width = modalWidth(canvas, isStacked ? 48 : WIDTH);
  const where = app.authors ? text.nothingKept : app.keptWhere?.[app.language] ?? "";
  const place = wrapEvenly(where, width).slice(0, isStacked ? 3 : 2);
  const actions = [
    keyButton("enter", text.load, text.enterKey),
    keyButton("delete", text.delete, text.deleteKey),
  ];
  const back = keyButton("escape", text.back, text.escapeKey);
  const buttons = app.saves.length > 0 ? [...actions, back] : [back];
  const [listTop, listRows] = isStacked ? [1, 2 * PAGE_LENGTH] : [2, PAGE_LENGTH];
  const placeTop = listTop + listRows + 1, buttonsTop = placeTop + place.length + 1;
  const height = buttonsTop + buttonRows(buttons, width).length;

  const rect = drawModal(canvas, text.loadGame, width, height);
  const list = { ...inset(rect, isStacked ? -1 : 0, 0), y: rect.y + listTop, height: listRows };
  if (app.saves.length === 0) {
    canvas.centred(rect, list.y + (listRows >> 1) - 1, text.noSaves, PLAIN);
  } else if (isStacked) {
    drawList(canvas, list, app.saves.map((save) => describeStacked(app, save)), selected, text);
  } else {
    canvas.text(rect.x + 2, rect.y + 1, columns(text.date, text.time, text.progress), FAINT);
    drawList(canvas, list, app.saves.map((save) => [describe(app, save)]), selected, text);
  }
  place.forEach((line, index) => canvas.centred(rect, rect.y + placeTop + index, line, FAINT));
  drawButtons(canvas, rect, rect.y + buttonsTop, buttons);
}

function confirmDeletion(save: Save): Screen {
  return dialog((app) => {
    const text = shellText[app.language];
    return {
      lines: [text.deleteQuestion, { text: describe(app, save).replace(/ +/g, " "), style: FAINT }],
      items: [
        {
          label: text.yes,
          keys: ["o", "y"],
          choose: (app) => perform(close(app), deleteSave(save)),
        },
        { label: text.no, keys: ["n"], choose: close },
      ],
      asButtons: true,
    };
  });
}
