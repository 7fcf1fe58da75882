// Runaway memory can take the whole page down, with no event. So each run leaves a mark while it
// lasts, and a mark whose tab is gone means a crash.
import type { BrowserStorage } from "./storage.ts";

const TAB = Math.random().toString(36).slice(2);
const MARK = /^(.*)\/running\/(\w+)$/;

// The browser gives this lock back when the tab goes, however it goes. Over plain http there are no
// locks, and another tab's run is taken for a crash, which costs one click.
navigator.locks?.request(TAB, () => new Promise(() => {})).catch(() => {});

export interface RunMarks {
  start(): Promise<void>;
  end(): void;
}

/** `place` is a key that says what runs. */
export function runMarks(storage: BrowserStorage, place: string): RunMarks {
  const key = `${place}/running/${TAB}`;
  let runs = 0;
  return {
    start() {
      runs++;
      storage.write(key, "");
      // The browser passes a write on only once the task that made it has ended.
      return new Promise((resolve) => setTimeout(resolve));
    },
    end() {
      runs = Math.max(0, runs - 1);
      if (runs === 0) storage.write(key);
    },
  };
}

/** For when this tab leaves a place in good order. */
export function clearMarks(storage: BrowserStorage, place: string): void {
  for (const key of storage.keysUnder(`${place}/`)) {
    if (key.match(MARK)?.[2] === TAB) storage.write(key);
  }
}

export interface Crash {
  readonly place: string;
  forget(): void;
}

/** What was running, at this place or under it, in tabs that are gone. */
export async function crashesAt(storage: BrowserStorage, place: string): Promise<Crash[]> {
  const marks = storage.keysUnder(`${place}/`).map((key) => key.match(MARK))
    .filter((mark) => mark !== null);
  if (marks.length === 0) return [];
  const locks = await navigator.locks?.query().catch(() => undefined);
  const alive = [TAB, ...locks?.held?.map(({ name }) => name) ?? []];
  return marks.filter(([, , tab]) => !alive.includes(tab))
    .map(([key, place]) => ({ place, forget: () => void storage.write(key) }));
}
