// What a run shows. It is all text and pictures drawn here: nothing from the sandbox is markup.
import type { TryHost } from "../../feedback/tools/host.ts";
import { showTried } from "../../feedback/tools/try_tools.ts";
import { type Card, codePart, sentence } from "../../feedback/views/cards.tsx";
import type { Picture } from "../../project/pictures/svg.ts";
import { exercisesCalledBy } from "../../work/choosing.ts";
import { exerciseName, NOT_WRITTEN } from "../../project/names.ts";
import type { Tone } from "../../project/spec.ts";
import type { Unreadable, Work } from "../../work/work.ts";
import { words as lessonWords } from "../../feedback/tools/words.ts";
import { syntaxCause } from "../../feedback/diagnosis/unreadable.ts";
import { unknownNameIn } from "../../feedback/errors/classify.ts";
import { explainError } from "../../feedback/errors/explain.ts";
import type { Happening } from "./records.ts";
import type { CellScript, Position } from "./script.ts";
import { words } from "./words.ts";

export type Output =
  | { readonly kind: "printed" | "value"; readonly text: string }
  | { readonly kind: "answered"; readonly text: string; readonly answer: string }
  | { readonly kind: "picture"; readonly picture: Picture }
  | CardOutput;

type CardOutput = Card & { readonly kind: "card" };

export const card = (tone: Tone, title: string, ...sentences: string[]): CardOutput => (
  { kind: "card", tone, title, parts: sentences.map(sentence) }
);

/** What a tool shows is added to `outputs`. */
export function hostFor(
  { project, language }: Pick<Work, "project" | "language">,
  outputs: Output[],
  call: TryHost["call"] = () => undefined,
): TryHost {
  return {
    project,
    language,
    call,
    show: (shown) => outputs.push({ kind: "card", ...shown }),
    showValue: (text) => outputs.push({ kind: "value", text }),
    showPicture: (picture) => outputs.push({ kind: "picture", picture }),
  };
}

/** One cell of some work, whose language is the page's. */
export interface Scene {
  readonly work: Work;
  readonly sources: readonly string[];
  readonly number: number;
  readonly isTry: boolean;
  readonly seconds: number;
}

function placed(
  { work, sources, number, isTry }: Scene,
  shown: CardOutput,
  at?: Position,
): CardOutput {
  if (!at || (isTry && at.cell === number)) return shown;
  const text = words[work.language];
  const place = text.at(at.line, at.cell === number ? undefined : at.name ?? text.otherCell);
  const code = sources[at.cell - 1].split("\n")[at.line - 1]?.trim().slice(0, 200);
  const parts = code ? [codePart(code), ...shown.parts] : shown.parts;
  return { ...shown, title: `${shown.title} ${place}`, parts };
}

export function syntaxCard(scene: Scene, error: Unreadable): CardOutput {
  const { language } = scene.work, { cell, line, text } = syntaxCause(error);
  const shown = card("bad", words[language].syntax, text[language]);
  return placed(scene, shown, line ? { cell: cell!, line, name: error.name } : undefined);
}

/** The code may fail only because it needs a function that is broken, or still to be written. */
function errorCard(scene: Scene, script: CellScript, error: string, stack: string): CardOutput {
  const { language, syntaxErrors, functions } = scene.work;
  const broken = syntaxErrors.find(({ name }) =>
    (name && name === unknownNameIn(error)) || error.startsWith(`Error: ${name}: `)
  );
  if (broken) return syntaxCard(scene, broken);
  const missing = [...exercisesCalledBy(scene.work, script.definitions)]
    .filter(({ name }) => !functions.has(name)).map((each) => exerciseName(each, language));
  if (missing.length > 0 && error.endsWith(NOT_WRITTEN[language])) {
    return card("waiting", lessonWords[language].needsFunctions(missing.join(", ")));
  }
  const shown = card("bad", words[language].error, explainError(error)[language]);
  return placed(scene, shown, script.locate(stack));
}

export function outputsOf(scene: Scene, script: CellScript, happening: Happening): Output[] {
  const text = words[scene.work.language];
  switch (happening.kind) {
    case "error":
      return [errorCard(scene, script, happening.text, happening.stack)];
    case "stopped": {
      const { reason, stack } = happening;
      const longer = reason === "loop" && !scene.isTry ? [text.longer(4 * scene.seconds)] : [];
      const shown = card("bad", text[reason], text.loopAdvice, ...longer);
      return [placed(scene, shown, script.locate(stack))];
    }
    case "tried": {
      const outputs: Output[] = [];
      showTried(hostFor(scene.work, outputs), happening.value);
      return outputs;
    }
    case "tool":
    case "question":
      return [];
    default:
      return [happening as Output];
  }
}
