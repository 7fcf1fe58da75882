// An example's imports. Nothing is loaded: the names that it brings in must be the project's own.

const IMPORT = /^[ \t]*import\b([^;"'(]*)["']([^"'\n]+)["'];?/gm;
const NAME = "[\\p{ID_Continue}$]+";

export interface ExampleImport {
  readonly from: string;
  /** As the module exports them, or as the example calls a default one. Types are left out. */
  readonly names: readonly string[];
  /** Counted from 0 in the example. */
  readonly line: number;
}

/** Each name that is brought in, and what the example calls it. */
function namesIn(clause: string, code: string): [name: string, local: string][] {
  if (/^\s*type\s/.test(clause)) return [];
  return clause.replace(/\sfrom\s*$/, "").split(/[{},]/).flatMap((part): [string, string][] => {
    const [name, as, local = name] = part.trim().split(/\s+/);
    if (name !== "*") return name && (!as || as === "as") ? [[name, local]] : [];
    const fields = code.matchAll(
      new RegExp(`\\b${local.replaceAll("$", "\\$")}\\.(${NAME})`, "gu"),
    );
    return [...new Set([...fields].map(([, field]) => field))].map((each) => [each, `${local}.`]);
  });
}

export function importsIn(code: string): ExampleImport[] {
  return [...code.matchAll(IMPORT)].map(({ 1: clause, 2: from, index }) => ({
    from,
    names: namesIn(clause, code.replace(IMPORT, "")).map(([name]) => name),
    line: code.slice(0, index).split("\n").length - 1,
  }));
}

const TEXT_OR_PATH = new RegExp(
  `"(?:[^"\\\\\\n]|\\\\.)*"|'[^'\\n]*'|\\.\\.\\.|\\.?${NAME}(?:\\.${NAME})*`,
  "gu",
);

/** The lines stay where they are. What an import renames gets its own name back. */
export function withoutImports(code: string): string {
  const bare = code.replace(IMPORT, (statement) => statement.replace(/.+/g, ""));
  const renamed = new Map(
    [...code.matchAll(IMPORT)].flatMap(([, clause]) => namesIn(clause, bare))
      .filter(([name, local]) => name !== local).map(([name, local]) => [local, name]),
  );
  return renamed.size === 0 ? bare : bare.replace(TEXT_OR_PATH, (path) => {
    const [first, ...rest] = path.split(".");
    if (renamed.has(`${first}.`) && rest.length > 0) return rest.join(".");
    return [renamed.get(first) ?? first, ...rest].join(".");
  });
}
