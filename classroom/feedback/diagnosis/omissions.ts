// What a statement asks for, and that a function does nowhere.
import {
  calledName,
  isComparison,
  isLoop,
  type Node,
  nodesIn,
  statementsIn,
} from "../../project/source/syntax.ts";
import type { Evidence, Suspect } from "./cause.ts";
import { decidingCondition, isReached } from "./clues.ts";
import type { WrongCall } from "./task.ts";
import { returnsOf } from "./uses.ts";

/** Where the first failing call left the function. */
export function exitOf({ program, task, failing }: Evidence): Node | undefined {
  const left = program.nodes[failing[0].left ?? -1];
  return task.owner && returnsOf(task.owner, program).includes(left) ? left : task.owner;
}

export function missingError(evidence: Evidence): Suspect | undefined {
  const { miss, task, program } = evidence, node = exitOf(evidence);
  if (!node || !/^assert(?:Throws|Rejects)$/.test(miss.check?.assertion ?? "")) return;
  const throws = program.inside(task.owner!).filter(({ type }) => type === "ThrowStatement");
  const taken = throws.find((each) => isReached(program, each, evidence.failing.slice(0, 1)));
  if (taken) {
    return {
      kind: "wrong-error",
      node: taken,
      fr:
        "Cette ligne lève bien une erreur, mais pas celle de l'énoncé : comparez sa classe et son message.",
      en:
        "This line does raise an error, but not the statement's: compare its class and its message.",
    };
  }
  // Where the statement names several errors, the pupil's one guard may be right for another.
  const ours = task.solution &&
    nodesIn(task.solution).filter(({ type }) => type === "ThrowStatement");
  const guard = throws.length === 1 && ours?.length === 1 &&
    program.ancestors(throws[0]).find(({ type }) => type === "IfStatement");
  return {
    kind: "missing-error",
    node: guard || node,
    fr: `Pour cet appel, l'énoncé demande de lever une erreur, mais ${
      guard ? "cette condition ne mène pas au `throw`" : "la fonction ne rencontre aucun `throw`"
    }.`,
    en: `For this call the statement wants an error to be raised, but ${
      guard ? "this condition does not lead to the `throw`" : "the function meets no `throw`"
    }.`,
  };
}

/** The solution draws, and the pupil's function never does. */
export function noDraw(evidence: Evidence): Suspect | undefined {
  const { miss, program, task: { solution } } = evidence, node = exitOf(evidence);
  const draws = (nodes: readonly Node[]): boolean =>
    nodes.some((each) => calledName(each) === "random");
  if (
    !node || !miss.call?.repeat || !solution || !draws(nodesIn(solution)) || draws(program.nodes)
  ) return;
  return {
    kind: "no-draw",
    node,
    fr: "Il faut un tirage au hasard, et la fonction n'appelle nulle part `Math.random()`.",
    en: "A draw is needed, and the function nowhere calls `Math.random()`.",
  };
}

/** A loop whose body no call enters, though several get to it. */
export function idleLoop({ program, task, failing, passing }: Evidence): Suspect | undefined {
  const calls = [...failing, ...passing];
  const hasItems = task.calls.some(({ args }) => args.every((arg) => Object(arg).length !== 0));
  const node = task.owner &&
    program.inside(task.owner).filter(isLoop).find((loop) =>
      isReached(program, loop, failing) && statementsIn(loop.body).length > 0 &&
      !isReached(program, statementsIn(loop.body)[0], calls)
    );
  if (!node || !hasItems) return;
  const { test, right } = Object(node), quoted = program.quote(test ?? right ?? node);
  return {
    kind: "loop-never-turns",
    node,
    fr: `Cette boucle ne fait aucun tour : ${quoted} est ${test ? "faux dès le départ" : "vide"}.`,
    en: `This loop makes no turn: ${quoted} is ${test ? "false from the start" : "empty"}.`,
  };
}

/** The solution sets capitals aside, the pupil never does, and each failing call has some. */
export function capitalsIgnored({ program, task }: Evidence): Suspect | undefined {
  const changesCase = (nodes: readonly Node[]): boolean =>
    nodes.some((each) =>
      /^to(?:Lower|Upper)Case$/.test(calledName(each) ?? "") || /i/.test(Object(each).flags ?? "")
    );
  if (
    !task.owner || !task.solution || !changesCase(nodesIn(task.solution)) ||
    changesCase(program.nodes)
  ) return;
  const hasCapitals = ({ args, expected }: WrongCall): boolean =>
    typeof expected !== "string" && /\p{Lu}/u.test(JSON.stringify(args));
  const node = program.inside(task.owner).find((each) =>
    /^(?:includes|indexOf)$/.test(calledName(each) ?? "") ||
    (isComparison(each) && /^[=!]=/.test(each.operator) &&
      !/length|\b\d+\b/.test(program.source(each)))
  );
  if (!node || !task.calls[0] || !task.calls.every(hasCapitals)) return;
  return {
    kind: "capitals-kept",
    node,
    fr:
      'Cette ligne compare les textes tels quels, avec leurs majuscules : "A" et "a" sont deux lettres différentes.',
    en:
      'This line compares texts as they are, with their capitals: "A" and "a" are two different letters.',
  };
}

/** 7 may stand for 8, and so may 10000000, which has 8 digits. */
const standsFor = (theirs: number, ours: number): boolean =>
  Math.abs(theirs - ours) <= 1 || (theirs >= 1e4 && Math.abs(Math.log10(theirs) - ours) <= 1);

/** A number or a text that both the statement and the solution have. */
export function unusedValue(evidence: Evidence): Suspect | undefined {
  const { program, task: { solution, statement } } = evidence,
    node = decidingCondition(evidence)?.node ?? exitOf(evidence);
  const valuesIn = (nodes: readonly Node[]): (string | number)[] =>
    nodes.flatMap((each) =>
      /^(?:Numeric|String)Literal$/.test(each.type) ? Object(each).value : []
    );
  const theirs = valuesIn(program.nodes),
    stated: string[] = statement.match(/\d+(?:\.\d+)?/g) ?? [];
  const value = valuesIn(solution ? nodesIn(solution) : []).find((each) =>
    typeof each === "number"
      ? each > 2 && stated.includes(`${each}`) &&
        !theirs.some((its) => standsFor(Number(its), each))
      : each.length > 2 && statement.includes(`"${each}"`) && !program.text.includes(each)
  );
  if (value === undefined || !node) return;
  const shown = JSON.stringify(value);
  return {
    kind: "missing-step",
    node,
    fr:
      `L'énoncé parle de ${shown}, qui n'apparaît nulle part dans la fonction : il manque sans doute une étape ou un cas.`,
    en:
      `The statement speaks of ${shown}, which is nowhere in the function: a step or a case is probably missing.`,
  };
}
