// Writes a page as one file. The teacher's page does it too, for the pupils'.
import type { PackedProject } from "../project/loading/files.ts";
import type { Project } from "../project/types.ts";
import type { Language } from "../../games/language.ts";
import { forPupils } from "../authoring/for_pupils.ts";
import { NOTICE_STYLE, noticeOf } from "./starting/notice.ts";
import type { Unlock } from "./unlock.ts";
import { escapeHtml } from "../../common/text.ts";
import { dataElement, dataIn } from "../page_data.ts";

export const TEACHER_TITLE = { fr: "Récré · professeur", en: "Récré · teacher" } as const;

/** Gives the code of a bundle by its name, if there is one. */
export type Scripts = (name: string) => string | undefined;

/** What a page holds besides its own script. */
export interface Contents {
  /** The language to open in. An exam has no other. */
  readonly language: Language;
  readonly isExam: boolean;
  readonly unlock?: Unlock;
  /** With what a list shows of each, so that only the one that is opened has to be loaded. */
  readonly projects: readonly (Pick<Project, "id" | "title" | "hasGame" | "game" | "closedFrom"> & {
    readonly packed: PackedProject;
  })[];
  /** In the page of one game, its cartridge: see `play/painted/game_page.ts`. */
  readonly game?: string;
}

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob: data:; " +
  "style-src 'unsafe-inline'; img-src data: blob:; font-src data:; form-action 'none'; base-uri 'none'";

/** These are large, and not needed at once. They come after the page's script, which starts sooner. */
const LATE = ["web-compiler", "web-pupil"];

/** Nothing in it can end the element that it stands in. */
function scriptElement(id: string, code: string): string {
  return `<script id="${id}">${code.replace(/<(?=\/script|!--|script)/gi, "\\x3C")}</script>`;
}

/** The contents of a page that this release or an earlier one wrote. Any other text has none. */
export const contentsIn = (page: string): Contents | undefined =>
  dataIn(page, "contents") as Contents | undefined;

/** Only the teacher's page carries the pupils' script as data. */
export const isTeacherPage = (page: string): boolean =>
  /^<script type="application\/json" id="web-pupil">/m.test(page);

/**
 * `contents.ts` reads the contents and the scripts back. A browser must not translate it: that
 * would translate code, and replace the text nodes that Preact goes on updating.
 */
export function pageOf(
  title: string,
  main: string,
  others: readonly string[],
  contents: Contents,
  scripts: Scripts,
): string {
  const carried = (isLate: boolean): string[] =>
    others.filter((name) => LATE.includes(name) === isLate && scripts(name) !== undefined)
      .map((name) => dataElement(name, scripts(name)));
  const body = [
    dataElement("contents", contents),
    ...carried(false),
    ...["web-polyfills", main].map((name) => scriptElement(name, scripts(name)!)),
    ...carried(true),
    // Last, so that it is hidden before it could be drawn.
    noticeOf("script", contents.language),
  ];
  return `<!doctype html>
<html lang="${contents.language}" translate="no">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="google" content="notranslate">
<meta name="generator" content="Récré">
<title>${escapeHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${NOTICE_STYLE}</style>
<body translate="no">
${body.join("\n")}
</html>
`;
}

export function contentsOf(
  projects: readonly Project[],
  language: Language,
  isExam = false,
): Contents {
  return {
    language,
    isExam,
    projects: projects.map(({ id, title, hasGame, game, closedFrom, packed }) => ({
      id,
      title,
      hasGame,
      game,
      closedFrom,
      packed,
    })),
  };
}

/** The scripts that the pupils' page carries for these projects, besides its own. */
function pupilScripts(projects: readonly Pick<Project, "id" | "hasGame">[]): string[] {
  return [
    "web-compiler",
    "web-painted",
    "web-game",
    ...projects.some(({ hasGame }) => hasGame) ? ["web-live"] : [],
    ...projects.filter(({ hasGame }) => hasGame).map(({ id }) => `web-${id}`),
  ];
}

/**
 * It is made from what pupils are given of each project, and so holds no more than a handout. With
 * `unlock` it is an exam, so that no exam is written that its teacher cannot unlock.
 */
export function pupilPageOf(
  given: readonly Project[],
  language: Language,
  unlock: Unlock | undefined,
  scripts: Scripts,
): string {
  const isExam = unlock !== undefined;
  const projects = given.map((project) => forPupils(project, language, isExam));
  return pageOf(
    "Récré",
    "web-pupil",
    pupilScripts(projects),
    { ...contentsOf(projects, language, isExam), unlock },
    scripts,
  );
}

/** It carries the pupils' scripts, to write their page. */
export function teacherPageOf(
  projects: readonly Project[],
  language: Language,
  scripts: Scripts,
): string {
  return pageOf(
    TEACHER_TITLE[language],
    "web-teacher",
    ["web-pupil", ...pupilScripts(projects)],
    contentsOf(projects, language),
    scripts,
  );
}
