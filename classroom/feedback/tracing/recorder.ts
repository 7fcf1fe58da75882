// Runs beside the pupil's code, and notes what the probes tell it.
import { plainWithin } from "../../realm/runtime/plain.ts";
import type { Recording } from "./recording.ts";
import type { Step } from "../../project/trace.ts";

export const MAX_STEPS = 2000;
const MAX_DEPTH = 60, MAX_ITEMS = 600, MAX_CHARACTERS = 600_000, MAX_LINES = 500, MAX_LINE = 300;

type Readers = false | readonly (() => unknown)[];
type Noted = Recording["steps"][number];

interface Frame {
  /** Missing if the call is not recorded. */
  call?: number;
  site: number;
  readers: Readers;
  /** While it waits: another call may start a new recording. */
  pausedIn?: Recording;
}

const blank = (): Recording => ({ steps: [], calls: [], values: [], printed: [], isCut: false });

export class Recorder {
  isOn = false;
  recording = blank();
  /** Asked before each outermost call. */
  wants: (name: string) => boolean = () => true;
  private frames: Frame[] = [];
  private known = new Map<string, number>();
  private characters = 0;
  private isFailing = false;
  private isReading = false;

  restart(): void {
    this.recording = blank();
    this.known = new Map();
    this.characters = 0;
  }

  /** Values seldom change, so each is kept once. */
  private keep(value: unknown): number {
    // Reading a field can run a getter of the pupil's.
    const wasOn = this.isOn;
    this.isOn = false, this.isReading = true;
    try {
      const copy = plainWithin(value, MAX_ITEMS), text = JSON.stringify(copy);
      if (!this.known.has(text)) {
        this.known.set(text, this.recording.values.push(copy) - 1);
        this.characters += text.length;
      }
      return this.known.get(text)!;
    } catch {
      return this.keep({ $: "?" });
    } finally {
      this.isOn = wasOn, this.isReading = false;
    }
  }

  /** -1 stands for a function, or a variable that is not declared yet. */
  private read(readers: Readers): number[] {
    return (readers || []).map((reader) => {
      try {
        const value = reader();
        return typeof value === "function" ? -1 : this.keep(value);
      } catch {
        return -1;
      }
    });
  }

  private note(kind: Step["kind"], lent?: number): Noted | undefined {
    const { steps, printed } = this.recording, frame = this.frames.at(-1);
    if (!this.isOn || frame?.call === undefined) return undefined;
    const isFull = steps.length >= MAX_STEPS || this.frames.length > MAX_DEPTH ||
      this.characters > MAX_CHARACTERS || printed.length >= MAX_LINES;
    if (isFull) return void (this.isOn = false, this.recording.isCut = true);
    const { site, call, readers } = frame;
    steps.push({ kind, site, call, lent, values: this.read(readers), printed: printed.length });
    return steps.at(-1);
  }

  private begin(name: string, args: readonly unknown[], isLent: boolean): number {
    const { calls, steps } = this.recording;
    const parent = this.frames.at(-1)?.call, first = steps.length;
    return calls.push({ name, args: args.map((arg) => this.keep(arg)), parent, isLent, first }) - 1;
  }

  print(line: string): void {
    if (!this.isOn || this.recording.printed.length >= MAX_LINES) return;
    this.recording.printed.push(line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line);
  }

  enter(name: string, args: false | readonly unknown[], site: number, readers: Readers): Frame {
    const isNoted = this.isOn && args &&
      (this.frames.length > 0 ? this.frames.at(-1)!.call !== undefined : this.wants(name));
    this.frames.push({ call: isNoted ? this.begin(name, args, false) : undefined, site, readers });
    this.note("call");
    return this.frames.at(-1)!;
  }

  pause(value: unknown): unknown {
    Object(this.frames.pop()).pausedIn = this.recording;
    return value;
  }

  resume(frame: Frame, value?: unknown): unknown {
    if (!frame.pausedIn) return value;
    if (frame.pausedIn !== this.recording) frame.call = undefined;
    frame.pausedIn = undefined;
    this.frames.push(frame);
    return value;
  }

  reach(site: number, readers: Readers): void {
    const frame = this.frames.at(-1);
    if (frame && this.isOn) frame.site = site, frame.readers = readers, this.isFailing = false;
  }

  at(site: number, readers: Readers): Noted | undefined {
    if (!this.isOn) return undefined;
    this.reach(site, readers);
    return this.note("line");
  }

  test(step: Noted | undefined, value: unknown): unknown {
    if (step) step.holds = Boolean(value);
    return value;
  }

  /** A call that began before the cut still gets its result. */
  leave(result: unknown, site: number, readers: Readers): unknown {
    const { calls, steps } = this.recording, call = calls[this.frames.at(-1)?.call ?? -1];
    if (!call || this.isReading) return result;
    call.result = this.keep(result);
    this.reach(site, readers);
    if (this.note("return")) call.last = steps.length - 1;
    return result;
  }

  /** An error is noted where it begins, and not in each call that it goes through. */
  fail(): void {
    const { calls, steps } = this.recording, call = calls[this.frames.at(-1)?.call ?? -1];
    if (!call || !this.isOn) return;
    if (!this.isFailing) this.note("error");
    this.isFailing = true;
    if (this.isOn) call.last = steps.length - 1;
  }

  close(): void {
    this.frames.pop();
  }

  /** A full stack can keep a call from closing. */
  unwind(): void {
    this.frames = [];
    this.isFailing = false;
  }

  lend(name: string, action: (...args: unknown[]) => unknown): unknown {
    return (...args: unknown[]): unknown => {
      if (!this.isOn || this.frames.at(-1)?.call === undefined) return action(...args);
      const { calls, steps } = this.recording, index = this.begin(name, args, true);
      const result = action(...args);
      calls[index].result = this.keep(result);
      if (this.note("lent", index)) calls[index].last = steps.length - 1;
      return result;
    };
  }
}
