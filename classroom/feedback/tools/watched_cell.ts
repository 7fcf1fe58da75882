// What the launchers need a parser for.
import {
  childrenOf,
  declaredBy,
  freeNames,
  type Node,
  parseStatements,
  unexported,
} from "../../project/source/syntax.ts";

export const TURN = "__turn();";
const LOOP = /^(?:While|DoWhile|For|ForIn|ForOf)Statement$/;

export interface WatchedCell {
  /** On the same lines, with a call of `__turn` at each turn of each loop. */
  readonly code: string;
  /** The names that it uses and does not declare. */
  readonly uses: readonly string[];
}

export type CellWatcher = (code: string) => WatchedCell | undefined;

function loopBodiesIn(node: Node): Node[] {
  const own = LOOP.test(node.type) ? [(node as { body: Node }).body] : [];
  return [...own, ...childrenOf(node).flatMap(loopBodiesIn)];
}

/** Undefined if the code cannot be parsed, which the kernel will say better. */
export const watchedCell: CellWatcher = (code) => {
  try {
    const statements = parseStatements(code);
    const declared = statements.flatMap((statement) =>
      statement.type === "ImportDeclaration"
        ? statement.specifiers.map(({ local }) => local.name)
        : declaredBy(unexported(statement))
    );
    const insertions = statements.flatMap(loopBodiesIn).flatMap((
      { type, start, end },
    ): [number, string][] =>
      type === "BlockStatement" ? [[start! + 1, TURN]] : [[start!, `{${TURN}`], [end!, "}"]]
    ).sort(([a], [b]) => b - a);
    return {
      code: insertions.reduce(
        (text, [at, added]) => text.slice(0, at) + added + text.slice(at),
        code,
      ),
      uses: statements.flatMap((statement) => [...freeNames(statement)])
        .filter((name) => !declared.includes(name)),
    };
  } catch {
    return undefined;
  }
};
