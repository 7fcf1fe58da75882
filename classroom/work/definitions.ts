// One top-level statement of a pupil's, ready to be linked.
import { namesChangedBy } from "../project/source/changes.ts";
import { declaredBy, freeNames } from "../project/source/scopes.ts";
import { type Node, parseStatements, textOf, unexported } from "../project/source/syntax.ts";
import type { Renames } from "../project/source/renaming.ts";
import { javascriptOf } from "./javascript.ts";

export interface Place {
  readonly file: string;
  readonly cell?: number;
}

/** A declaration, or a statement that declares nothing and may prepare something. */
export interface Definition extends Place {
  readonly names: readonly string[];
  readonly uses: readonly string[];
  /** The variables, its own or not, that it gives a value to or changes. */
  readonly changes: readonly string[];
  readonly text: string;
  /** Its doc comments, which count together. */
  readonly docs?: readonly string[];
  /** All the comments above it, as they were written. */
  readonly comments?: readonly string[];
  readonly node: Node;
  /** The signatures that come before a function. */
  readonly overloads?: readonly string[];
  /** The text that the node's positions refer to, and the line of its cell on which that begins. */
  readonly source: string;
  readonly firstLine: number;
  /** Récré wrote it, to stand for an import or an export. */
  readonly isGlue?: boolean;
  /** It comes from a file that is not strict. */
  readonly isScript?: boolean;
  /** It stands for a global variable that such a file creates without declaring it. */
  readonly isImplied?: boolean;
  /** It was read from inside a comment, such as one that is never closed. */
  readonly isInComment?: boolean;
  /** On the same lines. */
  javascript(renames?: Renames): string;
}

export interface Origin extends Place, Pick<Definition, "isScript" | "isInComment"> {
  readonly source: string;
  readonly firstLine: number;
}

type Facts = Pick<Definition, "uses" | "changes"> & { javascript?: string };

/** Most of a notebook's statements are the same for a whole class, and are parsed once. */
const known = new WeakMap<Node, Facts>();

export function definitionOf(node: Node, origin: Origin): Definition {
  const names = declaredBy(node);
  if (!known.has(node)) {
    known.set(node, { uses: [...freeNames(node)], changes: namesChangedBy(node) });
  }
  const facts = known.get(node)!;
  return {
    ...origin,
    names,
    uses: facts.uses,
    changes: facts.changes,
    text: textOf(node, origin.source),
    node,
    javascript: (renames) =>
      renames?.size
        ? javascriptOf(node, origin.source, renames)
        : facts.javascript ??= javascriptOf(node, origin.source),
  };
}

/** Other code in the place of a statement, on the same line. */
export function rewritten(code: string, node: Node, origin: Origin): [Node, Origin] {
  const firstLine = origin.firstLine + node.loc!.start.line - 1;
  return [unexported(parseStatements(code)[0]), { ...origin, source: code, firstLine }];
}
