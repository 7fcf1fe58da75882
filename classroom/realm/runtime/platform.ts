// What Deno, Node and browsers add to JavaScript, as far as a beginner reaches for it.
import { type Clock, sinceStart } from "./clock.ts";
import { inspect } from "./inspect.ts";
import type { Terminal } from "./terminal.ts";

// A bare realm has no UTF-8 codec but that of URLs.
export class Encoder {
  readonly encoding = "utf-8";
  encode(text = ""): Uint8Array {
    const bytes = unescape(encodeURIComponent(String(text).toWellFormed()));
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  }
}

export class Decoder {
  readonly encoding = "utf-8";
  decode(bytes: Uint8Array = new Uint8Array()): string {
    let escaped = "";
    for (const byte of new Uint8Array(bytes)) escaped += `%${byte.toString(16).padStart(2, "0")}`;
    return decodeURIComponent(escaped);
  }
}

export function clone(value: unknown, copies = new Map<unknown, unknown>()): unknown {
  if (typeof value === "function" || typeof value === "symbol") {
    throw Object.assign(new Error(`${String(value)} could not be cloned.`), {
      name: "DataCloneError",
    });
  }
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const kept = <T>(copy: T): T => (copies.set(value, copy), copy);
  if (Array.isArray(value)) {
    const copy = kept(new Array(value.length));
    value.forEach((item, index) => copy[index] = clone(item, copies));
    return copy;
  }
  if (value instanceof Date) return kept(new Date(value.getTime()));
  if (value instanceof RegExp) return kept(new RegExp(value));
  if (value instanceof Error) return kept(new Error(value.message));
  if (ArrayBuffer.isView(value)) return kept((value as Uint8Array).slice());
  if (value instanceof Map) {
    const copy = kept(new Map());
    for (const [key, item] of value) copy.set(clone(key, copies), clone(item, copies));
    return copy;
  }
  if (value instanceof Set) {
    const copy = kept(new Set());
    for (const item of value) copy.add(clone(item, copies));
    return copy;
  }
  const copy = kept<Record<string, unknown>>({});
  for (const [key, item] of Object.entries(value)) copy[key] = clone(item, copies);
  return copy;
}

export function storageIn(stored: Map<string, string>): Storage {
  const methods = {
    getItem: (key: unknown) => stored.get(String(key)) ?? null,
    setItem: (key: unknown, text: unknown) => void stored.set(String(key), String(text)),
    removeItem: (key: unknown) => void stored.delete(String(key)),
    clear: () => stored.clear(),
    key: (index: number) => [...stored.keys()][index] ?? null,
    get length() {
      return stored.size;
    },
  };
  return new Proxy(methods, {
    get: (_, key: string) => key in methods ? Reflect.get(methods, key) : stored.get(key),
    set: (_, key, text) => (methods.setItem(key, text), true),
    has: (_, key: string) => key in methods || stored.has(key),
    deleteProperty: (_, key) => (methods.removeItem(key), true),
    ownKeys: () => [...stored.keys()],
    getOwnPropertyDescriptor: (_, key: string) =>
      stored.has(key)
        ? { value: stored.get(key), enumerable: true, configurable: true }
        : undefined,
  });
}

export function cryptoOn(random: () => number): object {
  const digit = (base: number, least = 0): string =>
    (least + Math.floor(random() * base)).toString(16);
  return {
    getRandomValues(array: Uint8Array) {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      for (let index = 0; index < bytes.length; index++) bytes[index] = random() * 256;
      return array;
    },
    randomUUID: () =>
      "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx".replace(
        /[xy]/g,
        (place) => place === "x" ? digit(16) : digit(4, 8),
      ),
  };
}

const textOf = (data: string | Uint8Array): string =>
  typeof data === "string" ? data : new Decoder().decode(data);

export function denoOn(terminal: Terminal, exit: (call: string) => never): object {
  const writeSync = (bytes: Uint8Array): number => (terminal.write(textOf(bytes)), bytes.length);
  const write = (bytes: Uint8Array): Promise<number> => Promise.resolve(writeSync(bytes));
  const isTerminal = (): boolean => true;
  function readSync(buffer: Uint8Array): number | null {
    const answer = terminal.globals.prompt();
    if (answer === null) return null;
    const bytes = new Encoder().encode(`${answer}\n`).subarray(0, buffer.length);
    buffer.set(bytes);
    return bytes.length;
  }
  return {
    args: [],
    stdin: { readSync, isTerminal },
    stdout: { write, writeSync, isTerminal },
    stderr: { write, writeSync, isTerminal },
    env: { get: () => undefined, has: () => false, toObject: () => ({}) },
    build: { os: "linux" },
    noColor: false,
    consoleSize: () => ({ columns: 80, rows: 24 }),
    inspect: (value: unknown) => inspect(value),
    exit: () => exit("Deno.exit()"),
  };
}

export function processOn(terminal: Terminal, clock: Clock, exit: (call: string) => never): object {
  const done = (): boolean => true;
  const stdout = {
    write: (data: string | Uint8Array) => (terminal.write(textOf(data)), true),
    isTTY: true,
    columns: 80,
    rows: 24,
    clearLine: done,
    clearScreenDown: done,
    cursorTo: done,
    moveCursor: done,
  };
  const nanoseconds = (): number => Math.round(sinceStart(clock) * 1e6);
  function hrtime([seconds, rest] = [0, 0]): number[] {
    const passed = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(passed / 1e9), passed % 1e9];
  }
  hrtime.bigint = () => BigInt(nanoseconds());
  return {
    argv: ["deno", "main.ts"],
    env: {},
    platform: "linux",
    stdout,
    stderr: stdout,
    hrtime,
    uptime: () => sinceStart(clock) / 1000,
    nextTick: clock.timing.queueMicrotask,
    exit: () => exit("process.exit()"),
  };
}
