// Gathers what is known of a failing function: its patterns, its watched calls, an edit that mends it.
import { linkedText } from "../../realm/linker.ts";
import type { Steps } from "../../realm/runner.ts";
import type { Work } from "../../work/work.ts";
import type { Checked } from "../checking/check_work.ts";
import { benchFor } from "../checking/trials.ts";
import type { Verdict } from "../checking/verdict.ts";
import type { Evidence } from "./cause.ts";
import { isNamingError } from "./errors.ts";
import { watchingPatches } from "./instrument.ts";
import { editsOf, patternsIn } from "./suspects.ts";
import { bare, probesOf, repeatedAtMost, spread } from "./probes.ts";
import { Program } from "../../realm/program.ts";
import { linkingOf, together, watched } from "./scripts.ts";
import { search } from "./search.ts";
import { variantsOf } from "./variants.ts";

/** Past this many nodes, a program is only watched: one small edit is a needle in a haystack. */
const MAX_SEARCHED_NODES = 1500;
const WATCHED = { failing: 4, passing: 8, runs: 30, steps: 30_000, stepsOfLoop: 1_000_000 };

export function* evidenceOn(
  work: Work,
  { exercise, definitions }: Checked,
  verdict: Verdict,
  seed: number,
): Steps<Evidence> {
  const { project, language } = work;
  const program = new Program(definitions), bench = benchFor(project, exercise, seed);
  const linking = linkingOf(work, program, bench), probes = probesOf(bench, verdict);
  const failing = spread(probes.failing, WATCHED.failing), miss = failing[0].miss!;
  const patterns = patternsIn(program);
  const isSearched = !isNamingError(miss.run.error) &&
    program.nodes.length <= MAX_SEARCHED_NODES;
  const suspects = isSearched
    ? [...patterns, ...editsOf(program, project, exercise, language)]
    : [];
  const [traces = [], searched] = yield* together([
    watched({
      ...linking,
      text: linkedText(work, program, watchingPatches(program)),
      enoughSteps: WATCHED.steps,
      probes: [...failing, ...spread(probes.passing, WATCHED.passing)].map((each) => ({
        ...bare(repeatedAtMost(each, WATCHED.runs)),
        // One turn of an endless loop may be heavy, and it takes many to tell that loop from others.
        maxSteps: each.miss === miss && miss.run.stopped === "loop"
          ? WATCHED.stepsOfLoop
          : WATCHED.steps,
      })),
    }),
    search(linking, variantsOf(work, program), bench, probes, suspects),
  ]);
  // Only the watcher's own limit stopped those, and they say nothing about the pupil's call.
  const ofFailing = traces.slice(0, failing.length).map((trace, at) =>
    trace.error === "loop" && !failing[at].miss!.run.stopped && !failing[at].miss!.run.error
      ? { ...trace, error: undefined, left: undefined }
      : trace
  );
  const passing = traces.slice(failing.length).filter(({ error }) => error === undefined);
  return {
    ...searched,
    program,
    patterns,
    miss,
    failing: ofFailing,
    passing,
    talks: exercise.talks,
  };
}
