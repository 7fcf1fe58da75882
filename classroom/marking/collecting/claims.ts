// Who Moodle says that a submission is from: a participant, or each member of a group.
import type { Worksheet, WorksheetRow } from "../sheets/moodle.ts";
import { isSameName, nameWords } from "./names.ts";
import type { Identity } from "./owners.ts";

/** One name that stands on some work. */
export interface Claim {
  readonly identity: Identity;
  /** The ids of submissions. */
  readonly work: readonly string[];
  /** The participant, if it is surely one. */
  readonly moodle?: Identity["moodle"];
  /** Moodle's folder and its worksheet disagree. */
  readonly isInDoubt?: boolean;
  /** The names of those that it may be from, where its own name does not tell. */
  readonly among?: readonly string[];
}

/** Moodle drops some punctuation from a folder's name. */
const letters = (name: string): string => nameWords(name).join("");

export function namesAgree(a: string, b: string): boolean {
  const [x, y] = [a, b].map((name) => new Set(nameWords(name)));
  return isSameName(a, b) || x.isSubsetOf(y) || y.isSubsetOf(x);
}

export function participantOf({ id, name }: WorksheetRow): NonNullable<Identity["moodle"]> {
  const folder = name.replace(/[\\/]|\.\./g, "") || "Participant";
  return { id, prefix: `${folder}_${id}_assignsubmission_file/` };
}

export function claimsOn(submissions: readonly Identity[], worksheet?: Worksheet): Claim[] {
  return submissions.flatMap((identity): Claim[] => {
    const { id, written, moodle } = identity;
    const own = { identity, work: [id] };
    if (!moodle) return [own];
    if (!worksheet) return [{ ...own, moodle: moodle.id ? moodle : undefined }];

    // A group's number is not a participant's, though it may equal one.
    const members = worksheet.rows.filter(({ group }) =>
      group !== "" && letters(group) === letters(written)
    );
    // The default group, which has no number, is everyone who was put in no group.
    if (members.length > 1 && !moodle.id) {
      return [{ ...own, isInDoubt: true, among: members.map(({ name }) => name) }];
    }
    if (members.length > 0) {
      const isOnlyOne = new Set(members.map(({ group }) => group)).size === 1 &&
        !submissions.some((other) =>
          other !== identity && other.moodle && letters(other.written) === letters(written)
        );
      return !isOnlyOne ? [{ ...own, isInDoubt: true }] : members.map((row) => ({
        ...memberClaim(row),
        work: [id],
      }));
    }
    const row = worksheet.rows.find((each) => each.id === moodle.id);
    const isBlind = written === `Participant ${moodle.id}`;
    if (row && (isBlind || namesAgree(row.name, written))) {
      return [{ ...own, identity: { ...identity, written: row.name || written }, moodle }];
    }
    const mayBeGroup = worksheet.rows.some(({ group }) => group !== "");
    return [row || mayBeGroup || !moodle.id ? { ...own, isInDoubt: true } : { ...own, moodle }];
  });
}

/** A row of the worksheet, with no work yet. */
export function memberClaim(row: WorksheetRow): Claim {
  const name = row.name || `Participant ${row.id}`;
  return {
    identity: { id: `participant:${row.id}`, name, written: name, place: "Moodle" },
    work: [],
    moodle: participantOf(row),
  };
}
