// What the compiler adds to an editor: errors, completion and descriptions. Nothing here waits for it.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  completionKeymap,
  type CompletionResult,
  selectedCompletion,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import { setDiagnostics } from "@codemirror/lint";
import { syntaxTree } from "@codemirror/language";
import { type EditorState, type Extension, Prec, type Text } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, ViewPlugin } from "@codemirror/view";
import type { CodeCell, Compiler } from "../compiler/mod.ts";
import type { Complaint, Description } from "../compiler/protocol.ts";
import { whenFree } from "../running/priority.ts";
import type { Language } from "../../../games/language.ts";
import { syntaxSlipIn } from "../../feedback/diagnosis/unreadable.ts";
import { indentOf } from "../../work/tokens.ts";

const PAUSE_MS = 700;
const WORD = /[\p{ID_Continue}$]*$/u, WHOLE_WORD = /^[\p{ID_Continue}$]*$/u;

export type PlacedComplaint = Complaint & { readonly line: number };

function descriptionElement({ signature, doc, tags }: Description): HTMLElement {
  const box = Object.assign(document.createElement("div"), { className: "cm-description" });
  const add = (tag: string, textContent: string): void =>
    box.append(Object.assign(document.createElement(tag), { textContent }));
  add("pre", signature);
  if (doc) add("p", doc.replace(/(^|[^\n])\n(?![\n-])/g, "$1 "));
  for (const { name, text } of tags) {
    if (name === "example") add("pre", text.replace(/^```.*\n?/gm, "").trim());
    else add("p", name === "param" ? text.replace(" ", " — ") : `@${name} ${text}`);
  }
  return box;
}

/** One slip of syntax brings a train of complaints from the compiler. A check names the slip itself. */
function syntaxComplaints(doc: Text, language: Language): Complaint[] | undefined {
  const slip = syntaxSlipIn(doc.toString());
  if (!slip) return undefined;
  const { from, to, text } = doc.line(slip.line + 1);
  return [{ from: from + indentOf(text), to, message: slip[language] }];
}

/** After a whole word, such as `else`, Enter makes a new line, unless another was chosen in the list. */
function completeOnEnter(view: EditorView): boolean {
  const { state } = view, { head } = state.selection.main;
  const [word] = state.sliceDoc(state.doc.lineAt(head).from, head).match(WORD)!;
  // The tree names a keyword's node after it.
  const isWhole = selectedCompletion(state)?.label === word ||
    syntaxTree(state).resolveInner(head, -1).name === word;
  return (!isWhole || selectedCompletionIndex(state) !== 0) && acceptCompletion(view);
}

const COMPLETION_KEYS = completionKeymap.map((binding) =>
  binding.key === "Enter" ? { ...binding, run: completeOnEnter } : binding
);

export function assistance(
  compiler: Compiler,
  id: string,
  language: Language,
  onComplaints: (complaints: readonly PlacedComplaint[]) => void,
): Extension {
  const cellOf = ({ doc }: EditorState): CodeCell => ({ id, source: doc.toString() });

  async function complain(view: EditorView): Promise<void> {
    const { doc } = view.state;
    const found = syntaxComplaints(doc, language) ??
      await compiler.ask("complaints", cellOf(view.state)) ?? [];
    if (view.state.doc !== doc) return;
    const placed = found.map((each) => ({ ...each, line: doc.lineAt(each.from).number }));
    view.dispatch(
      setDiagnostics(
        view.state,
        placed.map((each) => ({
          ...each,
          message: each.message.replace(/`([^`]+)`/g, "$1"),
          severity: "error",
        })),
      ),
    );
    onComplaints(placed);
  }

  /** A cell is looked at once the pupil has been in it, and again whenever any cell changes. */
  const watcher = ViewPlugin.define((view) => {
    let cancel: (() => void) | undefined, wasEntered = false;
    function schedule(): void {
      cancel?.();
      if (wasEntered) cancel = whenFree(PAUSE_MS, () => complain(view));
    }
    const stopListening = compiler.onCellsChanged(schedule);
    return {
      update({ docChanged }) {
        const isEntering = !wasEntered && view.hasFocus;
        wasEntered ||= isEntering;
        if (isEntering || docChanged) schedule();
      },
      destroy: () => (cancel?.(), stopListening()),
    };
  });

  async function complete(
    { state, pos, explicit }: CompletionContext,
  ): Promise<CompletionResult | null> {
    const before = state.sliceDoc(Math.max(state.doc.lineAt(pos).from, pos - 100), pos);
    const [word] = before.match(WORD)!;
    const isMember = /\D\.$/.test(before.slice(0, before.length - word.length));
    if (!explicit && !isMember && (word.length < 2 || /^\d/.test(word))) return null;
    const cell = cellOf(state);
    const suggestions = await compiler.ask("suggestions", cell, pos) ?? [];
    const options = suggestions.map(({ name, kind, isNear }) => ({
      label: name,
      boost: isNear ? 2 : kind === "keyword" ? 1 : 0,
      async info() {
        const description = await compiler.ask("describeSuggestion", cell, pos, name);
        return description ? descriptionElement(description) : null;
      },
    }));
    return { from: pos - word.length, options, validFor: WHOLE_WORD };
  }

  return [
    watcher,
    autocompletion({
      override: [complete],
      icons: false,
      filterStrict: true,
      defaultKeymap: false,
    }),
    Prec.highest(keymap.of(COMPLETION_KEYS)),
    hoverTooltip(async ({ state }, at) => {
      const found = await compiler.ask("describe", cellOf(state), at);
      if (!found) return null;
      const create = () => ({ dom: descriptionElement(found) });
      return { pos: found.from, end: found.to, above: true, create };
    }, { hideOnChange: true }),
  ];
}
