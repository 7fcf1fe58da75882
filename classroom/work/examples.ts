// Cuts the examples of a pupil's doc comment apart, so that a malformed one costs only itself.
import { firstSyntaxError } from "../project/source/syntax.ts";
import { indentOf } from "./tokens.ts";

const MAX_LINES = 1000, MAX_EXAMPLE_LINES = 100;

const ASSERTS = /^\s*assert\w*\s*\(/;
const BEGINS = /^\s*(?:assert\w*\s*\(|(?:const|let|var|for|function)\b)/;
/** Code that an assertion on a later line may belong to. */
const HOLDS_STATEMENTS = /\{|=>|^\s*(?:for|if|while)\b/;
const GOES_ON = /^\s*(?:[.?:+*&|{-]|===?|!==?|(?:else|catch|finally)\b)/;

export interface ExamplePiece {
  readonly text: string;
  readonly isMalformed: boolean;
}

/** How many of the first lines make whole statements. It is 0 if none do. */
function soundLength(lines: readonly string[]): number {
  let length = 0;
  for (let end = 1; end <= lines.length; end++) {
    const text = lines.slice(0, end).join("\n"), next = lines[end] ?? "";
    if (!firstSyntaxError(text, "strictly")) {
      length = end;
      if (!GOES_ON.test(next)) break;
    } else if (ASSERTS.test(next) && !HOLDS_STATEMENTS.test(text)) break;
  }
  return length;
}

/** A malformed example keeps the lines that are laid out as its rest. */
function malformedLength(lines: readonly string[]): number {
  const isItsRest = (line: string, at: number): boolean =>
    !BEGINS.test(line) && (indentOf(line) > indentOf(lines[0]) || /^\s*[)\]}]/.test(line) ||
      /[,([{]$/.test(lines[at - 1].trimEnd()));
  const next = lines.findIndex((line, at) => at > 0 && !isItsRest(line, at));
  return next < 0 ? lines.length : next;
}

export function* examplePiecesOf(code: string): Generator<ExamplePiece> {
  const lines = code.split("\n", MAX_LINES);
  for (let start = 0; start < lines.length;) {
    const ahead = lines.slice(start, start + MAX_EXAMPLE_LINES);
    const sound = soundLength(ahead), length = sound || malformedLength(ahead);
    yield { text: ahead.slice(0, length).join("\n").trim(), isMalformed: sound === 0 };
    start += length;
  }
}
