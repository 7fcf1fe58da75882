// Sorts the statements of one cell, or of one module.
import { exerciseNamed } from "../project/names.ts";
import type { Exercise, Project } from "../project/types.ts";
import { docCommentsOf, type Node, textOf, unexported } from "../project/source/syntax.ts";
import { declaredBy, varsIn } from "../project/source/scopes.ts";
import type { Cell } from "./cells.ts";
import {
  type Definition,
  definitionOf,
  type Origin,
  type Place,
  rewritten,
} from "./definitions.ts";
import { type Link, readLinks } from "./links.ts";
import { isPlainScript } from "./plain_scripts.ts";
import { compileError } from "./javascript.ts";
import { brokenClassIn, withClassesWhole } from "./broken_class.ts";
import { isStarter } from "./starters.ts";
import { isOverflow, type Parsed, readStatements } from "./statements.ts";
import { linesWithCode } from "./tokens.ts";

export interface Unreadable extends Place {
  readonly name?: string;
  readonly line?: number;
  /** What the text alone does not show. Stored markings may hold others. */
  readonly cause?: "undeclared" | "tooDeep";
  readonly text: string;
  /** The line on which that text begins. */
  readonly firstLine?: number;
}

/** What the cells read so far have held. */
export interface Findings {
  readonly definitions: Definition[];
  readonly links: Link[];
  readonly syntaxErrors: Unreadable[];
  readonly starters: Definition[];
  readonly lastDocs: Map<Exercise, Definition["docs"]>;
  /** The signatures read since the last statement that has a value. */
  readonly overloads: { readonly text: string; readonly docs: readonly string[] }[];
}

const DECLARES = /^[ \t]*(?:export )?(?:function |(?:const|let|var) .*=)/m;
const NO_VALUE = /^(?:Empty|TSType|TSInterface|TSDeclare)/;

/** A function also has the doc comment left above a constant or a helper. With none, it keeps an earlier version's. */
function documented(
  project: Project,
  definition: Definition,
  exercise: Exercise,
  { definitions, lastDocs }: Findings,
): Definition {
  const above = definitions.findLast(({ docs }) => docs?.length);
  const isHelperBetween = !definition.docs?.length &&
    !exerciseNamed(project, above?.names[0] ?? "");
  const isStray = above?.file === definition.file && above.cell === definition.cell &&
    (!/=>|function/.test(above.text) || isHelperBetween) &&
    above.docs!.some((doc) => doc.includes(`${definition.names[0]}(`));
  const here = [...isStray ? above.docs! : [], ...definition.docs ?? []];
  const docs = here.length > 0 ? here : lastDocs.get(exercise);
  lastDocs.set(exercise, docs);
  return { ...definition, docs };
}

/** `f = () => …` is a new version of a function, and outside a script it needs a declaration. */
function asDeclaration(node: Node, origin: Origin, found: Findings): [Node, Origin] {
  const assigned = node.type === "ExpressionStatement" ? node.expression : undefined;
  if (assigned?.type !== "AssignmentExpression" || assigned.left.type !== "Identifier") {
    return [node, origin];
  }
  if (!/Function/.test(assigned.right.type)) return [node, origin];
  const { name } = assigned.left, text = textOf(node, origin.source);
  if (
    origin.isScript ||
    [...found.starters, ...found.definitions].some(({ names }) => names.includes(name))
  ) {
    return rewritten(`let ${text}`, node, origin);
  }
  const { file, cell, firstLine } = origin;
  found.syntaxErrors.push({
    file,
    cell,
    line: firstLine + node.loc!.start.line - 1,
    name,
    text,
    cause: "undeclared",
  });
  return [node, origin];
}

function readStatement(
  project: Project,
  { statement, source, firstLine }: Parsed,
  place: Place,
  how: Pick<Origin, "isScript" | "isInComment">,
  found: Findings,
): void {
  const { links, code } = readLinks(statement, source);
  found.links.push(...links.map((link) => ({ ...link, file: place.file })));
  const at = { ...place, ...how, source, firstLine };
  const [node, origin] = code === undefined
    ? asDeclaration(unexported(statement), at, found)
    : rewritten(code, statement, at);
  const docs = docCommentsOf(statement);
  if (Object(node).declare) return;
  if (node.type === "TSDeclareFunction") found.overloads.push({ text: textOf(node, source), docs });
  if (NO_VALUE.test(node.type)) return;

  const overloads = found.overloads.splice(0);
  const written = {
    ...definitionOf(node, origin),
    docs: [...overloads.flatMap((each) => each.docs), ...docs],
    comments: statement.leadingComments?.map(({ start, end }) => source.slice(start, end)),
    overloads: overloads.map(({ text }) => text),
  };
  const [name] = written.names;
  if (name === undefined) {
    const hoisted = [...new Set(varsIn(node).flatMap(declaredBy))];
    if (hoisted.length > 0) {
      found.definitions.push(
        definitionOf(...rewritten(`var ${hoisted};`, node, origin)),
      );
    }
    const [uses, changes] = [written.uses, written.changes].map((names) => [...names, ...hoisted]);
    return void found.definitions.push({ ...written, uses, changes });
  }
  const exercise = exerciseNamed(project, name);
  const definition = exercise ? documented(project, written, exercise, found) : written;
  if (compileError(definition) !== undefined) {
    const firstLine = origin.firstLine + node.loc!.start.line - 1;
    const text = " ".repeat(exercise?.className ? statement.loc!.start.column : 0) +
      definition.text;
    readBroken(project, { ...place, name, text, firstLine }, how, found);
  } else if (exercise && !exercise.className && isStarter(project, name, node, origin.source)) {
    found.starters.push(definition);
  } else found.definitions.push(definition);
}

