// Reads what the recorder sends back, which a pupil's code may have written.
import * as v from "valibot";
import { exerciseNamed } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import type { Site } from "./probes.ts";
import { type Call, type Listing, type Step, STEP_KINDS, type Trace } from "../../project/trace.ts";

const index = v.pipe(v.number(), v.integer()), maybe = v.optional(index);

/** Values are given by their place in `values`. */
const RECORDING = v.object({
  steps: v.array(v.object({
    kind: v.picklist(STEP_KINDS),
    site: index,
    call: index,
    values: v.array(index),
    printed: index,
    holds: v.optional(v.boolean()),
    lent: maybe,
  })),
  calls: v.array(v.object({
    name: v.string(),
    args: v.array(index),
    result: maybe,
    parent: maybe,
    isLent: v.boolean(),
    first: index,
    last: maybe,
  })),
  values: v.array(v.unknown()),
  printed: v.array(v.string()),
  isCut: v.boolean(),
  differs: v.optional(v.boolean()),
  error: v.optional(v.string()),
  stopped: v.optional(v.picklist(["loop", "answers"])),
});

export type Recording = v.InferOutput<typeof RECORDING>;

/** Throws if the reply is not a recording. */
export function traceOf(
  project: Project,
  listings: readonly Listing[],
  sites: readonly Site[],
  reply: unknown,
): Trace {
  const { values, differs = false, ...recording } = v.parse(RECORDING, reply);
  const calls: Call[] = [];
  for (const call of recording.calls) {
    if (call.first >= recording.steps.length) break;
    calls.push({
      ...call,
      exercise: exerciseNamed(project, call.name)?.name,
      args: call.args.map((arg) => values[arg]),
      result: values[call.result ?? -1],
      depth: call.parent === undefined ? 0 : calls[call.parent].depth + 1,
    });
  }
  const latest = calls.map(() => new Map<string, number>());
  const steps = recording.steps.map(({ site, values: held, ...step }): Step => {
    const { listing, line, names, counters } = sites[site], before = latest[step.call];
    const now = new Map(names.map((name, at) => [name, held[at] ?? -1]));
    const variables = [...now].filter(([, value]) => value >= 0).map(([name, value]) => ({
      name,
      value: values[value],
      isChanged: step.kind !== "call" && before.get(name) !== value,
    }));
    if (!before || !calls[step.lent ?? 0]) throw new RangeError("No such call");
    latest[step.call] = now;
    return { ...step, listing, line, variables, counters };
  });
  return { ...recording, listings, steps, calls, differs };
}
