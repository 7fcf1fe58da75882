// What the path of a failing call says of its cause, where no edit mends it and no line is surely wrong.
import { calledName, isFunction, type Node } from "../../project/source/syntax.ts";
import type { Program } from "../../realm/program.ts";
import { fingerprint, isNothing } from "../checking/values.ts";
import type { Evidence, Suspect } from "./cause.ts";
import type { WatchedCall } from "./inside/watcher.ts";
import { keyOf } from "../../project/source/members.ts";
import { isEmpty } from "./task.ts";
import { returnsOf } from "./uses.ts";
import { endsWithoutReturn } from "./warnings.ts";

/** Whether any of these calls ran the statement that holds this node. */
export function isReached(program: Program, node: Node, traces: readonly WatchedCall[]): boolean {
  const statement = [node, ...program.ancestors(node)].find((each) =>
    /Statement$|Declaration$/.test(each.type) && each.type !== "BlockStatement" &&
    (!/^For/.test(program.parent(each)?.type ?? "") || Object(program.parent(each)).body === each)
  )!;
  const id = program.nodes.indexOf(statement);
  return !program.parent(statement) || traces.some(({ reached }) => reached.includes(id));
}

/** An example looks at an argument after the call, and finds it changed. */
function wantsArgumentBack({ check, run }: Evidence["miss"]): boolean {
  const [found, wanted] = (check?.values ?? []).map((value) => fingerprint(value));
  return !!run.calls?.some(({ args, changed }) =>
    args.some((arg, at) =>
      !!changed && fingerprint(arg) === wanted && fingerprint(Object(changed)[at]) === found
    )
  );
}

/** The line after which an argument was no longer as it was given. */
export function changedArgument(
  { program, miss, failing: [trace] }: Evidence,
): Suspect | undefined {
  const node = program.nodes[trace.changed ?? -1];
  const isChanged = miss.run.changed !== undefined && miss.expected?.changed === undefined;
  if (!node || !(isChanged || wantsArgumentBack(miss))) return;
  return {
    kind: "changes-argument",
    node,
    fr:
      "Cette ligne modifie un tableau ou un objet reçu par la fonction, alors qu'il ne doit pas changer.",
    en:
      "This line changes an array or an object that the function was given, and that must stay as it was.",
  };
}

/** The call ended with no `return`. If the function has none at all, its last print is to blame. */
export function missingResult(
  { program, miss, task: { talks, owner: own }, failing: [trace], passing }: Evidence,
): Suspect | undefined {
  const owner = program.nodes[trace.left ?? -1];
  const isWanted = miss.expected ? !isNothing(miss.expected.result) : !talks;
  if (!owner || !isFunction(owner) || !isNothing(miss.run.result) || !isWanted) return;
  // Where right calls end so too, it is a condition that sent this one the wrong way.
  if (
    owner === own && miss.check && passing.some(({ left }) => left === trace.left) &&
    returnsOf(owner, program)[0] && keyOf(owner)
  ) return;
  const returns = program.inside(owner).some(({ type }) => type === "ReturnStatement");
  const print = trace.reached.map((id) => program.nodes[id])
    .findLast((node) => calledName(Object(node).expression ?? node) === "log");
  return !print || returns || talks ? endsWithoutReturn(owner) : {
    kind: "prints-instead-of-returning",
    node: print,
    fr:
      "Cette ligne affiche quelque chose, mais la fonction ne renvoie rien : le reste du programme ne reçoit pas le résultat.",
    en:
      "This line prints, but the function returns nothing: the rest of the program does not get the result.",
  };
}

/** With an empty argument, it may rather be that a loop made no turn. */
export function missingLastReturn(evidence: Evidence): Suspect | undefined {
  const { failing, task: { calls } } = evidence;
  return failing[0] && !calls[0]?.args.some(isEmpty) ? missingResult(evidence) : undefined;
}

