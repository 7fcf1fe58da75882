// Finds what a name means where a pupil wrote it.
import { exerciseNamed, suppliedBy, writtenWith } from "../project/names.ts";
import type { Exercise, Project } from "../project/types.ts";
import { fileOf, type Link } from "./links.ts";
import type { Definition, Place, Work } from "./work.ts";
import { functionIn, type Node, nodesIn, textOf } from "../project/source/syntax.ts";
import { memoised } from "../memo.ts";
import { classIn } from "../project/source/members.ts";

/**
 * A notebook can be run in several orders, so a name from another cell can mean several things. The
 * usual reading is the empty one.
 */
export interface NameChoice {
  /** Of several cells that define it: usually the last for a function, the nearest above otherwise. */
  readonly cell?: "nearest" | "last";
  /** The cases use our colours and symbols, so the pupil's own copies usually give way to ours. */
  readonly keepsOwnSupplies?: boolean;
  /** What later cells do to a variable is left out. */
  readonly stopsAtItsCell?: boolean;
}

/** Without a definition, it is a name of ours or of JavaScript's, or else unknown. */
export interface Meaning {
  readonly name: string;
  readonly definition?: Definition;
  /** The module that it is imported from, if that is none of the pupil's. */
  readonly from?: string;
}

export type Resolver = (name: string, place?: Place) => Meaning;

const isValueInBlock = (node: Node): boolean =>
  node.type === "VariableDeclaration" && node.kind !== "var" && !functionIn(node);

const lessonCodeOf = memoised(
  ({ lesson }: Project) =>
    Object.values(lesson).flat().flatMap((block) => block.kind === "code" ? block.text : []).join(
      "\n",
    ),
  new WeakMap(),
);

/** In a function, a name that is called means a function, and the pupil's own comes before the lesson's. */
function likelyMeant(
  project: Project,
  name: string,
  rivals: readonly Definition[],
  place: Place,
): readonly Definition[] {
  const { node } = place as Partial<Definition>;
  if (!node || !(functionIn(node) || classIn(node))) return rivals;
  const isCalled = nodesIn(node).some((each) =>
    each.type === "CallExpression" && Object(each.callee).name === name
  );
  const preferring = (all: readonly Definition[], test: (each: Definition) => boolean) =>
    all.some(test) ? all.filter(test) : all;
  const usable = isCalled ? preferring(rivals, (each) => !!functionIn(each.node)) : rivals;
  return preferring(
    usable,
    (each) => !lessonCodeOf(project).includes(textOf(each.node, each.source)),
  );
}

export function resolverFor(
  work: Work,
  allowed: (exercise: Exercise) => boolean,
  reading: NameChoice,
): Resolver {
  const { project, definitions, links, files } = work;
  const supplied = reading.keepsOwnSupplies ? [] : suppliedBy(project).flat();

  function nearestAbove(rivals: readonly Definition[], place: Place): Definition | undefined {
    const at = definitions.indexOf(place as Definition);
    return at < 0
      ? rivals.at(-1)
      : rivals.findLast((each) => definitions.indexOf(each) <= at) ?? rivals[0];
  }

  function follow(link: Link, imported: string, seen: readonly Link[]): Meaning {
    const file = fileOf(link, files);
    if (file === undefined && exerciseNamed(project, imported)) return resolve(imported);
    if (file === undefined || seen.includes(link)) {
      return {
        name: imported === "default" || imported === "*" ? link.local : imported,
        from: link.from,
      };
    }
    const path = [...seen, link];
    if (link.from === undefined) return resolve(imported, { file }, path);
    const exported = (local: string): Link[] =>
      links.filter((each) => each.file === file && each.local === local);
    const [named] = exported(`export ${imported}`);
    if (named) return follow(named, named.imported, path);
    const passedOn = exported("export *").map((each) => follow(each, imported, path));
    const isOwn = definitions.some((each) => each.file === file && each.names.includes(imported));
    return (isOwn ? undefined : passedOn.find(({ definition }) => definition)) ??
      resolve(imported, { file }, path);
  }

  function resolve(name: string, place?: Place, seen: readonly Link[] = []): Meaning {
    if (supplied.includes(name)) return { name };
    const candidates = definitions.filter(({ names }) => names.includes(name));
    const inFile = candidates.filter(({ file }) => file === place?.file);
    const ofCell = inFile.filter(({ cell }) => cell === place!.cell);
    // A module cannot declare a name twice, so one that does is made of pasted cells. The same
    // declaration twice is one value, which two solutions each bring with them.
    const isPasted = ofCell.length > 1 && place?.cell === undefined && reading.cell !== "last" &&
      ofCell.every(({ node }) => isValueInBlock(node)) &&
      new Set(ofCell.map(({ node, source }) => textOf(node, source))).size > 1;
    const inCell = isPasted ? nearestAbove(ofCell, place!) : ofCell.at(-1);

    const exercise = exerciseNamed(project, name);
    if (exercise?.className) {
      const definition = writtenWith(project, exercise).some(allowed)
        ? work.classes.get(exercise.className)
        : undefined;
      return { name: exercise.className, definition };
    }
    const written = exercise && work.functions.get(exercise.name);
    const isOrdinary = inCell && inCell !== written?.marked && !functionIn(inCell.node);
    if (exercise && !isOrdinary) {
      return written && allowed(exercise)
        ? { name: written.name, definition: written.marked }
        : { name };
    }
    if (inCell) return { name, definition: inCell };

    const meant = reading.cell || inFile.length < 2
      ? inFile
      : likelyMeant(project, name, inFile, place!);
    const last = meant.at(-1);
    if (last) {
      const nearest = meant.findLast(({ cell }) => cell! < place!.cell!) ?? last;
      const choice = reading.cell ??
        (functionIn(nearest.node) && functionIn(last.node) ? "last" : "nearest");
      return { name, definition: choice === "last" ? last : nearest };
    }
    const link = links.findLast(({ file, local }) => file === place?.file && local === name);
    return link ? follow(link, link.imported, seen) : { name, definition: candidates.at(-1) };
  }

  return resolve;
}
