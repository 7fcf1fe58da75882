// The code that a verdict is about, as one JavaScript text whose nodes lead back to the pupil's lines.
import type { Chosen } from "../../work/choosing.ts";
import { childrenOf, declaredBy, type Node, parseStatements } from "../../project/source/syntax.ts";
import type { Cause, Splice } from "./cause.ts";

export const isLoop = (node: Node): boolean =>
  /^(?:While|DoWhile|For\w*)Statement$/.test(node.type);
export const isFunction = (node: Node): boolean => /Function|Method$/.test(node.type);
export const isComparison = (node: Node): node is Node & { type: "BinaryExpression" } =>
  node.type === "BinaryExpression" && /^(?:[<>]=?|[=!]==?)$/.test(node.operator);

/** `push` for `a.push(x)`, and `f` for `f(x)`. */
export function calledName(node: Node): string | undefined {
  if (node.type !== "CallExpression") return undefined;
  const named = node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
  return named.type === "Identifier" ? named.name : undefined;
}

export const replaced = (node: Node, text: string): Splice => [node.start!, node.end!, text];

const MAX_QUOTED = 60;

export class Program {
  readonly text: string;
  /** Parents first, and without what the linker added. */
  readonly nodes: Node[] = [];
  readonly roots: readonly Node[];
  readonly #parents = new Map<Node, Node>();
  readonly #starts: number[] = [];

  constructor(readonly definitions: readonly Chosen[]) {
    let text = "";
    for (const { script, renames } of definitions) {
      this.#starts.push(text.length);
      text += `${script(renames)}\n`;
    }
    this.text = text;
    this.roots = parseStatements(text);
    for (const root of this.roots) if (!this.#definitionAt(root).isGlue) this.#gather(root);
  }

  #gather(node: Node): void {
    if (node.type === "BlockStatement") {
      node.body = node.body.filter((each) => !/^__\w+\(\);$/.test(this.source(each)));
    }
    const isAdded = /^(?:__tick\(\)$|void \((?:prompt|confirm)\.pause)/.test(this.source(node));
    if (isAdded && node.type !== "ExpressionStatement") return;
    if (!this.source(node).startsWith("__")) this.nodes.push(node);
    for (const child of childrenOf(node)) {
      this.#parents.set(child, node);
      this.#gather(child);
    }
  }

  #indexAt(position: number): number {
    return this.#starts.findLastIndex((start) => start <= position);
  }

  #definitionAt(node: Node): Chosen {
    return this.definitions[this.#indexAt(node.start!)];
  }

  source(node: Node): string {
    return this.text.slice(node.start!, node.end!);
  }

  /** For a sentence. */
  quote(node: Node): string {
    const text = this.source(node).replace(/__tick\(\)[;,]/g, "").replace(/\s+/g, " ")
      .replace(/;$/, "");
    return `\`${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}\``;
  }

  parent(node: Node): Node | undefined {
    return this.#parents.get(node);
  }

  /** The nearest first. */
  ancestors(node: Node): Node[] {
    const all = [];
    for (let each = this.parent(node); each; each = this.parent(each)) all.push(each);
    return all;
  }

  inside(outer: Node): Node[] {
    return this.nodes.filter(({ start, end }) => start! >= outer.start! && end! <= outer.end!);
  }

  /** The nearest loop around a node, in the same function. */
  loopAround(node: Node): Node | undefined {
    const found = this.ancestors(node).find((each) => isLoop(each) || isFunction(each));
    return found && isLoop(found) ? found : undefined;
  }

  /** Whether a name stands for its value here, and is not being declared or naming a field. */
  isUse(node: Node): boolean {
    const parent = this.parent(node);
    if (node.type !== "Identifier" || !parent || /Pattern$/.test(parent.type)) return false;
    if ("params" in parent && (parent.params as Node[]).includes(node)) return false;
    if ("id" in parent && parent.id === node) return false;
    if (!("computed" in parent) || parent.computed) return true;
    return node.start !== ("key" in parent ? parent.key : parent.property).start;
  }

  /** Whether a value is only asked to be true or false. */
  isTest(node: Node): boolean {
    const parent = this.parent(node);
    if (parent?.type === "LogicalExpression") {
      return parent.operator !== "??" && this.isTest(parent);
    }
    if (parent?.type === "UnaryExpression") return parent.operator === "!";
    return !!parent && parent.type !== "SwitchCase" && "test" in parent && parent.test === node;
  }

  /** Whether it is given a value here. */
  isTarget(node: Node): boolean {
    const parent = this.parent(node);
    return parent?.type === "UpdateExpression" || /Pattern$|^Rest/.test(parent?.type ?? "") ||
      (/^(?:Assignment|ForOf|ForIn)/.test(parent?.type ?? "") && Object(parent).left === node);
  }

  /** The variables and parameters that a node can see, the nearest first. */
  variablesAt(node: Node): string[] {
    return [...this.ancestors(node), undefined].flatMap((outer) => {
      const children = outer ? childrenOf(outer) : this.roots;
      const parameters = outer && "params" in outer ? outer.params as Node[] : [];
      return [
        ...children.filter(({ type, end }) => type === "VariableDeclaration" && end! <= node.start!)
          .flatMap(declaredBy),
        ...parameters.map((each) => each.type === "AssignmentPattern" ? each.left : each)
          .flatMap((each) => each.type === "Identifier" ? each.name : []),
      ];
    });
  }

  lineOf(node: Node): number {
    const index = this.#indexAt(node.start!),
      { firstLine, node: written } = this.definitions[index];
    const below = this.text.slice(this.#starts[index], node.start!).split("\n").length - 1;
    return firstLine - 1 + Math.min(written.loc!.start.line + below, written.loc!.end.line);
  }

  isOnSameLine(a: Node, b: Node): boolean {
    return a.loc!.start.line === b.loc!.start.line;
  }

  placeOf(node: Node): Pick<Cause, "file" | "cell" | "line" | "code" | "helper"> {
    const { file, cell = null, source, firstLine, names } = this.#definitionAt(node);
    const line = this.lineOf(node);
    return {
      file,
      cell,
      line,
      code: source.split("\n")[line - firstLine].trim(),
      helper: names[0],
    };
  }
}
