// One top-level statement of a pupil's, ready to be linked.
import { namesChangedBy } from "../project/source/changes.ts";
import {
  childrenOf,
  declaredBy,
  freeNames,
  type Node,
  parseStatements,
  textOf,
  unexported,
} from "../project/source/syntax.ts";
import { linkable, type Renames } from "./script.ts";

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
  readonly doc?: string;
  readonly node: Node;
  /** The text that the node's positions refer to, and the line of its cell on which that begins. */
  readonly source: string;
  readonly firstLine: number;
  /** Récré wrote it, to stand for an import or an export. */
  readonly isGlue?: boolean;
  /** It comes from a file that is not strict. */
  readonly isScript?: boolean;
  /** It stands for a global variable that such a file creates without declaring it. */
  readonly isImplied?: boolean;
  script(renames?: Renames): string;
}

export interface Origin extends Place, Pick<Definition, "isScript"> {
  readonly source: string;
  readonly firstLine: number;
}

type Facts = Pick<Definition, "uses" | "changes"> & { script?: string };

/** Most of a notebook's statements are the same for a whole class, and are parsed once. */
const known = new WeakMap<Node, Facts>();

export function definitionOf(
  node: Node,
  origin: Origin,
  isExercise: (name: string) => boolean,
): Definition {
  const names = declaredBy(node);
  if (!known.has(node)) {
    known.set(node, { uses: [...freeNames(node)], changes: namesChangedBy(node) });
  }
  const facts = known.get(node)!;
  const script = (renames?: Renames): string =>
    linkable(node, origin.source, names.some(isExercise), renames);
  return {
    ...origin,
    names,
    uses: facts.uses,
    changes: facts.changes,
    text: textOf(node, origin.source),
    node,
    script: (renames) => renames?.size ? script(renames) : facts.script ??= script(),
  };
}

/** Other code in the place of a statement, on the same line. */
export function rewritten(code: string, node: Node, origin: Origin): [Node, Origin] {
  const firstLine = origin.firstLine + node.loc!.start.line - 1;
  return [unexported(parseStatements(code)[0]), { ...origin, source: code, firstLine }];
}

/** `for (var i = 0; …)` at the top level makes a variable that every function sees. */
export function hoistedBy(node: Node): string[] {
  if (/Function|Class|Method/.test(node.type)) return [];
  if (node.type === "VariableDeclaration" && node.kind === "var") return declaredBy(node);
  return childrenOf(node).flatMap(hoistedBy);
}
