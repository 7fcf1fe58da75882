// What the teacher gave to a pupil who was alone does not reach a partner who comes later.
import type { Match } from "../collecting/matching.ts";
import { type Note, UNSHAREABLE } from "../note.ts";
import type { Correction } from "./record.ts";
import { isEmpty, withEdits } from "./three_way.ts";

/** The row of a piece of work that has since been given to several pupils: its note is for them all. */
export function teamBehind(
  { key, work }: Omit<Correction, "note">,
  pupils: readonly Match[],
): Match[] {
  const authors = pupils.filter(({ own }) => own.includes(key));
  const isGone = work.includes(key) && !pupils.some((pupil) => pupil.key === key);
  return isGone && authors.length > 1 ? authors : [];
}

export function hasGainedPartner(
  row: Omit<Correction, "note">,
  pupil: Match | undefined,
  pupils: readonly Match[],
): boolean {
  return !!row.isAlone && !!pupil?.partners.length && teamBehind(row, pupils).length === 0;
}

/** Points and the comment become individual. The rest has no such column, and is held back. */
export function madeOwn({ points, comment, ...note }: Note): Note {
  // A fixed mark overrides shared points, whereas individual ones would be added to it.
  const moves = points !== undefined && note.mark === undefined;
  const own: Note = {
    ...note,
    points: moves ? undefined : points,
    ownPoints: moves ? points + (note.ownPoints ?? 0) : note.ownPoints,
    ownComment: [comment, note.ownComment].filter(Boolean).join("\n") || undefined,
  };
  return heldBack(own, () => true);
}

/** An emptied cell is shared again, whatever is typed there next. */
export function tidied(note: Note): Note {
  return note.unshared ? heldBack(note, (field) => !!note.unshared?.[field]) : note;
}

function heldBack(note: Note, isHeld: (field: (typeof UNSHAREABLE)[number]) => boolean): Note {
  const fields = UNSHAREABLE.filter((field) => isHeld(field) && !isEmpty(note[field]));
  const unshared = Object.fromEntries(fields.map((field) => [field, true]));
  return withEdits<Note>({}, { ...note, unshared }, {});
}
