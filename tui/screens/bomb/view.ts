import { decidingRule } from "../../../games/bomb/manual.ts";
import { FRAME_MS } from "../../app.ts";
import { phase } from "../../art/motion.ts";
import { CONFETTI_MS, drawConfetti } from "../../art/scenery.ts";
import { bombText } from "../../locales/bomb.ts";
import { formatDuration } from "../../locales/format.ts";
import { shellText } from "../../locales/shell.ts";
import { chosen } from "../../storage/options.ts";
import { ranking } from "../../storage/scores.ts";
import { type Canvas, centreIn, type Rect } from "../../terminal/canvas.ts";
import { type Button, keyButton } from "../../widgets/button.ts";
import { PLAIN, THEME } from "../../widgets/theme.ts";
import { drawBars, drawStatus, sceneOf } from "../bars.ts";
import { isNarrow } from "../frame.ts";
import { isPaused, untilNextSecond } from "../play.ts";
import { ageOf } from "../shared_options.ts";
import { CASE_ROWS, type Device, drawDevice } from "./device.ts";
import {
  CLOSED_ROWS,
  drawClosedManual,
  drawManualPage,
  sheetRows,
  type Walk,
} from "./manual_page.ts";
import { categoryOf, type Defusing, STRIPES } from "./ui.ts";
import { drawExplosion, drawWall } from "./scene.ts";

const PARTING_MS = 300;
const EXPLOSION_MS = 1000;
const READING_MS = 500;
const WALK_MS = PARTING_MS + EXPLOSION_MS + 5 * READING_MS;

export function wake(app: Defusing): number | undefined {
  const { outcome, deadline } = app.run.state;
  if (outcome) {
    const duration = outcome.defused ? PARTING_MS + CONFETTI_MS : WALK_MS;
    return ageOf(app, app.ui.endedAt) < duration ? FRAME_MS : undefined;
  }
  if (deadline === undefined || isPaused(app)) return untilNextSecond(app);
  return (deadline - app.run.elapsedMs) % 1000;
}

export function view(app: Defusing, canvas: Canvas): void {
  const { settings, state: { bomb, outcome } } = app.run;
  const scene = sceneOf(canvas);
  const { bombRect, page } = isNarrow(canvas) ? stacked(app, scene) : sideBySide(scene);
  const age = ageOf(app, app.ui.endedAt) - PARTING_MS;

  drawBars(app, canvas, figures(app), buttons(app));
  drawWall(canvas, scene);
  drawDevice(canvas, bombRect, deviceOf(app, age));
  if (settings.twoPlayers && !outcome) drawClosedManual(canvas, page, app.language);
  else drawManualPage(canvas, page, bomb.length, app.language, walkOf(app, age));
  if (outcome?.defused) drawConfetti(canvas, bombRect, age);
  else if (age >= 0 && age < EXPLOSION_MS) drawExplosion(canvas, bombRect, age / EXPLOSION_MS);

  const style = outcome ? { colour: outcome.defused ? THEME.good : THEME.bad, bold: true } : PLAIN;
  drawStatus(canvas, age < 0 ? "" : status(app), style);
}

interface Layout {
  readonly bombRect: Rect;
  readonly page: Rect;
}

function sideBySide(scene: Rect): Layout {
  const stage = centreIn(scene, Math.min(scene.width - 2, 130), Math.min(scene.height, 36));
  const width = Math.max(38, Math.floor(stage.width * 0.4));
  const side = { ...stage, x: stage.x + stage.width - width, width };
  return {
    bombRect: { ...stage, width: stage.width - width - (stage.width > 90 ? 4 : 1) },
    page: centreIn(side, width, Math.min(21, stage.height)),
  };
}

/** The manual gets the rows that it needs, and is spaced out once each wire has two. */
function stacked({ language, run: { settings, state: { bomb } } }: Defusing, scene: Rect): Layout {
  const stage = centreIn(scene, Math.min(scene.width, 66), Math.min(scene.height, 44));
  const { least, most } = sheetRows(bomb.length, language, stage.width);
  const isRoomy = stage.height - most >= 2 * bomb.length + CASE_ROWS + 4;
  const height = Math.max(isRoomy ? most : least, settings.twoPlayers ? CLOSED_ROWS : 0);
  return {
    bombRect: { ...stage, height: stage.height - height },
    page: { ...stage, y: stage.y + stage.height - height, height },
  };
}

/** `age` counts from the moment the wire has parted. */
function deviceOf(app: Defusing, age: number): Device {
  const { bomb, serial, deadline, outcome } = app.run.state;
  const time = outcome?.at ?? app.run.elapsedMs;
  const isKnown = outcome && age >= 0;
  const isExplained = outcome && !outcome.defused && age >= EXPLOSION_MS;
  return {
    colours: bomb.map((row) => row[0]),
    serial,
    clock: formatDuration(deadline === undefined ? time : Math.max(0, deadline - time) + 999),
    status: !isKnown ? "armed" : outcome.defused ? "defused" : "blown",
    language: app.language,
    patterned: chosen(app.choices, STRIPES) === "yes",
    covered: deadline !== undefined && !outcome && isPaused(app),
    cursor: outcome ? undefined : app.ui.cursor,
    cut: outcome?.cut === undefined
      ? undefined
      : { wire: outcome.cut, parted: phase(age + PARTING_MS, PARTING_MS) },
    flag: isExplained
      ? { wire: outcome.rightWire, label: bombText[app.language].thisOne }
      : undefined,
  };
}

function walkOf(
  { run: { state: { bomb, serial, outcome } } }: Defusing,
  age: number,
): Walk | undefined {
  if (!outcome || age < 0) return undefined;
  const rule = decidingRule(bomb.map((row) => row[0]), serial);
  const read = outcome.defused ? Infinity : Math.ceil((age - EXPLOSION_MS) / READING_MS);
  return { rule, read: Math.min(rule + 1, read) };
}

function status({ language, run: { state: { outcome } } }: Defusing): string {
  const text = bombText[language];
  if (!outcome) return text.whichWire;
  if (outcome.defused) return text.defused;
  return `${outcome.cut === undefined ? `${text.tooLate} ` : ""}${text.exploded}. ${
    text.rightWire(outcome.rightWire)
  }`;
}

function figures(
  { language, scores, newScore, run: { settings, state } }: Defusing,
): [string, string][] {
  const text = bombText[language];
  const [best] = ranking(scores, categoryOf(settings));
  const figures: [string, string][] = [[text.wiresLabel, String(state.bomb.length)]];
  if (settings.timed) {
    figures.push([text.streak, String(state.streak)], [text.best, String(best?.points ?? 0)]);
  }
  if (best && best.key === newScore) figures.push(["", shellText[language].newRecord]);
  else if (settings.twoPlayers) figures.push([text.twoPlayers, ""]);
  return figures;
}

function buttons({ language, run: { game, state, settings } }: Defusing): Button[] {
  const text = bombText[language];
  const shell = shellText[language];
  const enter = (label: string): Button => keyButton("enter", label, shell.enterKey);
  if (!state.outcome) return [{ ...enter(text.cut), name: text.cutMarked }];
  if (!game.isOver(state)) return [enter(text.nextBomb)];
  return [
    enter(shell.playAgain),
    keyButton("n", text.otherBomb),
    ...(settings.timed ? [keyButton("r", text.scores)] : []),
  ];
}
