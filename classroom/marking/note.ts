// What the teacher says of one pupil's work.

/** Partners share all of it, where their own leaves a blank, except what is `own`. */
export interface Note {
  /** Added to the mark, on its scale. */
  readonly points?: number;
  readonly comment?: string;
  /** Replaces the mark. */
  readonly mark?: number;
  /** Added to the mark, even a fixed one. */
  readonly ownPoints?: number;
  readonly ownComment?: string;
  /** By exercise. Points replace those of the tests. */
  readonly functions?: Readonly<
    Record<string, { readonly points?: number; readonly comment?: string }>
  >;
  /** Points for each of the scheme's criteria, on the mark's scale. */
  readonly criteria?: Readonly<Record<string, number>>;
  /** What was given before the pupil had a partner, and stays theirs. */
  readonly unshared?: Readonly<Partial<Record<(typeof UNSHAREABLE)[number], boolean>>>;
}

export const UNSHAREABLE = ["points", "mark", "functions", "criteria"] as const;

/** A note, as a partner gets it. */
export function sharedPart(note: Note): Note {
  const held = UNSHAREABLE.filter((field) => note.unshared?.[field]);
  return { ...note, ...Object.fromEntries(held.map((field) => [field, undefined])) };
}