/** The condition which, taken the other way, mends every failing call. */
export function decidingCondition(
  { program, miss, partial = [], failing }: Evidence,
): Suspect | undefined {
  const tests = partial.filter(({ kind, node }) =>
    kind === "inverted" && Object(program.parent(node)).test === node
  ).map(({ node }) => node);
  const [node] = tests, value = failing[0].tests[program.nodes.indexOf(node)];
  if (tests.length !== 1 || value === undefined || program.loopAround(node)) return;
  // Any other way may mend a boolean by chance, so one that was worked out is the likelier fault.
  const { argument } = Object(program.nodes[failing[0].left ?? -1]);
  if (typeof miss.run.result === "boolean" && argument?.type !== "BooleanLiteral") return;
  const quoted = program.quote(node);
  return {
    kind: "deciding-condition",
    node,
    fr: `Pour cet appel, ${quoted} est ${
      value ? "vrai" : "faux"
    }, et l'autre chemin aurait donné le bon résultat. Relisez cette condition, puis les lignes qui en dépendent.`,
    en:
      `For this call, ${quoted} is ${value}, and the other way would have given the right result. Read this condition again, then the lines to which it leads.`,
  };
}

/** The one condition that goes one way in every failing call, and the other in every call that passes. */
export function partingCondition(
  { program, task, failing, passing }: Evidence,
): Suspect | undefined {
  const ids = Object.keys(failing[0].tests).map(Number).filter((id) => {
    const node = program.nodes[id], value = failing[0].tests[id];
    const met = passing.filter(({ tests }) => id in tests);
    return Object(program.parent(node)).test === node && !program.loopAround(node) &&
      met.length > 0 &&
      failing.every(({ tests }) => tests[id] === value) && met.every(({ tests }) =>
        tests[id] !== value
      );
  });
  if (ids.length !== 1 || task.talks || !failing[0].tests[ids[0]]) return;
  const test = program.nodes[ids[0]],
    quoted = program.quote(test),
    left = program.nodes[failing[0].left ?? -1];
  const isInBranch = left &&
    program.ancestors(left).concat(left).includes(Object(program.parent(test)).consequent);
  return {
    kind: "deciding-condition",
    node: isInBranch ? left : test,
    fr:
      `Les appels essayés qui échouent sont ceux où ${quoted} est vrai. Relisez cette condition, puis les lignes qui en dépendent.`,
    en:
      `Of the calls that were tried, those that fail are those where ${quoted} is true. Read this condition again, then the lines to which it leads.`,
  };
}

/** The `return` that gave every wrong result. It may well be right, so this comes last. */
export function returnTaken({ program, miss, failing }: Evidence): Suspect | undefined {
  const [{ left, error }] = failing, node = program.nodes[left ?? -1];
  if (node?.type !== "ReturnStatement" || error || !miss.call || miss.call.repeat) return;
  const owner = program.ancestors(node).find(isFunction)!;
  const returns = program.inside(owner).filter(({ type }) => type === "ReturnStatement");
  const isWhole = Object(owner).body.body.length === 1;
  if ((returns.length < 2 && !isWhole) || failing.some((each) => each.left !== left)) return;
  return {
    kind: "return-taken",
    node,
    fr:
      "Pour cet appel, le résultat vient de ce return. Suivez l'appel à la main jusqu'à cette ligne.",
    en:
      "For this call, the result comes from this return. Follow by hand the way that leads to it.",
  };
}

/** The calls stop well on other cases, so it is the stopping test that lets this one through. */
export function missedBaseCase(
  { program, passing }: Evidence,
  error?: Suspect,
): Suspect | undefined {
  if (error?.kind !== "endless-recursion") return;
  if (!isReached(program, error.node, passing)) return;
  const node = program.inside(program.ancestors(error.node).findLast(isFunction)!).find((each) =>
    each.type === "IfStatement" && each.consequent.end! <= error.node.start! &&
    program.inside(each.consequent).some(({ type }) => type === "ReturnStatement")
  );
  if (node?.type !== "IfStatement") return;
  const quoted = program.quote(node.test);
  return {
    kind: "base-case-missed",
    node,
    fr:
      `Pour cet appel, ${quoted} n'arrête jamais la fonction : elle passe à côté de ce cas de base, et s'appelle sans fin.`,
    en:
      `For this call, ${quoted} never stops the function: it misses this base case, and calls itself without end.`,
  };
}
