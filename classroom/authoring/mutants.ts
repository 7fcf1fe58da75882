// Makes small changes to the solutions, and names those that nothing catches.
import type { Runner } from "../realm/runner.ts";
import { exampleMisses, ruleMisses } from "../feedback/checking/misses.ts";
import type { Bench } from "../feedback/checking/trials.ts";
import { trialScript } from "../realm/linker.ts";
import type { Location } from "../project/location.ts";
import type { Project } from "../project/types.ts";
import { readCode } from "../work/work.ts";
import type { Attempt } from "../project/runs.ts";
import { helpersOf, plainCodeOf, solutionCodeOf } from "../project/source/model.ts";
import { patched } from "../project/source/patches.ts";
import { smallChangesIn } from "../project/source/small_changes.ts";
import { type Finding, warning } from "./findings.ts";

const MOST_BY_DECLARATION = 60;

interface Mutant extends Location {
  readonly from: string;
  readonly to: string;
  /** The declaration as pupils would write it, before and after. */
  readonly codes: readonly [string, string];
}

function mutantsOf(project: Project, name: string): Mutant[] {
  const declaration = project.rules.values.get(name);
  if (!declaration) return [];
  const { node, source, file } = declaration;
  const plain = plainCodeOf(project, name, "en");
  return smallChangesIn(node, source).flatMap(([start, end, to]) => {
    // A mark of the same length moves no node, and shows whether pupils' version keeps this place.
    const from = source.slice(start, end), mark = "\x01".repeat(from.length);
    const marked = patched(source, [[start, end, mark]]);
    const values = new Map(project.rules.values).set(name, { ...declaration, source: marked });
    const code = plainCodeOf({ ...project, rules: { ...project.rules, values } }, name, "en");
    const line = source.slice(0, start).split("\n").length;
    const codes = [plain, code.replace(mark, to)] as const;
    return code === plain ? [] : [{ from, to, file, line, codes }];
  }).slice(0, MOST_BY_DECLARATION);
}

/** Those that pass the examples, and then the rules, which take longer. */
async function survivors(bench: Bench, mutants: Mutant[], run: Runner): Promise<Mutant[]> {
  const { project, exercise, trial } = bench;
  const solution = solutionCodeOf(project)(exercise);
  const passes = (attempt: Attempt): boolean =>
    exampleMisses(bench, attempt).length === 0 &&
    attempt.rules.every((_, rule) => ruleMisses(bench, attempt, rule).length === 0);
  let left = mutants.map((mutant) => {
    const [before, after] = mutant.codes;
    return { mutant, work: readCode(project, solution.replace(before, () => after)) };
  });
  for (const part of [{ ...trial, rules: [] }, { ...trial, examples: [] }]) {
    const outcomes = await run(left.map(({ work }) => trialScript(work, work.definitions, part)));
    left = left.filter((_, index) =>
      typeof outcomes[index] !== "string" && passes(outcomes[index])
    );
  }
  return left.map(({ mutant }) => mutant);
}

/** A change to a helper is caught if any exercise that uses it catches it. */
export async function uncaughtChanges(benches: readonly Bench[], run: Runner): Promise<Finding[]> {
  const alive = new Map<string, Mutant[]>();
  for (const bench of benches) {
    const { project, exercise } = bench;
    const names = [exercise.name, ...helpersOf(project, exercise.name)];
    for (const name of names) alive.set(name, alive.get(name) ?? mutantsOf(project, name));
    const left = await survivors(bench, names.flatMap((name) => alive.get(name)!), run);
    for (const name of names) alive.set(name, alive.get(name)!.filter((m) => left.includes(m)));
  }
  return [...alive].flatMap(([name, mutants]) =>
    [...Map.groupBy(mutants, ({ line }) => line).values()].map((onLine) => {
      const changes = [...new Set(onLine.map(({ from, to }) => `${from} → ${to}`))].join(", ");
      return warning(
        onLine[0],
        {
          fr: `aucun exemple ne remarque ce changement dans ${name} : ${changes}`,
          en: `no example notices this change to ${name}: ${changes}`,
        },
      );
    })
  );
}