/** In a class that is an exercise, each broken method has its error, and the others are read. */
function readBroken(
  project: Project,
  error: Unreadable,
  how: Pick<Origin, "isScript"> & { readonly isSaved?: boolean },
  found: Findings,
): void {
  const { name, rest, members = [] } = brokenClassIn(error.text) ?? {};
  if (!name || !exerciseNamed(project, name)?.className) return void found.syntaxErrors.push(error);
  if (how.isSaved) return;
  found.syntaxErrors.push(
    ...members.length === 0 ? [{ ...error, name }] : members.map(({ key, text }) => {
      const method = `${name}.${key}`;
      return {
        ...error,
        line: undefined,
        text,
        name: exerciseNamed(project, method) ? method : name,
      };
    }),
  );
  const [saved] = readStatements(rest ?? ""), { file, cell, firstLine = 1 } = error;
  if (!saved || !("statement" in saved)) return;
  const again = { isScript: how.isScript, isSaved: true };
  readStatement(
    project,
    { ...saved, firstLine: firstLine + saved.firstLine - 1 },
    { file, cell },
    again,
    found,
  );
}

/** A doc comment that lacks its end runs on to the next one's, and hides the function between. */
function hiddenByComments(code: string): Pick<Unreadable, "name" | "text" | "firstLine">[] {
  return [...code.matchAll(/^\/\*\*\n[^]*?\*\//gm)].flatMap(({ 0: comment, index }) => {
    const text = comment.slice(0, Math.max(0, comment.indexOf("\n/**")));
    const [, name] = text.match(/^(?:export )?function ([\p{ID_Continue}$]+)/mu) ?? [];
    return name ? [{ name, text, firstLine: code.slice(0, index).split("\n").length }] : [];
  });
}

export function readCell(
  project: Project,
  file: string,
  { kind, text, number: cell }: Cell,
  found: Findings,
): void {
  // Pressing M by mistake turns a code cell into text. Lessons show code only inside fences.
  if (kind === "markdown" && (!DECLARES.test(text) || /^```/m.test(text))) return;
  const isScript = cell === undefined && isPlainScript(file, text);
  found.syntaxErrors.push(...hiddenByComments(text).map((each) => ({ ...each, file, cell })));
  // Code that is pasted from a chat comes with its fences, which would make a text of it.
  const { code, pieces } = withClassesWhole(text.replace(/^```\w*[ \t]*$/gm, ""));
  // Only after a syntax error can reading start again inside a comment.
  const codeLines = pieces.every((each) => "statement" in each) ? undefined : linesWithCode(code);
  // An answer that is typed with no `//` is read as an answer, and is no fault of the function above.
  const lastLineOfCode = code.split("\n").findIndex((line) => line.startsWith("// ✎ ")) + 1 ||
    Infinity;
  for (const each of pieces) {
    if (!("statement" in each)) {
      const { isTooDeep, ...broken } = each;
      const cause = isTooDeep ? "tooDeep" : undefined;
      if ((kind === "code" && (each.line ?? each.firstLine) <= lastLineOfCode) || each.name) {
        readBroken(project, { ...broken, file, cell, cause }, { isScript }, found);
      }
      continue;
    }
    const firstLine = each.firstLine + each.statement.loc!.start.line - 1;
    const isInComment = codeLines?.has(firstLine - 1) === false;
    try {
      readStatement(project, each, { file, cell }, { isScript, isInComment }, found);
    } catch (error) { // Code that is nested too deeply to be read costs only itself.
      const [name] = declaredBy(unexported(each.statement));
      found.syntaxErrors.push({
        file,
        cell,
        name,
        cause: isOverflow(error) ? "tooDeep" : undefined,
        text: textOf(each.statement, each.source),
        firstLine,
      });
    }
  }
}
