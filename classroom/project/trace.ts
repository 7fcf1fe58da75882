// One call of a pupil's code, step by step, as plain data. Values are as `runtime/plain.ts` gives them.

/** The text of one of the pupil's definitions. */
export interface Listing {
  readonly file: string;
  readonly cell?: number;
  /** Counted from 1 in the cell or the file, like a step's. */
  readonly firstLine: number;
  readonly text: string;
}

export interface Variable {
  readonly name: string;
  readonly value: unknown;
  /** Since the step before in the same call. */
  readonly isChanged: boolean;
  /** What it held before that change, if anything. */
  readonly was?: { readonly value: unknown };
}

/** A "line" is about to run. A "lent" step is a whole call of one of our functions. */
export const STEP_KINDS = ["call", "line", "lent", "return", "error"] as const;

export interface Step {
  readonly kind: (typeof STEP_KINDS)[number];
  readonly listing: number;
  readonly line: number;
  /** The innermost call of the pupil's. Its parents make the stack. */
  readonly call: number;
  readonly variables: readonly Variable[];
  /** How many lines have been printed. */
  readonly printed: number;
  /** What the line's condition gives. */
  readonly holds?: boolean;
  /** At a turn of a `for`, the variables that this very line has just set. */
  readonly counters?: readonly string[];
  /** Whether a turn begins here, in a loop that has no test. */
  readonly isTurn: boolean;
  /** The call that a "lent" step makes. */
  readonly lent?: number;
}

export interface Call {
  readonly name: string;
  /** The English name of the exercise, if it is one. */
  readonly exercise?: string;
  readonly args: readonly unknown[];
  /** Missing if it never returned. */
  readonly result?: unknown;
  readonly parent?: number;
  readonly depth: number;
  readonly isLent: boolean;
  /** Its first and last steps. It has no last if the trace ends before it does. */
  readonly first: number;
  readonly last?: number;
}

export interface Trace {
  readonly listings: readonly Listing[];
  readonly steps: readonly Step[];
  /** In the order in which they began. */
  readonly calls: readonly Call[];
  /** Questions too, each with its answer. */
  readonly printed: readonly string[];
  readonly error?: string;
  readonly stopped?: "loop" | "answers";
  /** What a check wanted, where only one result is right. */
  readonly expected?: unknown;
  /** The call went on after the last step. */
  readonly isCut: boolean;
  /** It did not do again just what it did in the check. */
  readonly differs: boolean;
}

/** What a project is given to draw one step. */
export interface Moment {
  readonly step: number;
  /** Later ones too. */
  readonly calls: readonly Call[];
  /** The calls under way, outermost first, with the values of their variables. */
  readonly stack: readonly {
    readonly call: Call;
    readonly values: readonly unknown[];
    /** What each of those variables holds when the call ends, if the trace goes that far. */
    readonly valuesAtEnd?: readonly unknown[];
  }[];
  /** Whether the picture may move, once, to show what has just happened. */
  readonly mayMove: boolean;
}
