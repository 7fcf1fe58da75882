// What is remembered of whose work is whose, from one marking to the next. All of it is JSON.

/** A submission without its files. Keep it whole: matching reads every field. */
export interface Identity {
  /** The same for the same person, as long as `collect` is given the last `Owners`. */
  readonly id: string;
  /** No other submission has it: namesakes get a number in brackets. */
  readonly name: string;
  /** As the file or folder has it, with no word dropped and no number added. */
  readonly written: string;
  /** The words of it that may name the work, or be a surname. */
  readonly workWords?: readonly string[];
  /** The folder or zip that held it, which is all that tells namesakes apart. */
  readonly place: string;
  /** Higher for work that was added to the marking later. */
  readonly arrival?: number;
  /** `id` is a participant's, a group's or empty. A feedback file's name begins with `prefix`. */
  readonly moodle?: { readonly id: string; readonly prefix: string };
}

export interface Seen extends Pick<Identity, "name" | "place"> {
  /** The keys of the pupils that it went to. */
  readonly keys: readonly string[];
}

export interface Owners {
  /** The teacher's word, by submission id: pupils' keys, several for a team, none to keep it apart. */
  readonly answers: Readonly<Record<string, readonly string[]>>;
  /** The name shown for each pupil's key. */
  readonly names: Readonly<Record<string, string>>;
  /** By submission id. */
  readonly seen: Readonly<Record<string, Seen>>;
}

export const NO_OWNERS: Owners = { answers: {}, names: {}, seen: {} };

export interface Person {
  /** For someone on no list, the id of their submission. */
  readonly key: string;
  /** No other pupil has it. */
  readonly name: string;
}

export interface Question {
  readonly submission: Identity;
  readonly likely: readonly Person[];
}

export function withAnswer(owners: Owners, id: string, keys: readonly string[]): Owners {
  return { ...owners, answers: { ...owners.answers, [id]: keys } };
}
