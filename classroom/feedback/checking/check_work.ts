// Checks a pupil's work, function by function. How the code is run is up to the caller.
import type { Translated } from "../../../games/language.ts";
import type { Image } from "../../../games/paint/pictures.ts";
import {
  type Chosen,
  definitionsFor,
  exercisesAmong,
  exercisesCalledBy,
} from "../../work/choosing.ts";
import { trialScript } from "../../realm/linker.ts";
import type { NameChoice } from "../../work/resolving.ts";
import { givesAway, writtenWith } from "../../project/names.ts";
import { fieldsUsedIn } from "../../project/source/members.ts";
import { isLazy } from "../../project/source/model.ts";
import { namesTried, subclassesOf } from "../../project/source/needs.ts";
import type { Exercise } from "../../project/types.ts";
import type { Work } from "../../work/work.ts";
import { groupedBy } from "../../groups.ts";
import { methodOf } from "../../work/classes.ts";
import type { Cause } from "../diagnosis/cause.ts";
import type { Blame } from "./blame.ts";
import { membersCalledIn } from "./class_code.ts";
import { methodByMethod } from "./methods.ts";
import { answers, earned, failures, type Judged, type Try, unlessFaulty } from "./tries.ts";
import { breachOf } from "./breaches.ts";
import { allowanceFor } from "./allowance.ts";
import { docTrial, type DocVerdict } from "./documentation.ts";
import { doubtAbout } from "./doubts.ts";
import { apartFromWrongDrawings, drawnIn, isLaidOutWell } from "./drawings.ts";
import { faultless, withoutIdlePoints } from "./idle_points.ts";
import { weighedAsMethod } from "./idle_methods.ts";
import {
  carryOut,
  carryOutSync,
  type Crash,
  type Outcome,
  type Runner,
  type Steps,
  type SyncRunner,
} from "../../realm/runner.ts";
import { benchFor, SEEDS } from "./trials.ts";
import { examplesIn } from "./variations.ts";
import { beyondStarter, judge, type Verdict, withoutPoints } from "./verdict.ts";
import {
  changesOuterVariable,
  spoiltAmong,
  type Tangles,
  tanglesAmong,
} from "./shared_variables.ts";
import { isAboutOdds } from "../../project/chance.ts";

export interface Checked {
  readonly exercise: Exercise;
  /** Missing if the function is not written, or crashed. */
  readonly verdict?: Verdict;
  readonly crash?: Crash;
  /** The pupil's code that the verdict is about. */
  readonly definitions: readonly Chosen[];
  /** The wrong or missing exercises that it calls, for which ours stood in. */
  readonly borrowed: readonly Exercise[];
  /** The wrong or missing exercises that it failed with, as ours did worse or the project is closed. */
  readonly needed: readonly Exercise[];
  /** A method that fails only where this other one, which is charged, is called too. */
  readonly spoiledBy?: Exercise;
  /** A method that fails in its own class, and passes in ours. */
  readonly passesAmongOurs?: boolean;
  /** Where it goes against `@forbid` or `@recursive`. */
  readonly breach?: Cause;
  /** Why the teacher should look at this loss. */
  readonly doubt?: Translated;
  readonly docs?: DocVerdict;
  /** What it drew in the last of the examples, if it gives a picture. */
  readonly drawn?: Image;
}

export function checkWork(
  work: Work,
  exercises: readonly Exercise[],
  seed: number,
  run: Runner,
): Promise<Checked[]> {
  return carryOut(checking(work, exercises, seed), run);
}

export function checkWorkSync(
  work: Work,
  exercises: readonly Exercise[],
  seed: number,
  run: SyncRunner,
): Checked[] {
  return carryOutSync(checking(work, exercises, seed), run);
}

const READINGS: readonly NameChoice[] = [
  {},
  { keepsOwnSupplies: true },
  { cell: "nearest", stopsAtItsCell: true },
  { cell: "nearest", stopsAtItsCell: true, keepsOwnSupplies: true },
  { cell: "last", keepsOwnSupplies: true },
];

/** Ours never stands in for these. */
const isAlwaysOwn = (exercise: Exercise, other: Exercise, partners = exercise.worksWith): boolean =>
  other === exercise || !!partners?.includes(other.name) || givesAway(other, exercise);

