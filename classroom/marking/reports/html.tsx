// What all the reports are made of.
import { sha256 } from "@noble/hashes/sha2.js";
import type { ComponentChildren, JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Language } from "../../../games/language.ts";
import { STYLE } from "./style.ts";

const MAX_CODE_CHARACTERS = 20_000;

/** Blue against orange, which colour-blind readers tell apart, and always with the figure beside it. */
export function shadeOf(share: number): string {
  return share >= 0.999 ? "full" : share >= 0.5 ? "most" : share > 0 ? "some" : "none";
}

/** With `lit`, a line to point out from 0, the lines are numbered. */
export function CodeBlock({ code, lit }: { code: string; lit?: number }): JSX.Element {
  const shown = code.slice(0, MAX_CODE_CHARACTERS);
  if (lit === undefined) return <pre>{shown}</pre>;
  return (
    <pre class="numbered">
      {shown.split("\n").map((line, at) => (
        <span key={at} class={at === lit ? "lit" : undefined}>{`${line}\n`}</span>
      ))}
    </pre>
  );
}

/** A long name may go to the next line after an underscore. */
export function breakable(name: string): ComponentChildren {
  return (name.match(/[^_]*_|[^_]+/g) ?? []).flatMap((part, index) =>
    index > 0 ? [<wbr key={index} />, part] : part
  );
}

/** For HTML that is safe already: our own style and script, and what `markdownHtml` gives. */
export const trusted = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

/** One file that needs nothing else, and in which no script can run but the one given. */
export function page(
  title: string,
  language: Language,
  body: ComponentChildren,
  script?: string,
): string {
  const hash = script && btoa(String.fromCharCode(...sha256(new TextEncoder().encode(script))));
  const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:" +
    (hash ? `; script-src 'sha256-${hash}'` : "");
  const html = renderToString(
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content={policy} />
        <title>{title}</title>
        <style {...trusted(STYLE)} />
      </head>
      <body>{body}{script && <script {...trusted(script)} />}</body>
    </html>,
  );
  return `<!doctype html>\n${html}\n`;
}
