// TeX between dollars, as JupyterLab takes it. It becomes MathML, which needs no script and no font.
import type { TokenizerAndRendererExtension } from "marked";
import temml from "temml";

const MAX_CHARACTERS = 2000;
const BLOCK = /^ {0,3}\$\$((?:\\[^]|[^\\$])+)\$\$ *(?:\n+|$)/;
const DISPLAYED = /^\$\$((?:\\[^]|[^\\$])+)\$\$/;
const INLINE = /^\$((?:\\[^]|[^\\$`])+)\$(?!\d)/;

/** Undefined if it is not TeX. With no `trust`, it can hold no link, image or style of its own. */
function mathOf(tex: string, displayMode: boolean): string | undefined {
  if (tex.length > MAX_CHARACTERS) return undefined;
  try {
    return temml.renderToString(tex, {
      displayMode,
      throwOnError: true,
      maxSize: [10, 100],
      maxExpand: 200,
    });
  } catch {
    return undefined;
  }
}

/** In "5 $ et 6 $" or "$5 and $6", they are money. A formula with spaces around it shows a sign. */
function isMoney(before: string, inside: string): boolean {
  if (/\d$/.test(before)) return true;
  if (inside.trim() === inside) return /\d\s$/.test(before) && /^[,.;:)/]/.test(inside);
  return !/[\\^_]/.test(inside) &&
    (/\d\s$/.test(before) || !/^\s(?:\w|.*[=<>+(].*)\s$/.test(inside));
}

const startOf = (index: number): number | undefined => index < 0 ? undefined : index;

/** For marked. What is not a formula stays text. */
export const FORMULAS: TokenizerAndRendererExtension[] = [{
  // Read before the blocks, since a line of a formula may begin like a list.
  name: "formulaBlock",
  level: "block",
  start: (source) => startOf(source.search(/\n\$\$ *\n/)),
  tokenizer(source) {
    const [raw, tex] = source.match(BLOCK) ?? [], html = raw && mathOf(tex, true);
    return html ? { type: "formulaBlock", raw, html } : undefined;
  },
  renderer: ({ html }) => `<p>${html}</p>\n`,
}, {
  name: "formula",
  level: "inline",
  start: (source) => startOf(source.indexOf("$")),
  tokenizer(source, before) {
    const [raw, tex] = source.match(DISPLAYED) ?? source.match(INLINE) ?? [];
    if (!raw) return undefined;
    const isDisplayed = raw.startsWith("$$");
    if (!isDisplayed && isMoney(before.at(-1)?.raw.slice(-2) ?? "", tex)) return undefined;
    const html = mathOf(tex, isDisplayed);
    return html ? { type: "formula", raw, html } : undefined;
  },
  renderer: ({ html }) => html,
}];
