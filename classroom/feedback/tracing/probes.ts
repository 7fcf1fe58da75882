// Adds to a pupil's definition the calls by which `recorder.ts` follows it.
import type { Chosen } from "../../work/choosing.ts";
import { hoistedBy } from "../../work/definitions.ts";
import { linkable, type Renames } from "../../work/script.ts";
import {
  childrenOf,
  declaredBy,
  namesInPattern,
  type Node,
  parseStatements,
  rewrite,
  textOf,
} from "../../project/source/syntax.ts";

/** A place where a step can be taken, and the variables that are in scope there. */
export interface Site {
  readonly listing: number;
  readonly line: number;
  readonly names: readonly string[];
  readonly counters?: readonly string[];
}

type Routine = Extract<Node, { params: unknown; body: unknown; async?: unknown }>;

const isRoutine = (node: Node): node is Routine =>
  /^Function(?:Declaration|Expression)$|^ArrowFunction|^(?:Object|Class|ClassPrivate)Method$/
    .test(node.type);
const STEPPED =
  /^(?:Expression|Return|Throw|Break|Continue|Switch|ForOf|ForIn|Labeled)Statement$|^VariableDeclaration$/;
const TESTED = /^(?:If|While|DoWhile|For)Statement$/;

function declaredIn(node: Node): string[] {
  if (isRoutine(node)) return [...node.params.flatMap(namesInPattern), ...hoistedBy(node.body)];
  if (node.type === "CatchClause") return namesInPattern(node.param);
  if (node.type === "SwitchStatement") return node.cases.flatMap(declaredIn);
  return childrenOf(node).filter(({ type }) => type === "VariableDeclaration").flatMap(declaredBy);
}

/** Adds its sites to `sites`. `globals` are the pupil's top-level variables that it uses. */
export function probed(
  definition: Chosen,
  listing: number,
  globals: readonly string[],
  sites: Site[],
  isExercise: boolean,
): Chosen {
  const { node: root, source, firstLine } = definition;
  const parents = new Map<Node, Node>();
  (function link(node: Node): void {
    for (const child of childrenOf(node)) parents.set(child, node), link(child);
  })(root);
  const around = (node?: Node): Node[] => node ? [...around(parents.get(node)), node] : [];

  /** A callback has no name, and its lines count as those of the function that holds it. */
  function nameOf(node: Routine): string | undefined {
    const parent = parents.get(node);
    const id = "key" in node
      ? node.key
      : parent?.type === "VariableDeclarator"
      ? parent.id
      : "id" in node && node.id;
    return id && id.type === "Identifier" ? id.name : undefined;
  }

  /** The arguments of a probe. */
  function site(scope: Node, line = scope.loc!.start.line, counters?: string[]): string {
    const names = [...new Set([...around(scope).flatMap(declaredIn), ...globals])];
    return `__site$${sites.push({ listing, line: line + firstLine - 1, names, counters }) - 1}`;
  }

  function bodyOf(routine: Routine, name: string, text: string): string {
    const { body, params } = routine, last = body.loc!.end.line;
    const count = params.flatMap(namesInPattern).length;
    const inner = body.type === "BlockStatement"
      ? `${text.slice(1, -1)};__trace.leave(void 0, ${site(body, last)});`
      : `return __trace.leave((${text}), ${site(routine, last)});`;
    return `{ __trace.enter("${name}", ${count}, ${site(routine)}); try { ${inner} }
      catch (__error) { __trace.fail(); throw __error; } finally { __trace.close(); } }`;
  }

  function probe(node: Node, print: (node: Node) => string, asWritten: () => string) {
    if (isRoutine(node) && (node.async || node.generator)) return textOf(node, source);
    // `=> ({ … })` has brackets that a block cannot stand in.
    if (isRoutine(node) && node.body.extra?.parenthesized && nameOf(node)) {
      const head = source.slice(node.start!, node.body.extra.parenStart as number);
      return head + bodyOf(node, nameOf(node)!, print(node.body));
    }
    const parent = parents.get(node), routine = around(parent).findLast(isRoutine);
    if (!parent || !routine) return undefined;
    const name = nameOf(routine);
    if (node === routine.body && name && !node.extra?.parenthesized) {
      return bodyOf(routine, name, asWritten());
    }
    if (TESTED.test(parent.type) && "test" in parent && node === parent.test) {
      const counters = parent.type === "ForStatement" ? declaredIn(parent) : undefined;
      const step = `__trace.at(${site(parent, node.loc!.start.line, counters)})`;
      return `__trace.test(${step}, (${asWritten()}))`;
    }
    const isHead = /^For/.test(parent.type) && "body" in parent && node !== parent.body;
    if (isHead) return undefined;

    let text = node.type === "ReturnStatement" && name
      ? `return __trace.leave((${node.argument ? print(node.argument) : "void 0"}), ${site(node)});`
      : asWritten();
    const isListed = parent.type === "BlockStatement" || parent.type === "SwitchCase";
    if (parent.type !== "LabeledStatement") {
      // `reach` takes no step, but an error or a call there is placed on that line.
      const before = STEPPED.test(node.type) ? "at" : node.type === "ForStatement" && "reach";
      if (before) text = `__trace.${before}(${site(parent, node.loc!.start.line)});${text}`;
      if (before && !isListed) text = `{${text}}`;
    }
    const isTurn = /^For(?:Of|In)/.test(parent.type) ||
      (parent.type === "ForStatement" && !parent.test);
    return isTurn ? `{__trace.at(${site(parent, undefined, declaredIn(parent))});${text}}` : text;
  }

  const code = rewrite(root, source, probe);
  // The readers go in last, or they would count as steps of the pupil's.
  const script = (renames?: Renames): string =>
    linkable(parseStatements(code)[0], code, isExercise, renames)
      .replace(/__site\$(\d+)/g, (_, index) => {
        const readers = sites[index].names.map((name) => `() => ${renames?.get(name) ?? name}`);
        return `${index}, __trace.isOn && [${readers}]`;
      });
  return { ...definition, script };
}
