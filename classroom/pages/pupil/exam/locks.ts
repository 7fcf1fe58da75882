// The lock on an exam paper. Its pupil's code opens it, and the teacher's key lets that code be changed.
import * as v from "valibot";
import type { Language } from "../../../../games/language.ts";
import { contents } from "../../contents.ts";
import { hashed, matches } from "../../secrets.ts";
import { paperKey } from "../keeping/drafts.ts";
import { listPupil } from "../keeping/pupils.ts";
import { keysUnder, move, read, readRecord, write } from "../keeping/storage.ts";

export const MIN_CODE_LENGTH = 4;
const FREE_TRIES = 5, PAUSE_MS = 30_000;

const Hashed = v.object({ salt: v.string(), hash: v.string() });
const LockSchema = v.object({
  format: v.literal(1),
  code: Hashed,
  /** These two are those of the page in which the pupil last opened the paper. */
  unlockKey: v.optional(Hashed),
  source: v.optional(v.string()),
  /** How many times its pupil has closed it. */
  closings: v.optional(v.number()),
  /** The wrong codes since the last right one, and the time of the latest. */
  wrong: v.optional(v.object({ count: v.number(), time: v.number() })),
});

type Lock = v.InferOutput<typeof LockSchema>;

export interface Paper {
  readonly pupil: string;
  readonly project: string;
  readonly language: Language;
}

const keyOf = ({ pupil, project, language }: Paper): string => paperKey(pupil, project, language);
const lockOf = (paper: Paper): Lock | undefined => readRecord(LockSchema, `${keyOf(paper)}/lock`);

function writeLock(paper: Paper, lock: Omit<Lock, "format">): void {
  write(`${keyOf(paper)}/lock`, JSON.stringify({ format: 1, ...lock }));
}

function ofThisPage({ project }: Paper): Pick<Lock, "unlockKey" | "source"> {
  return { unlockKey: contents.unlock?.key, source: contents.unlock?.sources[project] };
}

/** A paper whose lock is damaged is still locked. */
export const isLocked = (paper: Paper): boolean =>
  read(keyOf(paper)) !== undefined || keysUnder(`${keyOf(paper)}/`).length > 0;

/** It changes whenever a code is chosen or the paper is closed, which closes it in other tabs. */
export function lockId(paper: Paper): string | undefined {
  const lock = lockOf(paper);
  return lock && `${lock.code.salt} ${lock.closings}`;
}

export function closeEverywhere(paper: Paper): void {
  const lock = lockOf(paper);
  if (lock) writeLock(paper, { ...lock, closings: (lock.closings ?? 0) + 1 });
}

export function setCode(paper: Paper, code: string): void {
  writeLock(paper, { code: hashed(code), ...ofThisPage(paper) });
}

/** After a few wrong codes each try waits, so that a neighbour cannot go through them. */
export function tryCode(paper: Paper, typed: string): "right" | "wrong" | "wait" {
  const lock = lockOf(paper);
  if (!lock) return "wrong";
  const { count, time } = lock.wrong ?? { count: 0, time: 0 };
  if (count >= FREE_TRIES && Math.abs(Date.now() - time) < PAUSE_MS) return "wait";
  const isRight = matches(typed, lock.code);
  writeLock(
    paper,
    isRight
      ? { code: lock.code, closings: lock.closings, ...ofThisPage(paper) }
      : { ...lock, wrong: { count: count + 1, time: Date.now() } },
  );
  return isRight ? "right" : "wrong";
}

/**
 * Anyone can write an exam page and get its key. So this page's key counts only if the page was
 * written from the same project as the paper's, which pupils do not have.
 */
export function tryUnlockKey(paper: Paper, typed: string): "right" | "wrong" | "other source" {
  const lock = lockOf(paper), { unlockKey, source } = ofThisPage(paper);
  if (matches(typed, lock?.unlockKey)) return "right";
  if (!matches(typed, unlockKey)) return "wrong";
  return !lock || lock.source === source ? "right" : "other source";
}

/** The name under which `putAside` would keep the paper, such as "Ada (2)". */
export function spareName(paper: Paper): string {
  let number = 2;
  while (isLocked({ ...paper, pupil: `${paper.pupil} (${number})` })) number++;
  return `${paper.pupil} (${number})`;
}

/** Makes room for a new paper. The old one keeps its lock. */
export function putAside(paper: Paper): void {
  const pupil = spareName(paper);
  listPupil(pupil);
  move(keyOf(paper), keyOf({ ...paper, pupil }));
}
