// Reads a doc example as calls and their results, which a beginner reads better than assertions.
import { EXAMPLE_TOOLS } from "../../../project/names.ts";
import { calledName, type Node, parseStatements, textOf } from "../../../project/source/syntax.ts";

export interface ExampleLine {
  readonly code: string;
  /** What the player types during the call, as code. */
  readonly answers?: readonly string[];
  /** Missing on a line that only prepares the others, or that has no simpler reading. */
  readonly result?: { readonly kind: "is" | "isAbout"; readonly code: string } | { kind: "throws" };
}

const ANSWERING = EXAMPLE_TOOLS.find(({ en }) => en === "withAnswers")!;

/** What `() => …` gives. */
const bodyOf = (node: Node | undefined): Node | undefined =>
  node?.type === "ArrowFunctionExpression" && node.body.type !== "BlockStatement"
    ? node.body
    : undefined;

function callIn(node: Node, source: string): ExampleLine {
  const [answers, action] = node.type === "CallExpression" ? node.arguments : [];
  const isAnswering = ([ANSWERING.en, ANSWERING.fr] as string[]).includes(calledName(node)!);
  return isAnswering && answers.type === "ArrayExpression" && bodyOf(action)
    ? {
      code: textOf(bodyOf(action)!, source),
      answers: answers.elements.map((each) => textOf(each!, source)),
    }
    : { code: textOf(node, source) };
}

function lineOf(statement: Node, source: string): ExampleLine {
  const call = statement.type === "ExpressionStatement" ? statement.expression : undefined;
  const isPlainCall = call?.type === "CallExpression" && call.callee.type === "Identifier";
  const name = isPlainCall ? calledName(call) : "",
    [first, second] = isPlainCall ? call.arguments : [];
  const giving = (code: string, kind: "is" | "isAbout" = "is"): ExampleLine => ({
    ...callIn(first, source),
    result: { kind, code },
  });
  if (second && /^assert(?:Strict)?Equals$/.test(name!)) return giving(textOf(second, source));
  if (second && name === "assertAlmostEquals") return giving(textOf(second, source), "isAbout");
  if (first && name === "assert") return giving("true");
  if (first && name === "assertFalse") return giving("false");
  // A further argument says which error, and the pupil must see that.
  if (name === "assertThrows" && bodyOf(first) && !second) {
    return { ...callIn(bodyOf(first)!, source), result: { kind: "throws" } };
  }
  return { code: textOf(statement, source) };
}

export const linesOfExample = (source: string): ExampleLine[] =>
  parseStatements(source).map((statement) => lineOf(statement, source));
