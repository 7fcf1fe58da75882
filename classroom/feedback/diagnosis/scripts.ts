// Sends work to `inside/` through a Runner, and reads what comes back.
import type { Outcome, Steps } from "../../realm/runner.ts";
import type { Bench } from "../checking/trials.ts";
import { linkParts, withheldFrom } from "../../realm/linker.ts";
import { bundleOf } from "../../realm/prelude.ts";
import { exerciseName, suppliedNames } from "../../project/names.ts";
import type { Work } from "../../work/work.ts";
import mod from "./inside/mod.ts" with { type: "text" };
import sifter from "./inside/sifter.ts" with { type: "text" };
import versions from "./inside/versions.ts" with { type: "text" };
import patches from "../../project/source/patches.ts" with { type: "text" };
import watcher from "./inside/watcher.ts" with { type: "text" };
import type { Linking } from "./inside/versions.ts";
import type { Sifted, Sifting } from "./inside/sifter.ts";
import type { WatchedCall, Watching } from "./inside/watcher.ts";
import type { Program } from "../../realm/program.ts";

export function linkingOf(work: Work, { definitions }: Program, { trial }: Bench): Linking {
  const { project, language } = work, { names, isProgram, through } = trial;
  // A repair may name something that the pupil's code does not.
  const offered = [
    ...suppliedNames(project, language),
    ...project.exercises.map((each) => each.className ?? exerciseName(each, language)),
  ];
  const widened = definitions.map((each) => ({ ...each, uses: [...each.uses, ...offered] }));
  const parts = linkParts(work, widened, withheldFrom(work, trial.names.slice(0, 1)));
  return { ...parts, trial: { names, isProgram, through } };
}

let bundle: string | undefined;

function* ask<T>(tool: string, request: unknown): Steps<T | undefined> {
  bundle ??= bundleOf({ mod, patches, sifter, versions, watcher }, "mod");
  const data = JSON.stringify(JSON.stringify(request));
  const [outcome] = yield [
    `JSON.stringify({ examples: [], rules: [], found: ${bundle}.${tool}(__recre, JSON.parse(${data})) })`,
  ];
  return Object(outcome).found;
}

export const sifted = (request: Sifting): Steps<Sifted | undefined> => ask("sift", request);
export const watched = (request: Watching): Steps<WatchedCall[] | undefined> =>
  ask("watch", request);

/** Starting a realm is dear, so these share each round. One that throws gives undefined. */
export function* together<T extends readonly unknown[]>(
  jobs: { readonly [Index in keyof T]: Steps<T[Index]> },
): Steps<Partial<T>> {
  const results: unknown[] = jobs.map(() => undefined);
  let waiting = jobs.map((job, index) => ({ job, index, given: [] as Outcome[] }));
  while (true) {
    const asked = waiting.flatMap((each) => {
      try {
        const step = each.job.next(each.given);
        if (!step.done) return [{ ...each, scripts: step.value }];
        results[each.index] = step.value;
      } catch { /* It costs only that one cause. */ }
      return [];
    });
    if (asked.length === 0) return results as unknown as T;
    const outcomes = [...yield asked.flatMap(({ scripts }) => scripts)];
    waiting = asked.map((each) => ({ ...each, given: outcomes.splice(0, each.scripts.length) }));
  }
}
