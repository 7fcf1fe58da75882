/// <reference lib="dom" />
// The page's side of the compiler. Its worker starts at the first question.
import { isWorkshop, suppliedBy } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Language } from "../../../games/language.ts";
import { paintTypes, typesOf } from "../../project/package.ts";
import { suppliedTypes } from "../../project/source/supplied.ts";
import { embeddedScript, wholeFile } from "../contents.ts";
import { workerWith } from "../sandbox/worker.ts";
import type { CodeCell, Questions, Request, Setup } from "./protocol.ts";

export type { CodeCell };

/** A type can be written that takes the compiler for ever. */
const PATIENCE_MS = 30_000;
/** The bundler writes no emoji, so no slice ends within a character. */
const SLICE = 250_000;

export interface Compiler {
  /** The code cells, in order. */
  setCells(cells: readonly CodeCell[]): void;
  /** Gives a function that stops the listening. */
  onCellsChanged(listener: () => void): () => void;
  /** `cell` is as its editor has it, which may be ahead of `setCells`. */
  ask<Name extends keyof Questions>(
    question: Name,
    cell: CodeCell,
    ...args: Parameters<Questions[Name]> extends [string, ...infer Rest] ? Rest : never
  ): Promise<ReturnType<Questions[Name]> | undefined>;
  close(): void;
}

/** With the description of each supplied thing, where the project has one in this language. */
function lessonTypes(project: Project, language: Language): string {
  // A game of no lesson has nothing to check, and so none of a lesson's tools.
  if (isWorkshop(project)) return suppliedTypes(project, language).join("\n");
  const described = project.french && language === "fr" ? [] : suppliedBy(project).flat();
  return typesOf(project, language).replace(/^export declare \w+ ([^\s(:<]+)/gm, (line, name) => {
    const prose = described.includes(name) && project.rules.values.get(name)?.doc.prose;
    return prose ? `/** ${prose} */\n${line}` : line;
  });
}

/**
 * The script stays the JSON text that the page holds, so that it is the worker that reads it. It is
 * copied a slice at a time, to hold up no key.
 */
async function newWorker(): Promise<Worker | undefined> {
  await wholeFile;
  const json = document.getElementById("web-compiler")?.textContent ?? '""';
  const slices: Blob[] = [];
  for (let at = 0; at < json.length; at += SLICE) {
    slices.push(new Blob([json.slice(at, at + SLICE)]));
    await new Promise((resume) => setTimeout(resume));
  }
  return workerWith(new Blob([embeddedScript("web-polyfills")!, ";(0, eval)(", ...slices, ")"]));
}

export function openCompiler(project: Project, language: Language): Compiler {
  let cells: readonly CodeCell[] = [], starting: Promise<Worker | undefined> | undefined, asked = 0;
  const waiting = new Map<number, (answer?: unknown) => void>();
  const listeners = new Set<() => void>();

  async function start(): Promise<Worker | undefined> {
    const worker = await newWorker();
    if (!worker) return;
    const paint = project.paints ? paintTypes() : undefined;
    worker.postMessage({ language, lesson: lessonTypes(project, language), paint } satisfies Setup);
    worker.onmessage = ({ data: { number, answer } }) => waiting.get(number)?.(answer);
    worker.onerror = close;
    return worker;
  }

  function close(): void {
    starting?.then((worker) => worker?.terminate());
    starting = undefined;
    for (const settle of waiting.values()) settle();
  }

  return {
    close,
    setCells(given) {
      const isSame = given.length === cells.length &&
        given.every(({ id, source }, at) => id === cells[at].id && source === cells[at].source);
      cells = given.map(({ id, source }) => ({ id, source }));
      if (!isSame) listeners.forEach((listener) => listener());
    },
    onCellsChanged: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    ask: (question, cell, ...args) =>
      new Promise((resolve) => {
        const number = ++asked, timer = setTimeout(close, PATIENCE_MS);
        waiting.set(number, (answer) => {
          clearTimeout(timer);
          waiting.delete(number);
          resolve(answer as never);
        });
        const place = cells.findIndex(({ id }) => id === cell.id);
        const current = place < 0 ? [...cells, cell] : cells.with(place, cell);
        const request: Request = { number, cells: current, question, args: [cell.id, ...args] };
        (starting ??= start()).then((worker) =>
          worker ? worker.postMessage(request) : waiting.get(number)?.()
        );
      }),
  };
}
