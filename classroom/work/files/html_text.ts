// The text of a page, line by line.
import { Parser } from "htmlparser2";

const ENDS_LINE = /^(?:p|div|br|li|tr|pre|h\d|blockquote)$/;

export function textOfHtml(html: string): string {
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
  return text.replaceAll("\u00a0", " ").replace(/^\s*\n/gm, "");
}
