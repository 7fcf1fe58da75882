// Moves through a trace: buttons, a slider, the arrow keys, or by itself.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dataUrl } from "../../project/pictures/svg.ts";
import type { Teller } from "../../feedback/tracing/telling.ts";
import { Sentence } from "../../feedback/views/sentence.tsx";
import { CallTree, Listing, Printed, Variables } from "./panes.tsx";
import { words } from "./words.ts";

const STEP_MS = 900, SPEEDS = [1, 3, 10];
const ICONS = {
  first: "M3 2h2v12H3zM14 2v12L5 8z",
  back: "M10 1l2 2-5 5 5 5-2 2-7-7z",
  forward: "M6 1L4 3l5 5-5 5 2 2 7-7z",
  last: "M11 2h2v12h-2zM2 2v12l9-6z",
  play: "M3 1v14l12-7z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
};

export function Stepper({ teller }: { teller: Teller }): JSX.Element {
  const { steps, calls, printed } = teller.trace, text = words[teller.language];
  const last = steps.length - 1, slider = useRef<HTMLInputElement>(null);
  const [{ at, isOnward }, setPlace] = useState({ at: 0, isOnward: false });
  const [isPlaying, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(SPEEDS[0]);

  const move = (to: (at: number) => number): void =>
    setPlace(({ at }) => {
      const next = Math.max(0, Math.min(last, to(at)));
      return { at: next, isOnward: next === at + 1 };
    });
  const go = (to: (at: number) => number): void => (setPlaying(false), move(to));
  function play(): void {
    if (at === last) move(() => 0);
    setPlaying(!isPlaying);
  }
  useEffect(() => slider.current!.focus(), []);
  useEffect(() => {
    if (at === last) setPlaying(false);
    if (!isPlaying) return;
    const timer = setTimeout(() => move((at) => at + 1), STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [at, isPlaying, speed]);
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[event.key];
      if (!by || event.altKey) return;
      event.preventDefault();
      go((at) => at + by);
    }
    // Going back can take away the call that has the focus, so the dialog may not get the key.
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  // A picture that stays the same is kept, so that its movement is neither cut nor begun again.
  const still = teller.picture(at), shown = useRef({ svg: "", url: "" });
  if (still && still.svg !== shown.current.svg) {
    const mayMove = isOnward && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    shown.current = { svg: still.svg, url: dataUrl(teller.picture(at, mayMove) ?? still) };
  }

  const button = (name: keyof typeof ICONS, onClick: () => void): JSX.Element => (
    <button
      type="button"
      class={name === "forward" ? "primary" : ""}
      aria-label={text[name]}
      title={text[name]}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      {name !== "first" && name !== "last" && <span>{text[name]}</span>}
    </button>
  );
  const step = steps[at], failure = at === last ? teller.failure() : undefined;
  const notes = at === last ? teller.notes() : [];
  return (
    <>
      <div class="trace-panes">
        <div>
          <Listing teller={teller} at={at} />
          <div
            class={`trace-caption ${step.kind}`}
            role="status"
            aria-live={isPlaying ? "off" : "polite"}
          >
            <p>{teller.caption(step)}</p>
            {failure && (
              <p class="failure">
                ✗ <Sentence text={failure} />
              </p>
            )}
            {notes.map((note) => <p key={note} class="quiet">{note}</p>)}
          </div>
          <Variables teller={teller} at={at} drawn={still?.variables} />
        </div>
        <div>
          {still && (
            <figure class={still.variables ? "own-size" : ""}>
              <img src={shown.current.url} alt={still.text} />
              {still.label && <figcaption class="quiet">{still.label}</figcaption>}
            </figure>
          )}
          {printed.length > 0 && <Printed teller={teller} at={at} />}
          {calls.length > 1 && <CallTree teller={teller} at={at} onGo={(to) => go(() => to)} />}
        </div>
      </div>
      <div class="trace-controls">
        <label>
          <span>{text.position(at + 1, steps.length)}</span>
          <input
            ref={slider}
            type="range"
            min={0}
            max={last}
            value={at}
            aria-valuetext={text.position(at + 1, steps.length)}
            onInput={({ currentTarget: { valueAsNumber } }) => go(() => valueAsNumber)}
          />
        </label>
        <div>
          {button("first", () => go(() => 0))}
          {button("back", () => go((at) => at - 1))}
          {button("forward", () => go((at) => at + 1))}
          {button("last", () => go(() => last))}
          {button(isPlaying ? "pause" : "play", play)}
          <button
            type="button"
            aria-label={`${text.speed} ×${speed}`}
            title={text.speed}
            onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
          >
            ×{speed}
          </button>
        </div>
      </div>
    </>
  );
}
