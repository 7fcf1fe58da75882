// What a run shows. It is all text and pictures drawn here: nothing from the sandbox is markup.
import { showValue } from "../../feedback/checking/values.ts";
import type { Picture } from "../../project/pictures/svg.ts";
import { exercisesCalledBy } from "../../work/choosing.ts";
import { exerciseName } from "../../project/names.ts";
import type { Tone } from "../../project/spec.ts";
import type { Unreadable, Work } from "../../work/work.ts";
import { NOT_WRITTEN } from "../../project/source/model.ts";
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
  | Card;

export interface Card {
  readonly kind: "card";
  readonly tone: Tone;
  readonly title: string;
  readonly lines: readonly string[];
  /** The line of the pupil's that it is about. */
  readonly code?: string;
}

export const card = (tone: Tone, title: string, ...lines: string[]): Card => ({
  kind: "card",
  tone,
  title,
  lines,
});

/** One cell of some work, whose language is the page's. */
export interface Scene {
  readonly work: Work;
  readonly sources: readonly string[];
  readonly number: number;
  readonly isTry: boolean;
  readonly seconds: number;
}

function placed({ work, sources, number, isTry }: Scene, shown: Card, at?: Position): Card {
  if (!at || (isTry && at.cell === number)) return shown;
  const text = words[work.language];
  const place = text.at(at.line, at.cell === number ? undefined : at.name ?? text.otherCell);
  const code = sources[at.cell - 1].split("\n")[at.line - 1]?.trim().slice(0, 200);
  return { ...shown, title: `${shown.title} ${place}`, code };
}

export function syntaxCard(scene: Scene, error: Unreadable): Card {
  const { language } = scene.work, { cell, line, text } = syntaxCause(error);
  const shown = card("bad", words[language].syntax, text[language]);
  return placed(scene, shown, line ? { cell: cell!, line, name: error.name } : undefined);
}

/** The code may fail only because it needs a function that is broken, or still to be written. */
function errorCard(scene: Scene, script: CellScript, error: string, stack: string): Card {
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

export function practiceCard({ work }: Scene, objection: unknown): Card {
  const text = lessonWords[work.language];
  return typeof objection === "string"
    ? card("tip", text.notYet, explainError(objection)[work.language])
    : card("good", text.practised);
}

export function outputsOf(scene: Scene, script: CellScript, happening: Happening): Output[] {
  const { project, language } = scene.work;
  const text = words[language];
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
      const { value } = happening;
      const picture = project.draw?.(project.exercises[0], [value], value, language);
      const written: Output = { kind: "value", text: showValue(project, value, language) };
      return picture ? [written, { kind: "picture", picture }] : [written];
    }
    case "tool":
    case "question":
      return [];
    default:
      return [happening as Output];
  }
}
