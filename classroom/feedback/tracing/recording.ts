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
    const { listing, line, names, keys, hidden, counters, isTurn } = sites[site];
    const before = latest[step.call];
    if (!before || !calls[step.lent ?? 0]) throw new RangeError("No such call");
    const variables = names.flatMap((name, at) => {
      const value = held[at] ?? -1, old = before.get(keys[at]) ?? -1;
      const isChanged = step.kind !== "call" && old !== value;
      const was = isChanged && old >= 0 && { was: { value: values[old] } };
      return value < 0 ? [] : { name, value: values[value], isChanged, ...was };
    });
    latest[step.call] = new Map([
      ...[...before].filter(([key]) => hidden.includes(key)),
      ...keys.map((key, at) => [key, held[at] ?? -1] as const),
    ]);
    return { ...step, listing, line, variables, counters, isTurn };
  });
  return { ...recording, listings, steps, calls, differs };
}