const hasLooped = ({ rules }: Verdict): boolean =>
  rules.some(({ misses }) => misses.some(({ run }) => run.stopped === "loop"));

/**
 * The one checker. It yields the scripts to run, and is given back what they did.
 *
 * Each function is first tried with ours for all the others, so that one mistake costs once. If it
 * fails, it is tried in each other way in which it could really have run: among the pupil's own
 * functions, with the notebook's cells read otherwise, and for longer. The best try counts, whole.
 */
export function* checking(
  work: Work,
  exercises: readonly Exercise[],
  seed: number,
): Steps<Checked[]> {
  const { project } = work;
  const written = exercises.filter(({ name }) => work.functions.has(name));
  const bench = (exercise: Exercise) => benchFor(project, exercise, seed);
  let tangled: Tangles = new Map();

  function tryOf(
    exercise: Exercise,
    isOwn: (other: Exercise) => boolean,
    reading?: NameChoice,
    partners = exercise.worksWith ?? [],
    trial = bench(exercise).trial,
  ): Try {
    const names = [exercise.name, ...partners, ...subclassesOf(project, exercise)];
    // A closed project has nothing to lend, even to the examples.
    const definitions = project.closedFrom
      ? definitionsFor(work, namesTried(project, exercise), () => true, reading)
      : definitionsFor(
        work,
        names,
        (each) =>
          isAlwaysOwn(exercise, each, partners) || isOwn(each) ||
          !!tangled.get(exercise)?.includes(each),
        reading,
      );
    return { exercise, definitions, script: trialScript(work, definitions, trial) };
  }

  function judged(each: Try, outcome: Outcome): Judged {
    const { exercise, definitions } = each;
    if (typeof outcome === "string") return { ...each, crash: outcome };
    const known = faultless(bench(exercise)).get(outcome.rules);
    if (known) return { ...each, verdict: known, drawn: drawnIn(outcome) };
    // A pupil's code can bend the built-ins that gather its results, so their shape is checked.
    if (!answers(bench(each.exercise).trial, outcome)) return { ...each, crash: "tampering" };
    const texts = definitions.map(({ text }) => text);
    const verdict = unlessFaulty(() => judge(bench(each.exercise), outcome, texts));
    return verdict
      ? { ...each, verdict, attempt: outcome, drawn: drawnIn(outcome) }
      : { ...each, crash: "fault" };
  }

  const best = new Map<Exercise, Judged>();
  function keepBest(tries: readonly Try[], outcomes: readonly Outcome[]): void {
    tries.forEach((each, index) => {
      const result = judged(each, outcomes[index]), before = best.get(each.exercise);
      const gain = before ? failures(before) - failures(result) : 1;
      // A function that fails as much by itself does not fail because of a drawing.
      if (gain > 0 || (gain === 0 && each.isApart)) best.set(each.exercise, result);
    });
  }
  const scriptsOf = (tries: readonly Try[]): string[] => tries.map(({ script }) => script);

  const first = written.flatMap((exercise) =>
    unlessFaulty(() => tryOf(exercise, () => false)) ?? []
  );
  const docTrials = (project.marksDocs && !project.examOf ? written : [])
    .map((exercise) => [exercise, unlessFaulty(() => docTrial(work, exercise))] as const);
  const outcomes = [
    ...yield [
      ...scriptsOf(first),
      ...docTrials.flatMap(([, trial]) => trial?.scripts ?? []),
    ],
  ];
  keepBest(first, outcomes.splice(0, first.length));

  tangled = tanglesAmong(work, [...best.values()]);
  const spoilt = yield* spoiltAmong(tangled, (exercise) => tryOf(exercise, () => false), judged);
  for (const each of spoilt) best.set(each.exercise, each);
  const alone = new Map(best);
  const docs = new Map(docTrials.map(([exercise, trial]) => {
    const attempts = outcomes.splice(0, trial?.scripts.length ?? 0).map((each) =>
      typeof each === "string" ? undefined : each
    );
    return [exercise, unlessFaulty(() => trial?.judge(attempts))];
  }));

  const failing = (): Judged[] =>
    [...best.values()].filter(({ verdict }) => verdict && !verdict.passed);
  const isSound = (name: string): boolean =>
    work.functions.has(name) &&
    [...best.values()].every(({ exercise, verdict }) =>
      exercise.name !== name || isLaidOutWell(verdict)
    );
  // Wrong odds help no caller, and could hide its fault: a game that always wins never runs out.
  const mayHelp = (other: Exercise): boolean => {
    const { crash, verdict, definitions = [] } = best.get(other) ?? {};
    const misses = verdict?.rules.flatMap(({ misses }) => misses) ?? [];
    return !crash && (misses.length === 0 || !misses.every(({ remark }) => isAboutOdds(remark)) ||
      definitions.some(changesOuterVariable));
  };
  const retries = failing().flatMap(({ exercise, script }) => {
    const lenders = [() => false, mayHelp];
    const tries = lenders.flatMap((isOwn) =>
      READINGS.flatMap((reading) => unlessFaulty(() => tryOf(exercise, isOwn, reading)) ?? [])
    );
    const apart = apartFromWrongDrawings(bench(exercise), isSound);
    const lenient = apart &&
      unlessFaulty(() => tryOf(exercise, () => false, {}, apart.partners, apart.trial));
    if (lenient) tries.push({ ...lenient, isApart: true });
    return [...new Map(tries.map((each) => [each.script, each])).values()].filter((each) =>
      each.script !== script
    );
  });
  keepBest(retries, yield scriptsOf(retries));

  // A lesson gives no points, and two mistakes that partly cancel out would hide this function's.
  for (const { exercise, definitions } of seed === SEEDS.lesson ? failing() : []) {
    const isWrong = (other: Exercise) =>
      !writtenWith(project, exercise).includes(other) && !best.get(other)?.verdict?.passed;
    if (exercisesAmong(work, definitions).some(isWrong)) best.set(exercise, alone.get(exercise)!);
  }

  // A loop may only be slow. One that filled the memory is stopped sooner, to learn what it does.
  const hoarding = [...best.values()].filter(({ crash }) => crash === "memory");
  const slow = failing().filter(({ verdict }) => hasLooped(verdict!));
  const withSteps = (length: "long" | "short") => (each: Try): Try => {
    const { trial, model } = bench(each.exercise);
    const maxSteps = allowanceFor(model.mostSteps)[length];
    return { ...each, script: trialScript(work, each.definitions, { ...trial, maxSteps }) };
  };
  const again = [...slow.map(withSteps("long")), ...hoarding.map(withSteps("short"))];
  const lastOutcomes = yield scriptsOf(again);
  keepBest(again, lastOutcomes);
  const limitsMet = new Map<Exercise, Crash>([
    ...hoarding.map(({ exercise }) => [exercise, "memory"] as const),
    ...again.flatMap(({ exercise }, at) =>
      lastOutcomes[at] === "time" ? [[exercise, "time"] as const] : []
    ),
  ]);

  const blames = new Map<Exercise, Blame | undefined>();
  for (const [className, methods] of groupedBy(best.values(), (each) => each.exercise.className)) {
    if (!className || project.closedFrom) continue;
    const isWhole = writtenWith(project, methods[0].exercise).every(({ name }) =>
      work.functions.has(name)
    );
    if (isWhole && methods.every(({ verdict }) => verdict?.passed)) continue;
    const settled = yield* methodByMethod(work, methods, (each) => bench(each).trial, judged);
    for (const [each, blame] of settled) {
      best.set(each.exercise, each), blames.set(each.exercise, blame);
    }
  }

  // An exam's own check gives no points, and has no solution to compare with.
  const settled = project.examOf ? [] : yield* withoutIdlePoints(work, [...best.values()], bench);
  for (const each of settled) {
    const { exercise } = each;
    const verdict = each.verdict && exercise.className && !project.closedFrom
      ? yield* weighedAsMethod(bench(exercise), best.get(exercise)!, each.verdict)
      : each.verdict;
    best.set(exercise, { ...each, verdict });
  }

  // A wrong helper can make a function look idle, and must not cost it what it earns alone.
  const lookIdle = settled.flatMap(({ exercise, script, verdict }) =>
    !exercise.className && script !== alone.get(exercise)!.script &&
      verdict?.passed === false && verdict.rules.some(({ unearned }) => unearned)
      ? [alone.get(exercise)!]
      : []
  );
  for (const each of lookIdle.length > 0 ? yield* withoutIdlePoints(work, lookIdle, bench) : []) {
    if (earned(each) >= earned(best.get(each.exercise)!)) best.set(each.exercise, each);
  }

  const breaches = new Map<Exercise, Cause>();
  for (const each of best.values()) {
    const { exercise, verdict } = each;
    const { cause, proof } = (verdict && unlessFaulty(() => breachOf(work, exercise))) ?? {};
    // A closed project has too few examples to show that a call is never made.
    if (!cause || (proof && (!verdict!.passed || project.closedFrom))) continue;
    const [outcome] = proof ? yield [proof(bench(exercise).trial)] : [];
    if (!outcome || judged(each, outcome).verdict?.passed) breaches.set(exercise, cause);
  }

  /** By its examples, or through any method of the pupil's class. */
  function mayCall(exercise: Exercise, other: Exercise): boolean {
    const codes = examplesIn(bench(exercise).trial), key = methodOf(other)!;
    return codes.some((code) => membersCalledIn(code).has(key)) ||
      fieldsUsedIn([work.classes.get(exercise.className!)!.node]).has(key);
  }

  return exercises.map((exercise) => {
    const {
      verdict: found,
      definitions = [],
      isLent,
      drawn,
      crash = written.includes(exercise) && !found ? "fault" : undefined,
    } = best.get(exercise) ?? {};
    const breach = breaches.get(exercise);
    const verdict = found &&
      (breach ? withoutPoints(found, "method") : beyondStarter(bench(exercise), found));
    const { spoiledBy, passesAmongOurs, doubt: unclear } = blames.get(exercise) ?? {};
    const isSibling = (other: Exercise): boolean => writtenWith(project, exercise).includes(other);
    const [called, own] = [exercisesCalledBy(work, definitions), exercisesAmong(work, definitions)];
    // A right function that it calls may itself call a wrong one.
    const reached = found && !exercise.className
      ? unlessFaulty(() =>
        exercisesCalledBy(work, definitionsFor(work, [exercise.name], () => true))
      )
      : undefined;
    const isLacking = (other: Exercise): boolean =>
      !work.functions.has(other.name) || (best.has(other) && !best.get(other)!.verdict?.passed);
    const isDrawnOn = ({ name }: Exercise): boolean =>
      project.paints && !!exercise.worksWith?.includes(name);
    const borrowed = project.exercises.filter((other) =>
      !project.closedFrom && !givesAway(other, exercise) &&
      // A method that passes its own examples may still be the one that this one had to do without.
      (isLacking(other) || (isSibling(other) && !!found?.passed)) &&
      (isSibling(other)
        ? other !== exercise && !!methodOf(other) && isLent?.(methodOf(other)!) &&
          mayCall(exercise, other)
        : (called.has(other) || reached?.has(other) || isDrawnOn(other)) && !own.includes(other))
    );
    const isTriedWith = (other: Exercise): boolean =>
      project.closedFrom
        ? called.has(other) || namesTried(project, exercise).includes(other.className ?? other.name)
        : own.includes(other) && (project.paints || !exercise.worksWith?.includes(other.name));
    // Another method of its class may be the wrong one, but the diagnoser reads them all.
    const isCalled = (other: Exercise): boolean =>
      !isLent && !work.functions.has(other.name) &&
      membersCalledIn(found?.smallest?.code ?? "").has(methodOf(other)!);
    const needed = project.exercises.filter((other) =>
      !found?.passed && other !== exercise && isLacking(other) &&
      (isSibling(other) ? isCalled(other) : isTriedWith(other))
    );
    const doubt = doubtAbout(
      verdict,
      verdict?.passed ? crash : limitsMet.get(exercise) ?? crash,
      definitions,
      isLazy(project, exercise),
    );
    return {
      exercise,
      verdict,
      crash,
      definitions,
      borrowed,
      needed,
      spoiledBy: breach ? undefined : spoiledBy,
      passesAmongOurs,
      breach,
      doubt: breach ? undefined : unclear ?? doubt,
      docs: docs.get(exercise),
      drawn,
    };
  });
}
