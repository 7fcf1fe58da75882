// The shortcuts. Single keys act only outside a field, and only within this tab.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface Moves {
  /** To the next or the previous pupil or exercise. */
  turn(step: number): void;
  switchView(): void;
}

const cardsIn = (
  root: HTMLElement,
): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(".marked")];

export function enter(card: HTMLElement | undefined, field?: string): void {
  (field && card?.querySelector<HTMLElement>(field) || card)?.focus({ preventScroll: true });
  card?.scrollIntoView({ block: "nearest" });
}

function actionFor(
  event: KeyboardEvent,
  root: HTMLElement,
  moves: Moves,
): (() => void) | undefined {
  const target = event.target as HTMLElement, cards = cardsIn(root);
  const at = cards.findIndex((card) => card.contains(target)), card = cards[Math.max(at, 0)];
  const hasControl = event.ctrlKey || event.metaKey;
  if (target.matches("input, textarea, select")) {
    if (at === -1) return undefined;
    if (event.key === "Escape") return () => enter(card);
    if (event.key !== "Enter" || !hasControl) return undefined;
    return () => at + 1 < cards.length ? enter(cards[at + 1], target.localName) : moves.turn(1);
  }
  if (hasControl || event.altKey) return undefined;
  // By their place, since a French keyboard's digits need Shift.
  const digit = event.code.match(/^(?:Digit|Numpad)([1-5])$/)?.[1];
  if (digit && !event.key.startsWith("Arrow")) {
    const offers = card?.querySelector(".comment")?.querySelectorAll<HTMLElement>(".reuse");
    return () => at >= 0 && offers?.[Number(digit) - 1]?.click();
  }
  return {
    arrowright: () => moves.turn(1),
    arrowleft: () => moves.turn(-1),
    j: () => enter(cards[at + 1]),
    k: () => enter(cards[at - 1]),
    p: () => enter(card, "input"),
    c: () => enter(card, "textarea"),
    m: moves.switchView,
  }[event.key.toLowerCase()];
}

export function useKeys(root: RefObject<HTMLElement>, moves: Moves): void {
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isElsewhere =
        (event.target as HTMLElement).matches("input, textarea, select, dialog *") &&
        !root.current?.contains(event.target as Node);
      if (!root.current?.offsetParent || isElsewhere || event.defaultPrevented) return;
      const action = actionFor(event, root.current, moves);
      if (action) event.preventDefault();
      action?.();
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
