// Finds where a pupil's code goes against `@forbid` or `@recursive`, by reading it.
import type { Translated } from "../../../games/language.ts";
import { writtenWith } from "../../project/names.ts";
import { keyOf } from "../../project/source/members.ts";
import { declarationOf } from "../../project/source/model.ts";
import type { Trial } from "../../project/runs.ts";
import { wrapped } from "../../project/source/patches.ts";
import { forbiddenBy, mustRecurse } from "../../project/source/required_method.ts";
import { bindingsBy, bindingsIn } from "../../project/source/scopes.ts";
import { functionIn, isFunction, type Node, nodesIn } from "../../project/source/syntax.ts";
import type { Exercise } from "../../project/types.ts";
import { linkedText, trialScript } from "../../realm/linker.ts";
import { Program } from "../../realm/program.ts";
import { definitionsFor } from "../../work/choosing.ts";
import { methodOf } from "../../work/classes.ts";
import type { Work } from "../../work/work.ts";
import type { Cause } from "../diagnosis/cause.ts";

const LOOPS = new Map([["for", /^For/], ["while", /WhileStatement$/]]);

const NOT_RECURSIVE: Translated = {
  fr:
    "L'énoncé demande un code récursif : cette fonction, ou une fonction qu'elle utilise, doit s'appeler elle-même.",
  en: "The statement asks for recursion: this function, or one that it uses, must call itself.",
};
const NEVER_RECURSES: Translated = {
  fr: "L'énoncé demande un code récursif, mais cet appel récursif n'est exécuté dans aucun test.",
  en: "The statement asks for recursion, but this recursive call is made in no test.",
};

const isMember = (node: Node): node is Node & { object: Node; property: Node } =>
  /^(?:Optional)?MemberExpression$/.test(node.type);

/** `sort` in `t.sort`, `t["sort"]` and `const { sort } = t`. */
function fieldReadBy(node: Node, program: Program): string | undefined {
  const isTaken = node.type === "ObjectProperty" && program.parent(node)?.type === "ObjectPattern";
  const key: Node | undefined = isMember(node) ? node.property : isTaken ? node.key : undefined;
  const isWorkedOut = Object(node).computed && key?.type !== "StringLiteral";
  return key && !isWorkedOut ? keyOf({ key } as Node) : undefined;
}

/** The name by which a function is called. A callback has none. */
function nameOf(node: Node, program: Program): string | undefined {
  if (!isFunction(node)) return undefined;
  const parent = Object(program.parent(node));
  return keyOf(node) || parent.id?.name || keyOf(parent) || Object(node).id?.name;
}

const mentionedBy = (node: Node, program: Program): string | undefined =>
  node.type === "Identifier" && program.isUse(node) ? node.name : fieldReadBy(node, program);

function isVariable(name: string, node: Node, program: Program): boolean {
  const nearest = program.ancestors(node).flatMap(bindingsIn).find((each) => each.name === name);
  return !!nearest?.isVariable && !functionIn(nearest.declaration);
}

/** `Math.max`, however it is reached: also by `const { max } = Math`, or through `const M = Math`. */
function pathOf(node: Node, program: Program): string | undefined {
  const field = fieldReadBy(node, program);
  const owner = field && (isMember(node) ? node.object : Object(program.ancestors(node)[1]).init);
  if (!owner) return undefined;
  const alias = owner.name &&
    program.nodes.find((each) =>
      each.type === "VariableDeclarator" && Object(each.id).name === owner.name &&
      Object(each.init).name in globalThis
    );
  const written = program.source(alias ? alias.init : owner).replace(/\s|^globalThis\./g, "");
  return `${written}.${field}`;
}

function isForbidden(name: string, node: Node, program: Program, isCalledOwn: boolean): boolean {
  if (LOOPS.has(name)) return LOOPS.get(name)!.test(node.type);
  if (name.includes(".")) return pathOf(node, program) === name;
  if (mentionedBy(node, program) !== name) return false;
  if (node.type === "Identifier") {
    const declared = [
      ...program.ancestors(node).flatMap(bindingsIn),
      ...program.roots.flatMap(bindingsBy),
    ];
    return !declared.some((each) => each.name === name);
  }
  const owner = isMember(node) ? program.source(node.object) : "";
  if (/^(?:Math|Array|Object|String|Number|JSON)\b/.test(owner)) return true;
  if (owner === "this" || (owner && program.isTarget(node))) return false;
  const isCalled = Object(program.parent(node)).callee === node;
  // A field or a method of the pupil's own may have that name.
  return isCalled
    ? !isCalledOwn
    : !program.nodes.some((each) =>
      (keyOf(each) === name && program.parent(each)?.type !== "ObjectPattern") ||
      (isMember(each) && fieldReadBy(each, program) === name && program.isTarget(each))
    );
}

