// A game's screen: the picture, and every way to play it.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import type { Input } from "../../../../tui/terminal/input.ts";
import type { Frame, Request } from "../protocol.ts";
import { WORDS } from "../words.ts";
import { drive, type Driver, type Turn } from "./driver.ts";
import { gridFor, maskedFrame, phrasesOf } from "./grid.ts";
import { Keyboard } from "./keyboard.tsx";
import { paint } from "./paint.ts";
import { usePointer } from "./pointer.ts";

/** Long enough for most animations to end. */
const ANNOUNCE_AFTER_MS = 1500;
const WHEEL_STEP = 50;

interface Props {
  /** While there is none, the last picture stays. */
  readonly turn?: Turn;
  readonly language: Language;
  readonly takesFocus?: boolean;
  /** For a game that has one size. Any other gets as many cells as there is room for. */
  readonly grid?: Omit<Request, "inputs">;
  /** Hides words of the picture. */
  mask?(text: string): string;
  /** Shown over the picture. */
  readonly children?: ComponentChildren;
}

export function Screen(
  { turn, language, takesFocus, grid: fixed, mask, children }: Props,
): JSX.Element {
  const words = WORDS[language];
  const canvas = useRef<HTMLCanvasElement>(null), field = useRef<HTMLInputElement>(null);
  const driver = useRef<Driver>(), shown = useRef<Frame>(), wheel = useRef(0);
  const heard = useRef<{ phrases: string[]; timer?: ReturnType<typeof setTimeout> }>({
    phrases: [],
  });
  const [frame, setFrame] = useState<Frame>(), [news, setNews] = useState("");

  const latestMask = useRef(mask);
  latestMask.current = mask;

  function show(given: Frame): void {
    const next = maskedFrame(given, latestMask.current);
    const element = canvas.current!, box = element.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio))
    );
    if (element.width !== width || element.height !== height) {
      Object.assign(element, { width, height });
    }
    paint(element, shown.current = next);
    setFrame(next);
  }

  useLayoutEffect(() => {
    const grid = () => fixed ?? gridFor(canvas.current!.clientWidth, canvas.current!.clientHeight);
    const current = driver.current = turn && drive(turn, grid, show);
    const redraw = () => current ? current.send() : shown.current && show(shown.current);
    const observer = new ResizeObserver(redraw);
    observer.observe(canvas.current!);
    addEventListener("resize", redraw); // Zooming changes the pixel ratio.
    redraw();
    return () => {
      current?.stop();
      observer.disconnect();
      removeEventListener("resize", redraw);
    };
  }, [turn]);

  useLayoutEffect(() => {
    driver.current?.send();
    setNews("");
  }, [!mask]);

  useEffect(() => {
    if (takesFocus && !matchMedia("(pointer: coarse)").matches) {
      field.current!.focus({ preventScroll: true });
    }
  }, []);

  /** What a key or a click has changed is read aloud, and not each tick of a clock. */
  function act(...inputs: Input[]): void {
    driver.current?.send(...inputs);
    clearTimeout(heard.current.timer);
    heard.current.timer = setTimeout(() => {
      const phrases = shown.current ? phrasesOf(shown.current) : [];
      setNews(phrases.filter((phrase) => !heard.current.phrases.includes(phrase)).join(". "));
      heard.current.phrases = phrases;
    }, ANNOUNCE_AFTER_MS);
  }

  const { onPicture, onButton } = usePointer({
    game: turn,
    cellAt({ clientX, clientY }) {
      const box = canvas.current!.getBoundingClientRect(), { width, height } = shown.current ?? box;
      const x = Math.floor((clientX - box.left) / box.width * width);
      return { x, y: Math.floor((clientY - box.top) / box.height * height) };
    },
    act,
    hover: (input) => driver.current?.send(input),
    takeKeyboard: (isWanted) =>
      isWanted ? field.current!.focus({ preventScroll: true }) : field.current!.blur(),
  });

  function onWheel(event: WheelEvent): void {
    if (document.activeElement !== field.current || event.ctrlKey) return;
    event.preventDefault();
    if (Math.abs(wheel.current += event.deltaY) < WHEEL_STEP) return;
    act({ type: "key", key: wheel.current < 0 ? "wheelup" : "wheeldown" });
    wheel.current = 0;
  }

  return (
    <div class="game-screen">
      <div class="game-stage">
        <canvas ref={canvas} aria-hidden {...onPicture} onWheel={onWheel} />
        {children}
      </div>
      <div class="game-pad">
        {frame?.buttons.map(({ label, x, y }) => (
          <button type="button" key={`${x} ${y}`} data-label={label} onClick={onButton({ x, y })}>
            {label}
          </button>
        ))}
      </div>
      <Keyboard field={field} label={words.keys} placeholder={words.typeHere} send={act} />
      <div class="unseen game-text" role="group" aria-label={words.screenText}>
        {frame && phrasesOf(frame).map((phrase, index) => <p key={index}>{phrase}</p>)}
      </div>
      <p class="unseen" aria-live="polite">{news}</p>
    </div>
  );
}
