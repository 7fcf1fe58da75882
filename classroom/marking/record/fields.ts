// The things that a teacher can give to a pupil.
import type { Scheme } from "../sheets/scheme.ts";

export interface Field {
  readonly id: string;
  /** Partners do not share it. */
  readonly isOwn?: boolean;
  /** It judges one version of the work, and is asked about when another counts. */
  readonly namesHandIn?: boolean;
  /** The most that a number can be. A comment has none. */
  most?(scheme: Scheme): number;
}

const scaleOf = ({ scale }: Scheme): number => scale;

export const FIELDS = {
  /** Added to the mark. */
  points: { id: "points", most: scaleOf },
  comment: { id: "comment" },
  /** Replaces the mark. */
  mark: { id: "mark", most: scaleOf, namesHandIn: true },
  /** Added to the mark, even a fixed one. */
  ownPoints: { id: "ownPoints", most: scaleOf, isOwn: true },
  ownComment: { id: "ownComment", isOwn: true },
} as const satisfies Record<string, Field>;

/** They replace those of the tests. */
export function functionPoints(name: string): Field {
  return {
    id: `functions/${name}/points`,
    namesHandIn: true,
    most: ({ weights }) => weights.find(({ exercise }) => exercise.name === name)?.points ?? 0,
  };
}

export function functionComment(name: string): Field {
  return { id: `functions/${name}/comment`, namesHandIn: true };
}

export function criterionField(name: string): Field {
  return {
    id: `criteria/${name}`,
    // It is asked about when a question's answer has changed, or a Workshop game.
    namesHandIn: true,
    most: ({ criteria }) => criteria.find((each) => each.name === name)?.points ?? 0,
  };
}
