// Calls functions and reports what they did, as plain data.
import { seededRandom } from "../../../games/random.ts";
import type { Callable } from "./binder.ts";
import { type Budget, createBudget, inPupilsTerms } from "./budget.ts";
import { watchCrashes } from "./crashes.ts";
import { restoreArrays } from "./harden.ts";
import { examplePasses, isGenerator, MAX_YIELDS, type Watched, watchedScope } from "./example.ts";
import { findReplyPlan, goesAsForeseen, type SeededCase } from "./extra_questions.ts";
import { plain, sharesRows } from "./plain.ts";
import { createPlayer, enterPupilsCode, type Player, type ReplyPlan } from "./player.ts";
import { isThenable } from "./promises.ts";
import type { Attempt, Case, Run, Trial } from "../../project/runs.ts";
import { type Outside, simulate } from "./stand_ins.ts";

export const USUAL_MAX_STEPS = 1_000_000;
/** For a whole trial, in which a slow call may be repeated thousands of times. */
const LEAST_STEPS_IN_ALL = 400_000_000, FULL_ALLOWANCES = 40;
/** Once a call has looped, the next gets this share of its steps. */
const SHARE_AFTER_LOOP = 0.05;
/** An example that takes more steps than this is drawn again fewer times. */
const STEPS_A_REDRAW = 2000;

/** Follows a trial: it is told of each case, and makes each of its runs. */
export interface Witness {
  turnTo(call: Case): void;
  watch(observe: () => Run): Run;
}

export interface Harness {
  readonly budget: Budget;
  /** Begins a new allowance, of so many steps from now on. */
  renewSteps(steps?: number): void;
  readonly player: Player;
  /** A live game puts its player here. */
  readonly outside: Outside;
  /** `withAnswers` and `printedBy`, for examples. They know the whole of the simulated world. */
  readonly tools: Pick<Player, "withAnswers" | "printedBy">;
  /** Runs an action, and then what it has put off or left half printed. */
  perform(action: () => unknown): unknown;
  /** What a promise comes to, or the first items of a generator. Any other value stays as it is. */
  unfolded(value: unknown): unknown;
  /** Runs `load` and then the trial. */
  run(trial: Trial, load: () => Record<string, unknown>, witness?: Witness): Attempt;
}

