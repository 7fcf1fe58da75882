// The syntax that a script uses, held to MDN's tables. One gap is enough to stop a whole bundle.
import { parse } from "@babel/parser";
import { type Node, traverseFast } from "@babel/types";
import { parseRegExpLiteral, visitRegExpAST } from "@eslint-community/regexpp";
import { type Gap, gapsAt } from "./tables.ts";

const LOOKBEHIND = "regular_expressions.lookbehind_assertion";

function featuresOfPattern(pattern: string, flags: string): string[] {
  const features = flags.includes("v") ? ["builtins.RegExp.unicodeSets"] : [];
  const names = new Set<string>();
  visitRegExpAST(parseRegExpLiteral(`/${pattern}/${flags}`), {
    onAssertionEnter: ({ kind }) => kind === "lookbehind" && features.push(LOOKBEHIND),
    onModifiersEnter: () => features.push("regular_expressions.modifier"),
    onCapturingGroupEnter({ name }) {
      if (name && names.has(name)) {
        features.push("regular_expressions.named_capturing_group.duplicate_named_capturing_groups");
      }
      if (name) names.add(name);
    },
  });
  return features;
}

function featuresOf(node: Node): string[] {
  switch (node.type) {
    case "RegExpLiteral":
      return featuresOfPattern(node.pattern, node.flags);
    case "StaticBlock":
      return ["classes.static.initialization_blocks"];
    case "VariableDeclaration":
      return [`statements.${node.kind.replace(" ", "_")}`];
    case "ImportExpression":
      return node.options ? ["operators.import.options_parameter"] : [];
    default:
      return [];
  }
}

/** In a pattern that is put together as the code runs. */
function featuresOfText(node: Node): string[] {
  const text = node.type === "StringLiteral"
    ? node.value
    : node.type === "TemplateElement" && node.value.raw;
  return text && /\(\?<[=!]/.test(text) ? [LOOKBEHIND] : [];
}

/** A bundle's strings are not read, because libraries try a pattern before they rely on it. */
export function gapsInSyntax(name: string, code: string): Gap[] {
  const isSource = /\.tsx?$/.test(name), gaps: Gap[] = [];
  const tree = parse(code, {
    sourceType: isSource ? "module" : "script",
    plugins: !isSource ? [] : name.endsWith("x") ? ["typescript", "jsx"] : ["typescript"],
    createImportExpressions: true,
    attachComment: false,
  });
  traverseFast(tree, (node) => {
    const features = [...featuresOf(node), ...isSource ? featuresOfText(node) : []];
    if (features.length === 0) return;
    const { line, column } = node.loc!.start;
    gaps.push(...gapsAt(`${name}:${line}:${column}`, features.map((each) => `javascript.${each}`)));
  });
  return gaps;
}
