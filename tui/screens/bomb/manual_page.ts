import { MANUAL } from "../../../games/bomb/manual.ts";
import type { Language } from "../../../games/language.ts";
import { bombText } from "../../locales/bomb.ts";
import { type Canvas, inset, type Rect } from "../../terminal/canvas.ts";
import { drawFrame } from "../../widgets/panel.ts";
import { fit, paragraph, wrap } from "../../widgets/text.ts";
import { FOCUSED } from "../../widgets/theme.ts";

const PAPER = 0xffffd7;
const INK = { colour: 0x1c1c1c };
const PASSED = { colour: 0x6c6c6c };

function drawSheet(canvas: Canvas, rect: Rect, title: string): Rect {
  canvas.fill(rect, PAPER);
  drawFrame(canvas, rect, 0xaf875f);
  canvas.centred(rect, rect.y, ` ${title} `, { colour: 0x870000, bold: true });
  return inset(rect, 2, 2);
}

/** A walk through the page: the first `read` rules are marked, and `rule` is the one that applies. */
export interface Walk {
  readonly rule: number;
  readonly read: number;
}

function rulesOf(wires: number, language: Language, sheetWidth: number): string[][] {
  return MANUAL[wires].map(({ text }) => wrap(text[language], sheetWidth - 6));
}

/** How high a sheet must be: with its rules one against the other, and with room between them. */
export function sheetRows(
  wires: number,
  language: Language,
  width: number,
): { least: number; most: number } {
  const rules = rulesOf(wires, language, width), lines = rules.flat().length;
  return { least: lines + 2, most: lines + rules.length + 3 };
}

export function drawManualPage(
  canvas: Canvas,
  rect: Rect,
  wires: number,
  language: Language,
  walk?: Walk,
): void {
  const page = drawSheet(canvas, rect, bombText[language].manualPage(wires));
  const rules = rulesOf(wires, language, rect.width);
  const gap = rules.flat().length + rules.length - 1 <= page.height + 1 ? 1 : 0;
  let y = rules.flat().length <= page.height ? page.y : page.y - 1;
  rules.forEach((lines, index) => {
    const isRead = walk !== undefined && index < walk.read;
    const applies = isRead && index === walk.rule;
    const mark = applies ? "✓" : isRead ? "✗" : "•";
    lines.forEach((line, row) => {
      const text = fit(`${row === 0 ? mark : " "} ${line}`, page.width);
      canvas.text(page.x, y++, text, applies ? FOCUSED : isRead ? PASSED : INK);
    });
    y += gap;
  });
}

export const CLOSED_ROWS = 10;

export function drawClosedManual(canvas: Canvas, rect: Rect, language: Language): void {
  const text = bombText[language];
  const page = drawSheet(canvas, rect, text.manual);
  let y = paragraph(canvas, page, page.y + Math.min(3, page.height - 7), text.hidden, {
    ...INK,
    bold: true,
  });
  y = paragraph(canvas, page, y + 1, text.partnerCommand, INK);
  canvas.centred(page, y + 1, " bomb --manual ", FOCUSED);
}

/** Every page, for the partner to read or print. */
export function manualLines(language: Language): string[] {
  const text = bombText[language];
  const pages = Object.entries(MANUAL).flatMap(([wires, rules]) => [
    "",
    text.wires(Number(wires)).toUpperCase(),
    ...rules.flatMap((rule) =>
      wrap(rule.text[language], 74).map((line, row) => `  ${row ? " " : "•"} ${line}`)
    ),
  ]);
  return [text.manual, text.manualIntro, ...pages];
}
