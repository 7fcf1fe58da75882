// What stands around a screen, and goes full screen with it.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import style from "../play.css" with { type: "text" };
import { WORDS } from "../words.ts";

interface Props {
  readonly class: string;
  readonly language: Language;
  /** Beside the button for full screen. */
  readonly bar: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Cabinet({ class: name, language, bar, children }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null), [isFull, setFull] = useState(false);
  useEffect(() => {
    const follow = () => setFull(document.fullscreenElement === element.current);
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);

  /** Where the browser refuses, as on an iPhone, the game fills the window. */
  function toggle(): void {
    setFull(!isFull);
    if (document.fullscreenElement) document.exitFullscreen();
    else if (!isFull) element.current!.requestFullscreen?.().catch(() => {});
    if (!matchMedia("(pointer: coarse)").matches) {
      element.current!.querySelector<HTMLElement>(".game-keys")!.focus({ preventScroll: true });
    }
  }
  return (
    <div ref={element} class={`cabinet night ${name} ${isFull ? "full" : ""}`}>
      <style>{style}</style>
      <div class="cabinet-bar">
        {bar}
        <button type="button" onClick={toggle}>
          {WORDS[language][isFull ? "leaveFullScreen" : "fullScreen"]}
        </button>
      </div>
      {children}
    </div>
  );
}
