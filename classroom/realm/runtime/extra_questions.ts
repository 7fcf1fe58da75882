// A pupil's program may ask more than its statement foresees: a name, a confirmation, a menu. The
// case's answers then go to the wrong questions. This finds those extra questions by trying: it
// guesses that one is extra, replays the cases, and builds on the guesses that get furthest.
import type { Case, Run } from "../../project/runs.ts";
import { LAST_ANSWER, REPLIES, type ReplyPlan } from "./player.ts";

/** The whole search may ask this many questions. An endless loop counts for `COST_OF_LOOP` of them. */
const MAX_QUESTIONS = 1500, COST_OF_LOOP = 600;
/** A plan is dropped once this many cases have gone astray with it. */
const MAX_ASTRAY = 3;
/** Once this many first cases go as foreseen, none of their other questions is extra. */
const FIRST_CASES = 2;
/** How many seeds are tried to see whether the answers change anything. */
const SEEDS_TRIED = 8;
const YES_AND_NO = ["y n", "oui non", "yes no", "O N", "Y N", "1 2", "1 0", " q"];

/** What each change adds to a guess's cost. The cheapest guess is tried first. */
const COSTS = { extraQuestion: 1, likelyReply: 0.5, unlikelyReply: 5, otherWords: 3 };

/** The text of each question, by its place in the code. */
type Questions = ReadonlyMap<string, string>;

/** Runs a case once. The same seed gives the same luck. */
export type Play = (call: Case, plan: ReplyPlan, seed: number) => [run: Run, questions: Questions];

export type SeededCase = readonly [call: Case, seed: number];

/** Whether a dialogue took the course that its case foresees, whatever the result. */
export function goesAsForeseen(run: Run, { uses, usesByResult, example }: Case): boolean {
  if (example !== undefined) {
    // With no answer taken, the question that mattered was mistaken for an extra one.
    return !!run.answeredAt && !run.error?.includes("No answer is left") &&
      !run.failedChecks?.length;
  }
  const exactly = typeof run.result === "object" ? undefined : usesByResult?.[String(run.result)];
  return run.stopped !== "answers" && (uses?.includes(run.asked) ?? true) &&
    (exactly ?? run.asked) === run.asked;
}

interface Played {
  readonly call: Case;
  readonly run: Run;
  readonly questions: Questions;
}

/** How the cases went with one plan. */
interface Outcome {
  /** How many went as foreseen. */
  readonly score: number;
  /** The first that did not. */
  readonly astray?: Played;
  /** The places of the questions that are known to take the cases' answers. */
  readonly settled: readonly string[];
}

const goesWell = (run: Run, call: Case): boolean =>
  !run.stopped && (call.mayThrow || run.error === undefined) && goesAsForeseen(run, call);

/** It gives up at once if the first case goes astray. */
function tryPlan(plan: ReplyPlan, cases: readonly SeededCase[], play: Play): Outcome {
  const astray: Played[] = [], beforeAny: Questions[] = [];
  let score = 0;
  for (const [call, seed] of cases) {
    const [run, questions] = play(call, plan, seed);
    if (goesWell(run, call)) {
      score++;
      if (astray.length === 0) beforeAny.push(questions);
    } else {
      astray.push({ call, run, questions });
      if (score === 0 || astray.length === MAX_ASTRAY) break;
    }
  }
  const first = beforeAny.length >= FIRST_CASES ? beforeAny.slice(0, FIRST_CASES) : [];
  return { score, astray: astray[0], settled: first.flatMap((questions) => [...questions.keys()]) };
}

/** Over all the cases, up to one that loops. */
function countGoingWell(plan: ReplyPlan, cases: readonly SeededCase[], play: Play): number {
  let count = 0;
  for (const [call, seed] of cases) {
    const [run] = play(call, plan, seed);
    if (run.stopped === "loop") break;
    count += Number(goesWell(run, call));
  }
  return count;
}

/** A plan that takes every question for an extra one would pass too, so nonsense must change something. */
function answersMatter(plan: ReplyPlan, cases: readonly SeededCase[], play: Play): boolean {
  const [call] = cases.find(([{ answers }]) => answers) ?? [];
  if (!call) return true;
  const ending = (answers: Case["answers"], seed: number): string => {
    const [{ result, asked, stopped }] = play({ ...call, answers }, plan, seed);
    return JSON.stringify([result, asked, stopped]);
  };
  const nonsense = call.answers!.map(() => "zzz");
  for (let seed = 0; seed < SEEDS_TRIED; seed++) {
    if (ending(call.answers, seed) !== ending(nonsense, seed)) return true;
  }
  return false;
}

/** A plan that waits to be tried. */
interface Guess {
  readonly plan: ReplyPlan;
  /** How far-fetched it is. */
  readonly cost: number;
  /** How far the dialogue got with the guess that it builds on. This is taken off its cost. */
  readonly progress: number;
  /** The question that it is the first to take for an extra one, and the other replies to try there. */
  readonly added?: { readonly place: string; readonly otherReplies: readonly string[] };
}

