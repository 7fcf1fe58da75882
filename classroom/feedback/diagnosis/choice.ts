// Chooses one cause from all the evidence. A wrong cause is worse than none.
import type { Miss } from "../checking/misses.ts";
import { isNothing } from "../checking/values.ts";
import { calledName, isFunction, type Node } from "../../project/source/syntax.ts";
import type { Lead } from "./cause.ts";
import { accidentIn } from "./errors.ts";
import type { Trace } from "./inside/watcher.ts";
import { endsWithoutReturn, odditiesIn } from "./oddities.ts";
import type { Program } from "../../realm/program.ts";
import type { Searched } from "./search.ts";

export interface Evidence extends Partial<Searched> {
  readonly program: Program;
  readonly signs: readonly Lead[];
  /** The miss of the first failing trace. */
  readonly miss: Miss;
  readonly failing: Trace[];
  readonly passing: Trace[];
  readonly talks?: boolean;
  /** The known mistake that the function's behaviour showed. */
  readonly mistake?: string;
}

function isReached({ program, failing }: Evidence, node: Node): boolean {
  const statement = [node, ...program.ancestors(node)].find((each) =>
    /Statement$|Declaration$/.test(each.type) && each.type !== "BlockStatement" &&
    !/^For/.test(program.parent(each)?.type ?? "")
  )!;
  const id = program.nodes.indexOf(statement);
  return !program.parent(statement) || failing.some(({ reached }) => reached.includes(id));
}

function changedArgument({ program, miss, failing: [trace] }: Evidence): Lead | undefined {
  const node = program.nodes[trace.changed ?? -1];
  if (!node || miss.run.changed === undefined || miss.expected?.changed !== undefined) return;
  return {
    kind: "changes-argument",
    node,
    fr: "Cette ligne modifie un tableau que la fonction a reçu, et qui doit rester intact.",
    en: "This line changes an array that the function was given, and that must stay as it was.",
  };
}

function missingResult({ program, miss, talks, failing: [trace] }: Evidence): Lead | undefined {
  const owner = program.nodes[trace.left ?? -1];
  const isWanted = miss.expected ? !isNothing(miss.expected.result) : !talks;
  if (!owner || !isFunction(owner) || !isNothing(miss.run.result) || !isWanted) return;
  const returns = program.inside(owner).some(({ type }) => type === "ReturnStatement");
  const print = trace.reached.map((id) => program.nodes[id])
    .findLast((node) => calledName(Object(node).expression ?? node) === "log");
  return !print || returns || talks ? endsWithoutReturn(owner) : {
    kind: "prints-instead-of-returning",
    node: print,
    fr:
      "Cette ligne affiche, mais la fonction ne renvoie rien : le reste du programme ne reçoit pas le résultat.",
    en:
      "This line prints, but the function returns nothing: the rest of the program does not get the result.",
  };
}

/** The condition which, taken the other way, mends every failing call. */
function decidingCondition({ program, partial = [], failing }: Evidence): Lead | undefined {
  const tests = partial.filter(({ kind, node }) =>
    kind === "inverted" && Object(program.parent(node)).test === node
  ).map(({ node }) => node);
  const [node] = tests, value = failing[0].tests[program.nodes.indexOf(node)];
  if (tests.length !== 1 || value === undefined || program.loopAround(node)) return;
  const quoted = program.quote(node);
  return {
    kind: "deciding-condition",
    node,
    fr: `Pour cet appel, ${quoted} est ${
      value ? "vrai" : "faux"
    }, et c'est là que la fonction prend le mauvais chemin : un cas de l'énoncé lui échappe.`,
    en:
      `For this call, ${quoted} is ${value}, and that is where the function takes the wrong way: it misses a case of the statement.`,
  };
}

/** A fact, and no accusation: it is all that is known when nothing else is. */
function returnTaken({ program, miss, failing }: Evidence): Lead | undefined {
  const [{ left, error }] = failing, node = program.nodes[left ?? -1];
  if (node?.type !== "ReturnStatement" || error || !miss.call || miss.call.repeat) return;
  const owner = program.ancestors(node).find(isFunction)!;
  const returns = program.inside(owner).filter(({ type }) => type === "ReturnStatement");
  const isWhole = Object(owner).body.body.length === 1;
  if ((returns.length < 2 && !isWhole) || failing.some((each) => each.left !== left)) return;
  return {
    kind: "return-taken",
    node,
    fr: "Pour cet appel, le résultat vient de ce return. Refaites à la main le chemin qui y mène.",
    en:
      "For this call, the result comes from this return. Follow by hand the way that leads to it.",
  };
}

/** The calls stop well on other cases, so it is the stopping test that lets this one through. */
function missedBaseCase(evidence: Evidence, accident?: Lead): Lead | undefined {
  const { program, passing } = evidence;
  if (accident?.kind !== "endless-recursion") return;
  if (!isReached({ ...evidence, failing: passing }, accident.node)) return;
  const node = program.inside(program.ancestors(accident.node).findLast(isFunction)!).find((each) =>
    each.type === "IfStatement" && each.consequent.end! <= accident.node.start! &&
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

/** Edits that bring in a new value can make up for a fault on another line. */
const FAR_FETCHED = /^(?:fixed-value|leaves-out|wrong-(?:shape|sign|expression|condition))$/;

export function likeliest(evidence: Evidence): Lead | undefined {
  const { program, signs, repaired, failing, passing } = evidence;
  const oddities = odditiesIn(program, failing, passing);
  const written = signs.filter(({ node }) => isReached(evidence, node));
  const sure = [...written, ...oddities].filter(({ isSure }) => isSure);
  const borneOut = written.find(({ kind }) => kind === evidence.mistake);
  const plain = borneOut ?? written.find(({ isSure }) => isSure);
  if (plain && repaired && FAR_FETCHED.test(repaired.kind)) return plain;
  if (repaired) {
    // The search knows the line, but a sign on that line says better what it does.
    const isVague = !signs.includes(repaired) &&
      !/^(?:off-by-one|wrong-direction)$/.test(repaired.kind);
    const better = sure.find(({ node }) => program.isOnSameLine(node, repaired.node));
    const accident = failing[0] && accidentIn(failing[0], program);
    const isEndless = accident?.kind === "endless-recursion" &&
      program.isOnSameLine(accident.node, repaired.node);
    return isEndless ? accident : isVague && better || repaired;
  }
  if (!failing[0]) return undefined;
  const accident = accidentIn(failing[0], program);
  if (accident?.isSure) {
    // `if (c = s)` throws on a constant, but the const is not the mistake.
    const meant = accident.kind === "assigns-constant" &&
      sure.find(({ kind, node }) =>
        kind === "assigns-in-condition" && program.isOnSameLine(node, accident.node)
      );
    return meant || accident;
  }
  return sure[0] ?? borneOut ?? missedBaseCase(evidence, accident) ?? accident ??
    changedArgument(evidence) ?? missingResult(evidence) ??
    decidingCondition(evidence) ?? oddities[0] ?? returnTaken(evidence);
}
