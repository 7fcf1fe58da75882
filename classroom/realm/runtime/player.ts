// The simulated player, who types a case's answers and keeps the transcript.
import type { Case, Run } from "../../project/runs.ts";

const MAX_EXTRAS = 200, MAX_EXTRAS_IN_A_ROW = 8, MAX_PRINTED = 40_000, MAX_CALLS = 14;
/** Of a long text between two answers, such as an animation, the two ends are kept. */
const HEAD = 2000, TAIL = 3000;

/** To get past a question that the case does not foresee: yes, a name, Enter, a number, no. */
export const REPLIES = ["o", "y", "oui", "yes", "Camille", "", "1", "18", "n"];
const IF_REFUSED = ["Camille", "y", "oui"];

/** As a reply, the last answer of the case: a name, say, that is asked for sooner than foreseen. */
export const LAST_ANSWER = "(last answer)";

/** How to talk to one program, where it asks more than its cases foresee. */
export interface ReplyPlan {
  /** The reply to each of these extra questions, by its place in the code. */
  readonly extraReplies: Readonly<Record<string, string>>;
  /** The words that it takes for a case's `yesAndNo`. */
  readonly yesAndNo?: readonly string[];
}

export type Transcript = Pick<Run, "printed" | "asked" | "answeredAt" | "asides">;

export interface Player {
  /** Without a plan, every question but a pause takes the next answer. */
  begin(call: Partial<Case>, plan?: ReplyPlan): void;
  read(line: string): void;
  /** Gives undefined when no answer is left. */
  answer(question: string, isPause?: boolean): string | undefined;
  /** With a plan, the questions of this call, by their place in the code. */
  questions(): ReadonlyMap<string, string>;
  transcript(): Transcript;
  withAnswers<T>(answers: readonly string[], action: () => T): T;
  printedBy(action: () => unknown): string;
  /** Whether `printedBy` is waiting for the lines that are read. */
  isListening(): boolean;
}

/** Every call of the function under test goes through here, where `placeInCode` stops reading. */
export function enterPupilsCode(
  action: unknown,
  args: readonly unknown[],
  owner?: unknown,
): unknown {
  return Reflect.apply(action as () => unknown, owner, args);
}

/** The calls that led to this question. Its wording may change, or be that of another question. */
function placeInCode(): string {
  const errors = Error as { prepareStackTrace?: unknown; stackTraceLimit?: number };
  const { prepareStackTrace, stackTraceLimit } = errors;
  // The host's own way of writing a stack looks for source maps, which is slow.
  errors.prepareStackTrace = (_: Error, calls: unknown[]) => calls.join("\n");
  errors.stackTraceLimit = MAX_CALLS;
  const [calls] = String(new Error().stack).split(enterPupilsCode.name);
  Object.assign(errors, { prepareStackTrace, stackTraceLimit });
  return [...new Set(calls.split("\n"))].join();
}

export function createPlayer(): Player {
  let call: Partial<Case> = {}, plan: ReplyPlan | undefined;
  let asked = 0, earlier = "", latest = "";
  let answeredAt: number[] | undefined, asides: string[] | undefined;
  let questions = new Map<string, string>();
  let lastPlace = "", refusals = 0, inARow = 0;
  let captured: string[] | undefined;

  function record(line: string): void {
    latest += `${line}\n`;
    if (latest.length > 2 * (HEAD + TAIL)) shorten();
  }
  function shorten(): void {
    if (latest.length > HEAD + TAIL) latest = `${latest.slice(0, HEAD)}\n…\n${latest.slice(-TAIL)}`;
  }
  /** A run keeps these replies apart, in `asides`, and they do not count as answers. */
  function replyToExtra(reply: string): string | undefined {
    return (asides ??= []).push(reply) > MAX_EXTRAS ? undefined : reply;
  }

  function answer(question: string, isPause = false): string | undefined {
    if (question) record(question);
    if (isPause) return replyToExtra("");
    if (plan) {
      // The same words twice running are one question asked again, from whichever line.
      const isAgain = question === questions.get(lastPlace) && /\p{L}{3}/u.test(question);
      const place = isAgain ? lastPlace : placeInCode();
      questions.set(place, question || latest.trimEnd().split("\n").at(-1)!);
      refusals = place === lastPlace ? refusals + 1 : 0;
      lastPlace = place;
      if (place in plan.extraReplies) {
        if (++inARow > MAX_EXTRAS_IN_A_ROW) return undefined;
        const reply = refusals === 0 ? plan.extraReplies[place] : IF_REFUSED[refusals - 1];
        if (reply === undefined) return undefined;
        return replyToExtra(reply === LAST_ANSWER ? call.answers?.at(-1) ?? "" : reply);
      }
    }
    const next = call.answers?.[asked];
    if (next === undefined) return undefined;
    asked++, inARow = 0;
    shorten();
    if (earlier.length < MAX_PRINTED) earlier += latest;
    latest = "";
    (answeredAt ??= []).push(earlier.length);
    return plan?.yesAndNo?.[call.yesAndNo?.indexOf(next) ?? -1] ?? next;
  }

  return {
    begin(newCall, newPlan) {
      call = newCall, plan = newPlan, asked = inARow = 0;
      earlier = latest = lastPlace = "";
      answeredAt = asides = captured = undefined;
      if (plan) questions = new Map();
    },
    read: (line) => captured ? void captured.push(line) : record(line),
    isListening: () => captured !== undefined,
    answer,
    questions: () => questions,
    transcript: () => (shorten(), { printed: earlier + latest, asked, answeredAt, asides }),
    withAnswers(answers, action) {
      const before = { call, asked };
      call = { answers, yesAndNo: call.yesAndNo },
        asked = inARow = 0,
        lastPlace = "",
        asides = undefined;
      try {
        return action();
      } finally {
        ({ call, asked } = before);
      }
    },
    printedBy(action) {
      const before = captured, lines = captured = [];
      try {
        action();
      } finally {
        captured = before;
      }
      return lines.join("\n");
    },
  };
}