/** The two words of "(o/n)", or the two keys of "c to carry on, s to stop", in any language. */
function choicesIn(question: string): string[] {
  const text = question.toLowerCase();
  const keys = text.split(/[^\p{L}\d'’-]/u).filter((word) => /^[a-z\d]$/.test(word));
  return text.match(/([\p{L}\d]+)\s*[/|]\s*([\p{L}\d]+)/u)?.slice(1) ??
    (keys.length >= 2 ? keys.slice(-2) : []);
}

const withReply = (plan: ReplyPlan, place: string, reply: string): ReplyPlan => ({
  ...plan,
  extraReplies: { ...plan.extraReplies, [place]: reply },
});

/** One guess for each question that may be extra, the earliest being the likeliest. */
function withOneMoreExtra(
  { plan, cost, progress }: Guess,
  { questions }: Played,
  settled: readonly string[],
): Guess[] {
  const open = [...questions].filter(([place]) =>
    !(place in plan.extraReplies) && !settled.includes(place)
  );
  return open.map(([place, question], index) => {
    const [reply, ...otherReplies] = new Set([...choicesIn(question), ...REPLIES, LAST_ANSWER]);
    return {
      plan: withReply(plan, place, reply),
      cost: cost + COSTS.extraQuestion + index / 10,
      progress,
      added: { place, otherReplies },
    };
  });
}

/** The same extra questions, with another reply to the one that was added last. */
function withOtherReplies({ plan, cost, progress, added }: Guess, isLikely: boolean): Guess[] {
  return (added?.otherReplies ?? []).map((reply) => ({
    plan: withReply(plan, added!.place, reply),
    cost: cost + (isLikely ? COSTS.likelyReply : COSTS.unlikelyReply),
    progress,
  }));
}

/** The program may want other words for yes and no than the case's. */
function withOtherWords({ plan, cost, progress }: Guess, { call, questions }: Played): Guess[] {
  if (!call.yesAndNo || plan.yesAndNo) return [];
  const offered = [...questions.values()].map(choicesIn)
    .filter(([yes]) => yes && !yes.startsWith("n"));
  return [...offered, ...YES_AND_NO.map((words) => words.split(" "))].map((yesAndNo) => ({
    plan: { ...plan, yesAndNo },
    cost: cost + COSTS.otherWords,
    progress,
  }));
}

/** What to try after a guess with which a case went astray. `courses` are the dialogues already built on. */
function guessesAfter(
  guess: Guess,
  { score, astray, settled }: Outcome,
  caseCount: number,
  courses: Set<string>,
): Guess[] {
  if (!astray) return [];
  const { call, run, questions } = astray, { plan } = guess;
  // A question that refuses every reply is most likely not an extra one.
  const isRefused = !!run.stopped && run.asked < (call.answers?.length ?? 0);
  const isReplyAtFault = score > 0 || [...questions.keys()].at(-1) === guess.added?.place;
  const otherReplies = withOtherReplies(guess, isReplyAtFault && !isRefused);

  // Replies that lead to the same dialogue are as good as each other, so only one is built on.
  const places = Object.keys(plan.extraReplies).sort();
  const course = JSON.stringify([places, plan.yesAndNo, score, run.asked, questions.size]);
  if (isRefused || courses.has(course)) return otherReplies;
  courses.add(course);
  const progress = questions.size + 2 * Math.min(score, FIRST_CASES) + score / caseCount;
  const further = { ...guess, progress };
  return [
    ...otherReplies,
    ...withOneMoreExtra(further, astray, settled),
    ...withOtherWords(further, astray),
  ];
}

/** With no plan, whether the answers are sure to have gone to the questions that they were meant for. */
function isUnderstood({ score, astray }: Outcome): boolean {
  // A single question, where a single one is foreseen, cannot have been mistaken for another.
  return score > 0 || !astray || (astray.questions.size < 2 && (astray.call.uses?.[0] ?? 1) < 2);
}

/**
 * Gives the plan with which the most cases go as foreseen, if any beats having none, and whether a
 * failure might then be the player's fault. Results are not looked at, so the judges are no easier
 * to satisfy.
 */
export function findReplyPlan(
  cases: readonly SeededCase[],
  playOnce: Play,
): { plan?: ReplyPlan; isUnsure: boolean } {
  let spent = 0;
  const play: Play = (...args) => {
    const played = playOnce(...args);
    const { stopped, asked, asides = [] } = played[0];
    spent += stopped === "loop" ? COST_OF_LOOP : 1 + asked + asides.length;
    return played;
  };

  const start: Guess = { plan: { extraReplies: {} }, cost: 0, progress: 0 };
  const tryOfNone = tryPlan(start.plan, cases, play);
  // A wrong answer to the first case is no sign of an extra question, if most of the others go well.
  const goingWell = tryOfNone.astray ? countGoingWell(start.plan, cases, playOnce) : cases.length;
  const withNone = 2 * goingWell > cases.length ? { ...tryOfNone, score: goingWell } : tryOfNone;
  const tried = new Set<string>(), courses = new Set<string>();
  const waiting = guessesAfter(start, withNone, cases.length, courses);
  let best: ReplyPlan | undefined, bestScore = withNone.score;

  while (waiting.length > 0 && spent < MAX_QUESTIONS && bestScore < cases.length) {
    const guess = waiting.sort((a, b) => a.cost - a.progress - (b.cost - b.progress)).shift()!;
    const { plan } = guess;
    const key = JSON.stringify([Object.entries(plan.extraReplies).sort(), plan.yesAndNo]);
    if (tried.has(key)) continue;
    tried.add(key);

    const outcome = tryPlan(plan, cases, play);
    if (outcome.score > bestScore && answersMatter(plan, cases, play)) {
      best = plan, bestScore = outcome.score;
    }
    waiting.push(...guessesAfter(guess, outcome, cases.length, courses));
  }
  return { plan: best, isUnsure: best !== undefined || !isUnderstood(withNone) };
}
