// Finds each pupil in Moodle. A wrong number would upload their mark to someone else.
import type { Worksheet } from "../sheets/moodle.ts";
import { type Claim, namesAgree, participantOf } from "./claims.ts";
import { isSameName, withoutNumber } from "./names.ts";
import type { Identity, Person } from "./owners.ts";

/** The number on the pupil's own work, unless they only share it or have a row under their name. */
export function participantAmong(
  claims: readonly Claim[],
  { key, name }: Person,
  keysOf: (claim: Claim) => readonly string[],
  worksheet?: Worksheet,
): Identity["moodle"] {
  const numbered = claims.filter(({ moodle }) => moodle);
  const bare = withoutNumber(name);
  const hasRow = worksheet?.rows.some((row) => isSameName(row.name, bare));
  const own = numbered.find(({ identity }) => identity.id === key) ??
    numbered.find(({ identity }) => namesAgree(identity.written, bare)) ??
    numbered.find((claim) => !hasRow && keysOf(claim).length === 1);
  return own?.moodle;
}

/** Those with no number get the worksheet's row that bears their name, if it is theirs alone. */
export function withParticipants<Match extends Person & Pick<Identity, "moodle">>(
  pupils: readonly Match[],
  worksheet?: Worksheet,
): Match[] {
  const alone = pupils.map((pupil) =>
    pupils.some((other) => other !== pupil && other.moodle?.id === pupil.moodle?.id)
      ? { ...pupil, moodle: undefined }
      : pupil
  );
  return alone.map((pupil) => {
    const isCalledSo = ({ name }: { name: string }): boolean =>
      isSameName(withoutNumber(name), withoutNumber(pupil.name));
    const [row, namesake] = worksheet?.rows.filter(isCalledSo) ?? [];
    const isSure = row && !namesake && !pupil.moodle && alone.filter(isCalledSo).length === 1 &&
      !alone.some(({ moodle }) => moodle?.id === row.id);
    return isSure ? { ...pupil, moodle: participantOf(row) } : pupil;
  });
}
