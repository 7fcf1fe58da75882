// Finds the statements that can be read in code that may have syntax errors.
import { parseStatements, type Statement } from "../project/source/syntax.ts";

/** Bounds the time spent on a hopeless file, in characters parsed. */
const PARSING_BUDGET = 3_000_000;
const MAX_KEPT_CELLS = 150, MAX_KEPT_CHARACTERS = 2000;
const FUNCTION_START =
  /^[ \t]*(?:export\s+)?(?:default\s+)?(?:(?:async\s+)?(?:function\*?|def)\s+([\p{L}\p{N}_$]+)|(?:const|let|var)\s+([\p{L}\p{N}_$]+)[^=\n]*=\s*(?:async\s*)?(?:function\b|\(.*\).*=>|\w+\s*=>))/u;

/** Only the start of a line is read: on a very long one, the pattern is slow or overflows. */
const functionStartIn = (line = ""): RegExpMatchArray | null =>
  line.slice(0, 500).match(FUNCTION_START);

export interface Parsed {
  readonly statement: Statement;
  /** The text that the statement's positions refer to. */
  readonly source: string;
  /** The line of the code on which that text begins, counted from 1. */
  readonly firstLine: number;
}

export interface Broken {
  /** The function that it was meant to be, if it looks like one. */
  readonly name?: string;
  /** Counted from 1. */
  readonly line: number;
  readonly text: string;
  /** The line on which that text begins. */
  readonly firstLine: number;
  /** It may be sound, but it overflows the parser's stack. */
  readonly isTooDeep?: boolean;
}

/** Firefox throws an InternalError. */
export const isOverflow = (error: unknown): boolean =>
  error instanceof RangeError || Object(error).name === "InternalError";

/** An overflow does not say where it happened. It is on the last line of the shortest start that has it. */
function overflowingLine(lines: readonly string[]): number {
  let [low, high] = [1, lines.length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    let overflows = false;
    try {
      parseStatements(lines.slice(0, middle).join("\n"));
    } catch (error) {
      overflows = isOverflow(error);
    }
    if (overflows) high = middle;
    else low = middle + 1;
  }
  return low;
}

const recent = new Map<string, readonly (Parsed | Broken)[]>();

/** In the order written. Most of a notebook's cells are the same for a whole class, so they are kept. */
export function readStatements(code: string): readonly (Parsed | Broken)[] {
  const found = recent.get(code) ?? findStatements(code);
  recent.delete(code); // A Map keeps its order, so the least recent comes first.
  if (code.length <= MAX_KEPT_CHARACTERS) recent.set(code, found);
  if (recent.size > MAX_KEPT_CELLS) recent.delete(recent.keys().next().value!);
  return found;
}

/** What follows a broken statement is read from the next line that begins one. */
function findStatements(code: string): (Parsed | Broken)[] {
  const lines = code.split("\n");
  const found: (Parsed | Broken)[] = [];
  const tooDeep = new Set<number>();
  let budget = PARSING_BUDGET;

  /** Reads these lines, or else gives the line of the error. */
  function tryLines(start: number, end: number): number | undefined {
    const source = lines.slice(start, end).join("\n");
    try {
      found.push(
        ...parseStatements(source).map((statement) => ({
          statement,
          source,
          firstLine: start + 1,
        })),
      );
    } catch (error) {
      const { loc, pos = source.length } = error as { loc?: { line: number }; pos?: number };
      budget -= pos + 1000;
      if (!isOverflow(error)) return start + (loc?.line ?? 1) - 1;
      const line = start + overflowingLine(lines.slice(start, end)) - 1;
      tooDeep.add(line);
      return line;
    }
  }

  for (let start = 0; start < lines.length;) {
    const errorLine = tryLines(start, lines.length);
    if (errorLine === undefined) break;
    let end = Math.min(errorLine, lines.length - 1);
    while (
      end > start &&
      !(budget > 0 && mayEndStatement(lines, end) && tryLines(start, end) === undefined)
    ) end--;

    // A function that is right may be followed, on its last line, by a brace too many.
    const first = Math.min(skipComments(lines, end), errorLine);
    const brace = lines[errorLine]?.indexOf("}") ?? -1;
    if (brace >= 0 && errorLine > first && /^\s*\}[\s;]*[})]/.test(lines[errorLine])) {
      lines[errorLine] = lines[errorLine].slice(0, brace + 1);
      start = end;
      continue;
    }
    const next = budget > 0 ? nextStatement(lines, first) : lines.length;
    const [, name = undefined, arrow = undefined] = functionStartIn(lines[first]) ?? [];
    found.push({
      name: name ?? arrow,
      line: Math.min(errorLine, next - 1) + 1,
      text: lines.slice(end, next).join("\n").trim(),
      firstLine: end + 1 + Math.max(0, lines.slice(end, next).findIndex((line) => line.trim())),
      ...tooDeep.has(errorLine) && { isTooDeep: true },
    });
    start = next;
  }
  return found;
}

/** Cutting just after a doc comment would take it away from its function. */
function mayEndStatement(lines: readonly string[], end: number): boolean {
  const last = lines[end - 1].trim();
  return last !== "" && !/^(?:\/?\*|\/\/)/.test(last);
}

function skipComments(lines: readonly string[], start: number): number {
  while (start < lines.length - 1 && /^\s*(?:$|\/\/|\/\*|\*)/.test(lines[start])) start++;
  return start;
}

function nextStatement(lines: readonly string[], broken: number): number {
  const indent = (line: string): number => line.search(/\S|$/);
  const begins = (line: string): boolean =>
    indent(line) <= indent(lines[broken]) &&
    (functionStartIn(line) !== null ||
      /^\s*(?:\/\*\*|(?:export|import|const|let|var|class)\s)/.test(line));
  const next = lines.findIndex((line, index) => index > broken && begins(line));
  return next === -1 ? lines.length : next;
}
