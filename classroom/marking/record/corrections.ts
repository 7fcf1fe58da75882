// The teacher's corrections in a record: they follow the pupil, and the scale.
import type { Match } from "../collecting/matching.ts";
import { nameKey, nameWords } from "../collecting/names.ts";
import type { Note } from "../note.ts";
import { hasGainedPartner, madeOwn, teamBehind, tidied } from "./alone.ts";
import type { Correction, MarkingRecord } from "./record.ts";
import { editsIn, isEmpty, withEdits } from "./three_way.ts";

export type Owner = Omit<Correction, "note">;

export function ownerOf({ key, name, own, partners }: Match): Owner {
  return { key, name, work: own, isAlone: partners.length === 0 };
}

/** Finds a pupil by their key, else by their work, else by their name or the one on their file. */
export function finderAmong(
  { work }: MarkingRecord,
  pupils: readonly Match[],
): (owner: Owner) => Match | undefined {
  const byKey = new Map(pupils.map((pupil) => [pupil.key, pupil]));
  const byName = Map.groupBy(pupils, ({ name }) => nameKey(name));
  const byFile = Map.groupBy(work, ({ submission }) => nameKey(submission.name));
  // Older sheets name a pupil without any word of the game's: "Zoé", for "Tour Zoé".
  const byShortName = Map.groupBy(
    work,
    ({ submission: { name, workWords = [] } }) =>
      nameKey(nameWords(name).filter((word) => !workWords.includes(word)).join(" ")),
  );
  const only = (found: readonly Match[] = []) => found.length === 1 ? found[0] : undefined;
  const authorOf = (ids: readonly string[]) =>
    only(pupils.filter(({ own }) => own.some((id) => ids.includes(id))));
  return ({ key, name, work }) =>
    byKey.get(key) ?? teamBehind({ key, name, work }, pupils).at(0) ?? authorOf(work) ??
      only(pupils.filter((pupil) => pupil.name === name)) ??
      only(byName.get(nameKey(name))) ??
      authorOf(
        (byFile.get(nameKey(name)) ??
          (work.length > 0 || !name ? [] : byShortName.get(nameKey(name))) ?? [])
          .map(({ submission }) => submission.id),
      );
}

/** Both notes as one, unless they disagree. */
export function joined(first: Note, second: Note): Note | undefined {
  const values = editsIn({}, first);
  const agree = [...editsIn({}, second)].every(([at, value]) =>
    (values.get(at) ?? value) === value
  );
  return agree ? withEdits({}, second, first) : undefined;
}

/** Each under its pupil's present key. One whose pupil has gone, or that clashes, stays as it is. */
export function followed(record: MarkingRecord, pupils: readonly Match[]): Correction[] {
  const find = finderAmong(record, pupils);
  const byKey = new Map(record.corrections.map((each): [string, Correction] => [
    each.key,
    hasGainedPartner(each, find(each), pupils)
      ? { ...each, isAlone: false, note: madeOwn(each.note) }
      : { ...each, note: tidied(each.note) },
  ]));
  for (const { key } of record.corrections) {
    const correction = byKey.get(key)!, pupil = find(correction);
    const note = pupil && joined(byKey.get(pupil.key)?.note ?? {}, correction.note);
    if (!note) continue;
    if (key !== pupil.key) byKey.delete(key);
    byKey.set(pupil.key, { ...ownerOf(pupil), note });
  }
  return [...byKey.values()];
}

/** In place of the note that this pupil had. */
export function withNote(record: MarkingRecord, owner: Owner, note: Note): MarkingRecord {
  const others = record.corrections.filter(({ key }) => key !== owner.key);
  return { ...record, corrections: isEmpty(note) ? others : [...others, { ...owner, note }] };
}

/** Everything that is counted on the scale changes with it. A function's points are not. */
export function withScale(record: MarkingRecord, scale: number): MarkingRecord {
  const { terms } = record;
  if (scale === terms.scale) return record;
  const carried = (value: number): number => Number((value * scale / terms.scale).toPrecision(12));
  const ifAny = (value?: number) => value === undefined ? value : carried(value);
  const each = (values?: Readonly<Record<string, number>>) =>
    values &&
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, carried(value)]));
  return {
    ...record,
    terms: {
      ...terms,
      scale,
      teacherShare: carried(terms.teacherShare),
      criteria: each(terms.criteria),
    },
    corrections: record.corrections.map(({ note, ...owner }) => ({
      ...owner,
      note: {
        ...note,
        points: ifAny(note.points),
        ownPoints: ifAny(note.ownPoints),
        mark: ifAny(note.mark),
        criteria: each(note.criteria),
      },
    })),
  };
}

export function isOnScale({ points, ownPoints, mark, criteria }: Note): boolean {
  return !isEmpty([points, ownPoints, mark, criteria]);
}
