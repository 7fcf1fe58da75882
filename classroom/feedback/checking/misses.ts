// Finds the examples and the cases that a function fails.
import type { Remark } from "../../project/types.ts";
import type { Attempt, Case, FailedCheck, Run } from "../../project/runs.ts";
import { examplesOf } from "../../project/source/model.ts";
import { type Node, parseStatements, textOf } from "../../project/source/syntax.ts";
import type { Bench } from "./trials.ts";
import { differsByRounding, fingerprint } from "./values.ts";

export interface Miss {
  readonly run: Run;
  /** The call that went wrong, where it is known. */
  readonly call?: Case;
  /** The rule and the case within it, or else the index of the visible example. */
  readonly at?: readonly [rule: number, index: number];
  readonly example?: number;
  /** An example's statements up to the one that failed, where a call alone would not tell. */
  readonly code?: string;
  readonly expected?: Pick<Run, "result" | "asked" | "changed">;
  /** The assertion that failed, in an example. */
  readonly check?: FailedCheck;
  readonly remark?: Remark;
}

export function hasFailed(run: Run): boolean {
  return run.error !== undefined || run.stopped !== undefined;
}

const askedTooMuch = (run?: Run): boolean => !!run?.error?.includes("No answer is left");

const COMPARISONS = ["assertEquals", "assertStrictEquals", "assertAlmostEquals"];

/** `0.20000000000000004` in an example is one computation's rounding, and another's is as right. */
function matchesPastedResult({ assertion, values: [result, wanted] }: FailedCheck): boolean {
  return assertion === "assertEquals" && /\.\d{12}/.test(fingerprint(wanted)) &&
    differsByRounding(result, wanted);
}

export const CRASH: Remark = {
  id: "crash-for-error",
  fr:
    "Une erreur est bien attendue ici, mais celle-ci est un plantage : c'est à la fonction de reconnaître ce cas, et de lever son erreur avec throw.",
  en:
    "An error is expected here, but this one is a crash: the function itself must notice this case, and raise its error with throw.",
};

export const ANOTHER_KIND: Remark = {
  id: "another-kind",
  fr:
    "Les deux valeurs s'affichent de la même façon, sans être égales. Un objet créé avec new, par exemple, n'est jamais égal à un objet écrit entre accolades.",
  en:
    "The two values are shown alike, and are not equal. An object made with new, for instance, is never equal to one written between braces.",
};

/** Plain data keeps no object's class. */
function hidesItsDifference({ assertion, values: [result, wanted] }: FailedCheck): boolean {
  const text = fingerprint(result);
  return assertion === "assertEquals" && text === fingerprint(wanted) && text.includes('{"') &&
    !text.includes('"$"');
}

/** A crash is not the error that an example expects, unless the solution leaves it to JavaScript too. */
function crashIn(run: Run, model: Run | undefined): Omit<Miss, "at" | "example">[] {
  const kindOf = (crash = ""): string => crash.split(":")[0];
  const crashed = run.calls?.find(({ crash }, at) =>
    crash && kindOf(crash) !== kindOf(model?.calls?.[at]?.crash)
  );
  if (!crashed) return [];
  const { args, crash: error } = crashed;
  return [{ call: { args }, run: { ...run, result: undefined, error }, remark: CRASH }];
}

/** An example that the solution itself fails is out of date. Doing as the solution does is right too. */
function exampleMiss(run: Run, model: Run | undefined): Omit<Miss, "at" | "example">[] {
  const outcome = ({ assertion, number, values }: FailedCheck): string =>
    fingerprint([assertion, number, values]);
  const excused = (model?.failedChecks ?? []).map(outcome);
  const check = run.failedChecks?.find((each) =>
    !excused.includes(outcome(each)) && !matchesPastedResult(each)
  );
  const endsWell = !hasFailed(run) || (askedTooMuch(run) && askedTooMuch(model));
  if (!check && endsWell && run.failedChecks) return crashIn(run, model);

  // The example's own line may fail on an argument that the function has spoilt.
  const spoiling = !check && run.calls?.every(({ result }) => result !== undefined) &&
    run.calls.find(({ changed }, at) =>
      changed !== undefined && model?.calls?.[at]?.result !== undefined &&
      model.calls[at].changed === undefined
    );
  if (spoiling && !run.stopped) {
    const { args, result, changed } = spoiling;
    return [{ call: { args }, run: { ...run, result, changed, error: undefined } }];
  }
  const args = check ? check.args : run.calls?.findLast(({ result }) => result === undefined)?.args;
  const call = args && { args };
  if (!check) {
    return [{ call, run: askedTooMuch(run) ? { ...run, stopped: "answers" } : run }];
  }
  // "assert(false)" would tell nothing: what the function gave does.
  const made = check.assertion === "assert" &&
    run.calls?.findLast((each) => fingerprint(each.args) === fingerprint(args));
  if (made) {
    return [{ call, run: { ...run, result: made.result, error: undefined, stopped: undefined } }];
  }
  const [result, wanted] = check.values;
  const ofModel = model?.failedChecks?.find(({ number }) => number === check.number)?.values[0];
  const expected = COMPARISONS.includes(check.assertion)
    ? { result: ofModel ?? wanted, asked: run.asked }
    : undefined;
  const found = { ...run, result, error: undefined, stopped: undefined };
  return [{
    call,
    check,
    expected,
    run: found,
    ...hidesItsDifference(check) && { remark: ANOTHER_KIND },
  }];
}

