// What the page and the compiler's worker say to each other. Positions count from a cell's start.
import type { Language } from "../../../games/language.ts";

export interface CodeCell {
  readonly id: string;
  readonly source: string;
}

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Complaint extends Span {
  /** Code stands between backquotes. */
  readonly message: string;
  /** The compiler's own words, where they name the types. */
  readonly detail?: string;
}

export interface Suggestion {
  readonly name: string;
  readonly kind: string;
  /** It is the pupil's or the lesson's, and not JavaScript's. */
  readonly isNear: boolean;
}

export interface Description {
  readonly signature: string;
  readonly doc: string;
  readonly tags: readonly { readonly name: string; readonly text: string }[];
}

export interface Questions {
  complaints(id: string): Complaint[];
  suggestions(id: string, at: number): Suggestion[];
  describeSuggestion(id: string, at: number, name: string): Description | undefined;
  describe(id: string, at: number): (Description & Span) | undefined;
}

export interface Setup {
  readonly language: Language;
  /** The declaration file of what the lesson imports. */
  readonly lesson: string;
  /** That of `@recre/paint`, in a project that paints. */
  readonly paint?: string;
}

export interface Request {
  readonly number: number;
  readonly cells: readonly CodeCell[];
  readonly question: keyof Questions;
  readonly args: readonly unknown[];
}
