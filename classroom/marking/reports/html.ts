import { sha256 } from "@noble/hashes/sha2.js";
import { escapeHtml } from "../../project/pictures/svg.ts";
import type { Language } from "../../../games/language.ts";
import { STYLE } from "./style.ts";

const MAX_CODE_CHARACTERS = 20_000;

export class Html {
  constructor(readonly source: string) {}
}

type Content = Html | string | number | false | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(render).join("");
  return content === false || content === undefined ? "" : escapeHtml(String(content));
}

/** Whatever is put in is escaped, unless it is Html already. */
export function markup(parts: TemplateStringsArray, ...contents: readonly Content[]): Html {
  return new Html(parts.map((part, index) => part + render(contents[index])).join(""));
}

/** Blue against orange, which colour-blind readers tell apart, and always with the figure beside it. */
export function toneOf(share: number): string {
  return share >= 0.999 ? "full" : share >= 0.5 ? "most" : share > 0 ? "some" : "none";
}

export function codeHtml(code: string): Html {
  return markup`<pre>${code.slice(0, MAX_CODE_CHARACTERS)}</pre>`;
}

/** A long name may go to the next line after an underscore. */
export function breakable(name: string): Html {
  return markup`${
    name.split(/(?<=_)/).map((part, index) => markup`${index > 0 && markup`<wbr>`}${part}`)
  }`;
}

/** One file that needs nothing else, and in which no script can run but the one given. */
export function page(title: string, language: Language, body: Html, script?: string): string {
  const hash = script && btoa(String.fromCharCode(...sha256(new TextEncoder().encode(script))));
  return markup`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:${
    hash && `; script-src 'sha256-${hash}'`
  }">
<title>${title}</title><style>${new Html(STYLE)}</style></head>
<body>${body}${script && new Html(`<script>${script}</script>`)}</body></html>
`.source;
}
