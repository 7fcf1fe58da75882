// The patches by which a program tells `recorder.ts` where it is, and what its variables hold.
import { type Patch, replaced, wrapped } from "../../project/source/patches.ts";
import { type Class, keyOf, membersOf, namesOfClass } from "../../project/source/members.ts";
import { bindingsBy, bindingsIn, freeNames, namesInPattern } from "../../project/source/scopes.ts";
import {
  functionIn,
  type FunctionNode,
  insideOf,
  isFunction,
  isLoop,
  type Node,
  nodesIn,
} from "../../project/source/syntax.ts";
import type { Program } from "../../realm/program.ts";

/** A place where a step can be taken, and the variables that are in scope there. */
export interface Site {
  readonly listing: number;
  readonly line: number;
  readonly names: readonly string[];
  /** Tells each of those from another variable of the same name. */
  readonly keys: readonly string[];
  /** The keys of the variables that those hide. */
  readonly hidden: readonly string[];
  readonly counters?: readonly string[];
  readonly isTurn: boolean;
}

const STEPPED =
  /^(?:Expression|Return|Throw|Break|Continue|Switch|ForOf|ForIn|Labeled)Statement$|^VariableDeclaration$/;
const TESTED = /^(?:If|While|DoWhile|For)Statement$/;
const RESUME = "__trace.resume(__frame);";
const ENDING =
  `} catch (__error) { ${RESUME} __trace.fail(); throw __error; } finally { ${RESUME} __trace.close(); }`;

const variablesIn = (scope: Node): string[] =>
  bindingsIn(scope).filter(({ isVariable }) => isVariable).map(({ name }) => name);

/** A call leaves the stack at a `yield` or an `await`, and comes back with a value or an error. */
function ofPause(node: Node): Patch[] {
  if (node.type === "CatchClause") return [wrapped(insideOf(node.body), RESUME, "")];
  if ((node.type !== "YieldExpression" && node.type !== "AwaitExpression") || !node.argument) {
    return [];
  }
  return [
    wrapped(node, "__trace.resume(__frame, ", ")"),
    wrapped(node.argument, " __trace.pause((", "))"),
  ];
}

