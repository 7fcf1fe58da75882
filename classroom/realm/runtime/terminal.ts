// The stand-ins that print and ask.
import { inspect, lineOf, tableOf } from "./inspect.ts";

/** Where a program's printing, questions and luck really go. */
export interface Outside {
  print(line: string): void;
  /** `isPause` says that the program throws the answer away. */
  ask(question: string, isPause?: boolean): string | null;
  random(): number;
  /** In a painted game, the clock tells the true time. */
  isRealTime?: boolean;
}

export interface Terminal {
  readonly globals: {
    console: Record<string, unknown>;
    prompt(question?: unknown, fallback?: unknown): string | null;
    confirm(question?: unknown): boolean;
    alert(message?: unknown): void;
  };
  /** Prints without ending the line. */
  write(text: string): void;
  /** Ends the line that `write` began, and closes the groups. */
  finish(): void;
}

const MAX_UNFINISHED = 2000;

export function createTerminal(outside: Omit<Outside, "random">, now: () => number): Terminal {
  let unfinished = "", indent = "";
  const counts = new Map<string, number>(), starts = new Map<string, number>();

  function afterUnfinished(text: string): string {
    const line = unfinished + text;
    unfinished = "";
    return line;
  }
  function log(...values: unknown[]): void {
    const text = lineOf(values);
    outside.print(afterUnfinished(indent ? text.replace(/^/gm, indent) : text));
  }
  function group(...title: unknown[]): void {
    if (title.length > 0) log(...title);
    indent += "  ";
  }
  function timeLog(label = "default", ...values: unknown[]): void {
    if (!starts.has(label)) return log(`Timer '${label}' does not exist`);
    log(`${label}: ${Math.round(now() - starts.get(label)!)}ms`, ...values);
  }
  const ask = (question: unknown, isPause?: boolean): string | null =>
    outside.ask(afterUnfinished(String(question)), isPause);
  const pause = (question: unknown = ""): unknown => ask(question, true);
  const dir = (value: unknown): void => log(typeof value === "string" ? value : inspect(value));
  const nothing = (): void => {};

  const console = {
    log,
    info: log,
    warn: log,
    error: log,
    debug: log,
    dir,
    dirxml: dir,
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    table: (data: unknown, columns?: string[]) =>
      log(typeof data === "object" && data ? tableOf(data, columns) : data),
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void starts.set(label, now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      starts.delete(label);
    },
    trace: (...values: unknown[]) => log(values.length > 0 ? `Trace: ${lineOf(values)}` : "Trace"),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) log(`Assertion failed${values.length > 0 ? `: ${lineOf(values)}` : ""}`);
    },
    clear: nothing,
    timeStamp: nothing,
    profile: nothing,
    profileEnd: nothing,
  };
  function prompt(question: unknown = "", fallback?: unknown): string | null {
    const answer = ask(question);
    return answer === "" && fallback !== undefined ? String(fallback) : answer;
  }
  const confirm = (question: unknown = ""): boolean => /^\s*[oy]/i.test(ask(question) ?? "");
  // `stepPatches` sends here the calls whose answer is thrown away.
  prompt.pause = confirm.pause = pause;

  return {
    globals: { console, prompt, confirm, alert: (message = "") => log(String(message)) },
    write(text) {
      unfinished += text;
      if (!text.includes("\n") && unfinished.length < MAX_UNFINISHED) return;
      const lines = afterUnfinished("").split("\n");
      if (lines.length > 1) unfinished = lines.pop()!;
      for (const line of lines) outside.print(line);
    },
    finish() {
      indent = "";
      if (unfinished) outside.print(afterUnfinished(""));
    },
  };
}
