// Reads a lesson's Markdown. A `ts` fence is a cell to run; `@exercise`, `@question` and `@pause`
// are lines.
import { PRACTICE_HEADING } from "../help/practice.ts";
import { refuse } from "../problems.ts";
import { type Doc, tagged } from "../source/doc_tags.ts";
import type { Block } from "../types.ts";
import { type Files, folderOf, joinPath } from "./files.ts";

const IMAGE = /(!\[[^\]]*\]\()(?![a-z]+:)(<[^>]+>|[^)\s]+)/g;
const QUESTION = /^@question\s+(?:(\d+(?:[.,]\d+)?)(?:\s*(?:pts?|points?))?(?:\s+|$))?(.*)/;

/** Without a title it is not a question, and stays a text, which stops a handout. */
function questionIn(text: string): { title: string; points: number } | undefined {
  const [, points = "1", written = ""] = text.match(QUESTION) ?? [];
  const title = written.normalize().replace(/\s+/g, " ").trim();
  return title ? { title, points: Number(points.replace(",", ".")) } : undefined;
}

/** An image beside the lesson goes into it, because a notebook travels alone. */
function withImages(text: string, files: Files, file: string, line: number): string {
  return text.replace(IMAGE, (_, start: string, address: string) => {
    const name = address.replace(/^<|>$/g, "").replaceAll("%20", " ");
    const image = files.read(joinPath(folderOf(file), name));
    if (image?.startsWith("data:")) return start + image;
    refuse({ file, line }, {
      fr: `l'image ${name} est introuvable`,
      en: `the image ${name} is missing`,
    });
  });
}

export function readLesson(markdown: string, files: Files, file: string, firstLine = 1): Block[] {
  const blocks: Block[] = [];
  let lines: string[] = [];
  let fence: { mark: string; isCell: boolean } | undefined;
  let start = firstLine;

  function end(kind: "text" | "code", nextLine: number): void {
    const blank = Math.max(0, lines.findIndex((each) => each.trim() !== ""));
    const text = lines.slice(blank).join("\n").trimEnd();
    if (text !== "" || kind === "code") blocks.push({ kind, text, file, line: start + blank });
    lines = [], start = nextLine;
  }

  markdown.split("\n").forEach((text, index) => {
    const line = firstLine + index;
    const [, mark, info] = text.match(/^(`{3,}|~{3,})\s*(.*?)\s*$/) ?? [];
    const [, directive, name] = text.match(/^@(exerci[sc]e|pause)\b\s*(.*?)\s*$/) ?? [];
    const question = questionIn(text);
    if (fence) {
      const isEnd = mark?.startsWith(fence.mark) && info === "";
      if (isEnd && fence.isCell) end("code", line + 1);
      else lines.push(text);
      if (isEnd) fence = undefined;
    } else if (mark) {
      fence = { mark, isCell: /^(?:ts|typescript)$/.test(info) };
      if (fence.isCell) end("text", line + 1);
      else lines.push(text);
    } else if (question) {
      end("text", line + 1);
      blocks.push({ kind: "question", ...question, file, line });
    } else if (directive) {
      end("text", line + 1);
      const at = { file, line };
      blocks.push(
        directive === "pause" ? { kind: "pause", ...at } : { kind: "exercise", name, ...at },
      );
    } else {
      if (text.startsWith("## ") || PRACTICE_HEADING.test(text)) end("text", line);
      lines.push(withImages(text, files, file, line));
    }
  });
  if (fence) {
    refuse(
      { file, line: start },
      {
        fr: "un bloc de code n'est pas refermé",
        en: "a code fence is not closed",
      },
    );
  }
  end("text", 0);
  return blocks;
}

/** A comment's prose stops at its first tag. The lesson goes on from each `@question` to the next tag. */
export function readIntroduction(doc: Doc, files: Files, file: string): Block[] {
  const sections = doc.shown.join("\n").split(/^ *(?=@\w)/m)
    .filter((text) => /^@question\b/.test(text));
  const tags = tagged(doc, "question");
  return [
    ...readLesson(doc.prose, files, file, doc.line),
    ...sections.flatMap((text, index) => readLesson(text, files, file, tags[index]?.line)),
  ];
}

/** What the lesson's first heading says. */
export function titleOf(blocks: readonly Block[]): string | undefined {
  return blocks[0]?.kind === "text" ? blocks[0].text.match(/^# +(.+)/m)?.[1].trim() : undefined;
}
