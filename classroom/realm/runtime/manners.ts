// Finds, by trying, which of a program's questions are asides: a name, a confirmation, a menu.
import { LAST_ANSWER, type Manners, REPLIES } from "./player.ts";
import type { Case, Run } from "../../project/runs.ts";

const MAX_QUESTIONS = 1500, MAX_SLIPS = 3, LUCKY_TRIES = 8;
/** An endless loop takes as long as this many questions. */
const COST_OF_LOOP = 600;
/** Once this many first scenes are in step, what their questions mean is settled. */
const OPENING = 2;
const YES_AND_NO = ["y n", "oui non", "yes no", "O N", "Y N", "1 2", "1 0", " q"];

/** Runs a case once. The same seed gives the same luck. */
export type Rehearse = (
  call: Case,
  manners: Manners,
  seed: number,
) => [run: Run, questions: ReadonlyMap<string, string>];

/** One run of a case, by its seed. */
export type Scene = readonly [call: Case, seed: number];

/** Whether a dialogue took the course that its case foresees, whatever the result. */
export function isInStep(run: Run, { uses, usesByResult, example }: Case): boolean {
  if (example !== undefined) {
    // With no answer taken, the question that mattered was mistaken for an aside.
    return !!run.answeredAt && !run.error?.includes("No answer is left") &&
      !run.failedChecks?.length;
  }
  const exactly = typeof run.result === "object" ? undefined : usesByResult?.[String(run.result)];
  return run.stopped !== "answers" && (uses?.includes(run.asked) ?? true) &&
    (exactly ?? run.asked) === run.asked;
}

/** The two words of "(o/n)", or the two keys of "c to carry on, s to stop", in any language. */
function offeredIn(question: string): string[] {
  const text = question.toLowerCase();
  const keys = text.match(/(?<![\p{L}\d'’-])[a-z\d](?![\p{L}\d'’-])/gu) ?? [];
  return text.match(/([\p{L}\d]+)\s*[/|]\s*([\p{L}\d]+)/u)?.slice(1) ??
    (keys.length >= 2 ? keys.slice(-2) : []);
}

interface Guess {
  readonly manners: Manners;
  /** How far-fetched it is. */
  readonly cost: number;
  /** How far the guess that it builds on went. */
  readonly promise: number;
  /** The question that it is the first to take for an aside, and the other replies to try there. */
  readonly newest?: { readonly place: string; readonly others: readonly string[] };
}

const withAside = (manners: Manners, place: string, reply: string): Manners => ({
  ...manners,
  asides: { ...manners.asides, [place]: reply },
});

function withOneMoreAside(
  { manners, cost, promise }: Guess,
  questions: readonly (readonly [place: string, question: string])[],
): Guess[] {
  return questions.map(([place, question], index) => {
    const [reply, ...others] = new Set([...offeredIn(question), ...REPLIES, LAST_ANSWER]);
    const newest = { place, others };
    return {
      manners: withAside(manners, place, reply),
      cost: cost + 1 + index / 10,
      promise,
      newest,
    };
  });
}

function withOtherReplies({ manners, cost, promise, newest }: Guess, extra: number): Guess[] {
  return (newest?.others ?? []).map((reply) => ({
    manners: withAside(manners, newest!.place, reply),
    cost: cost + extra,
    promise,
  }));
}

function withOtherWords({ manners, cost, promise }: Guess, questions: Iterable<string>): Guess[] {
  const offered = [...questions].map(offeredIn).filter(([yes]) => yes && !yes.startsWith("n"));
  return [...offered, ...YES_AND_NO.map((words) => words.split(" "))].map((yesAndNo) => ({
    manners: { ...manners, yesAndNo },
    cost: cost + 3,
    promise,
  }));
}

/**
 * Gives the manners that keep the most scenes in step, and whether a failure might then be the
 * player's fault. Results are not looked at, so the judges are no easier to satisfy.
 */
