// Work that was added later: whose it is when it comes outside Moodle, and what it replaces.
import type { Claim } from "./claims.ts";
import { isSameName } from "./names.ts";
import type { Identity } from "./owners.ts";

/**
 * The Moodle submission of the pupil who has since sent this file by other means. `rosters` are the
 * names on the list and on the worksheet: a namesake there leaves it in doubt.
 */
export function sentBefore(
  { identity }: Claim,
  claims: readonly Claim[],
  rosters: readonly (readonly string[])[],
): Claim | undefined {
  if (identity.moodle || !identity.arrival) return undefined;
  const inMoodle = claims.filter((other) => other.identity.moodle && other.moodle);
  const known = [inMoodle.map((other) => other.identity.written), ...rosters];
  const isSame = (name: string): boolean =>
    isSameName(name, identity.name.replace(/ \(\d+\)$/, ""));
  const earlier = inMoodle.find((other) => isSame(other.identity.written));
  if (!earlier || (earlier.identity.arrival ?? 0) >= identity.arrival) return undefined;

  const beside = claims.map((other) => other.identity).filter((other) =>
    other !== identity && !other.moodle && other.arrival === identity.arrival
  );
  const isOtherGroup = beside.length > 0 &&
    !beside.some(({ written }) => known.flat().some((name) => isSameName(name, written)));
  const hasNamesake = [...known, [identity, ...beside].map(({ written }) => written)]
    .some((names) => names.filter(isSame).length > 1);
  return isOtherGroup || hasNamesake ? undefined : earlier;
}

/** Those whose very same authors have handed in again since. */
export function replacedAmong(
  submissions: readonly Identity[],
  authorsOf: (id: string) => readonly string[],
): Identity[] {
  const byAuthors = Map.groupBy(submissions, ({ id }) => authorsOf(id).toSorted().join("\n"));
  return [...byAuthors.values()].flatMap((same) =>
    same.filter(({ arrival = 0 }) => same.some((other) => (other.arrival ?? 0) > arrival))
  );
}
