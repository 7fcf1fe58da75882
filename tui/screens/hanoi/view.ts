import { topDisc } from "../../../games/hanoi/pegs.ts";
import { FRAME_MS } from "../../app.ts";
import { between, easeOut, phase } from "../../art/motion.ts";
import { CONFETTI_MS, drawConfetti } from "../../art/scenery.ts";
import { formatDuration } from "../../locales/format.ts";
import { hanoiText } from "../../locales/hanoi.ts";
import { shellText } from "../../locales/shell.ts";
import type { Canvas } from "../../terminal/canvas.ts";
import { ACCENT, FOCUSED, PLAIN } from "../../widgets/theme.ts";
import { drawBars, drawStatus, sceneOf } from "../bars.ts";
import { isNarrow } from "../frame.ts";
import { isPaused, untilNextSecond } from "../play.ts";
import { ageOf } from "../shared_options.ts";
import { helperButtons, speedName } from "../watching.ts";
import { drawBay } from "./backdrop.ts";
import { type Layout, layOut, type Shape } from "./layout.ts";
import { appearanceOf, SOLVER_SPEED } from "./options.ts";
import { drawDisc, drawGhost, drawHalo, drawRod, drawTable } from "./pieces.ts";
import type { Hanoi, Point } from "./ui.ts";

const LIFT_MS = 110;
const DROP_MS = 220;
const ENTRANCE_MS = 700;

export function wake(app: Hanoi): number | undefined {
  const { beganAt, lifted, flight, wonAt, solverDue } = app.ui;
  const isMoving = ageOf(app, beganAt) < ENTRANCE_MS || ageOf(app, lifted?.since) < LIFT_MS ||
    ageOf(app, flight?.since) < (flight?.duration ?? 0) || ageOf(app, wonAt) < CONFETTI_MS;
  if (isMoving) return FRAME_MS;
  if (solverDue === undefined || isPaused(app)) return untilNextSecond(app);
  return Math.max(FRAME_MS, solverDue - app.now);
}

export function view(app: Hanoi, canvas: Canvas): void {
  const text = hanoiText[app.language];
  const shell = shellText[app.language];
  const { state: pegs, settings, elapsedMs, moves, assisted } = app.run;
  drawBars(app, canvas, [
    [shell.time, formatDuration(elapsedMs)],
    [text.moves, String(moves.length)],
    [text.minimum, String(app.ui.minimum)],
    ["", text.difficulties[settings.difficulty]],
    [assisted ? shell.assisted : "", ""],
  ], helperButtons(app.language, text.solve, app.ui.solverDue !== undefined));
  const scene = sceneOf(canvas), appearance = appearanceOf(app.choices);
  const layout = layOut(scene, pegs.length, pegs.flat().length, appearance, isNarrow(canvas));
  drawBay(canvas, scene);
  drawTable(canvas, layout);
  drawTowers(app, canvas, layout);
  drawConfetti(canvas, scene, ageOf(app, app.ui.wonAt));

  const labelRow = scene.y + scene.height - 1;
  pegs.forEach((_, peg) => {
    const label = peg === pegs.length - 1 ? `${peg + 1} ${text.goal}` : `${peg + 1}`;
    const hasCursor = peg === app.ui.cursor;
    const share = layout.share(peg), pointed = ` ▲ ${label} ▲ `;
    const lit = pointed.length <= share.width ? pointed : ` ${label} `;
    canvas.centred(share, labelRow, hasCursor ? lit : label, hasCursor ? FOCUSED : PLAIN);
    canvas.area({ ...share, height: share.height + 1 }, `tower:${peg}`);
  });
  drawStatus(canvas, status(app), app.ui.plan ? ACCENT : PLAIN);
}

function status(app: Hanoi): string {
  const { language, ui: { plan, lifted, solverDue }, run } = app;
  const text = hanoiText[language];
  if (plan?.[0]) {
    const left = text.moveCount(plan.length);
    if (solverDue === undefined) return text.hint(plan[0].from + 1, plan[0].to + 1, left);
    return text.watching(speedName(app, SOLVER_SPEED), left);
  }
  if (run.game.isOver(run.state)) return "";
  return lifted ? text.chooseTarget(topDisc(run.state[lifted.peg])) : text.chooseTower;
}

