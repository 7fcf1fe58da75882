// A pupil's imports and exports, in every form. Nothing is loaded: they only say what a name means.
import {
  childrenOf,
  type Node,
  rewrite,
  type Statement,
  textOf,
  unexported,
} from "../project/source/syntax.ts";
import { declaredBy } from "../project/source/scopes.ts";

/** `local` is a name of the file, or "export " and a name. `imported` may be "*". */
export interface Link {
  readonly file: string;
  readonly local: string;
  readonly imported: string;
  /** As written. Without it, the name is the file's own. */
  readonly from?: string;
}

const DEFAULT = "__default";

const nameOf = (node: Node): string => Object(node).name ?? Object(node).value;

/** The module of `require("…")` or `await import("…")`. */
function loadedBy(node: Node): string | undefined {
  const call = node.type === "AwaitExpression" ? node.argument : node;
  if (call.type !== "CallExpression" || call.arguments[0]?.type !== "StringLiteral") {
    return undefined;
  }
  const isLoad = node === call ? nameOf(call.callee) === "require" : call.callee.type === "Import";
  return isLoad ? call.arguments[0].value : undefined;
}

const loads = (node: Node): boolean => loadedBy(node) !== undefined || childrenOf(node).some(loads);

export interface StatementLinks {
  readonly links: readonly Omit<Link, "file">[];
  /** What the statement comes to without them, where that is not itself. */
  readonly code?: string;
}

function readCommonJs(node: Node, source: string): StatementLinks | undefined {
  const assignment = node.type === "ExpressionStatement" ? node.expression : undefined;
  if (assignment?.type !== "AssignmentExpression") return undefined;
  const [target, name] =
    textOf(assignment.left, source).match(/^(?:module\.)?exports(?:\.([\p{ID_Continue}$]+))?$/u) ??
      [];
  if (!target) return undefined;
  const value = textOf(assignment.right, source);
  if (!name) {
    const links = ["export default", "export ="].map((local) => ({ local, imported: DEFAULT }));
    return { links, code: `const ${DEFAULT} = ${value};` };
  }
  if (assignment.right.type !== "Identifier") {
    return { links: [], code: `const ${name} = ${value};` };
  }
  return { links: [{ local: `export ${name}`, imported: value }], code: ";" };
}

export function readLinks(statement: Statement, source: string): StatementLinks {
  const from = "source" in statement ? statement.source?.value : undefined;
  switch (statement.type) {
    case "ImportDeclaration": {
      const links = statement.specifiers.map((each) => ({
        local: each.local.name,
        imported: "imported" in each
          ? nameOf(each.imported)
          : each.type === "ImportDefaultSpecifier"
          ? "default"
          : "*",
        from,
      }));
      return { links: [{ local: "", imported: "", from }, ...links], code: ";" };
    }
    case "ExportAllDeclaration":
      return { links: [{ local: "export *", imported: "*", from }], code: ";" };
    case "ExportDefaultDeclaration": {
      const [name = DEFAULT] = declaredBy(statement.declaration);
      const code = name === DEFAULT
        ? `const ${DEFAULT} = ${textOf(statement.declaration, source)};`
        : undefined;
      return { links: [{ local: "export default", imported: name }], code };
    }
    case "ExportNamedDeclaration":
      if (statement.declaration) break;
      return {
        links: statement.specifiers.map((each) => ({
          local: `export ${nameOf(each.exported)}`,
          imported: "local" in each ? each.local.name : "*",
          from,
        })),
        code: ";",
      };
  }
  const node = unexported(statement);
  if (!/\b(?:require|import|exports)\b/.test(textOf(node, source))) return { links: [] };
  if (!loads(node)) return readCommonJs(node, source) ?? { links: [] };
  const links: StatementLinks["links"][number][] = [];
  const code = rewrite(node, source, (each) => {
    const from = loadedBy(each);
    if (from === undefined) return undefined;
    links.push({ local: `__${from.replace(/\W/g, "_")}`, imported: "*", from });
    return links.at(-1)!.local;
  });
  return { links, code };
}

const stemOf = (path: string): string =>
  path.split("/").at(-1)!.replace(/\.[cm]?[jt]sx?$/i, "").normalize().toLowerCase();

/** The pupil's file that a link points to. Handing in may have flattened the folders. */
export function fileOf({ file, from }: Link, files: readonly string[]): string | undefined {
  if (from === undefined) return file;
  if (!/^\.{0,2}\//.test(from)) return undefined;
  const namesakes = files.filter((each) => each !== file && stemOf(each) === stemOf(from));
  const wanted = decodeURI(new URL(from, `file:///${encodeURI(file)}`).pathname).slice(1);
  return namesakes.find((each) => each === wanted) ?? namesakes.at(-1);
}
