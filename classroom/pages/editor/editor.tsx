/// <reference lib="dom" />
import { historyField } from "@codemirror/commands";
import {
  Annotation,
  Compartment,
  EditorState,
  type EditorStateConfig,
  type Extension,
} from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Language } from "../../../games/language.ts";
import { memoised } from "../../memo.ts";
import type { Compiler } from "../compiler/mod.ts";
import { noteKey } from "../running/priority.ts";
import { assistance, type PlacedComplaint } from "./assistance.ts";
import { basics, markLine } from "./basics.ts";
import { keyRow } from "./key_row.ts";
import { spritePreviews } from "./sprites/previews.ts";
import { words } from "./words.ts";
import { Sentence } from "../../feedback/views/sentence.tsx";

const MAX_LISTED = 3;
const fromOutside = Annotation.define<boolean>();
const settings = new Compartment();

/** Editors that have left the screen, by lesson and id, so that undo works when they come back. */
const pastOf = memoised((_: Compiler) => new Map<string, { doc: string }>(), new WeakMap());
const KEPT = { history: historyField };

export interface CodeEditorProps {
  readonly id: string;
  readonly value: string;
  onChange(value: string): void;
  onRun(): void;
  /** The label of the button that does the same. */
  readonly runLabel: string;
  /** If present, the code cannot be changed, and a click or an attempt to change it calls this. */
  onLockedEdit?(): void;
  readonly compiler: Compiler;
  readonly language: Language;
  /** Its name, for a screen reader. */
  readonly label: string;
  /** Counted from 1. */
  readonly markedLine?: number;
  /** Whether sprites are shown beside their letters. */
  readonly paints?: boolean;
}

export function Editor(props: CodeEditorProps & { takesFocus: boolean }): JSX.Element {
  const { id, value, compiler, language, label, markedLine } = props;
  const text = words[language], keys = text.keys(props.runLabel.toLowerCase());
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [complaints, setComplaints] = useState<readonly PlacedComplaint[]>([]);

  const configured = (): Extension => [
    assistance(compiler, id, language, setComplaints),
    keyRow(text),
    props.paints ? spritePreviews(text) : [],
    EditorState.phrases.of(text.phrases),
    EditorView.contentAttributes.of({
      "aria-label": label,
      "aria-description": keys.replaceAll("`", ""),
      tabindex: "0",
    }),
  ];

  // It is made outside the page, or each editor would have the whole lesson laid out again.
  const [view] = useState(() => {
    const config: EditorStateConfig = {
      doc: value,
      extensions: [
        basics(() => latest.current.onRun()),
        settings.of(configured()),
        EditorState.transactionFilter.of((transaction) => {
          const { onLockedEdit } = latest.current;
          if (!onLockedEdit || !transaction.docChanged) return transaction;
          onLockedEdit();
          return [];
        }),
        EditorView.domEventObservers({
          // Selecting some code to copy it is only reading.
          click: (_, { state }) => state.selection.main.empty && latest.current.onLockedEdit?.(),
        }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside))) {
            noteKey();
            latest.current.onChange(state.doc.toString());
          }
        }),
      ],
    };
    const past = pastOf(compiler).get(id);
    return new EditorView(
      past?.doc === value ? { state: EditorState.fromJSON(past, config, KEPT) } : config,
    );
  });
  useLayoutEffect(() => {
    if (view.dom.parentNode) view.dispatch({ effects: settings.reconfigure(configured()) });
    else holder.current!.append(view.dom);
  }, [id, compiler, language, label]);
  useLayoutEffect(() => {
    if (props.takesFocus) view.focus();
    return () => (pastOf(compiler).set(id, view.state.toJSON(KEPT)), view.destroy());
  }, []);

  useLayoutEffect(() => {
    const { doc } = view.state;
    if (doc.toString() === value) return;
    view.dispatch({
      changes: { from: 0, to: doc.length, insert: value },
      annotations: fromOutside.of(true),
    });
  }, [value]);

  useLayoutEffect(() => {
    if (markedLine === undefined) return;
    view.dispatch({ effects: markLine.of(markedLine) });
    return () => view.dispatch({ effects: markLine.of(undefined) });
  }, [markedLine]);

  // They are listed, because a finger cannot hover.
  return (
    <div class="code-editor">
      <div ref={holder} />
      <p class="editor-keys" aria-hidden="true">
        <Sentence text={keys} />
      </p>
      <div class="complaints" aria-live="polite">
        {complaints.slice(0, MAX_LISTED).map(({ line, message, detail }, index) => (
          <p key={index}>
            <b>{text.line(line)}</b>
            <span>
              <Sentence text={message} />
              {detail && <em>{detail}</em>}
            </span>
          </p>
        ))}
        {complaints.length > MAX_LISTED && <p>… {text.more(complaints.length - MAX_LISTED)}</p>}
      </div>
    </div>
  );
}