function drawTowers(app: Hanoi, canvas: Canvas, layout: Layout): void {
  const pegs = app.run.state;
  const { lifted, plan, solverDue } = app.ui;
  const airborne = liftedDisc(app, layout) ?? flyingDisc(app, layout);
  const stacks = pegs.map((peg, index) =>
    peg.map((disc, level) => ({
      disc,
      shape: dropping(app, layout, layout.disc(disc, index, level), level),
    }))
      .slice(0, index === airborne?.peg ? -1 : undefined)
      .filter(({ shape }) => shape.top >= layout.rect.y * 2)
  );
  if (lifted && airborne) {
    const tower = [layout.rod(lifted.peg), ...stacks[lifted.peg].map(({ shape }) => shape)];
    drawHalo(canvas, layout, [...tower, airborne.shape]);
  }
  stacks.forEach((stack, peg) => {
    drawRod(canvas, layout, layout.rod(peg));
    for (const { disc, shape } of stack) drawDisc(canvas, layout, disc, shape);
  });
  if (plan?.[0] && solverDue === undefined) {
    const { from, to } = plan[0];
    const disc = topDisc(pegs[from] ?? []);
    if (disc && pegs[to]) drawGhost(canvas, layout, disc, layout.disc(disc, to, pegs[to].length));
  }
  if (airborne) drawDisc(canvas, layout, topDisc(pegs[airborne.peg]), airborne.shape);
}

/** At the start the discs fall into place, the lowest first. */
function dropping(app: Hanoi, layout: Layout, shape: Shape, level: number): Shape {
  const age = ageOf(app, app.ui.beganAt) - level * (ENTRANCE_MS - DROP_MS) / layout.discs;
  const top = between(layout.rect.y * 2 - 1, shape.top, phase(age, DROP_MS) ** 2);
  return { ...shape, top: Math.round(top) };
}

/** The top disc of a peg, away from its place. */
interface Airborne {
  readonly peg: number;
  readonly shape: Shape;
}

function underPointer(layout: Layout, shape: Shape, { x, y }: Point): Shape {
  const top = Math.max(
    layout.rect.y * 2,
    Math.min(layout.ground - shape.height, y * 2 - ((shape.height - 1) >> 2) * 2),
  );
  return { ...shape, centre: x, top };
}

function liftedDisc(app: Hanoi, layout: Layout): Airborne | undefined {
  if (!app.ui.lifted) return undefined;
  const { peg, since, draggedTo } = app.ui.lifted;
  const discs = app.run.state[peg];
  const resting = layout.disc(topDisc(discs), peg, discs.length - 1);
  if (draggedTo) return { peg, shape: underPointer(layout, resting, draggedTo) };
  const rise = easeOut(phase(ageOf(app, since), LIFT_MS));
  const top = Math.round(between(resting.top, layout.disc(1, peg).top, rise));
  return { peg, shape: { ...resting, top } };
}

/** Up the rod, across in an arc, and down the other rod. */
function flyingDisc(app: Hanoi, layout: Layout): Airborne | undefined {
  const { flight } = app.ui;
  if (!flight || ageOf(app, flight.since) >= flight.duration) return undefined;
  const { from, to, origin } = flight;
  const pegs = app.run.state;
  const disc = topDisc(pegs[to]);
  if (disc === 0) return undefined;
  const above = layout.disc(disc, from);
  const path = typeof origin === "object" ? [underPointer(layout, above, origin)] : [
    ...(origin ? [] : [layout.disc(disc, from, pegs[from].length)]),
    above,
    layout.disc(disc, to),
  ];
  path.push(layout.disc(disc, to, pegs[to].length - 1));
  const along = phase(ageOf(app, flight.since), flight.duration) * (path.length - 1);
  const [start, end] = path.slice(Math.floor(along));
  const arc = start.top === end.top ? Math.sin(Math.PI * (along % 1)) * start.height : 0;
  const top = Math.max(layout.rect.y * 2, Math.round(between(start.top, end.top, along % 1) - arc));
  return {
    peg: to,
    shape: { ...start, centre: Math.round(between(start.centre, end.centre, along % 1)), top },
  };
}
