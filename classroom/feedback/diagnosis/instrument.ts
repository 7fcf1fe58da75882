// Rewrites a program so that it tells `inside/watcher.ts` what it does.
import { freeNames, type Node, rewrite } from "../../project/source/syntax.ts";
import { calledName, isFunction, isLoop, type Program } from "./program.ts";

const SEEKS = ["includes", "indexOf", "lastIndexOf", "has"];

export function instrumented(program: Program): string {
  const ids = new Map(program.nodes.map((node, id) => [node, id]));

  function expression(node: Node, print: (node: Node) => string, asWritten: () => string): string {
    const id = ids.get(node), parent = program.parent(node)!;
    const isCallee = Object(parent).callee === node;
    if (node.type === "BinaryExpression") {
      const { operator, left, right } = node;
      return `((__a, __b) => (__see.pair(${id}, "${operator}", __a, __b), __a ${operator} __b))((${
        print(left)
      }), (${print(right)}))`;
    }
    if (node.type === "MemberExpression") {
      const isPlain = !isCallee && !program.isTarget(node) && node.object.type !== "Super" &&
        node.property.type !== "PrivateName" && Object(parent).operator !== "delete";
      if (!isPlain) return asWritten();
      const key = node.computed
        ? `(${print(node.property)})`
        : `"${program.source(node.property)}"`;
      return `__see.read(${id}, (${print(node.object)}), ${key})`;
    }
    const isUsedCall = node.type === "CallExpression" && parent.type !== "ExpressionStatement";
    if (node.type === "CallExpression" && !isUsedCall && node.callee.type === "Identifier") {
      return `__see.dropped(${id}, ${asWritten()})`;
    }
    return isUsedCall ? `__see.result(${id}, ${asWritten()})` : asWritten();
  }

  function asOperand(node: Node, text: string): string {
    const parent = program.parent(node)!, id = ids.get(node);
    if (parent.type === "ForInStatement" && parent.right === node) {
      return `__see.keys(${ids.get(parent)}, ${text})`;
    }
    if (parent.type === "CallExpression" && parent.arguments[0] === node) {
      const seeks = SEEKS.includes(calledName(parent)!) && node.type !== "SpreadElement";
      return seeks ? `__see.sought(${ids.get(parent)}, ${text})` : text;
    }
    if (parent.type === "ReturnStatement") return ` __see.left(${ids.get(parent)}, (${text}))`;
    if (!program.isTest(node)) return text;
    const tested = `__see.test(${id}, (${text}))`;
    return /Statement$/.test(parent.type) ? `__here = ${ids.get(parent)}, ${tested}` : tested;
  }

  function body(owner: Node, text: string): string {
    const id = ids.get(owner);
    if (isLoop(owner)) {
      const tested = Object(owner).test ?? Object(owner).right;
      const visible = tested ? program.variablesAt(tested) : [];
      const names = tested ? [...freeNames(tested)].filter((name) => visible.includes(name)) : [];
      return `{ __see.turn(${id}, () => [${names}]); ${text} }`;
    }
    const names = (Object(owner).params as Node[]).filter(({ type }) => type === "Identifier");
    return `{ let __here = ${id}; __see.enter(${names.map((each) => program.source(each))});
      try { ${text} __see.left(${id}); }
      catch (__error) { __see.threw(__here); throw __error; } finally { __see.leave(); } }`;
  }

  const texts = program.roots.map((root) =>
    rewrite(root, program.text, (node, print, asWritten) => {
      const parent = program.parent(node);
      if (!parent || !ids.has(node)) return undefined;
      if (node.type === "BlockStatement") {
        const isBody = (isLoop(parent) || isFunction(parent)) &&
          Object(parent).kind !== "constructor";
        return isBody ? body(parent, asWritten()) : undefined;
      }
      if (!/Statement$|Declaration$/.test(node.type)) {
        return asOperand(node, expression(node, print, asWritten));
      }
      if (isLoop(parent) || parent.type === "LabeledStatement") return undefined;
      const text = `__here = __see.at(${ids.get(node)}); ${asWritten()}`;
      return parent.type === "IfStatement" ? `{ ${text} }` : `;${text}`;
    })
  );
  return `let __here; ${texts.join("\n")}`;
}
