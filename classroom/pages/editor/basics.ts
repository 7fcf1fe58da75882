// What an editor does without the compiler: colours, keys, and the marked line.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { stepOverBrace } from "./closing_brace.ts";

export const markLine = StateEffect.define<number | undefined>();

/** The mark goes as soon as the code changes, since it was about the code before. */
const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(markLine));
    if (!effect) return docChanged ? Decoration.none : marks;
    const line = effect.value ?? 0;
    if (line < 1 || line > newDoc.lines) return Decoration.none;
    const mark = Decoration.line({ class: "cm-markedLine" });
    return Decoration.set(mark.range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tab indents only once the pupil works in the cell, so that tabbing down the page changes nothing. */
function tabKey(): Extension {
  let isWorking = false;
  return [
    EditorView.updateListener.of(({ transactions }) => {
      isWorking ||= transactions.some((each) =>
        ["input", "delete", "select.pointer"].some((event) => each.isUserEvent(event))
      );
    }),
    EditorView.domEventObservers({
      blur: () => void (isWorking = false),
      keydown({ key }) {
        if (key === "Escape") isWorking = false;
        else if (/^Arrow|^Home$|^End$/.test(key)) isWorking = true;
      },
    }),
    keymap.of([{
      key: "Tab",
      run: (view) => acceptCompletion(view) || (isWorking && indentMore(view)),
      shift: (view) => isWorking && indentLess(view),
    }]),
  ];
}

/** Ctrl + Alt stands for AltGr, with which a French keyboard types `\`. */
const USUAL_KEYS = defaultKeymap.filter(({ key }) => !/^Mod-Alt-.$/.test(key ?? ""));

/** Check's row, or a phone's row of keys, may cover this much of the screen's foot. */
const COVERED_PX = 72;

export function basics(onRun: () => void): Extension {
  const run = (): boolean => (onRun(), true);
  return [
    Prec.highest(keymap.of([{ key: "Shift-Enter", run }, { key: "Mod-Enter", run }])),
    tabKey(),
    keymap.of([...closeBracketsKeymap, ...USUAL_KEYS, ...historyKeymap]),
    typescriptLanguage,
    syntaxHighlighting(classHighlighter),
    lineNumbers(),
    EditorView.lineWrapping,
    EditorView.scrollMargins.of(() => ({ bottom: COVERED_PX })),
    highlightSpecialChars(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    EditorView.inputHandler.of((view, _from, _to, text) => text === "}" && stepOverBrace(view)),
    markedLine,
  ];
}
