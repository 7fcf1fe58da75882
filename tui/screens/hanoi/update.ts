import type { Move } from "../../../games/hanoi/pegs.ts";
import { advance, redo, undo } from "../../../games/playthrough.ts";
import { type App, open, perform } from "../../app.ts";
import { digitOf, type Event, keyOf, type MouseEvent, targetNumber } from "../../events.ts";
import { storeScore } from "../persistence.ts";
import { changeSpeed, millisecondsAMove } from "../watching.ts";
import { illegalAction, showEnding, wrongSolution } from "./dialogs.ts";
import { SOLVER_SPEED } from "./options.ts";
import { type Hanoi, resultOf, type Ui, withUi } from "./ui.ts";

const FLIGHT_MS = 260;

export function update(app: Hanoi, event: Event): App | undefined {
  if (event.type === "tick") return runSolver(app);
  if (event.type !== "key") return useMouse(app, event);

  const { cursor, lifted, solverDue } = app.ui;
  const pegCount = app.run.state.length;
  const digit = digitOf(event) ?? 0;
  if (digit >= 1 && digit <= pegCount) return chooseTower(app, digit - 1);
  switch (keyOf(event)) {
    case "left":
      return withUi(app, { cursor: (cursor + pegCount - 1) % pegCount });
    case "right":
    case "tab":
      return withUi(app, { cursor: (cursor + 1) % pegCount });
    case "enter":
    case " ":
      return chooseTower(app, cursor);
    case "up":
      return lifted ? app : chooseTower(app, cursor);
    case "down":
      return lifted ? chooseTower(app, cursor) : app;
    case "u":
    case "ctrl+z":
    case "backspace":
      return takeBack(app);
    case "r":
    case "ctrl+y":
      return app.run.undone.length > 0
        ? moved(atRest(app), redo(app.run), app.run.undone.at(-1)!)
        : app;
    case "h":
      return hint(withPlan(atRest(app)));
    case "s":
      return solverDue === undefined
        ? withUi(withPlan(atRest(app)), { solverDue: app.now })
        : atRest(app);
    case "+":
    case "=":
      return changePace(app, 1);
    case "-":
      return changePace(app, -1);
    case "escape":
      return lifted || solverDue !== undefined ? atRest(app) : undefined;
  }
}

function atRest(app: Hanoi): Hanoi {
  return withUi(app, { lifted: undefined, solverDue: undefined, plan: undefined });
}

function chooseTower(before: Hanoi, peg: number): Hanoi {
  const { lifted, solverDue } = before.ui;
  const { game, state } = before.run;
  const app = withUi(solverDue === undefined ? before : atRest(before), {
    cursor: peg,
    lifted: undefined,
  });
  if (!lifted) {
    if (state[peg].length === 0) return open(app, illegalAction(state, { from: peg, to: peg }));
    return withUi(app, { lifted: { peg, since: app.now }, flight: undefined });
  }
  if (lifted.peg === peg) return app;
  const move = { from: lifted.peg, to: peg };
  if (game.refusal!(state, move)) return open(app, illegalAction(state, move));
  return moved(atRest(app), advance(app.run, move), move, lifted.draggedTo ?? "lifted");
}

function moved(
  app: Hanoi,
  run: Hanoi["run"],
  move: Move,
  origin?: NonNullable<Ui["flight"]>["origin"],
  duration = FLIGHT_MS,
): Hanoi {
  const next = withUi({ ...app, run }, { flight: { ...move, since: app.now, duration, origin } });
  if (!run.game.isOver(run.state)) return next;
  const won = withUi(atRest(next), { wonAt: app.now });
  return perform(showEnding(won), storeScore(resultOf(won)));
}

function takeBack(app: Hanoi): Hanoi {
  const last = app.run.moves.at(-1);
  return last ? moved(atRest(app), undo(app.run), { from: last.to, to: last.from }) : atRest(app);
}

function useMouse(app: Hanoi, event: MouseEvent): Hanoi {
  const peg = targetNumber(event, "tower");
  const { lifted } = app.ui;
  if (event.type === "press" && peg !== undefined) {
    // A press on the chosen tower may begin a drag, so only letting go there puts the disc back.
    const grip = event.double ? "taking" : "returning";
    if (lifted?.peg === peg) return withUi(app, { lifted: { ...lifted, grip } });
    // A double click is one click: it leaves the disc lifted, or where it has just landed.
    if (event.double) return app;
    const next = chooseTower(app, peg);
    return next.ui.lifted ? withUi(next, { lifted: { ...next.ui.lifted, grip: "taking" } }) : next;
  }
  if (event.type === "drag" && lifted?.grip) {
    const draggedTo = { x: event.x, y: event.y };
    return withUi(app, { cursor: peg ?? app.ui.cursor, lifted: { ...lifted, draggedTo } });
  }
  if (event.type === "release" && lifted?.grip) {
    const lands = peg !== undefined && (peg !== lifted.peg || lifted.grip === "returning");
    if (lands) return chooseTower(app, peg);
    return withUi(app, { lifted: { peg: lifted.peg, since: lifted.since } });
  }
  return event.type === "move" && peg !== undefined ? withUi(app, { cursor: peg }) : app;
}

function withPlan(app: Hanoi): Hanoi {
  const { game, state } = app.run;
  return withUi({ ...app, run: { ...app.run, assisted: true } }, { plan: game.solve!(state) });
}

/** Says so if the plan cannot go on. */
function stopIfStuck(app: Hanoi): Hanoi | undefined {
  const move = app.ui.plan?.[0];
  const isStuck = !move || app.run.game.refusal!(app.run.state, move);
  return isStuck ? open(atRest(app), wrongSolution(move)) : undefined;
}

function hint(planned: Hanoi): Hanoi {
  return stopIfStuck(planned) ?? planned;
}

function changePace(app: Hanoi, step: number): Hanoi {
  if (app.ui.solverDue === undefined) return app;
  return withUi(changeSpeed(app, SOLVER_SPEED, step), { solverDue: app.now });
}

function runSolver(app: Hanoi): Hanoi {
  const interval = millisecondsAMove(app, SOLVER_SPEED);
  while (app.ui.solverDue !== undefined && app.ui.solverDue <= app.now) {
    const stopped = stopIfStuck(app), move = app.ui.plan![0];
    if (stopped) return stopped;
    // After a pause it carries on from now, and does not rush to catch up.
    const solverDue = Math.max(app.ui.solverDue, app.now - 50) + interval;
    const planned = withUi(app, { plan: app.ui.plan!.slice(1), solverDue, cursor: move.to });
    app = moved(planned, advance(app.run, move), move, undefined, Math.min(600, interval * 0.9));
  }
  return app;
}