export function findManners(
  scenes: readonly Scene[],
  rehearse: Rehearse,
): { manners?: Manners; isUnsure: boolean } {
  let spent = 0;
  const play: Rehearse = (...args) => {
    const played = rehearse(...args);
    const { stopped, asked, asides = [] } = played[0];
    spent += stopped === "loop" ? COST_OF_LOOP : 1 + asked + asides.length;
    return played;
  };

  /** The case's answers must go to the questions that matter: nonsense must change something. */
  function areAnswersHeeded(manners: Manners): boolean {
    const [call] = scenes.find(([{ answers }]) => answers) ?? [];
    if (!call) return true;
    const outcome = (answers: Case["answers"], seed: number): string => {
      const [{ result, asked, stopped }] = play({ ...call, answers }, manners, seed);
      return JSON.stringify([result, asked, stopped]);
    };
    const nonsense = call.answers!.map(() => "zzz");
    for (let seed = 0; seed < LUCKY_TRIES; seed++) {
      if (outcome(call.answers, seed) !== outcome(nonsense, seed)) return true;
    }
    return false;
  }

  const waiting: Guess[] = [{ manners: { asides: {} }, cost: 0, promise: 0 }];
  const tried = new Set<string>(), courses = new Set<string>();
  let best: { manners?: Manners; score: number } | undefined, isFollowed = true;
  while (waiting.length > 0 && spent < MAX_QUESTIONS && best?.score !== scenes.length) {
    const guess = waiting.sort((a, b) => a.cost - a.promise - (b.cost - b.promise)).shift()!;
    const { manners } = guess;
    const key = JSON.stringify([Object.entries(manners.asides).sort(), manners.yesAndNo]);
    if (tried.has(key)) continue;
    tried.add(key);

    let score = 0;
    const slips: { call: Case; run: Run; questions: ReadonlyMap<string, string> }[] = [];
    const opening: string[] = [];
    for (const [call, seed] of scenes) {
      const [run, questions] = play(call, manners, seed);
      if (!run.stopped && (call.mayThrow || run.error === undefined) && isInStep(run, call)) {
        if (++score <= OPENING && slips.length === 0) opening.push(...questions.keys());
      } else if (slips.push({ call, run, questions }) === (score > 0 ? MAX_SLIPS : 1)) break;
      if (score < OPENING && slips.length > 0) opening.length = 0;
    }
    if (!best) {
      best = { score };
      // A single question, where a single one is foreseen, cannot have been mistaken for another.
      isFollowed = score > 0 ||
        slips.every(({ call, questions }) => questions.size < 2 && (call.uses?.[0] ?? 1) < 2);
    } else if (score > best.score && areAnswersHeeded(manners)) best = { manners, score };
    if (slips.length === 0) continue;

    const [{ call, run, questions }] = slips;
    // A question that refuses every reply to an aside is most likely no aside.
    const isRefused = run.stopped && run.asked < (call.answers?.length ?? 0);
    const isReplyAtFault = score > 0 || [...questions.keys()].at(-1) === guess.newest?.place;
    waiting.push(...withOtherReplies(guess, isReplyAtFault && !isRefused ? 0.5 : 5));

    // Replies that lead to the same place are as good as each other.
    const places = Object.keys(manners.asides).sort();
    const course = JSON.stringify([places, manners.yesAndNo, score, run.asked, questions.size]);
    if (isRefused || courses.has(course)) continue;
    courses.add(course);
    const promise = questions.size + 2 * Math.min(score, OPENING) + score / scenes.length;
    const open = [...questions].filter(([place]) => ![...places, ...opening].includes(place));
    waiting.push(...withOneMoreAside({ ...guess, promise }, open));
    if (call.yesAndNo && !manners.yesAndNo) {
      waiting.push(...withOtherWords({ ...guess, promise }, questions.values()));
    }
  }
  return { manners: best?.manners, isUnsure: best?.manners !== undefined || !isFollowed };
}
