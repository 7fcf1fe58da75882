// A game's one editor, which stores each key.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Language } from "../../../../games/language.ts";
import { CodeEditor, openCompiler } from "../../editor/mod.tsx";
import { asTyping } from "../keeping/changes.ts";
import { rewriteGame } from "../keeping/games.ts";
import { words as pageWords } from "../words.ts";
import { projectOf } from "./reading.ts";
import { words } from "./words.ts";

interface Props {
  readonly storageKey: string;
  readonly source: string;
  readonly language: Language;
  onRun(): void;
  /** Another tab had changed the code that was typed over. */
  onClash(): void;
}

export function GameCode({ storageKey, source, language, onRun, onClash }: Props): JSX.Element {
  const project = projectOf(source);
  const compiler = useMemo(() => openCompiler(project, language), [project, language]);
  useEffect(() => compiler.close, [compiler]);
  // Each change is made to the last, even before it is drawn.
  const seen = useMemo(() => ({ current: source }), [source]);
  function store(typed: string): void {
    if (rewriteGame(storageKey, typed, seen.current)) onClash();
    seen.current = typed;
  }
  return (
    <CodeEditor
      {...{ compiler, language, onRun }}
      id="game"
      value={source}
      onChange={(typed) => asTyping(() => store(typed))}
      label={words[language].codeOfGame}
      runLabel={pageWords[language].play}
      paints
    />
  );
}
