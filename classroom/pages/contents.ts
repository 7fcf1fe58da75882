// What `page_file.ts` put in this page.
import type { Contents, Scripts } from "./page_file.ts";

function embedded(id: string): unknown {
  const script = document.querySelector<HTMLScriptElement>(`script[id="${CSS.escape(id)}"]`);
  return script?.type ? JSON.parse(script.text) : script?.text;
}

/** The page starts before the end of its file, which holds its largest scripts, has been read. */
export const wholeFile: Promise<unknown> = new Promise((resolve) =>
  document.addEventListener("DOMContentLoaded", resolve)
);

export const contents = embedded("contents") as Contents;

export const embeddedScript: Scripts = (name) => embedded(name) as string | undefined;

/** A closed project's painted game has no solutions to run on. */
export const isPlayable = ({ hasGame, game, closedFrom }: Contents["projects"][number]): boolean =>
  !!hasGame || (!!game && !closedFrom);
