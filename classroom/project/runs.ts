// The plain data that goes to where a pupil's code runs, and comes back.
import type { Translated } from "../../games/language.ts";

export interface Case {
  readonly args: readonly unknown[];
  /** What `prompt` gives, in turn. */
  readonly answers?: readonly string[];
  /** How many of them a right call may use. A call that strays from it is searched for extra questions. */
  readonly uses?: readonly number[];
  /** The same, for a call that gives one of these results. */
  readonly usesByResult?: Readonly<Record<string, number>>;
  /** The answers that stand for yes and no, where the program may choose its own words for them. */
  readonly yesAndNo?: readonly [yes: string, no: string];
  /** What `localStorage` holds at the start. */
  readonly stored?: Readonly<Record<string, string>>;
  readonly repeat?: number;
  /** The arguments of other calls, whose results a judge sees beside this one's. */
  readonly comparedWith?: readonly (readonly unknown[])[];
  /** A right but slow function may run out of steps here, at no cost. Such cases end their rule. */
  readonly mayRunOut?: boolean;
  /** It also needs what another rule tests, so it counts only once the other cases all pass. */
  readonly isCombined?: boolean;
  /** The statement does not foresee this call, so an error is left to the rule's judge. */
  readonly mayThrow?: boolean;
  /** The pupil's code is loaded again before each of its runs. */
  readonly isFirstCall?: boolean;
  /** The solution is `async` or a generator: its result is awaited, or its first items are taken. */
  readonly isLazy?: boolean;
  /** JavaScript with assertions, to run in place of a call. */
  readonly example?: string;
  /** That example as its author wrote it. */
  readonly source?: string;
  /** What to say when an assertion of that example fails. */
  readonly remark?: Translated & { readonly id: string; readonly keepsLayout?: boolean };
  /** What can still be asked, in place of `example`, when the drawing that it works with is wrong. */
  readonly withoutDrawing?: string;
  /** The drawings that set the layout, if ours can stand in for the others that `example` calls. */
  readonly laidOutBy?: readonly string[];
}

/** An assertion that did not hold. */
export interface FailedCheck {
  readonly assertion: string;
  /** Counted from 1 among those that the example made. */
  readonly number: number;
  /** What it was given. */
  readonly values: readonly unknown[];
  /** Those of the last call to the function under test, if one came since the assertion before. */
  readonly args?: readonly unknown[];
}

/** One call that an example made to the function under test. */
export interface ExampleCall {
  readonly args: readonly unknown[];
  /** Missing if it threw. */
  readonly result?: unknown;
  /** The arguments after the call, if it changed them. */
  readonly changed?: unknown;
  readonly printed?: string;
  /** The error, if JavaScript raised it and no `throw` did. */
  readonly crash?: string;
}

/** What one call or one example did. A value that JSON lacks, such as NaN, is `{ $: "NaN" }`. */
export interface Run {
  readonly result?: unknown;
  readonly error?: string;
  /** Why the call was cut short. */
  readonly stopped?: "loop" | "answers";
  /** The arguments after the call, if it changed them. */
  readonly changed?: unknown;
  /** The results of the calls that its case is compared with. */
  readonly compared?: readonly unknown[];
  /** Two rows of the result are one array, which its copy here does not show. */
  readonly sharesRows?: true;
  /** Its questions too, but not the answers. */
  readonly printed: string;
  /** How many answers it used. */
  readonly asked: number;
  /** How much it had printed when it took each of them. */
  readonly answeredAt?: readonly number[];
  /** What was typed at the questions that are no part of the case: pauses, names, confirmations. */
  readonly asides?: readonly string[];
  /** What `localStorage` holds at the end, if the case filled it. */
  readonly stored?: Readonly<Record<string, string>>;
  /** In an example: how many assertions it made, and the first that did not hold. */
  readonly checks?: number;
  readonly failedChecks?: readonly FailedCheck[];
  /** In an example: its first calls to the function under test. */
  readonly calls?: readonly ExampleCall[];
  /** In an example that passed: a later draw that did not. */
  readonly failedRedraw?: Run;
}

export interface Trial {
  /** The function under test, by its English name and then its French one. */
  readonly names: readonly string[];
  /** JavaScript with assertions. */
  readonly examples: readonly string[];
  /** How many more times each example is run, with other luck. */
  readonly redraws?: number;
  readonly rules: readonly (readonly Case[])[];
  /** The pupil's code is loaded again before each call. */
  readonly isProgram?: boolean;
  /** JavaScript for `(given) => function`: cases call that function, which calls the pupil's. */
  readonly through?: string;
  /** How many steps one call or one example may take. */
  readonly maxSteps?: number;
  /** Every question takes one of the case's answers: none is guessed to be an extra one. */
  readonly hasNoExtraQuestions?: boolean;
}

/** Once a case is cut short, the later ones of its rule have no runs. */
export interface Attempt {
  readonly examples: readonly Run[];
  readonly rules: readonly (readonly (readonly Run[])[])[];
  /** The most steps that one call or one example took. */
  readonly mostSteps: number;
  /** The player had to guess what some questions meant, or could not. */
  readonly isUnsure?: boolean;
}
