// The editor closes each brace as it is opened, and a beginner who copies a loop types its `}` too.
import type { Command } from "@codemirror/view";
import { braceTooMany, tokensOf } from "../../work/tokens.ts";

/** For a typed `}` that would be one too many: steps over the one below, if that comes next. */
export const stepOverBrace: Command = (view) => {
  const { doc, selection: { main: { head, empty } } } = view.state, code = doc.toString();
  const [before, after] = [code.slice(0, head), code.slice(head)];
  const [gap] = after.match(/^\s*\n\s*(?=\})/) ?? [];
  const [typed, now] = [`${before}}${after}`, code].map((each) => braceTooMany(tokensOf(each)));
  if (!empty || !gap || !typed || now) return false;
  // The empty line that was opened for it goes.
  const line = doc.lineAt(head), isBlank = line.text.trim() === "";
  const removed = isBlank ? line.length + 1 : 0;
  view.dispatch({
    changes: { from: line.from, to: line.from + removed },
    selection: { anchor: head + gap.length + 1 - removed },
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
};