export interface Breach {
  readonly cause: Cause;
  /** The code calls itself, perhaps on a line that never runs. Here such a call throws: if this passes, it is a breach. */
  readonly proof?: (trial: Trial) => string;
}

export function breachOf(work: Work, exercise: Exercise): Breach | undefined {
  const { project } = work, { name, className } = exercise;
  const docs = [...new Set([name, className ?? name])].map((each) =>
    declarationOf(project, each).doc
  );
  const forbidden = docs.flatMap(forbiddenBy), isRecursive = mustRecurse(docs[0]);
  if (forbidden.length === 0 && !isRecursive) return undefined;

  const program = new Program(
    definitionsFor(work, [name], (each) => writtenWith(project, exercise).includes(each)),
  );
  const written = work.functions.get(name)!, method = methodOf(exercise);
  const named = (wanted?: string): Node[] =>
    wanted ? program.nodes.filter((node) => nameOf(node, program) === wanted) : [];
  const root = program.roots.find((each) =>
    program.definitionOf(each).node === written.marked.node
  );
  const own = method ? named(method)[0] : root && (functionIn(root) ?? root);
  if (!own) return undefined;
  const others = writtenWith(project, exercise).map(methodOf).filter((each) => each !== method);

  /** A field may share a method's name. A getter is called by being read. */
  const isInvoked = (called: string, node: Node): boolean =>
    !program.isTarget(node) && (Object(program.parent(node)).callee === node ||
      Object(node).object?.type === "ThisExpression" ||
      (named(called).some((each) => Object(each).kind === "get") &&
        !program.nodes.some((each) => each.type === "ObjectProperty" && keyOf(each) === called)));

  /** A function that is declared inside another counts once it is called. */
  function callsIn(root: Node): { mention: Node; called: Node }[] {
    const enters = (node: Node): boolean =>
      node === root || !isFunction(root) || !nameOf(node, program);
    return nodesIn(root, enters).flatMap((node) => {
      const each = mentionedBy(node, program);
      if (!each || others.includes(each)) return [];
      const isOwn = node.type === "Identifier"
        ? !isVariable(each, node, program)
        : isOwnCall(each, node) && isInvoked(each, node);
      return isOwn ? named(each).map((called) => ({ mention: node, called })) : [];
    });
  }
  function reachedFrom(roots: readonly Node[]): Set<Node> {
    const reached = new Set(roots);
    for (const root of reached) for (const { called } of callsIn(root)) reached.add(called);
    return reached;
  }
  function breachAt(node: Node, kind: string, text: Translated): Breach {
    const { helper, ...place } = program.placeOf(node);
    return {
      cause: { kind, text, ...place, ...![name, written.name].includes(helper!) && { helper } },
    };
  }

  const reached = [...reachedFrom([own])];
  const used = method ? reached.flatMap((root) => program.inside(root)) : program.nodes;
  for (const each of forbidden) {
    const node = used.find((node) => isForbidden(each, node, program, isOwnCall(each, node)));
    if (!node) continue;
    return breachAt(node, "forbidden", {
      fr: `L'énoncé interdit d'utiliser \`${each}\`. Faites ce travail avec votre propre code.`,
      en: `The statement forbids \`${each}\`. Do that work with code of your own.`,
    });
  }

  /** A method of the pupil's has that name, and this call is not on a field that starts as a built-in. */
  function isOwnCall(called: string, node: Node): boolean {
    const field = isMember(node) ? fieldReadBy(node.object, program) : undefined;
    const isBuiltIn = field && program.nodes.some((each) => {
      const { left, right, value } = Object(each);
      const given = keyOf(each) === field
        ? value
        : left && fieldReadBy(left, program) === field
        ? right
        : undefined;
      return given && /^(?:\[|["'`]|new (?:Array|Map|Set)\b)/.test(program.source(given));
    });
    return !isBuiltIn &&
      named(called).some((each) => keyOf(each) || keyOf(Object(program.parent(each))));
  }

  if (!isRecursive) return undefined;
  const again = reached.flatMap((caller) =>
    callsIn(caller).filter(({ called }) => reachedFrom([called]).has(caller))
  ).map(({ mention }) => mention);
  if (again.length === 0) return breachAt(own, "not-recursive", NOT_RECURSIVE);
  const throwing = again.map((mention) => wrapped(mention, "(__notToBeCalled, ", ")"));
  return {
    ...breachAt(again[0], "not-recursive", NEVER_RECURSES),
    proof: (trial) =>
      trialScript(work, program.definitions, trial, linkedText(work, program, throwing)),
  };
}
