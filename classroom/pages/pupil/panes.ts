import { useEffect, useState } from "preact/hooks";

/** From these widths, a window holds a second pane and a third. lesson.css has them too. */
const WIDTHS = [1100, 1700].map((width) => matchMedia(`(min-width: ${width}px)`));
const panesNow = (): number => 1 + WIDTHS.filter(({ matches }) => matches).length;

export function usePanes(): number {
  const [panes, setPanes] = useState(panesNow);
  useEffect(() => {
    const follow = (): void => setPanes(panesNow());
    WIDTHS.forEach((width) => width.addEventListener("change", follow));
    return () => WIDTHS.forEach((width) => width.removeEventListener("change", follow));
  }, []);
  return panes;
}
