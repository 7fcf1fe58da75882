// The browser's storage. What it refuses stays in memory, and the page says so.
import { useEffect, useState } from "preact/hooks";

const NAMESPACE = "recre-page/";
const refused = new Map<string, string | undefined>();
const listeners = new Set<() => void>();

export function read(key: string): string | undefined {
  if (refused.has(key)) return refused.get(key);
  try {
    return localStorage.getItem(NAMESPACE + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a text, removes the record. It tells no component: see `announce`. */
export function write(key: string, text?: string): void {
  try {
    if (text === undefined) localStorage.removeItem(NAMESPACE + key);
    else localStorage.setItem(NAMESPACE + key, text);
    refused.delete(key);
  } catch {
    refused.set(key, text);
  }
}

export function keysUnder(prefix: string): string[] {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(NAMESPACE)) keys.add(key.slice(NAMESPACE.length));
    }
  } catch { /* Then all of them are in memory. */ }
  return [...keys].filter((key) => key.startsWith(prefix) && read(key) !== undefined);
}

/** Whether this record will be gone when the tab closes. */
export const isRefused = (key: string): boolean => refused.get(key) !== undefined;

export const announce = (): void => listeners.forEach((listener) => listener());

/** Draws a component again when this tab announces a change, or another tab makes one. */
export function useStorage(): void {
  const [, setCount] = useState(0);
  useEffect(() => {
    const redraw = (): void => setCount((count) => count + 1);
    listeners.add(redraw);
    addEventListener("storage", redraw);
    return () => (listeners.delete(redraw), removeEventListener("storage", redraw));
  }, []);
}

/** For what a reload keeps and the next pupil does not inherit. */
export const ofThisTab = {
  read(key: string): string | undefined {
    try {
      return sessionStorage.getItem(NAMESPACE + key) ?? undefined;
    } catch {
      return undefined;
    }
  },
  write(key: string, text?: string): void {
    try {
      if (text === undefined) sessionStorage.removeItem(NAMESPACE + key);
      else sessionStorage.setItem(NAMESPACE + key, text);
    } catch { /* It is asked again after a reload. */ }
  },
};