const NOT_FOLLOWED: Remark = {
  id: "dialogue-not-followed",
  isDoubt: true,
  fr:
    "Le dialogue ne se déroule pas comme l'énoncé le prévoit, et le correcteur n'est pas sûr d'avoir bien répondu aux questions. Faites vérifier cette fonction par votre professeur.",
  en:
    "The dialogue does not go as the statement foresees, and the checker is not sure that it answered the questions well. The teacher should look at it.",
};

/** Where the player had to guess, the fault may be the player's. */
function explained(miss: Miss, { isUnsure }: Attempt): Miss {
  if (!isUnsure) return miss;
  const { id = NOT_FOLLOWED.id, fr = "", en = "" } = miss.remark ?? {};
  const text = { fr: `${fr} ${NOT_FOLLOWED.fr}`.trim(), en: `${en} ${NOT_FOLLOWED.en}`.trim() };
  return { ...miss, remark: { id, isDoubt: true, ...text } };
}

/** The statement of an example that makes this assertion, counted from 1. Unknown if one is in a loop. */
export function assertionRanked(source: string, rank: number): Node | undefined {
  const asserting = parseStatements(source).filter((each) =>
    /\bassert\w*\(/.test(textOf(each, source))
  );
  const isPlain = asserting.every((each) => /^(?:await )?assert/.test(textOf(each, source)));
  return isPlain ? asserting[rank - 1] : undefined;
}

function upToFailure(source: string, { run, check }: Pick<Miss, "run" | "check">): string {
  const rank = check?.number ?? run.failedChecks?.[0]?.number ?? (run.checks ?? Infinity) + 1;
  return parseStatements(source.slice(0, assertionRanked(source, rank)?.end ?? undefined))
    .map((each) => textOf(each, source)).join("\n");
}

export function exampleMisses(bench: Bench, attempt: Attempt): Miss[] {
  const { project, exercise, model, alwaysPasses } = bench;
  return attempt.examples.flatMap((first, example) => {
    const run = first.failedRedraw && alwaysPasses(example) ? first.failedRedraw : first;
    return exampleMiss(run, model.examples[example])
      .map(({ call: _, ...miss }) => ({
        ...miss,
        example,
        code: project.french
          ? undefined
          : upToFailure(examplesOf(project, exercise, "en")[example], miss),
      }));
  }).map((miss) => explained(miss, attempt));
}

const SHARED_ROWS: Remark = {
  id: "shared-rows",
  fr:
    "Le résultat a l'air juste, mais un même tableau y figure plusieurs fois : en modifier un modifierait les autres. Il faut en créer un nouveau à chaque fois.",
  en:
    "The result looks right, but one same array stands in it several times: changing one would change the others. It takes a new one each time.",
};

export function ruleMisses(bench: Bench, attempt: Attempt, rule: number): Miss[] {
  const { exercise, trial, model } = bench;
  const { judge } = exercise.rules[rule];
  return trial.rules[rule].flatMap((call, index): Miss[] => {
    const runs = attempt.rules[rule][index];
    if (runs.length === 0) return []; // An earlier case was cut short, and has failed the rule already.
    if (call.mayRunOut && runs[0].stopped === "loop") return [];
    const at = [rule, index] as const;
    const expected = judge ? undefined : model.rules[rule][index][0];
    if (call.example !== undefined) {
      return exampleMiss(runs[0], expected).map((miss) => {
        const isOwnResult = !miss.check || miss.check.assertion === "assertThrows" ||
          runs[0].calls?.some(({ args, result, changed }) =>
            changed === undefined &&
            fingerprint([args, result]) === fingerprint([miss.call?.args, miss.run.result])
          );
        // Our own examples are in English, whatever the pupil's names.
        const isTold = bench.project.french || (miss.call && isOwnResult && !exercise.className);
        const remark = !hasFailed(miss.run) && call.remark;
        return {
          ...miss,
          ...remark && { remark },
          at,
          code: isTold ? undefined : upToFailure(call.source!, miss),
        };
      });
    }
    const miss = { call, at, expected };
    const faulty = runs.find((run) =>
      (call.mayThrow ? run.stopped : hasFailed(run)) ||
      fingerprint(run.changed) !== fingerprint(expected?.changed)
    );
    if (faulty) return [{ ...miss, run: faulty }];
    if (!judge) {
      const isRight = fingerprint(runs[0].result, exercise.anyOrder) ===
        fingerprint(expected?.result, exercise.anyOrder);
      if (isRight && exercise.separateRows && runs[0].sharesRows) {
        return [{ call, at, run: runs[0], remark: SHARED_ROWS }];
      }
      return isRight && runs[0].asked === expected?.asked ? [] : [{ ...miss, run: runs[0] }];
    }
    const remark = judge(runs, call);
    if (!remark) return [];
    // Show a run that is wrong by itself, if the fault is not in the spread of the runs.
    const first = runs.slice(0, 200);
    const alone = first.find((run) => judge([run], call)?.id === remark.id) ??
      first.find((run) => judge([run], call));
    return [{ ...miss, remark, run: alone ?? runs[0] }];
  }).map((miss) => explained(miss, attempt));
}
