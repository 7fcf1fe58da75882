// Draws the page again when what is stored has changed.
import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 200;

const listeners = new Set<() => void>();
let isTyping = false, pause: ReturnType<typeof setTimeout> | undefined;

export function announce(): void {
  clearTimeout(pause);
  pause = isTyping ? setTimeout(announce, PAUSE_MS) : undefined;
  if (!isTyping) listeners.forEach((listener) => listener());
}

/** For a key that an editor has shown by itself. It is stored at once, and the rest can wait for a pause. */
export function asTyping(store: () => void): void {
  isTyping = true;
  try {
    store();
  } finally {
    isTyping = false;
  }
}

/** Anything but more typing must find the page up to date. */
function catchUp(event: Event): void {
  const isLetter = event instanceof KeyboardEvent && /^.$|^Backspace$/u.test(event.key);
  if (pause && !isLetter) announce();
}

/** Draws a component again when this tab announces a change, or another tab makes one. */
export function useStorage(): void {
  const [, setCount] = useState(0);
  useEffect(() => {
    const redraw = (): void => setCount((count) => count + 1), leaving = new AbortController();
    listeners.add(redraw);
    addEventListener("storage", redraw, { signal: leaving.signal });
    for (const type of ["keydown", "pointerdown", "focusout"]) {
      addEventListener(type, catchUp, { capture: true, signal: leaving.signal });
    }
    return () => (listeners.delete(redraw), leaving.abort());
  }, []);
}
