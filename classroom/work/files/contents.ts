// Opens one of a pupil's files, and tells its code from its prose.
import { decodeText } from "../../../common/decoding.ts";
import { causeOf } from "../../../common/failure.ts";
import { memoised } from "../../memo.ts";
import { isOnlyMarks } from "../../project/help/record.ts";
import type { Project } from "../../project/types.ts";
import { EMPTY } from "../cells.ts";
import type { Translated } from "../../../games/language.ts";
import { writeUpIn } from "../../project/handout/readme.ts";
import { type Part, partsOf } from "./answer_parts.ts";
import { type Entry, HAND_IN_MARK, isOurPage, isToolFile, readWithinLimit } from "./entries.ts";
import { CAUSES, kindOf } from "./kinds.ts";
import { readMixedText } from "./mixed_text.ts";
import { addedTo, isSuppliedFile } from "./supplied_file.ts";
import { dataIn } from "../../page_data.ts";

const MAX_FILES = 40;

const TOO_MANY = {
  fr: `seuls ${MAX_FILES} fichiers sont lus ; il faut retirer ceux qui ne servent pas`,
  en: `only ${MAX_FILES} files are read; those that are not needed must be removed`,
};

export interface Content {
  readonly name: string;
  readonly code?: string;
  readonly prose?: string;
  /** Those of a README, which are not in its `prose`. */
  readonly answers?: readonly Part[];
  /** The record of the help used, which `watch` writes. */
  readonly help?: string;
  /** A page that was written from the work, to take home. */
  readonly isSharedGame?: boolean;
  /** It came with the handout, and holds nothing of the pupil's. */
  readonly isOurs?: boolean;
  /** Why it is not read. */
  readonly cause?: Translated;
}

const definitionIn = memoised(({ exercises }: Project) => {
  const names = exercises.flatMap(({ name, fr }) => [name, fr.name]).join("|");
  return new RegExp(`(function|const|let|def)\\s+(?:${names})\\s*[(=:<]`, "g");
});

/** The language in which a text defines one of the exercises, if it does. */
export function languageDefining(project: Project, text: string): "ours" | "python" | undefined {
  const keywords = [...text.matchAll(definitionIn(project))].map(([, keyword]) => keyword);
  if (keywords.length === 0) return undefined;
  return keywords.every((keyword) => keyword === "def") ? "python" : "ours";
}

function inMixedText(project: Project, name: string, text: string): Content {
  const { code, markdown, hasProse } = readMixedText(text);
  return languageDefining(project, code)
    ? { name, code, prose: hasProse ? markdown : undefined }
    : { name, prose: markdown };
}

async function inPage(project: Project, name: string, html: string): Promise<Content> {
  if (/(?:^|\/)index\.html$/i.test(name) && !languageDefining(project, html)) {
    return { name, isOurs: true };
  }
  if (/<script|<style/i.test(html) && !/onlinetext/i.test(name)) {
    return { name, cause: CAUSES.page, isSharedGame: !!Object(dataIn(html, "contents")).game };
  }
  return inMixedText(project, name, (await import("./html_text.ts")).textOfHtml(html));
}

async function contentOf(project: Project, name: string, entry: Entry): Promise<Content> {
  const kind = kindOf(name);
  const text = decodeText(await readWithinLimit(entry));
  if (isSuppliedFile(name)) {
    const code = addedTo(text);
    return { name, code, isOurs: code === undefined };
  }
  if (kind === "code") return { name, code: text };
  if (isOnlyMarks(text)) return { name, help: text };
  if (kind === "page") return inPage(project, name, text);
  const isWriteUp = /\.md$|readme|lisez|rapport|compte|write-?up/i.test(name);
  if (!isWriteUp && languageDefining(project, text)) {
    const isNotebookOrFenced = /^\s*(?:\{|```)/.test(text);
    return isNotebookOrFenced ? { name, code: text } : inMixedText(project, name, text);
  }
  if (kind !== "prose") return { name, cause: text.trim() === "" ? EMPTY : CAUSES.other };
  const parts = partsOf(project, { kind: "markdown", text });
  const prose = writeUpIn(
    project,
    parts.flatMap(({ question, text }) => question ? [] : text).join("\n"),
  );
  const answers = parts.filter(({ question, text }) => question && text);
  return { name, prose, answers, isOurs: !prose && answers.length === 0 && text.trim() !== "" };
}

/** What names and sizes alone tell, or undefined for a file to open. The limit spares code. */
function unopened(entries: readonly Entry[]): (Content | undefined)[] {
  const named = entries.map((entry, index) => ({ entry, index, name: entry.path.join("/") }));
  const isCode = ({ name }: { name: string }): number => Number(kindOf(name) === "code");
  const contents: (Content | undefined)[] = entries.map(() => undefined);
  let opened = 0;
  for (const { entry, index, name } of named.sort((a, b) => isCode(b) - isCode(a))) {
    const kind = kindOf(name), fileName = entry.path.at(-1)!;
    const isIndex = /^index\.html$/i.test(fileName);
    const isTool = isToolFile(fileName) && !isSuppliedFile(fileName);
    if (isTool || fileName === HAND_IN_MARK || isOurPage(name, entry.size)) {
      contents[index] = { name, isOurs: true };
    } else if (kind !== "code" && kind !== "page" && kind !== "prose" && kind !== "unsure") {
      contents[index] = { name, cause: CAUSES[kind] };
    } else if (!isIndex && ++opened > MAX_FILES) contents[index] = { name, cause: TOO_MANY };
  }
  return contents;
}

/** The only ones whose bytes count, and so are worth keeping. */
export function entriesToRead(entries: readonly Entry[]): Entry[] {
  const known = unopened(entries);
  return entries.filter((_, index) => !known[index]);
}

/** One content for each entry, in their order. */
export async function contentsOf(project: Project, entries: readonly Entry[]): Promise<Content[]> {
  const contents: Content[] = [];
  for (const [index, known] of unopened(entries).entries()) {
    const name = entries[index].path.join("/");
    contents.push(
      known ?? await contentOf(project, name, entries[index])
        .catch((error) => ({ name, cause: causeOf(error) })),
    );
  }
  return contents;
}

export const codeFilesIn = (contents: readonly Content[]): { name: string; text: string }[] =>
  contents.flatMap(({ name, code }) => code === undefined ? [] : [{ name, text: code }]);
