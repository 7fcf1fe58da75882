// Moodle's online text: what a pupil typed or pasted in a form, where code and prose are mixed.
import { Parser } from "htmlparser2";

const ENDS_LINE = /^(?:p|div|br|li|tr|pre|h\d|blockquote)$/;
const BEGINS_CODE =
  /^\s*(?:\/[/*]|(?:export|import|function|async|const|let|var)\b.*[({=;]|(?:type|interface|class|enum) \w+.*[{=]|[\w$.]+(?:\(.*\)|(?:\[.*\])? ?=.*);\s*$|(?:for|while|if) ?\(|def \w+\()/;
const GOES_ON = /(?:=>|[=,+&|?])\s*$/;
const CARRIES_ON = /^\s*(?:[{}.?:]|&&|\|\||else\b)/;
const NOT_BRACKETS = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\/.*|\/\*.*?\*\//g;

function linesOf(html: string): string[] {
  let text = "", isInTitle = false;
  const endLine = (tag: string): void => {
    if (tag === "br" || (ENDS_LINE.test(tag) && !text.endsWith("\n"))) text += "\n";
  };
  new Parser({
    onopentagname(tag): void {
      isInTitle = tag === "title";
      if (tag !== "br") endLine(tag);
    },
    onclosetag: endLine,
    ontext: (piece) => void (text += isInTitle ? "" : piece),
  }).end(html);
  return text.replaceAll("\u00a0", " ").split(/\r?\n/);
}

/** Code runs from a line that looks like its start to the one that closes its brackets. */
export function splitOnlineText(html: string): { code: string; prose: string } {
  const code: string[] = [], prose: string[] = [];
  let depth = 0, isInComment = false, previous = "";
  for (const line of linesOf(html)) {
    if (line.trim() === "") continue;
    const head = line.slice(0, 500);
    const isCode = depth > 0 || isInComment || BEGINS_CODE.test(head) ||
      (previous !== "" && (GOES_ON.test(previous) || CARRIES_ON.test(head)));
    (isCode ? code : prose).push(line);
    previous = isCode ? head : "";
    if (!isCode) continue;
    const bare = head.replace(NOT_BRACKETS, "");
    if (isInComment || bare.includes("/*")) isInComment = !line.includes("*/");
    else depth = Math.max(0, depth + bare.split(/[{([]/).length - bare.split(/[})\]]/).length);
  }
  return { code: code.join("\n"), prose: prose.join("\n\n") };
}
