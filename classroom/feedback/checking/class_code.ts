// What the text of a pupil's class says about its methods, beside the text of ours.
import {
  type Class,
  classIn,
  fieldsChangedIn,
  fieldsUsedIn,
  membersOf,
  namesOfClass,
} from "../../project/source/members.ts";
import { namesChangedBy } from "../../project/source/changes.ts";
import { declarationOf } from "../../project/source/model.ts";
import { freeNames, namesInPattern } from "../../project/source/scopes.ts";
import {
  functionIn,
  type FunctionNode,
  nodesIn,
  parseStatements,
} from "../../project/source/syntax.ts";
import type { Exercise } from "../../project/types.ts";
import { methodOf } from "../../work/classes.ts";
import type { Work } from "../../work/work.ts";

export interface ClassCode {
  /** Whether an example calls this method, itself or through the pupil's others. */
  calls(example: string, exercise: Exercise): boolean;
  /** A getter of ours may be a plain field of theirs, which other methods keep up to date. */
  isMethod(exercise: Exercise): boolean;
  usesFields(exercise: Exercise): boolean;
  /** Whether the class does without a field that several of these methods share in ours. */
  leavesFieldAside(written: readonly Exercise[]): boolean;
  /** Whether `reader` goes by a count that another method keeps of the data, and this one does not. */
  leavesBehind(reader: Exercise, exercise: Exercise): boolean;
  /** Whether ours changes what `reader` reads, and the pupil's changes none of what theirs does. */
  neverFeeds(reader: Exercise, exercise: Exercise): boolean;
  /** A variable that it uses and that the class changes, which all its objects therefore share. */
  outsideVariableOf(exercise: Exercise): string | undefined;
  /** It uses data that ours does not have or, if the class `readsOtherwise`, any data. */
  keepsOwnState(exercise: Exercise, readsOtherwise: boolean): boolean;
  /** No other method's fault can excuse one that ignores what it is given, or makes up its result. */
  isPlainlyWrong(exercise: Exercise): boolean;
}

function parametersUsedBy({ params, body }: FunctionNode): number {
  const used = freeNames(body);
  return used.has("arguments")
    ? Infinity
    : params.filter((each) => namesInPattern(each).some((name) => used.has(name))).length;
}

/** Whether it gives anything but values that are written out. Yes and no may well be. */
function computesResult({ body, generator }: FunctionNode): boolean {
  return body.type !== "BlockStatement" || !!generator ||
    nodesIn(body).some((node) =>
      node.type === "ReturnStatement" && !!node.argument &&
      !/^(?:Numeric|Null)Literal$/.test(node.argument.type)
    );
}

/** By an example itself. */
export const membersCalledIn = (code: string): Set<string> =>
  new Set([
    ...code.includes("new ") ? ["constructor"] : [],
    ...fieldsUsedIn(parseStatements(code)),
  ]);

const fieldsOf = (owner: Class, keys: Iterable<string>): Set<string> =>
  fieldsUsedIn([...keys].flatMap((key) => membersOf(owner).get(key) ?? []));

const functionOf = (owner: Class, exercise: Exercise): FunctionNode | undefined =>
  membersOf(owner).get(methodOf(exercise)!)?.flatMap((part) => functionIn(part) ?? []).at(0);

/** `exercises` are all those of one class. */
export function classCodeOf(work: Work, exercises: readonly Exercise[]): ClassCode {
  const className = exercises[0].className!, theirs = classIn(work.classes.get(className)!.node)!;
  const ours = classIn(declarationOf(work.project, className).node)!;
  const members = membersOf(theirs), ourNames = namesOfClass(ours);
  const isExercise = (key: string): boolean => exercises.some((each) => methodOf(each) === key);
  const isMethod = (exercise: Exercise): boolean => !!functionOf(theirs, exercise);

  /** These members, and those that they use. */
  function reachedFrom(keys: Iterable<string>, follows = (_: string) => true): Set<string> {
    const reached = new Set(keys);
    for (const key of reached) {
      for (const used of fieldsUsedIn(members.get(key) ?? [], true)) {
        if (follows(used)) reached.add(used);
      }
    }
    return reached;
  }

  return {
    isMethod,
    calls: (example, exercise) =>
      reachedFrom(["constructor", ...membersCalledIn(example)]).has(methodOf(exercise)!),
    usesFields: (exercise) => fieldsOf(theirs, [methodOf(exercise)!]).size > 0,

    leavesFieldAside(written) {
      const used = fieldsOf(theirs, members.keys());
      return [...ourNames].some((name) =>
        !used.has(name) && membersOf(ours).get(name)?.some(functionIn) === false &&
        written.filter((each) => fieldsOf(ours, [methodOf(each)!]).has(name)).length > 1
      );
    },

    leavesBehind(reader, exercise) {
      const changesOf = (key: string): string[] =>
        [...reachedFrom([key])].flatMap((each) => members.get(each) ?? []).flatMap(fieldsChangedIn);
      const changed = changesOf(methodOf(exercise)!);
      const read = fieldsUsedIn(members.get(methodOf(reader)!) ?? [], true);
      return [...members.keys()].filter((key) => key !== "constructor").map(changesOf).some((its) =>
        its.some((name) => changed.includes(name)) &&
        its.some((name) => read.has(name) && !changed.includes(name) && !ourNames.has(name))
      );
    },

    neverFeeds(reader, exercise) {
      const feeds = (owner: Class): boolean =>
        (membersOf(owner).get(methodOf(exercise)!) ?? []).flatMap(fieldsChangedIn)
          .some((name) => fieldsOf(owner, [methodOf(reader)!]).has(name));
      return feeds(ours) && !feeds(theirs);
    },

    outsideVariableOf(exercise) {
      const used = freeNames(functionOf(theirs, exercise) ?? theirs.body);
      const changed = namesChangedBy(theirs);
      return work.definitions.flatMap(({ names, node }) => classIn(node) ? [] : names).find((
        name,
      ) => used.has(name) && changed.includes(name) && !work.project.rules.values.has(name));
    },

    keepsOwnState(exercise, readsOtherwise) {
      const key = methodOf(exercise);
      if (key && !isMethod(exercise)) return true;
      const own = reachedFrom(key ? [key] : members.keys(), (each) => !isExercise(each));
      // A static method reaches the fields through another name than `this`.
      const others = [...fieldsOf(theirs, own)]
        .filter((each) => members.has(each) && !isExercise(each));
      return [...own, ...others]
        .some((each) => each !== key && (readsOtherwise || !ourNames.has(each)));
    },

    isPlainlyWrong(exercise) {
      const written = functionOf(theirs, exercise), model = functionOf(ours, exercise);
      return !!written && !!model && (parametersUsedBy(written) < parametersUsedBy(model) ||
        (computesResult(model) && !computesResult(written) &&
          nodesIn(written.body).filter(({ type }) => type === "ReturnStatement").length < 2));
    },
  };
}
