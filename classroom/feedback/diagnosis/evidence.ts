// Gathers what is known of a failing function: its patterns, its watched calls, an edit that mends it.
import { spread } from "../../groups.ts";
import { calledName, type Node } from "../../project/source/syntax.ts";
import { linkedText } from "../../realm/linker.ts";
import type { Steps } from "../../realm/runner.ts";
import type { Work } from "../../work/work.ts";
import type { Checked } from "../checking/check_work.ts";
import { benchFor } from "../checking/trials.ts";
import type { Verdict } from "../checking/verdict.ts";
import type { Evidence, Suspect } from "./cause.ts";
import { likeliest } from "./choice.ts";
import { isNamingError } from "./errors.ts";
import { codeAsGiven } from "./given_code.ts";
import type { Linking } from "./inside/versions.ts";
import { watchingPatches } from "./instrument.ts";
import { patternsIn } from "./patterns/mod.ts";
import { editsOf } from "./suspects.ts";
import { bare, type Probes, probesOf, repeatedAtMost } from "./probes.ts";
import { Program } from "../../realm/program.ts";
import { linkingOf, together, watched } from "./scripts.ts";
import { search, type Searched } from "./search.ts";
import { taskOf } from "./task.ts";
import { variantsOf } from "./variants.ts";

/** Past this many nodes, a program is only watched: one small edit is a needle in a haystack. */
const MAX_SEARCHED_NODES = 1500;
const WATCHED = { failing: 4, passing: 8, runs: 30, steps: 30_000, stepsOfLoop: 1_000_000 };

type WatchedCalls = Pick<Evidence, "failing" | "passing">;
const NO_CALLS: WatchedCalls = { failing: [], passing: [] };

function* watchedCalls(linking: Linking, text: string, probes: Probes): Steps<WatchedCalls> {
  const { miss: first } = probes.failing[0], isEndless = first!.run.stopped === "loop";
  // Watching is slow, and a second endless call would show the same loop.
  const others = probes.failing.filter(({ miss }) =>
    miss === first || !isEndless || miss!.run.stopped !== "loop"
  );
  const failing = spread(others, WATCHED.failing);
  const traces = (yield* watched({
    ...linking,
    text,
    enoughSteps: WATCHED.steps,
    probes: [...failing, ...spread(probes.passing, WATCHED.passing)].map((each) => ({
      ...bare(repeatedAtMost(each, WATCHED.runs)),
      shown: JSON.stringify(each.miss?.check?.args),
      // One turn of an endless loop may be heavy, and it takes many to tell that loop from others.
      maxSteps: isEndless && each.miss === first ? WATCHED.stepsOfLoop : WATCHED.steps,
    })),
  })) ?? [];
  return {
    // Only the watcher's own limit stopped those, and they say nothing about the pupil's call.
    failing: traces.slice(0, failing.length).map((trace, at) =>
      trace.error === "loop" && !failing[at].miss!.run.stopped && !failing[at].miss!.run.error
        ? { ...trace, error: undefined, left: undefined }
        : trace
    ),
    passing: traces.slice(failing.length).filter(({ error }) => error === undefined),
  };
}

export function* evidenceOn(
  work: Work,
  { exercise, definitions }: Checked,
  verdict: Verdict,
  seed: number,
): Steps<Evidence> {
  const { project, language } = work;
  const program = new Program(definitions), bench = benchFor(project, exercise, seed);
  const linking = linkingOf(work, program, bench), probes = probesOf(bench, verdict);
  const miss = probes.failing[0].miss!, task = taskOf(work, exercise, verdict, program);
  // What is printed along the way has no part in the result.
  const isPrinted = (node: Node): boolean =>
    !task.talks && program.ancestors(node).some((each) => calledName(each) === "log");
  const given = codeAsGiven(project, exercise, program);
  const matters = ({ node }: Suspect): boolean =>
    !isPrinted(node) && ![node, ...program.ancestors(node)].some((each) => given.includes(each));
  // A constructor that is lent does not set the fields that only the pupil's other methods read.
  const isOwn = ({ kind, node }: Suspect): boolean =>
    kind !== "field-never-set" || !!project.closedFrom ||
    [exercise.name, `${exercise.className}.constructor`].includes(program.placeOf(node).helper!);
  const patterns = patternsIn(program, task).filter(matters).filter(isOwn);
  const known = { program, patterns, miss, task, mistake: verdict.mistake?.id };

  // Leaving out the reading that throws only dodges the error.
  const isNoDodge = ({ kind, node }: Suspect): boolean =>
    kind !== "part-too-many" || node.type !== "MemberExpression" || miss.run.error === undefined;

  function* searching(): Steps<Searched> {
    if (isNamingError(miss.run.error) || program.nodes.length > MAX_SEARCHED_NODES) return {};
    const suspects = [
      ...patterns,
      ...editsOf(program, task, project, exercise, language).filter(matters).filter(isNoDodge),
    ];
    // An edit to another method can make up for this one's fault, and above all one to the constructor.
    const isElsewhere = ({ node }: Suspect): number =>
      Number(!!exercise.className && program.placeOf(node).helper !== exercise.name);
    const tried = suspects.filter((each) =>
      !(isElsewhere(each) && each.isTentative && task.owner &&
        /\.constructor$/.test(program.placeOf(each.node).helper ?? ""))
    ).sort((a, b) => isElsewhere(a) - isElsewhere(b));
    return yield* search(linking, variantsOf(work, program), bench, probes, tried, task.isYesOrNo);
  }
  const text = linkedText(work, program, watchingPatches(program));
  const watching = watchedCalls(linking, text, probes);
  if (miss.run.stopped !== "loop") {
    const [calls = NO_CALLS, searched] = yield* together([watching, searching()]);
    return { ...known, ...calls, ...searched };
  }
  // Most edits of an endless loop are endless too, and dear, so they wait for what watching shows.
  const seen = { ...known, ...yield* watching };
  if (likeliest(seen)?.isSure) return seen;
  const [searched] = yield* together([searching()]);
  return { ...seen, ...searched };
}
