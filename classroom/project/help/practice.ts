// The unmarked steps of a lesson: a `### Practice` heading, then a cell that calls `practise`.
import type { Block } from "../types.ts";

export const PRACTICE_HEADING = /^### (?:Entraînement|Practice)\b/;
const ANSWER = /^([ \t]*)(.*?)[ \t]*\/\/ @answer (.*)(\n?)/gm;

const begins = (block: Block | undefined, heading: RegExp): boolean =>
  block?.kind === "text" && heading.test(block.text);

/** A step's text, its cell, and the `###` text that draws the conclusion: all lead to the answer. */
export function isPractice(blocks: readonly Block[], index: number): boolean {
  const block = blocks[index];
  if (block.kind === "code") {
    return begins(blocks[index - 1], PRACTICE_HEADING) || block.text.includes("// @answer ");
  }
  return begins(block, PRACTICE_HEADING) ||
    (begins(block, /^### /) && begins(blocks[index - 2], PRACTICE_HEADING));
}

/** In the teacher's copy, what follows `// @answer` replaces its line. Pupils get what precedes it. */
export function practiceCode(code: string, isSolved: boolean): string {
  return code.replace(ANSWER, (_, indent: string, given: string, answer: string, end: string) => {
    const line = isSolved ? answer : given;
    return line && indent + line + end;
  });
}
