// The plain data that goes to a cell's run, and comes back.

export interface Answer {
  readonly text: string;
  /** When it was typed. */
  readonly time: number;
}

/** A dialogue is run again from its start at each answer, so this holds all that could differ. */
export interface Conditions {
  readonly seed: number;
  readonly startTime: number;
  readonly answers: readonly Answer[];
  readonly stored: Readonly<Record<string, string>>;
}

export interface Setting extends Conditions {
  /** How long it may compute between two answers. */
  readonly seconds: number;
  /** The English name of each tool, by each of its names. */
  readonly tools: Readonly<Record<string, string>>;
  /** What a starter throws. */
  readonly notWritten: string;
}

export type Stop = "loop" | "flood";

export type Happening =
  | { readonly kind: "printed" | "value" | "question"; readonly text: string }
  | { readonly kind: "answered"; readonly text: string; readonly answer: string }
  | { readonly kind: "tried"; readonly value?: unknown }
  | { readonly kind: "tool"; readonly id: string; readonly args: readonly unknown[] }
  | { readonly kind: "error"; readonly text: string; readonly stack: string }
  | { readonly kind: "stopped"; readonly reason: Stop; readonly stack: string };

export interface Report {
  readonly happenings: readonly Happening[];
  readonly stored: Conditions["stored"];
}
