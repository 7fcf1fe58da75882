// What is known of one function, whether a lesson has just checked it or a marking has stored it.
import type { Translated } from "../../../games/language.ts";
import { exerciseNamed, isNameOf } from "../../project/names.ts";
import { BLANK } from "../../project/source/blanks.ts";
import { declarationOf } from "../../project/source/model.ts";
import { partsFor } from "../../work/classes.ts";
import { firstBlankIn } from "../../work/starters.ts";
import { childrenOf, functionIn } from "../../project/source/syntax.ts";
import type { Exercise, Remark } from "../../project/types.ts";
import type { Crash } from "../../realm/runner.ts";
import { exercisesAmong, exercisesCalledBy } from "../../work/choosing.ts";
import type { Definition, Place, Unreadable, Work } from "../../work/work.ts";
import type { Checked } from "../checking/check_work.ts";
import type { DocVerdict } from "../checking/documentation.ts";
import type { Miss } from "../checking/misses.ts";
import type { Unearned } from "../checking/verdict.ts";
import type { Cause } from "../diagnosis/cause.ts";
import { misnamedIn } from "../../work/misnamed.ts";

export interface Facts {
  readonly exercise: Exercise;
  /** The examples, then each rule, with its smallest failing call. None if nothing was judged. */
  readonly rules: readonly {
    readonly name: Translated;
    readonly miss?: Miss;
    readonly unearned?: Unearned;
  }[];
  readonly syntaxErrors: readonly Unreadable[];
  readonly crash?: Crash;
  readonly mistake?: Remark;
  /** What must be mended before results count: a blank left in, or a method that is not allowed. */
  readonly breach?: Cause;
  /** Missing until the diagnosis has run, and null if it found nothing. */
  readonly cause?: Cause | null;
  /** The exercises for which ours stood in. */
  readonly borrowed: readonly Exercise[];
  /** The other exercises, wrong or missing, that it failed with. */
  readonly needed: readonly Exercise[];
  /** What it gave comes in part from our version of a function that the pupil has right. */
  readonly restsOnOurs?: boolean;
  /** A name of the pupil's that is nearly the one asked. */
  readonly misnamed?: string;
}

/** A lesson shows one failing call, and how to go on. */
export interface LessonFacts extends Facts {
  readonly smallest?: Miss;
  /** What stands in the place of a function that is not written. */
  readonly starter?: "throws" | "empty" | "given";
}

/** A marking shows a failing call for each rule, since each is worth points. */
export interface MarkingFacts extends Facts {
  readonly status: "passed" | "failed" | "constant" | "crashed" | "unwritten" | "unreadable";
  readonly docs?: DocVerdict;
  /** The cause's line in the code that a report shows, from 0. */
  readonly causeLine?: number;
  /** The variables that it uses without declaring them, which only a script may do. */
  readonly undeclared?: readonly string[];
}