/** For one top-level statement. Its sites are added to `sites`. */
export function tracingPatches(program: Program, root: Node, sites: Site[]): Patch[] {
  const definition = program.definitionOf(root), listing = program.definitions.indexOf(definition);
  const asWritten = (name: string): string =>
    [...definition.renames ?? []].find(([, renamed]) => renamed === name)?.[0] ?? name;
  const declared = program.roots.filter((each) => !functionIn(each)).flatMap(bindingsBy)
    .filter(({ isVariable }) => isVariable).map(({ name }) => name);
  const implied = program.definitions.flatMap(({ names, isImplied }) => isImplied ? names : []);
  const globals = [...freeNames(root)].filter((name) => [...declared, ...implied].includes(name));

  const classAround = (node: Node): Class | undefined =>
    program.ancestors(node).find(({ type }) =>
      /^Class(?:Declaration|Expression)$/.test(type)
    ) as Class;

  /** The fields of the object, which a method works on like variables. */
  function fieldsAt(scope: Node): string[] {
    const owner = classAround(scope);
    if (!owner) return [];
    const isStatic = (node?: Node): boolean => !!Object(node).static;
    const here = [scope, ...program.ancestors(scope)].some(isStatic), members = membersOf(owner);
    return [...namesOfClass(owner)].filter((key) => {
      const [member] = members.get(key) ?? [];
      return /^#?[\p{ID_Start}$_][\p{ID_Continue}$]*$/u.test(key) && isStatic(member) === here &&
        !(member && functionIn(member));
    }).map((key) => `this.${key}`);
  }

  /** A callback has no name, and its lines count as those of the function that holds it. */
  function nameOf(node: FunctionNode): string | undefined {
    const parent = program.parent(node);
    const member = "key" in node ? node : parent?.type.startsWith("Class") ? parent : undefined;
    if (member) {
      return [classAround(node)?.id?.name, keyOf(member)].filter(Boolean).join(".") || undefined;
    }
    const id = parent?.type === "VariableDeclarator" ? parent.id : "id" in node && node.id;
    return id && id.type === "Identifier" ? asWritten(id.name) : undefined;
  }

  /** The arguments of a probe. `textLine` is a line of the program's text. */
  function site(scope: Node, textLine = scope.loc!.start.line, counters?: string[]): string {
    const scopes = [scope, ...program.ancestors(scope)].reverse();
    const locals = scopes.flatMap((each) =>
      variablesIn(each).map((name) => [name, `${name} ${each.start}`] as const)
    );
    const innermost = new Map<string, string>(locals);
    for (const name of [...fieldsAt(scope), ...globals]) {
      if (!innermost.has(name)) innermost.set(name, name);
    }
    const names = [...innermost.keys()], keys = [...innermost.values()];
    const { line } = program.placeAt(textLine);
    sites.push({
      listing,
      line,
      names: names.map(asWritten),
      keys,
      hidden: [...locals.map(([, key]) => key), ...globals].filter((key) => !keys.includes(key)),
      counters: counters?.map(asWritten),
      isTurn: !!counters && !Object(scope).test,
    });
    return `${sites.length - 1}, __trace.isOn && [${names.map((name) => `() => ${name}`)}]`;
  }

  function ofFunction(node: FunctionNode): Patch[] {
    const { body, params } = node, name = nameOf(node), last = body.loc!.end.line;
    if (!name) return [];
    const args = `__trace.isOn && [${params.flatMap(namesInPattern)}]`;
    const entering = `const __frame = __trace.enter("${name}", ${args}, ${site(node)}); try {`;
    if (body.type === "BlockStatement") {
      const leaving = `;__trace.leave(void 0, ${site(body, last)});`;
      return [wrapped(insideOf(body), `;${entering}`, leaving + ENDING)];
    }
    const before = `(() => { ${entering} return __trace.leave((`;
    return [wrapped(body, before, `), ${site(node, last)}); ${ENDING} })()`)];
  }

  function ofTest(test: Node, statement: Node): Patch {
    const counters = statement.type === "ForStatement" ? countersOf(statement) : undefined;
    const step = `__trace.at(${site(statement, test.loc!.start.line, counters)})`;
    return wrapped(test, `__trace.test(${step}, (`, "))");
  }

  function countersOf(loop: Node): string[] {
    const head: Node | null = Object(loop).init ?? Object(loop).left;
    return head ? bindingsBy(head).map(({ name }) => name) : [];
  }

  function ofStatement(node: Node, parent: Node, owner: FunctionNode): Patch[] {
    const patches: Patch[] = [];
    // A loop with no test to stop at takes a step at the start of each turn.
    if (isLoop(parent) && !Object(parent).test) {
      patches.push(
        wrapped(node, `{__trace.at(${site(parent, undefined, countersOf(parent))});`, "}"),
      );
    }
    // `reach` takes no step, but an error or a call there is placed on that line.
    const probe = STEPPED.test(node.type) ? "at" : node.type === "ForStatement" && "reach";
    if (probe && parent.type !== "LabeledStatement") {
      const step = `__trace.${probe}(${site(parent, node.loc!.start.line)});`;
      const isListed = parent.type === "BlockStatement" || parent.type === "SwitchCase";
      patches.push(isListed ? wrapped(node, step, "") : wrapped(node, `{${step}`, "}"));
    }
    if (node.type === "ReturnStatement" && nameOf(owner)) {
      patches.push(
        node.argument
          ? wrapped(node.argument, " __trace.leave((", `), ${site(node)})`)
          : replaced(node, `return __trace.leave(void 0, ${site(node)});`),
      );
    }
    return patches;
  }

  function ofInner(node: Node): Patch[] {
    const parent = program.parent(node), owner = program.ancestors(node).find(isFunction);
    if (!parent || !owner) return [];
    return [...ofStep(node, parent, owner), ...nameOf(owner) ? ofPause(node) : []];
  }

  function ofStep(node: Node, parent: Node, owner: FunctionNode): Patch[] {
    if (TESTED.test(parent.type) && Object(parent).test === node) return [ofTest(node, parent)];
    return isLoop(parent) && parent.body !== node ? [] : ofStatement(node, parent, owner);
  }

  // An `await` cannot be moved into the function that a short arrow's probes need.
  return nodesIn(
    root,
    (node) =>
      program.isTheirs(node) &&
      (!isFunction(node) || !node.async || node.body.type === "BlockStatement"),
  )
    .flatMap((node) => [...ofInner(node), ...isFunction(node) ? ofFunction(node) : []]);
}
