// Reads a doc example as calls and their results, which a beginner reads better than assertions.
import { writeDocComment } from "../../../project/source/doc_comment.ts";
import { type Doc, readDoc } from "../../../project/source/doc_tags.ts";
import { declarationOf, locatedExamplesOf, statementOf } from "../../../project/source/model.ts";
import type { Exercise, Project } from "../../../project/types.ts";
import type { Language } from "../../../../games/language.ts";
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

/** What pupils are shown of an exercise's comment. */
export const statementDoc = (project: Project, exercise: Exercise, language: Language): Doc =>
  readDoc(writeDocComment(statementOf(project, exercise, language)), 0);

export interface ExampleGroup {
  /** In Markdown: what the author wrote after `@example`. */
  readonly caption: string;
  /** Each with its place among all the exercise's examples. */
  readonly examples: { readonly index: number; readonly lines: ExampleLine[] }[];
}

export function exampleGroupsOf(
  project: Project,
  exercise: Exercise,
  language: Language,
): ExampleGroup[] {
  const shown = statementDoc(project, exercise, language);
  const tags = shown.tags.filter(({ name, text }) => name === "example" && text);
  const groups: ExampleGroup[] = [{ text: "", line: 0 }, ...tags].map(({ text, line }) => {
    const { title = "" } = shown.examples.find((fence) => fence.line > line) ?? {};
    const hasTitle = title && text.startsWith(`${title} `);
    return {
      caption: hasTitle ? `${title}\n\n${text.slice(title.length + 1)}` : text,
      examples: [],
    };
  });
  // The statement has the same fences as the rules, but for the hidden ones.
  const fences = declarationOf(project, exercise.name).doc.examples.filter(({ isHidden }) =>
    !isHidden
  );
  locatedExamplesOf(project, exercise, language).forEach(({ code, line }, index) => {
    const fence = shown.examples[fences.findLastIndex((each) => each.line <= line)];
    const group = tags.filter((tag) => tag.line < fence?.line).length;
    groups[group].examples.push({ index, lines: linesOfExample(code) });
  });
  return groups.filter(({ caption, examples }) => caption || examples.length > 0);
}
