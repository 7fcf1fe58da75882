// Runaway memory can take the whole page down, with no event. So each run leaves a mark while it
// lasts, and a mark whose tab is gone means a crash.
import { keysUnder, write } from "./storage.ts";

const TAB = Math.random().toString(36).slice(2);

// The browser gives this lock back when the tab goes, however it goes. Over plain http there are no
// locks, and another tab's run is taken for a crash, which costs one click.
navigator.locks?.request(TAB, () => new Promise(() => {})).catch(() => {});

export interface RunMarks {
  start(): Promise<void>;
  end(): void;
  /** For when the pupil leaves in good order. */
  clear(): void;
}

export function runMarks(draftKey: string): RunMarks {
  const key = `${draftKey}/running/${TAB}`;
  let runs = 0;
  return {
    start() {
      if (runs++ === 0) write(key, "");
      // The browser passes a write on only once the task that made it has ended.
      return new Promise((resolve) => setTimeout(resolve));
    },
    end() {
      runs = Math.max(0, runs - 1);
      if (runs === 0) write(key);
    },
    clear: () => (runs = 0, write(key)),
  };
}

/** The keys of the marks that were left behind. */
export async function crashesOf(draftKey: string): Promise<string[]> {
  const marks = keysUnder(`${draftKey}/running/`);
  if (marks.length === 0) return [];
  const locks = await navigator.locks?.query().catch(() => undefined);
  const alive = [TAB, ...locks?.held?.map(({ name }) => name) ?? []];
  return marks.filter((key) => !alive.includes(key.split("/").at(-1)));
}
