// Runs beside a pupil's code: puts one version of it in place after another, and tries cases on it.
import type { Case, Run, Trial } from "../../../project/runs.ts";
import type { Runtime } from "../../../realm/runtime/mod.ts";

type Load = Parameters<Runtime["linker"]>[0];

export interface Probe {
  readonly call: Case;
  /** What `outcomeOfAll` must give. Without it, the runs are sent back to be judged. */
  readonly wanted?: string;
  readonly maxSteps: number;
}

export interface Linking {
  readonly around: readonly [before: string, after: string];
  readonly plan: Parameters<Runtime["linker"]>[1];
  readonly trial: Pick<Trial, "names" | "isProgram" | "through">;
}

interface VersionRunner {
  /** `watcher` is what the text knows as `__see`. Throws if it does not compile. */
  use(text: string, watcher?: unknown): void;
  run(probe: Probe): readonly Run[];
}

export function versionRunner(
  { linker, harness }: Runtime,
  { around, plan, trial }: Linking,
): VersionRunner {
  const evaluate = eval;
  let load: Load;
  const link = linker((...args) => load(...args), plan);
  return {
    use: (text, watcher) => load = evaluate(`(__see) => ${around[0]}${text}${around[1]}`)(watcher),
    run({ call, maxSteps }) {
      const one = { ...trial, examples: [], rules: [[call]], maxSteps, hasNoExtraQuestions: true };
      try {
        return harness.run(one, link).rules[0][0];
      } catch (error) {
        // An edit outside the functions, such as a `return`, can keep the program from loading.
        return [{ error: String(error), printed: "", asked: 0 }];
      }
    },
  };
}
