// Finds why a function fails, and on which line. How the code is run is up to the caller.
import {
  carryOut,
  carryOutSync,
  type Checked,
  type Runner,
  running,
  type SyncRunner,
} from "../checking/check_work.ts";
import { benchFor } from "../checking/trials.ts";
import type { Verdict } from "../checking/verdict.ts";
import { exerciseNamed } from "../../project/names.ts";
import type { Work } from "../../work/work.ts";
import type { Cause, Lead } from "./cause.ts";
import { type Evidence, likeliest, returnTaken } from "./choice.ts";
import { NAMING } from "./errors.ts";
import { instrumented } from "./instrument.ts";
import { editsOf, signsIn } from "./leads.ts";
import { bare, probesOf, repeatedAtMost, spread } from "./probes.ts";
import { Program } from "./program.ts";
import { type Asking, linkingOf, type Outcome, together, watched } from "./scripts.ts";
import { search } from "./search.ts";
import { syntaxCause } from "./unreadable.ts";

export type { Cause };
type Causes = (Cause | undefined)[];

/** Past this many nodes, a program is only watched: one small edit is a needle in a haystack. */
const MAX_SEARCHED_NODES = 1500;
const WATCHED = { failing: 4, passing: 8, runs: 30, steps: 30_000 };

/** One for each of `checked`: undefined if it passed, is not written, or nothing is known. */
export function diagnose(
  work: Work,
  checked: readonly Checked[],
  seed: number,
  run: Runner,
): Promise<Causes> {
  return carryOut(diagnosing(work, checked, seed), run);
}

export function diagnoseSync(
  work: Work,
  checked: readonly Checked[],
  seed: number,
  run: SyncRunner,
): Causes {
  return carryOutSync(diagnosing(work, checked, seed), run);
}

function* diagnosing(
  work: Work,
  checked: readonly Checked[],
  seed: number,
): Generator<Parameters<Runner>, Causes, Outcome[]> {
  const all = together<Causes>(checked.map((each) => causeOf(work, each, seed)));
  let step = all.next();
  while (!step.done) step = all.next(yield* running(step.value));
  return step.value;
}

function* causeOf(work: Work, checked: Checked, seed: number): Asking<Cause | undefined> {
  const { exercise, verdict } = checked;
  if (verdict?.passed) return undefined;
  const error = verdict?.smallest?.run.error ?? "";
  const broken = work.syntaxErrors.findLast(({ name = "" }) =>
    verdict
      ? error.endsWith(` ${name} is not defined`)
      : exerciseNamed(work.project, name) === exercise
  );
  if (broken) return syntaxCause(broken);
  // The fault may lie in a function that it needs, and a line of this one would be blamed for it.
  if (!verdict || checked.needed.length > 0) return undefined;

  const { marked } = work.functions.get(exercise.name)!, { mistake } = verdict;
  const [evidence] = yield* together([evidenceOn(work, checked, verdict, seed)]);
  const placed = ({ kind, fr, en, node }: Lead): Cause => {
    const { helper, ...place } = evidence!.program.placeOf(node);
    return { kind, text: { fr, en }, ...place, ...!marked.names.includes(helper!) && { helper } };
  };
  const found = evidence && likeliest({ ...evidence, mistake: mistake?.id });
  // Where the checker doubts its own verdict, it takes a proof to accuse a line.
  const lead = (!mistake?.isDoubt || found?.isSure) && found;
  const isAuthors = exercise.mistakes?.some(({ en }) => en === mistake?.en);
  if (lead && !isAuthors && !(mistake && lead.kind === "deciding-condition")) return placed(lead);
  const clue = lead || (evidence?.failing[0] && !mistake?.isDoubt && returnTaken(evidence));
  if (!mistake) return clue ? placed(clue) : undefined;
  const { id: kind, fr, en } = mistake;
  // The mistake's sentence comes first. The line's own follows, unless it names the same thing.
  if (clue && clue.kind === kind) return placed({ ...clue, fr, en });
  if (clue) return placed({ ...clue, kind, fr: `${fr} ${clue.fr}`, en: `${en} ${clue.en}` });
  const { file, cell = null } = marked;
  return { kind, text: { fr, en }, file, cell, line: null, code: null };
}

function* evidenceOn(
  work: Work,
  { exercise, definitions }: Checked,
  verdict: Verdict,
  seed: number,
): Asking<Evidence> {
  const { project, language } = work;
  const program = new Program(definitions), bench = benchFor(project, exercise, seed);
  const linking = linkingOf(work, program, bench), probes = probesOf(bench, verdict);
  const failing = spread(probes.failing, WATCHED.failing), miss = failing[0].miss!;
  const signs = signsIn(program);
  const isSearched = !NAMING.test(miss.run.error ?? "") &&
    program.nodes.length <= MAX_SEARCHED_NODES;
  const leads = isSearched ? [...signs, ...editsOf(program, project, exercise, language)] : [];
  const [traces = [], searched] = yield* together([
    watched({
      ...linking,
      program: instrumented(program),
      probes: [...failing, ...spread(probes.passing, WATCHED.passing)].map((each) => ({
        ...bare(repeatedAtMost(each, WATCHED.runs)),
        maxSteps: WATCHED.steps,
      })),
    }),
    search(linking, bench, probes, leads),
  ]);
  // Only the watcher's own limit stopped those, and they say nothing about the pupil's call.
  const ofFailing = traces.slice(0, failing.length).map((trace, at) =>
    trace.error === "loop" && !failing[at].miss!.run.stopped && !failing[at].miss!.run.error
      ? { ...trace, error: undefined, left: undefined }
      : trace
  );
  const passing = traces.slice(failing.length).filter(({ error }) => error === undefined);
  return { ...searched, program, signs, miss, failing: ofFailing, passing, talks: exercise.talks };
}
