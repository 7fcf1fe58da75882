// Chooses the pupil's code that a function needs, and gives each name one meaning.
import { memoised } from "../memo.ts";
import { isNameOf } from "../project/names.ts";
import { exercisesBehind } from "../project/source/needs.ts";
import type { Exercise } from "../project/types.ts";
import { fileOf } from "./links.ts";
import type { Renames } from "../project/source/renaming.ts";
import type { Definition, Work } from "./work.ts";
import { isAction, preparedBy } from "./preparation.ts";
import { type Meaning, type NameChoice, type Resolver, resolverFor } from "./resolving.ts";
import { wordsInCode } from "../../common/text.ts";

export interface Chosen extends Definition {
  /** Two cells or files can give one name to two things, and an import can give a thing two names. */
  readonly renames: Renames;
  /** The modules that it imports from, and that are not the pupil's, by the name that it uses. */
  readonly imports: ReadonlyMap<string, string>;
}

/** Each file after those that it imports. */
function loadingOrder({ files, links }: Work): string[] {
  const entered = new Set<string>(), order: string[] = [];
  function load(file: string | undefined): void {
    if (file === undefined || entered.has(file)) return;
    entered.add(file);
    for (const link of links) if (link.file === file) load(fileOf(link, files));
    order.push(file);
  }
  files.forEach(load);
  return order;
}

/** Whether a name is another exercise's does not change what a statement prepares. */
const preparations = memoised((work: Work) =>
  memoised((reading: string) => {
    const resolve = resolverFor(work, () => false, JSON.parse(reading));
    return work.definitions.filter(isAction)
      .map((statement) => ({ statement, prepared: preparedBy(work, statement, resolve) }))
      .filter(({ prepared }) => prepared === "all" || prepared.size > 0);
  }), new WeakMap());

function withRenames(work: Work, chosen: readonly Definition[], resolve: Resolver): Chosen[] {
  const meanings = new Map(
    chosen.map((each) => [each, each.uses.map((used) => resolve(used, each))]),
  );
  const taken = new Set(
    [...meanings.values()].flat().flatMap(({ name, definition }) => definition ? [] : name),
  );
  const words = memoised((_: null) => new Set(chosen.flatMap(({ text }) => wordsInCode(text))));
  const finalNames = new Map<Definition, Map<string, string>>();
  const isMarked = (each: Definition): boolean =>
    [...work.functions.values()].some(({ marked }) => marked === each) ||
    work.classes.get(each.names[0]) === each;
  for (const each of chosen.toSorted((a, b) => Number(isMarked(b)) - Number(isMarked(a)))) {
    finalNames.set(
      each,
      new Map(each.names.map((name) => {
        // The blocks of a namespace share its name.
        const mayShare = isMarked(each) || each.node.type === "TSModuleDeclaration";
        let free = name;
        for (
          let copy = 2;
          !mayShare && (taken.has(free) || (free !== name && words(null).has(free)));
          copy++
        ) {
          free = `${name}_${copy}`;
        }
        taken.add(free);
        return [name, free];
      })),
    );
  }
  const finalName = ({ name, definition }: Meaning): string =>
    definition ? finalNames.get(definition)!.get(name)! : name;
  return chosen.map((each) => {
    const used = each.uses.map((name, index) => [name, meanings.get(each)![index]] as const);
    const names = new Map([
      ...used.map(([name, meaning]) => [name, finalName(meaning)] as const),
      ...finalNames.get(each)!,
    ]);
    return {
      ...each,
      renames: new Map([...names].filter(([name, final]) => name !== final)),
      imports: new Map(
        used.flatMap(([, { name, from }]) => from === undefined ? [] : [[name, from]]),
      ),
    };
  });
}

/**
 * The code that some names or statements need, in the order in which it runs. Exercises that are not `allowed` are
 * left out, and ours serve in their place.
 */
export function definitionsFor(
  work: Work,
  names: Iterable<string | Definition>,
  allowed: (exercise: Exercise) => boolean,
  reading: NameChoice = {},
): Chosen[] {
  const resolve = resolverFor(work, allowed, reading);
  const roots = [...names].flatMap((name) =>
    typeof name === "string" ? resolve(name).definition ?? [] : name
  );
  const chosen = new Set(roots);
  const isInTime = ({ file, cell = 0 }: Definition): boolean =>
    !reading.stopsAtItsCell || roots.some((root) => root.file !== file || cell <= (root.cell ?? 0));
  const statements = preparations(work)(JSON.stringify(reading)).filter(({ statement }) =>
    isInTime(statement)
  );
  for (const each of chosen) {
    for (const used of each.uses) chosen.add(resolve(used, each).definition ?? each);
    for (const name of exercisesBehind(work.project, each.uses)) {
      chosen.add(resolve(name).definition ?? each);
    }
    for (const { statement, prepared } of statements) {
      if (prepared === "all" || prepared.has(each)) chosen.add(statement);
    }
    if (each.node.type !== "TSModuleDeclaration") continue;
    for (const other of work.definitions) {
      if (other.file === each.file && String(other.names) === String(each.names)) chosen.add(other);
    }
  }
  const order = loadingOrder(work);
  const inOrder = work.definitions.filter((each) => chosen.has(each))
    .sort((a, b) => order.indexOf(a.file) - order.indexOf(b.file));
  return withRenames(work, inOrder, resolve);
}

export function exercisesAmong(work: Work, definitions: readonly Definition[]): Exercise[] {
  return work.project.exercises.filter(({ name }) => {
    const marked = work.functions.get(name)?.marked;
    return definitions.some(({ node, file, cell }) =>
      node === marked?.node && file === marked.file && cell === marked.cell
    );
  });
}

/** The other exercises that this code calls. */
export function exercisesCalledBy(
  { project }: Work,
  definitions: readonly Chosen[],
): Set<Exercise> {
  const names = definitions.flatMap(({ uses, renames }) =>
    uses.map((name) => renames.get(name) ?? name)
  );
  const called = [...names, ...exercisesBehind(project, names)];
  return new Set(project.exercises.filter((each) => called.some((name) => isNameOf(each, name))));
}