/** The head of a function, however badly written: `fonction f(`, `function f {`, `f(n) {`. */
const HEAD =
  /^[ \t]*(?:(?:f\p{L}*n|def|const|let|var|class)[ \t]+([\p{ID_Continue}$]+)|([\p{ID_Continue}$]+)[ \t]*\(.*\{)/gimu;

/** The names that code which cannot be read was meant to define. */
export const namesMeantBy = (text: string): string[] =>
  [...text.matchAll(HEAD)].map(([, name, bare]) => name ?? bare);

const isSamePlace = (a: Place, b: Place): boolean => a.file === b.file && a.cell === b.cell;

const lineOf = ({ firstLine, node }: Definition): number => firstLine + node.loc!.start.line - 1;

/** An error outside any function, such as a stray `}`, goes to its cell's, or to the one above it. */
function isBeside(work: Work, error: Unreadable, own: Definition): boolean {
  if (!isSamePlace(error, own)) return false;
  if (own.cell !== undefined) return true;
  const line = error.firstLine ?? error.line ?? 0;
  return lineOf(own) <= line &&
    ![...work.definitions, ...work.starters.values()].some((other) =>
      isSamePlace(other, own) && functionIn(other.node) && lineOf(other) > lineOf(own) &&
      lineOf(other) <= line
    );
}

/** The errors in an exercise's own code, the last first, then those of the `helpers` that it uses. */
export function syntaxErrorsOf(
  work: Work,
  exercise: Exercise,
  helpers: readonly string[] = [],
): Unreadable[] {
  const written = work.functions.get(exercise.name)?.marked;
  const own = written ?? work.starters.get(exercise.name);
  const isIts = (name?: string): boolean => isNameOf(exercise, name);
  const isMended = ({ file, cell = Infinity }: Unreadable): boolean =>
    file === written?.file && cell < written.cell!;
  const { syntaxErrors: all } = work;
  return [
    ...new Set([
      ...all.filter((error) => isIts(error.name) && !isMended(error)).reverse(),
      ...all.filter((error) => !error.name && !written && namesMeantBy(error.text).some(isIts)),
      ...all.filter((error) => !error.name && own && isBeside(work, error, own)),
      ...all.filter(({ name = "" }) => !isIts(name) && helpers.includes(name)),
    ]),
  ];
}

function blankIn(work: Work, exercise: Exercise): Cause | undefined {
  const own = work.functions.get(exercise.name)?.marked ?? work.starters.get(exercise.name);
  const blank = own && firstBlankIn(partsFor(work.project, exercise, own));
  if (!blank) return undefined;
  const { file, cell = null, firstLine, source } = own, { line } = blank.loc!.start;
  const text = {
    fr: `Il reste un trou à compléter sur cette ligne : remplacez \`${BLANK}\` par votre code.`,
    en: `A blank is still to be filled on this line: replace \`${BLANK}\` with your code.`,
  };
  const code = source.split("\n")[line - 1].trim();
  return { kind: "blank", text, file, cell, line: firstLine - 1 + line, code };
}

function restsOnOurs(work: Work, { exercise, verdict, borrowed, definitions }: Checked): boolean {
  if (!verdict || verdict.passed || work.project.closedFrom) return false;
  const others = [exercise, ...borrowed, ...exercisesAmong(work, definitions)];
  return [...exercisesCalledBy(work, definitions)]
    .some((called) => work.functions.has(called.name) && !others.includes(called));
}

/** What a lesson and a marking both keep of a check. */
export function factsOf(work: Work, checked: Checked): Facts {
  const { exercise, verdict, crash, borrowed, needed, definitions } = checked;
  // Ours stands in for another exercise that cannot be read, unless the project is closed.
  const helpers = verdict?.passed ? [] : definitions.flatMap(({ uses }) => uses)
    .filter((name) => !definitions.some(({ names }) => names.includes(name)))
    .filter((name) => work.project.closedFrom || !exerciseNamed(work.project, name));
  return {
    exercise,
    ...restsOnOurs(work, checked) && { restsOnOurs: true },
    rules:
      verdict?.rules.map(({ name, misses, unearned }) => ({ name, miss: misses[0], unearned })) ??
        [],
    syntaxErrors: syntaxErrorsOf(work, exercise, helpers),
    crash,
    mistake: verdict?.mistake,
    breach: checked.breach ?? (verdict?.passed ? undefined : blankIn(work, exercise)),
    borrowed,
    needed,
    misnamed: misnamedIn(work, exercise),
  };
}

export function lessonFactsOf(work: Work, checked: Checked, cause?: Cause): LessonFacts {
  const starter = work.starters.get(checked.exercise.name);
  const statements = (starter ? partsFor(work.project, checked.exercise, starter) : [])
    .flatMap((part) => functionIn(part)?.body ?? []).flatMap(childrenOf);
  const isGiven = declarationOf(work.project, checked.exercise.name).doc.starter !== undefined;
  const throws = statements.some(({ type }) => type === "ThrowStatement");
  return {
    ...factsOf(work, checked),
    cause,
    smallest: checked.verdict?.smallest,
    starter: starter && (isGiven && statements.length > 0 ? "given" : throws ? "throws" : "empty"),
  };
}
