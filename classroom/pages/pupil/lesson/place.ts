import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ofThisTab, read, write } from "../keeping/storage.ts";

/** This tab's own comes first, since another may be open elsewhere in the same lesson. */
const placeIn = (key: string): string | undefined =>
  ofThisTab.read(`${key}/place`) ?? read(`${key}/place`);

function keepPlace(key: string, place: string | undefined): void {
  ofThisTab.write(`${key}/place`, place);
  write(`${key}/place`, place);
}

export const copyPlace = (from: string, to: string): void => keepPlace(to, placeIn(from));

/** Keeps a scrolling element's place, as a cell and a distance, since heights change. */
export function usePlace(key: string): RefObject<HTMLElement> {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const scroller = ref.current!;
    const offsetOf = (cell: Element): number =>
      cell.getBoundingClientRect().top - scroller.getBoundingClientRect().top;
    const [id, offset] = placeIn(key)?.split(" ") ?? [];
    const target = id ? document.getElementById(id) : null;
    // Pictures and editors take their size late, so the place is held until the pupil acts.
    const holding = new ResizeObserver(() => {
      if (target) scroller.scrollTop += offsetOf(target) - Number(offset);
    });
    holding.observe(scroller.firstElementChild!);
    if (!scroller.contains(document.activeElement)) scroller.focus({ preventScroll: true });

    const leaving = new AbortController(), { signal } = leaving;
    for (const type of ["wheel", "pointerdown", "keydown", "click"]) {
      addEventListener(type, () => holding.disconnect(), { signal, capture: true, passive: true });
    }
    function keep(): void {
      const [cell] = [...scroller.querySelectorAll(".cell")]
        .sort((a, b) => Math.abs(offsetOf(a)) - Math.abs(offsetOf(b)));
      keepPlace(key, `${cell.id} ${offsetOf(cell)}`);
    }
    scroller.addEventListener("scroll", keep, { signal });
    // A scroll is told only at the next frame, and heights change without one.
    addEventListener("pagehide", keep, { signal });
    return () => (leaving.abort(), holding.disconnect());
  }, []);
  return ref;
}
