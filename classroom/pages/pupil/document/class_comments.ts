// Takes the statements of a class's methods out of its code, and puts them back.
import { writtenWith } from "../../../project/names.ts";
import { docCommentFor } from "../../../project/source/model.ts";
import type { Exercise, Project } from "../../../project/types.ts";
import { methodOf } from "../../../work/classes.ts";
import { tokensOf } from "../../../work/tokens.ts";
import type { Language } from "../../../../games/language.ts";

const COMMENT = /^[ \t]*\/\*\*\n(?:[ \t]*\*(?!\/).*\n)+[ \t]*\*\/\n/gm;
const BEFORE_NAME =
  /^([ \t]*)(?:(?:export|abstract|class|public|protected|static|override|async|get|set)\s+)*\*?\s*(?:\[Symbol\.)?$/;

const unindented = (comment: string): string => comment.replace(/^[ \t]+/gm, "").trim();

/** Where documentation is marked, pupils write in these comments, so they stay. */
const statementsOf = (project: Project, exercise: Exercise, language: Language) =>
  (project.marksDocs ? [] : writtenWith(project, exercise))
    .map((each) => [each, docCommentFor(project, each, language)] as const);

export function withoutStatements(
  project: Project,
  exercise: Exercise,
  language: Language,
  source: string,
): string {
  const given = statementsOf(project, exercise, language).map(([, comment]) => unindented(comment));
  return source.replace(COMMENT, (comment) => given.includes(unindented(comment)) ? "" : comment);
}

/** A method that cannot be found, or that has a comment of the pupil's, goes without. */
export function withStatements(
  project: Project,
  exercise: Exercise,
  language: Language,
  written: string,
): string {
  let code = withoutStatements(project, exercise, language, written);
  // Our comment's end would close one that the pupil has left open.
  if (tokensOf(code).some(({ kind }) => kind === "unclosed")) return code;
  for (const [each, comment] of statementsOf(project, exercise, language)) {
    const method = methodOf(each), tokens = tokensOf(code);
    let depth = 0;
    for (const { text, start } of tokens) {
      depth += text.endsWith("{") ? 1 : text === "}" ? -1 : 0;
      if (text !== (method ?? each.name) || depth !== (method ? 1 : 0)) continue;
      const at = code.lastIndexOf("\n", start) + 1,
        [head, indent] = code.slice(at, start).match(BEFORE_NAME) ?? [];
      if (head === undefined || (!method && !head.includes("class"))) continue;
      const added = code.slice(0, at).trimEnd().endsWith("*/")
        ? ""
        : `${comment.replace(/^/gm, indent)}\n`;
      code = code.slice(0, at) + added + code.slice(at);
      break;
    }
  }
  return code;
}
