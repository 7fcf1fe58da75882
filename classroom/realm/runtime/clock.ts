// A clock that moves only when it is read, and the stand-ins that read it.
import type { Outside } from "./terminal.ts";

const START = 1e12;
/** The milliseconds that pass between two readings, by what the program did in between. */
const AFTER = { drawing: 0.05, printing: 50 }, LONGEST_LEAP = 1000;

const RealDate = Date;

export interface Clock {
  now(): number;
  note(activity: keyof typeof AFTER): void;
  sleep(milliseconds: number): void;
  /** Calls the next thing that `setTimeout` or `setInterval` has put off, if there is one. */
  fireNext(): boolean;
  dropTimers(): void;
  readonly timing: Record<string, unknown>;
}

export function createClock(outside: Outside): Clock {
  let time = START, leap = 1, lastId = 0;
  const timers = new Map<number, { at: number; every?: number; fire(): void }>();
  const starter =
    (repeats: boolean) => (action: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) => {
      if (outside.isRealTime) throw new Error("A game has no timers: give it a `tick` function.");
      const every = repeats ? Number(delay) : undefined;
      timers.set(++lastId, { at: time + Number(delay), every, fire: () => action(...args) });
      return lastId;
    };
  const clear = (id: number): void => void timers.delete(id);
  return {
    /** A program that does nothing but read is waiting, so time leaps further and further. */
    now() {
      if (outside.isRealTime) return RealDate.now();
      time += leap;
      leap = Math.min(LONGEST_LEAP, Math.max(1, 2 * leap));
      return time;
    },
    note: (activity) => void (leap = AFTER[activity]),
    sleep: (milliseconds) => void (time += Number.isFinite(milliseconds) ? milliseconds : 0),
    fireNext() {
      if (timers.size === 0) return false;
      const [id, timer] = [...timers].reduce((a, b) => b[1].at < a[1].at ? b : a);
      time = Math.max(time, timer.at);
      if (timer.every === undefined) timers.delete(id);
      else timer.at = time + timer.every;
      timer.fire();
      return true;
    },
    dropTimers: () => void (timers.size > 0 && timers.clear()),
    timing: {
      setTimeout: starter(false),
      setInterval: starter(true),
      clearTimeout: clear,
      clearInterval: clear,
    },
  };
}

export const sinceStart = (clock: Clock): number => clock.now() - START;

/** A built-in with some members replaced. The original is untouched. */
export function withMembers<T extends object>(original: T, members: object): T {
  return Object.create(Object.getPrototypeOf(original), {
    ...Object.getOwnPropertyDescriptors(original),
    ...Object.getOwnPropertyDescriptors(members),
  });
}

export function dateOn(clock: Clock): unknown {
  const now = (): number => Math.floor(clock.now());
  return new Proxy(RealDate, {
    apply: () => String(new RealDate(now())),
    construct: (real, args, kind) => Reflect.construct(real, args.length ? args : [now()], kind),
    get: (real, name) => name === "now" ? now : Reflect.get(real, name),
  });
}

export function intlOn(clock: Clock, real: typeof Intl): unknown {
  function DateTimeFormat(...args: ConstructorParameters<typeof Intl.DateTimeFormat>): object {
    const made = new real.DateTimeFormat(...args);
    const { format, formatToParts } = made;
    return Object.defineProperties(made, {
      format: { value: (date = clock.now()) => format(date) },
      formatToParts: { value: (date = clock.now()) => formatToParts.call(made, date) },
    });
  }
  return withMembers(real, {
    DateTimeFormat: Object.setPrototypeOf(DateTimeFormat, real.DateTimeFormat),
  });
}

/** Its classes are reached through a date, since reading the real `Temporal` doubles a realm's cost. */
export function temporalOn(clock: Clock): unknown {
  if (!RealDate.prototype.toTemporalInstant) return undefined;
  const instant = () => new RealDate(clock.now()).toTemporalInstant();
  const zoned = (zone = "UTC") => instant().toZonedDateTimeISO(zone);
  const time = zoned(), date = time.toPlainDate();
  const samples = [
    instant(),
    time,
    date,
    time.toPlainTime(),
    time.toPlainDateTime(),
    time.since(time),
    date.toPlainYearMonth(),
    date.toPlainMonthDay(),
  ];
  return {
    ...Object.fromEntries(samples.map(({ constructor }) => [constructor.name, constructor])),
    Now: {
      instant,
      timeZoneId: () => "UTC",
      zonedDateTimeISO: zoned,
      plainDateTimeISO: (zone?: string) => zoned(zone).toPlainDateTime(),
      plainDateISO: (zone?: string) => zoned(zone).toPlainDate(),
      plainTimeISO: (zone?: string) => zoned(zone).toPlainTime(),
    },
  };
}