/** Fills the realm with stand-ins. `evaluate` runs code in it. */
export function createHarness(realm: object, evaluate: (code: string) => unknown): Harness {
  const { stringify, parse } = JSON, { min, max, ceil } = Math;
  let maxSteps = USUAL_MAX_STEPS, share = 1, mostSteps = 0, lastStep = Infinity;
  const budget = createBudget(() => stop("loop"));
  let stopped: Run["stopped"];
  let exited: string | undefined, replyPlan: ReplyPlan | undefined, example: Watched | undefined;
  const player = createPlayer();
  let random = seededRandom(0);
  const stored = new Map<string, string>();

  function stop(reason: Run["stopped"]): never {
    stopped ??= reason;
    budget.allow(0); // Even if the pupil catches this, their next step throws again.
    throw new RangeError(`stopped: ${reason}`);
  }

  function renewSteps(steps = maxSteps): void {
    budget.allow(maxSteps = steps);
  }

  const outside: Outside = {
    print(line) {
      player.read(line);
      example?.read(line);
      budget.spend(20 + line.length / 10);
    },
    ask(question, isPause) {
      const answer = player.answer(question, isPause);
      if (answer !== undefined) return answer;
      if (example) throw new Error(`No answer is left for the question "${question}".`);
      return stop("answers");
    },
    random: () => random(),
  };
  const world = simulate(realm, outside, stored, budget, (call) => {
    throw new Error(exited ??= call);
  });

  const { errorClasses, isCrash } = watchCrashes();
  Object.assign(realm, errorClasses);

  let witness: Witness | undefined;
  const observe = (action: () => unknown, call?: Partial<Case>): Run =>
    witness ? witness.watch(() => runOnce(action, call)) : runOnce(action, call);

  function runOnce(action: () => unknown, call: Partial<Case> = {}): Run {
    if (stopped === "loop") share = SHARE_AFTER_LOOP;
    const start = budget.spent();
    budget.allow(min(ceil(share * maxSteps), lastStep - start));
    stopped = exited = undefined;
    player.begin(call, replyPlan);
    if (stored.size > 0) stored.clear();
    for (const key in call.stored) stored.set(key, call.stored[key]);
    try {
      const result = plain(world.perform(action));
      if (exited) throw exited; // No `catch` stops the real one.
      const { printed, asked, answeredAt, asides } = player.transcript();
      const kept = call.stored && Object.fromEntries(stored);
      return { result, stopped, printed, asked, answeredAt, asides, stored: kept };
    } catch (error) {
      const message = typeof error === "object" && error !== null && "message" in error
        ? `${(error as Error).name}: ${error.message}`
        : String(error);
      return {
        error: exited ?? inPupilsTerms(message).slice(0, 300),
        stopped,
        ...player.transcript(),
      };
    } finally {
      if (!stopped) mostSteps = max(mostSteps, budget.spent() - start);
    }
  }

  function unfolded(lazy: unknown): unknown {
    const value = isThenable(lazy) ? world.awaited(lazy) : lazy, items: unknown[] = [];
    if (!isGenerator(value)) return value;
    while (items.length < MAX_YIELDS) {
      const step = world.awaited(value.next()) as IteratorResult<unknown>;
      if (step.done) break;
      items.push(step.value);
    }
    return items;
  }

  /** A call that is only there to compare with cuts no trial short. */
  function resultOf(action: Callable, args: readonly unknown[]): unknown {
    const { result } = runOnce(() => enterPupilsCode(action, parse(stringify(args))));
    if (stopped === "loop") share = SHARE_AFTER_LOOP;
    stopped = undefined;
    return result;
  }

  function runCase(prepare: () => Callable, call: Case, seed: number): Run[] {
    const { args, repeat = 1 } = call;
    const before = stringify(args);
    const canChange = args.some((arg) => typeof arg === "object");
    const runs: Run[] = [];
    do {
      // Each run of a dialogue has its own luck, so that it can be rehearsed alone.
      if (call.answers) random = seededRandom(seed + runs.length);
      const action = prepare();
      const copy = canChange ? parse(before) : args;
      let isShared = false;
      let run = observe(() => {
        const given = enterPupilsCode(action, copy);
        const result = call.isLazy ? unfolded(given) : given;
        isShared = sharesRows(result);
        return result;
      }, call);
      if (isShared) run = { ...run, sharesRows: true };
      if (call.comparedWith && run.error === undefined && !stopped) {
        run = { ...run, compared: call.comparedWith.map((other) => resultOf(action, other)) };
      }
      const after = canChange && plain(copy);
      runs.push(after && stringify(after) !== before ? { ...run, changed: after } : run);
    } while (runs.length < repeat && !stopped && runs.at(-1)!.error === undefined);
    restoreArrays();
    return runs;
  }

  /** The last example, which is often run again. */
  let compiled: { code: string; run: unknown } | undefined;

  function runExample(
    code: string,
    names: readonly string[],
    given: Record<string, unknown>,
    call?: Partial<Case>,
  ): Run {
    const counting = { __tick: budget.tick, __weigh: budget.weigh };
    const { scope, notes } = example = watchedScope({ ...given, ...counting }, names, isCrash);
    const run = observe(() => {
      if (compiled?.code !== code) {
        compiled = { code, run: evaluate(`(({ ${Object.keys(scope)} }) => {{${code}\n}})`) };
      }
      (compiled.run as Callable)(scope);
    }, call);
    // An example may put its own stand-ins in place, and `deno test` gives the next a clean start.
    world.restore();
    example = undefined;
    return { ...run, ...notes() };
  }

  function run(trial: Trial, load: () => Record<string, unknown>, follower?: Witness): Attempt {
    witness = follower;
    const { names, examples, rules } = trial;
    maxSteps = trial.maxSteps ?? maxSteps;
    lastStep = budget.spent() + max(LEAST_STEPS_IN_ALL, FULL_ALLOWANCES * maxSteps);
    share = 1, mostSteps = 0, stopped = undefined;
    renewSteps();
    let given = load();
    const prepare = (afresh?: boolean): Record<string, unknown> =>
      trial.isProgram || afresh ? given = load() : given;
    const through = trial.through && evaluate(trial.through) as Callable;
    const called = (scope: Record<string, unknown>) =>
      (through ? through(scope) : scope[names[0]]) as Callable;
    const yesAndNo = rules.flat().find((call) => call.yesAndNo)?.yesAndNo;
    const runsOf = (call: Case, seed: number): Run[] =>
      call.example === undefined
        ? runCase(() => called(prepare(call.isFirstCall)), call, seed)
        : [runExample(call.example, names, prepare(), { yesAndNo })];

    const talkingExamples: Case[] = [], astray: SeededCase[] = [];
    let nextSeed = 0;
    function watched(call: Case): Run[] {
      witness?.turnTo(call);
      const seed = nextSeed, runs = runsOf(call, seed);
      nextSeed += call.repeat ?? 1;
      if (runs[0].answeredAt || runs[0].stopped === "answers") {
        if (call.example !== undefined) talkingExamples.push(call);
        const firstAstray = runs.findIndex((run) => !goesAsForeseen(run, call));
        if (firstAstray >= 0) astray.push([call, seed + firstAstray]);
      }
      return runs;
    }
    /** Adds the first draw that fails, if any. The luck of later runs stays as it was. */
    function redrawn(first: Run, index: number): Run {
      const call = { args: [], example: examples[index] }, times = trial.redraws ?? 0;
      if (times === 0) return first;
      const luck = random, end = budget.spent() + times * STEPS_A_REDRAW;
      random = seededRandom(index, "redraws");
      witness?.turnTo(call);
      let last = first;
      for (let turn = 0; turn < times && examplePasses(last) && budget.spent() < end; turn++) {
        [last] = runsOf(call, 0);
      }
      random = luck;
      // A draw that went beyond the steps does not count: the solution could not be tried enough.
      const isSound = last === first || examplePasses(last) ||
        (budget.spent() > end && !last.stopped);
      return isSound ? first : { ...first, failedRedraw: last };
    }
    function attempt(): Attempt {
      return {
        examples: examples.map((example) => watched({ args: [], example })[0]).map(redrawn),
        rules: rules.map((cases, index) => {
          random = seededRandom(index + 1);
          let isCutShort = false;
          return cases.map((call) => {
            if (isCutShort) return [];
            const runs = watched(call);
            isCutShort = stopped !== undefined;
            return runs;
          });
        }),
        mostSteps,
      };
    }

    replyPlan = undefined;
    const first = attempt();
    if (astray.length === 0 || trial.hasNoExtraQuestions) return first;

    // The program may ask more than the cases foresee, which is no fault.
    const calls = [...rules.flat().filter(({ answers }) => answers), ...talkingExamples];
    const seeded = [...calls, ...calls.filter(({ repeat }) => repeat)]
      .map((call, seed): SeededCase => [call, seed])
      .concat(astray.filter(([{ repeat }]) => repeat));
    const found = findReplyPlan(seeded, (call, guess, seed) => {
      replyPlan = guess, random = seededRandom(seed);
      return [runsOf({ ...call, repeat: 1 }, seed)[0], player.questions()];
    });
    replyPlan = found.plan, nextSeed = 0, given = load();
    return { ...(replyPlan ? attempt() : first), isUnsure: found.isUnsure };
  }

  const tools: Harness["tools"] = {
    withAnswers: player.withAnswers,
    printedBy: (action) => player.printedBy(() => world.perform(action)),
  };
  return { budget, renewSteps, player, outside, tools, perform: world.perform, unfolded, run };
}
