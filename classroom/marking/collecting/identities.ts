// Recognises who handed in before, so that ids and namesakes' numbers last.
import type { Entry } from "../../work/files/entries.ts";
import { compareNames } from "../../work/files/file_names.ts";
import { nameKey, nameWords, takeName, withoutNumber } from "./names.ts";
import type { Identity, Owners } from "./owners.ts";

/** Someone's files, under a name that a namesake may share. */
export interface Found extends Omit<Identity, "id"> {
  /** Each with its path from the pupil's own folder. */
  readonly entries: readonly Entry[];
}

const inOrder = (name: string): string => nameWords(withoutNumber(name)).join(" ");
const withoutCopy = (id: string): string => id.replace(/ #\d+$/, "");

function plainId({ name, moodle }: Found): string {
  const key = nameKey(name) || name;
  return moodle ? `moodle:${moodle.id} ${key}` : `name:${key}`;
}

/** How many folders two places share, from the innermost. */
function nearness(a: string, b: string): number {
  const [x, y] = [a, b].map((place) => place.split("/").reverse());
  return a === b ? 1000 : [...x, undefined].findIndex((folder, depth) => folder !== y[depth]);
}

/** The earlier id of each submission that is surely from the same person. */
function recognised(found: readonly Found[], { seen }: Owners): Map<Found, string> {
  // The same name among wholly other classmates is another group's pupil, until the teacher says.
  const isOtherGroup = (each: Found, id: string): boolean => {
    const now = found.filter(({ place }) => place === each.place).map(plainId);
    const before = Object.keys(seen).filter((other) => seen[other].place === seen[id].place);
    return each.place !== seen[id].place && now.length > 1 && before.length > 1 &&
      before.filter((other) => now.includes(withoutCopy(other))).length === 1;
  };
  const earlier = Map.groupBy(Object.keys(seen), withoutCopy);
  let pairs = found.flatMap((each) =>
    (earlier.get(plainId(each)) ?? []).filter((id) => !isOtherGroup(each, id)).map((id) => ({
      each,
      id,
      score: 2 * nearness(each.place, seen[id].place) +
        Number(inOrder(each.name) === inOrder(seen[id].name)),
    }))
  ).sort((a, b) => b.score - a.score);
  const ids = new Map<Found, string>();
  while (pairs.length > 0) {
    const [{ each, id, score }] = pairs;
    const rivals = pairs.filter((other) => other.each === each || other.id === id);
    if (rivals[1]?.score !== score) ids.set(each, id);
    pairs = pairs.filter((other) => !rivals.includes(other));
  }
  return ids;
}

/** In the order of their names. Two pupils with one name stay two. */
export function identified(found: readonly Found[], owners: Owners): (Found & Identity)[] {
  const known = recognised(found, owners);
  const ids = new Set(Object.keys(owners.seen));
  const taken = new Set(Object.values(owners.seen).map(({ name }) => nameKey(name)));
  const where = ({ moodle, place }: Found): string => moodle?.id ?? place;
  return found.toSorted((a, b) => compareNames(a.name, b.name) || compareNames(where(a), where(b)))
    .map((each) => {
      const earlier = known.get(each);
      if (earlier) return { ...each, id: earlier, name: owners.seen[earlier].name };
      let id = plainId(each);
      for (let copy = 2; ids.has(id); copy++) id = `${plainId(each)} #${copy}`;
      ids.add(id);
      const hasNamesake = found.some((other) => other !== each && other.name === each.name);
      const name = hasNamesake && each.moodle?.id ? `${each.name} (${each.moodle.id})` : each.name;
      return { ...each, id, name: takeName(name || "?", taken) };
    });
}
