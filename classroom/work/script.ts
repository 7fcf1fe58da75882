// Turns one of a pupil's statements into JavaScript that can be linked.
import {
  childrenOf,
  declaredBy,
  type Node,
  rewrite,
  type Statement,
  stripTypes,
  textOf,
  unexported,
} from "../project/source/syntax.ts";

export type Renames = ReadonlyMap<string, string>;
type Print = (node: Node) => string;

const NONE: Renames = new Map();
const REPEATS =
  /^(?:While|DoWhile|For|ForIn|ForOf)Statement$|Function(?:Declaration|Expression)$|Method$/;

/** Inner variables of the same name are renamed too, which changes nothing. Fields are not. */
function renaming(
  node: Node,
  source: string,
  renames: Renames,
  print: Print,
  fields: Set<Node>,
): string | undefined {
  if (node.type === "ObjectProperty" && node.shorthand) {
    return `${textOf(node.key, source)}: ${print(node.value)}`;
  }
  if ("computed" in node && !node.computed) fields.add("key" in node ? node.key : node.property);
  if (node.type !== "Identifier" || fields.has(node) || !renames.has(node.name)) return undefined;
  return renames.get(node.name) + source.slice(node.start! + node.name.length, node.end!);
}

export function renamedText(root: Node, source: string, renames: Renames): string {
  const fields = new Set<Node>();
  return rewrite(root, source, (node, print) => renaming(node, source, renames, print, fields));
}

/** The type stripper drops namespaces, values and all. */
function namespaceScript(node: Node & { type: "TSModuleDeclaration" }, print: Print): string {
  const name = print(node.id);
  const body = node.body!;
  const inner: Statement[] = body.type === "TSModuleBlock" ? body.body : [body];
  const shared = inner.filter((each) => each !== unexported(each) || each === node.body)
    .flatMap((each) => declaredBy(unexported(each)))
    .map((each) =>
      `get ${each}() { return ${each}; }, set ${each}(__value) { ${each} = __value; }`
    );
  const fields = `Object.getOwnPropertyDescriptors({ ${shared.join(", ")} })`;
  return `var ${name} = ${name} ?? {}; (() => { ${
    inner.map((each) => print(unexported(each))).join(";\n")
  }
    Object.defineProperties(${name}, ${fields}); })();`;
}

/** A question whose answer is thrown away is a pause, which takes none of a case's answers. */
function asPause(node: Node, print: Print): string | undefined {
  if (node.type !== "ExpressionStatement" || node.expression.type !== "CallExpression") return;
  const { callee, arguments: args } = node.expression;
  if (callee.type !== "Identifier" || !["prompt", "confirm"].includes(callee.name)) return;
  return `void (${print(callee)}.pause ?? ${print(callee)})(${args.map(print).join(", ")});`;
}

/** Every loop and every function counts a step, so that an endless one can be stopped. */
export function withSteps(root: Node, source: string, renames: Renames = NONE): string {
  const bodies = new Set<Node>(), fields = new Set<Node>();
  return rewrite(root, source, (node, print, asWritten) => {
    if (node.type === "TSModuleDeclaration") {
      return node.declare ? "" : namespaceScript(node, print);
    }
    if (REPEATS.test(node.type) && "body" in node) bodies.add(node.body as Node);
    const renamed = renames.size > 0 ? renaming(node, source, renames, print, fields) : undefined;
    const changed = renamed ?? asPause(node, print);
    if (!bodies.has(node)) return changed;
    const text = changed ?? asWritten();
    if (node.type === "BlockStatement") {
      // A "use strict" counts only if it stays first.
      const head = (node.directives.at(-1)?.end ?? node.start! + 1) - node.start!;
      return `${text.slice(0, head)}${head > 1 ? ";" : ""}__tick();${text.slice(head)}`;
    }
    return /Statement$|Declaration$/.test(node.type) ? `{__tick();${text}}` : `(__tick(), ${text})`;
  });
}

/**
 * A statement that fails while loading leaves its names undefined, and harms nothing else. A constant
 * stays one, unless it is an exercise, which is rebound.
 */
export function linkable(
  node: Node,
  source: string,
  isExercise: boolean,
  renames: Renames = NONE,
): string {
  const script = (part: Node): string => withSteps(part, source, renames);
  const namesOf = (part: Node): string[] =>
    declaredBy(part).map((name) => renames.get(name) ?? name);
  if (node.type === "FunctionDeclaration") return stripTypes(script(node));
  if (node.type === "ClassDeclaration") {
    return `let ${namesOf(node)} = __attempt(() => { ${stripTypes(script(node))}\nreturn ${
      namesOf(node)
    }; });`;
  }
  if (node.type !== "VariableDeclaration") {
    const names = namesOf(node);
    return `${names.length > 0 ? `var ${names};` : ""} try { __attempt(); ${
      stripTypes(script(node))
    }\n} catch {}`;
  }
  const kind = node.kind === "var" ? "var" : node.kind === "const" && !isExercise ? "const" : "let";
  return node.declarations.map((declarator) => {
    const names = namesOf({ ...node, declarations: [declarator] });
    if (declarator.id.type !== "Identifier") {
      const inner = stripTypes(`const ${script(declarator)}`);
      return `${kind} { ${names} } = __attempt(() => { ${inner}\nreturn { ${names} }; }) ?? {};`;
    }
    if (!declarator.init) return `${node.kind} ${names};`;
    return stripTypes(`${kind} ${names} = __attempt(() => (${script(declarator.init)}\n));`);
  }).join("\n");
}

/** Compiling runs nothing. It finds the errors that the parser lets through, such as a stray `break`. */
export function compileError(
  { script, isScript }: { script(): string; isScript?: boolean },
): string | undefined {
  try {
    new Function(`${isScript ? "" : '"use strict";'}${script()}`);
  } catch (error) {
    return (error as Error).message;
  }
}

/** Whether a function has nothing in it but a `throw`, like a starter. */
export function isUnwritten(node: Node): boolean {
  const value = node.type === "VariableDeclaration" ? node.declarations[0].init : node;
  if (!value) return true;
  if (!("body" in value) || (value.body as Node).type !== "BlockStatement") return false;
  return childrenOf(value.body as Node).every(({ type }) =>
    type === "ThrowStatement" || type === "EmptyStatement"
  );
}
