// Some of a pupil's definitions as one JavaScript text, whose nodes lead back to their lines.
// Whatever counts, watches, traces or mends that code reads this tree, and gives patches.
import { bindingsBy, bindingsIn, fieldOrLabelIn } from "../project/source/scopes.ts";
import { classIn, keyOf } from "../project/source/members.ts";
import {
  childrenOf,
  isFunction,
  isLoop,
  type Node,
  nodesIn,
  parseStatements,
} from "../project/source/syntax.ts";
import type { Chosen } from "../work/choosing.ts";
import type { Definition } from "../work/definitions.ts";

/** Without `renames`, its names stay as they are. */
export type ProgramPart = Definition & Partial<Chosen>;

export interface PlaceInCode {
  readonly file: string;
  readonly cell: number | null;
  /** Counted from 1 in that file or cell. */
  readonly line: number;
  /** That line, as the pupil wrote it. */
  readonly code: string;
  /** The function, the method or the constant that holds it. */
  readonly helper?: string;
}

const MAX_QUOTED = 60;

export const textOfParts = (parts: readonly ProgramPart[]): string =>
  parts.map(({ javascript, renames }) => javascript(renames)).join("\n");

export interface ParsedCode {
  readonly text: string;
  readonly roots: readonly Node[];
  /** Parents first. */
  readonly allNodes: readonly Node[];
}

export function parsedCode(text: string): ParsedCode {
  const roots = parseStatements(text);
  return { text, roots, allNodes: roots.flatMap((root) => nodesIn(root)) };
}

export class Program implements ParsedCode {
  readonly text: string;
  readonly roots: readonly Node[];
  readonly allNodes: readonly Node[];
  /** The line of the text on which each definition begins. */
  readonly #firstLines: number[] = [];
  #nodes: Node[] | undefined;
  #parents: Map<Node, Node> | undefined;

  constructor(readonly definitions: readonly ProgramPart[]) {
    let line = 1;
    for (const { javascript, renames } of definitions) {
      this.#firstLines.push(line);
      line += javascript(renames).split("\n").length;
    }
    const { text, roots, allNodes } = parsedCode(textOfParts(definitions));
    this.text = text, this.roots = roots, this.allNodes = allNodes;
  }

  /** Those that the pupil wrote. */
  get nodes(): readonly Node[] {
    return this.#nodes ??= this.allNodes.filter((node) => this.isTheirs(node));
  }

  /** What we lend to a class comes after its last line. */
  isTheirs({ loc }: Node): boolean {
    const index = this.#indexAt(loc!.start.line), { isGlue, node } = this.definitions[index];
    const isLent =
      loc!.start.line - this.#firstLines[index] > node.loc!.end.line - node.loc!.start.line;
    return !isGlue && !(isLent && classIn(node));
  }

  #indexAt(line: number): number {
    return this.#firstLines.findLastIndex((first) => first <= line);
  }

  definitionOf(node: Node): ProgramPart {
    return this.definitions[this.#indexAt(node.loc!.start.line)];
  }

  source(node: Node): string {
    return this.text.slice(node.start!, node.end!);
  }

  /** For a sentence. */
  quote(node: Node): string {
    const text = this.source(node).replace(/\s+/g, " ").replace(/;$/, "");
    return `\`${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}\``;
  }

  parent(node: Node): Node | undefined {
    this.#parents ??= new Map(
      this.allNodes.flatMap((each) => childrenOf(each).map((child) => [child, each] as const)),
    );
    return this.#parents.get(node);
  }

  /** The nearest first. */
  ancestors(node: Node): Node[] {
    const all = [];
    for (let each = this.parent(node); each; each = this.parent(each)) all.push(each);
    return all;
  }

  inside(outer: Node): Node[] {
    return nodesIn(outer);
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
    return node.start !== fieldOrLabelIn(parent)?.start;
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

  /** The variables and parameters that are declared above a node, the nearest scope first. */
  variablesAt(node: Node): string[] {
    return [...this.ancestors(node).flatMap(bindingsIn), ...this.roots.flatMap(bindingsBy)]
      .filter(({ isVariable, declaration }) => isVariable && declaration.end! <= node.start!)
      .map(({ name }) => name);
  }

  /** From a line of the text, counted from 1. */
  placeAt(textLine: number): PlaceInCode {
    const index = this.#indexAt(textLine);
    const { file, cell = null, source, firstLine, names, node } = this.definitions[index];
    const { start, end } = node.loc!;
    const line = Math.min(start.line + textLine - this.#firstLines[index], end.line);
    const code = source.split("\n")[line - 1].trim();
    return { file, cell, line: firstLine - 1 + line, code, helper: names[0] };
  }

  placeOf(node: Node): PlaceInCode {
    const place = this.placeAt(node.loc!.start.line);
    const member = [node, ...this.ancestors(node)].findLast((each) =>
      this.parent(each)?.type === "ClassBody"
    );
    return member && keyOf(member)
      ? { ...place, helper: `${place.helper}.${keyOf(member)}` }
      : place;
  }

  isOnSameLine(a: Node, b: Node): boolean {
    return a.loc!.start.line === b.loc!.start.line;
  }
}
