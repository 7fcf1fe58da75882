// Someone else's Markdown, as HTML that runs nothing and fetches nothing.
import { Marked, type TokenizerAndRendererExtension } from "marked";
import { FORMULAS } from "./formulas.ts";
import { escapeHtml } from "../common/text.ts";

const LINK = /^(?:https?:\/\/|mailto:)/i;
// In an <img>, an SVG can neither run a script nor fetch.
const IMAGE = /^data:image\/(?:png|jpeg|gif|webp|svg\+xml)[;,]/i;

/** In `2*3*4` or `n*(n-1)**2`, the stars are no emphasis. */
const PRODUCTS: TokenizerAndRendererExtension = {
  name: "times",
  level: "inline",
  tokenizer(source, before) {
    const [raw] = source.match(/^\*\*?(?=[\w(])/) ?? [];
    return raw && /[\w)\]]$/.test(before.at(-1)?.raw ?? "") ? { type: "times", raw } : undefined;
  },
  renderer: ({ raw }) => raw,
};

/** The parser's time grows as the square of the `*` and `_` in a paragraph: 13,000 take seconds. */
function isTooTangled(markdown: string): boolean {
  const marks = markdown.split(/\r?\n\r?\n/).map((paragraph) =>
    paragraph.match(/[*_~]/g)?.length ?? 0
  );
  return Math.hypot(...marks.filter(Boolean)) > 1500;
}

/**
 * Raw HTML stays text. Only web and mail addresses become links, and only `data:` images are shown:
 * any other keeps its words. `# Title` becomes a heading of level `topHeading`, and `$n^2$` a formula.
 */
export function markdownHtml(markdown: string, topHeading = 1): string {
  const plain = `<pre>${escapeHtml(markdown)}</pre>`;
  if (isTooTangled(markdown)) return plain;
  const marked = new Marked({
    extensions: [...FORMULAS, PRODUCTS],
    // With no tag ever recognised, `<` is an ordinary character, and is escaped like one.
    tokenizer: { html: () => undefined, tag: () => undefined },
    // French leaves a space before these signs, and a line must not end there.
    walkTokens(token) {
      if (token.type === "text") token.text = token.text.replace(/ (?=[?!:;»])|(«) /g, "$1\u00a0");
    },
    renderer: {
      heading({ tokens, depth }) {
        const level = Math.min(6, depth + topHeading - 1);
        return `<h${level}>${this.parser.parseInline(tokens)}</h${level}>\n`;
      },
      link({ href, tokens }) {
        const words = this.parser.parseInline(tokens);
        return LINK.test(href)
          ? `<a href="${escapeHtml(href)}" target="_blank" rel="noopener noreferrer">${words}</a>`
          : words;
      },
      image: ({ href, text }) =>
        IMAGE.test(href)
          ? `<img src="${escapeHtml(href)}" alt="${escapeHtml(text)}">`
          : escapeHtml(`[${text || href}]`),
    },
  });
  try {
    return marked.parse(markdown, { async: false });
  } catch {
    // Thousands of nested quotes or lists overflow the parser's stack.
    return plain;
  }
}
