// Runs a trial beside the pupil's code, and records one of its runs.
import { seededRandom } from "../../../games/random.ts";
import type { Callable } from "../../realm/runtime/binder.ts";
import type { Witness } from "../../realm/runtime/harness.ts";
import type { Runtime } from "../../realm/runtime/mod.ts";
import type { Case, Run, Trial } from "../../project/runs.ts";
import { Recorder } from "./recorder.ts";
import type { Recording } from "./recording.ts";

export interface Wanted {
  /** A check's trial is run again from its start, so that luck and global variables are as they were. */
  readonly trial: Trial;
  readonly call: Case;
  /** What the run did, to tell it from the others of the same case. */
  readonly run?: Partial<Run>;
  /** In an example, those of the call to keep. Without them it is the last. */
  readonly args?: readonly unknown[];
  /** For a call that the pupil tries. */
  readonly typed?: readonly string[];
  readonly seed?: number;
}

type Link = (
  recorder: Recorder,
  runtime: Pick<Runtime, "linker">,
  offer: (tried: Callable) => void,
) => () => Record<string, unknown>;

/** Gives the JSON of a Recording. */
export function replay({ harness, linker }: Runtime, wanted: Wanted, link: Link): string {
  const { stringify } = JSON;
  const recorder = new Recorder(), { outside } = harness, { print, ask } = outside;
  const typed = [...wanted.typed ?? []], isExample = wanted.call.example !== undefined;
  outside.print = (line) => (recorder.print(line), print(line));
  outside.ask = (question, isPause) => {
    const answer = typed.shift() ?? ask(question, isPause);
    recorder.print(`${question} ⌨ ${answer}`.trim());
    return answer;
  };
  if (wanted.seed !== undefined) outside.random = seededRandom(wanted.seed);

  function hasWantedCall(): boolean {
    const { calls: [first], values } = recorder.recording;
    return !!first && !!wanted.args &&
      wanted.args.slice(0, first.args.length)
        .every((arg, index) => stringify(arg) === stringify(values[first.args[index]]));
  }
  if (isExample) {
    recorder.wants = (name) => {
      if (hasWantedCall()) return recorder.isOn = false;
      return wanted.trial.names.some((each) => each === name || name.startsWith(`${each}.`)) &&
        (recorder.restart(), true);
    };
  }

  let isWanted = false, kept: Recording | undefined;
  const found = new Error(), wantedCall = stringify(wanted.call);
  const witness: Witness = {
    turnTo: (call) => isWanted = stringify(call) === wantedCall,
    watch(observe) {
      if (!isWanted) return observe();
      recorder.restart();
      recorder.unwind();
      recorder.isOn = true;
      const run = observe();
      recorder.isOn = false;
      recorder.unwind();
      const differs = Object.entries(wanted.run ?? {})
        .some(([key, value]) => stringify(value) !== stringify(run[key as keyof Run]));
      const { error, stopped } = isExample && recorder.recording.calls[0]?.result !== undefined
        ? {} as Run
        : run;
      if (!kept || !differs) kept = { ...recorder.recording, error, stopped, differs };
      if (!differs) throw found;
      return run;
    },
  };

  const lending: Runtime["linker"] = (load, plan) =>
    linker((given, ...rest) => {
      const lent = plan.visible.filter(([, , isFunction]) => isFunction)
        .map(([name]) => [name, recorder.lend(name, given[name] as Callable)]);
      return load({ ...given, ...Object.fromEntries(lent) }, ...rest);
    }, plan);
  let __tried: Callable | undefined;
  const load = link(recorder, { linker: lending }, (tried) => __tried = tried);
  try {
    harness.run(wanted.trial, () => ({ ...load(), __tried }), witness);
  } catch (error) {
    if (error !== found) throw error;
  }
  return stringify(kept ?? null);
}
