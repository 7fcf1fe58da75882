// The one place where time passes and effects happen. It is handed its terminal, clock and store.
import type { App } from "./app.ts";
import { type Click, isNear, missesItsAim, playsAMove, repeats } from "./double_click.ts";
import type { Event } from "./events.ts";
import { autosave } from "./screens/persistence.ts";
import { drawApp, fits } from "./screens/frame.ts";
import type { Store } from "./storage/store.ts";
import { type Area, Canvas, type Look } from "./terminal/canvas.ts";
import type { Input, MouseInput } from "./terminal/input.ts";
import type { Terminal } from "./terminal/terminal.ts";

export interface World {
  readonly terminal: Pick<Terminal, "size" | "show">;
  readonly store: Store;
  readonly look: Look;
  clock(): number;
}

export class Loop {
  #app: App;
  #canvas: Canvas;
  /** The app that the canvas shows. A click is tested against what is drawn for the present one. */
  #drawn?: App;
  #lastClick?: Click;

  constructor(app: App, readonly world: World) {
    this.#canvas = new Canvas(0, 0, world.look);
    this.#app = { ...app, now: world.clock() };
    this.#performEffects();
  }

  get app(): App {
    return this.#app;
  }

  get hasQuit(): boolean {
    return this.#app.stack.length === 0;
  }

  /** Handles every input in order, shows one frame, and says when the next is due, if ever. */
  handle(inputs: readonly Input[]): number | undefined {
    this.#advanceClock();
    const { columns, rows } = this.world.terminal.size();
    if (columns !== this.#canvas.width || rows !== this.#canvas.height) {
      this.#canvas = new Canvas(columns, rows, this.world.look);
      this.#drawn = undefined;
    }
    this.#update({ type: "tick" });
    inputs.forEach((input, index) => {
      if (!isSuperseded(input, inputs[index + 1])) this.#receive(input);
    });

    // The frame goes out before the disk is touched, so a slow disk cannot delay it.
    this.#show();
    const shown = this.#app;
    this.#app = autosave(shown, this.world.store);
    if (this.#app.notices !== shown.notices) this.#show();

    const delays = this.#app.stack.flatMap((screen) => screen.wake?.(this.#app) ?? []);
    return delays.length > 0 && fits(this.#canvas) ? Math.min(...delays) : undefined;
  }

  #advanceClock(): void {
    const { run, stack, now: before } = this.#app;
    const now = this.world.clock();
    const isRunning = run && stack.at(-1)?.runsClock && fits(this.#canvas);
    this.#app = isRunning
      ? { ...this.#app, now, run: { ...run, elapsedMs: run.elapsedMs + now - before } }
      : { ...this.#app, now };
  }

  #receive(input: Input): void {
    if (input.type === "key" && input.key === "ctrl+c") {
      this.#app = { ...this.#app, stack: [] };
    } else if (input.type === "key") {
      this.#lastClick = undefined;
      this.#update(input);
    } else {
      if (this.#drawn !== this.#app) this.#draw();
      const { action, x, y } = input, area = this.#canvas.areaAt(x, y);
      if (action === "press") return this.#press(input, area);
      const hasLeft = action === "move" && this.#lastClick && !isNear(this.#lastClick, input);
      if (hasLeft) this.#lastClick = undefined;
      this.#update({ type: action, x, y, target: area?.target });
    }
  }

  #press(input: MouseInput, area: Area | undefined): void {
    const { x, y } = input, target = area?.target, last = this.#lastClick, before = this.#app;
    const first = last && repeats(last, input, before.now) ? last : undefined;
    const event: Event = target?.startsWith("key:")
      ? { type: "key", key: target.slice("key:".length), clicked: true }
      : { type: "press", x, y, target, double: !!first };
    if (first && missesItsAim(first, area, before)) return;
    const after = this.#updated(event);
    if (first && playsAMove(before, after)) return;
    this.#adopt(after);
    // A terminal's click is timed from now, so that a slow one does not make the next look late.
    const time = input.time ?? this.world.clock();
    this.#lastClick = { x, y, area, time, language: before.language };
  }

  #updated(event: Event): App {
    const top = this.#app.stack.at(-1);
    if (!top || !fits(this.#canvas)) return this.#app;
    const dismisses = event.type === "key" || event.type === "press";
    return top.update(dismisses ? { ...this.#app, notices: [] } : this.#app, event);
  }

  #update(event: Event): void {
    this.#adopt(this.#updated(event));
  }

  #adopt(app: App): void {
    this.#app = app;
    this.#performEffects();
  }

  #performEffects(): void {
    while (this.#app.effects.length > 0) {
      const [effect, ...effects] = this.#app.effects;
      this.#app = effect({ ...this.#app, effects }, this.world.store);
    }
  }

  #draw(): void {
    this.#canvas.clear();
    drawApp(this.#app, this.#canvas);
    this.#drawn = this.#app;
  }

  #show(): void {
    if (this.hasQuit) return;
    this.#draw();
    this.world.terminal.show(this.#canvas);
  }
}

/** Of a run of pointer movements, only the last one matters. */
function isSuperseded(input: Input, next: Input | undefined): boolean {
  return input.type === "mouse" && next?.type === "mouse" && input.action === next.action &&
    (input.action === "move" || input.action === "drag");
}
