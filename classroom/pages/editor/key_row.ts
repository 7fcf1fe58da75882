/// <reference lib="dom" />
// A row of keys above a phone's keyboard, for the signs that it hides behind two other layouts.
import { insertBracket } from "@codemirror/autocomplete";
import { cursorCharLeft, cursorCharRight, indentMore, undo } from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { type Command, type EditorView, ViewPlugin } from "@codemirror/view";
import { stepOverBrace } from "./closing_brace.ts";
import type { words } from "./words.ts";

/** The most used come first: the rest are a swipe away. */
const SIGNS = [...'{}()[];=<>!&|"+-*/%_,.:`$\\'];

/** As if it were typed, so that a bracket is closed and a `}` finds its place. */
const typing = (sign: string): Command => (view) => {
  if (sign === "}" && stepOverBrace(view)) return true;
  const { state } = view;
  view.dispatch(
    insertBracket(state, sign) ??
      state.update(state.replaceSelection(sign), { userEvent: "input.type", scrollIntoView: true }),
  );
  return true;
};

function rowFor(view: EditorView, text: typeof words.fr): HTMLElement {
  const row = Object.assign(document.createElement("div"), { className: "key-row" });
  row.setAttribute("role", "group");
  row.setAttribute("aria-label", text.signs);
  const keys: [shown: string, run: Command, name?: string][] = [
    ...SIGNS.map((sign): [string, Command] => [sign, typing(sign)]),
    ["←", cursorCharLeft, text.left],
    ["→", cursorCharRight, text.right],
    ["⇥", indentMore, text.indent],
    ["↶", undo, text.undo],
  ];
  for (const [textContent, run, name] of keys) {
    const key = Object.assign(document.createElement("button"), { textContent, tabIndex: -1 });
    if (name) key.setAttribute("aria-label", name);
    key.onclick = () => run(view);
    row.append(key);
  }
  // The editor must keep the focus, or the keyboard would close.
  row.onmousedown = (event) => event.preventDefault();
  return row;
}

export function keyRow(text: typeof words.fr): Extension {
  if (!matchMedia("(pointer: coarse)").matches) return [];
  return ViewPlugin.define((view) => {
    const row = rowFor(view, text), seen = visualViewport!, leaving = new AbortController();
    // The keyboard covers the page without resizing it, so the row follows what is left in sight.
    function place(): void {
      if (!view.hasFocus) return row.remove();
      if (!row.isConnected) document.body.prepend(row);
      row.style.top = `${seen.offsetTop + seen.height}px`;
      row.style.left = `${seen.offsetLeft}px`;
      row.style.width = `${seen.width}px`;
    }
    function onResize(): void {
      place();
      if (view.hasFocus) view.dispatch({ scrollIntoView: true });
    }
    seen.addEventListener("scroll", place, { signal: leaving.signal });
    seen.addEventListener("resize", onResize, { signal: leaving.signal });
    return {
      update: ({ focusChanged }) => focusChanged && place(),
      destroy: () => (leaving.abort(), row.remove()),
    };
  });
}
