// A text in which code and prose are mixed: Moodle's online text, or a `.txt` file.

const BEGINS_CODE =
  /^\s*(?:\/[/*]|["']use strict|[\w$.]+(?:\[.*\])?(?:\(.*\)\s*$| ?[-+]?= ?[-[{"'`\d])|(?:export|import|function|async|const|let|var)\b.*[({=;]|(?:type|interface|class|enum) \w+.*[{=]|[\w$.]+(?:\(.*\)|(?:\[.*\])? ?=.*);\s*$|(?:for|while|if) ?\(|def \w+\()/;
const GOES_ON = /(?:=>|[=,+&|?])\s*$/;
const CARRIES_ON = /^\s*(?:[{}.?:]|&&|\|\||else\b)/;
const NOT_BRACKETS = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*|\/\*.*?\*\//g;

export interface MixedText {
  /** Each line stays on its number. */
  readonly code: string;
  /** The whole as Markdown, with the code in fences. */
  readonly markdown: string;
  readonly hasProse: boolean;
}

/** Code runs from a line that looks like its start to the one that closes its brackets. */
export function readMixedText(text: string): MixedText {
  const code: string[] = [], blocks: { isCode: boolean; lines: string[] }[] = [];
  let depth = 0, isInComment = false, previous = "";
  for (const [at, line] of text.split(/\r?\n/).entries()) {
    if (line.trim() === "") continue;
    const head = line.slice(0, 500);
    const isCode = depth > 0 || isInComment || BEGINS_CODE.test(head) ||
      (previous !== "" && (GOES_ON.test(previous) || CARRIES_ON.test(head)));
    if (isCode && blocks.at(-1)?.isCode) blocks.at(-1)!.lines.push(line);
    else blocks.push({ isCode, lines: [line] });
    previous = isCode ? head : "";
    if (!isCode) continue;
    code[at] = line;
    const bare = head.replace(NOT_BRACKETS, "");
    if (isInComment || bare.includes("/*")) isInComment = !line.includes("*/");
    else depth = Math.max(0, depth + bare.split(/[{([]/).length - bare.split(/[})\]]/).length);
  }
  return {
    code: code.join("\n"),
    markdown: blocks.map(({ isCode, lines }) =>
      (isCode ? ["````", ...lines, "````"] : lines).join("\n")
    ).join("\n\n"),
    hasProse: blocks.some(({ isCode }) => !isCode),
  };
}
