// Turns a mouse or a finger on the picture, or on the buttons under it, into the game's inputs.
/// <reference lib="dom" />
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { isSoon } from "../../../../tui/double_click.ts";
import type { Input, MouseAction } from "../../../../tui/terminal/input.ts";

/** In CSS pixels, how far apart the two clicks or taps of a double one can be. */
const REACH = { mouse: 6, finger: 20 };

/** The latest press anywhere in the page, and the game that got it, if one did. */
let lastPress: { readonly event: MouseEvent; readonly game?: object } | undefined;

// From the start, since the click that opens a game comes before its screen.
globalThis.document?.addEventListener("click", (event) => {
  const isOnGame = event.target instanceof Element &&
    event.target.closest(".game-pad button, .game-stage canvas");
  if (!isOnGame) lastPress = { event };
}, { capture: true });

export interface Cell {
  readonly x: number;
  readonly y: number;
}

interface Host {
  /** Another one each time the game is opened anew. */
  readonly game?: object;
  cellAt(event: MouseEvent): Cell;
  /** For what the player does. */
  act(...inputs: Input[]): void;
  /** For a mouse that only moves. */
  hover(input: Input): void;
  /** A mouse gives the game the keyboard. A finger must not, since that would bring it up. */
  takeKeyboard(isWanted: boolean): void;
}

interface Pointer {
  readonly onPicture: JSX.DOMAttributes<HTMLCanvasElement>;
  /** For a button that stands for a cell. */
  onButton(cell: Cell): (event: MouseEvent) => void;
}

export function usePointer({ game, cellAt, act, hover, takeKeyboard }: Host): Pointer {
  const isMouse = useRef(false);
  const input = (action: MouseAction, event: MouseEvent): Input => ({
    type: "mouse",
    action,
    ...cellAt(event),
  });

  /** The buttons change under a finger, so only the page knows that a press is in the same place. */
  function press(event: MouseEvent, { x, y }: Cell, reach: number): Input[] {
    const last = lastPress?.event, time = event.timeStamp;
    const isInPlace = !!last &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) <= reach;
    // A game cannot tell the second click of a pair whose first it never got.
    if (isInPlace && lastPress?.game !== game && isSoon(last.timeStamp, time)) return [];
    lastPress = { event, game };
    return [{ type: "mouse", action: "press", x, y, isInPlace, time }];
  }

  function tap(event: MouseEvent, { x, y }: Cell): void {
    // A button that a key has pressed has no place on the screen.
    const down: Input[] = event.detail === 0
      ? [{ type: "mouse", action: "press", x, y, isInPlace: false, time: event.timeStamp }]
      : press(event, { x, y }, REACH.finger);
    act(...down, { type: "mouse", action: "release", x, y });
  }

  return {
    onButton: (cell) => (event) => tap(event, cell),
    onPicture: {
      onPointerDown(event) {
        isMouse.current = event.pointerType === "mouse";
        if (!isMouse.current || event.button !== 0) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        takeKeyboard(true);
        act(...press(event, cellAt(event), REACH.mouse));
      },
      onMouseDown: (event) => event.preventDefault(),
      onPointerMove(event) {
        if (event.pointerType === "mouse") hover(input(event.buttons & 1 ? "drag" : "move", event));
      },
      onPointerUp(event) {
        if (event.pointerType === "mouse" && event.button === 0) act(input("release", event));
      },
      // A browser clicks only for one finger that lifts where it landed: never for a swipe or a pinch.
      onClick(event) {
        if (isMouse.current) return;
        takeKeyboard(false);
        tap(event, cellAt(event));
      },
    },
  };
}
