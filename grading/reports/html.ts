import { escapeHtml } from "../../exercises/pictures/svg.ts";
import type { Language } from "../../games/language.ts";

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

const STYLE = `
body { font: 15px/1.45 system-ui, sans-serif; color: #1d2330; background: #fff; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; print-color-adjust: exact; }
h1 { font-size: 1.7rem; margin: 0; overflow-wrap: anywhere; } h2 { font-size: 1.15rem; margin: 1.8rem 0 .5rem; break-after: avoid; }
header { display: flex; justify-content: space-between; align-items: center; gap: 1rem; border-bottom: 3px solid #1d2330; padding-bottom: .6rem; }
.mark { font-size: 2rem; font-weight: 700; white-space: nowrap; } .quiet { color: #5b6475; font-size: .9em; } p { margin: .45rem 0; }
table { border-collapse: collapse; } th, td { padding: .22rem .6rem; text-align: left; } td.n, th.n { text-align: right; white-space: nowrap; }
.sums { width: 100%; } .sums tr { border-bottom: 1px solid #e2e5ec; } tfoot { font-weight: 600; } tr { break-inside: avoid; }
.grid td { text-align: center; border: 2px solid #fff; min-width: 1.9rem; padding: .2rem .3rem; font-size: .9em; } .grid tbody th { font-weight: 500; overflow-wrap: anywhere; min-width: 9em; }
.grid thead th { vertical-align: bottom; } .grid thead span { writing-mode: vertical-rl; rotate: 180deg; font: 12px/1.1 ui-monospace, monospace; display: inline-block; max-height: 14em; text-align: left; } .grid { margin-top: 1rem; }
.full { background: #8ec5f0; } .most { background: #d9ecfb; } .some { background: #ffe0b8; } .none { background: #ffb877; } .blank { background: #eef0f4; color: #5b6475; }
section { border: 1px solid #d5d9e2; border-radius: 8px; margin: 1rem 0; padding: 0 .9rem .6rem; }
section h3 { display: flex; justify-content: space-between; gap: 1rem; font-size: 1rem; margin: 0 -.9rem .6rem; padding: .4rem .9rem; border-radius: 7px 7px 0 0; break-after: avoid; }
pre { background: #f5f6f9; padding: .6rem .8rem; border-radius: 6px; margin: .3rem 0; white-space: pre-wrap; overflow-wrap: anywhere; font-size: 12.5px; }
code, pre { font-family: ui-monospace, monospace; } .loss { margin: 0 0 .5rem 1.4rem; font-size: .92em; break-inside: avoid; }
.rule { display: flex; justify-content: space-between; gap: 1rem; } .rule span:last-child { white-space: nowrap; }
.note { border-left: 4px solid #2f7fd1; background: #f0f6fc; padding: .5rem .8rem; white-space: pre-wrap; } a { color: #17599c; } li { margin: .25rem 0; overflow-wrap: anywhere; }
.bars { display: flex; align-items: end; gap: 4px; height: 8.5rem; max-width: 38rem; break-inside: avoid; } .bars div { flex: 1; text-align: center; font-size: .8em; }
.bars i { display: block; background: #2f7fd1; border-radius: 3px 3px 0 0; border-bottom: 1px solid #1d2330; }
@page { margin: 14mm; } @media print { section, .note { break-inside: avoid; } body { margin: 0; font-size: 11px; max-width: none; } pre { font-size: 10px; } .grid th, .grid td { min-width: 0; padding: .15rem; } .grid thead span { font-size: 9px; } a { color: inherit; text-decoration: none; } }`;

/** One file that needs nothing else, and in which no script can run. */
export function page(title: string, language: Language, body: Html): string {
  return markup`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}</title><style>${new Html(STYLE)}</style></head>
<body>${body}</body></html>
`.source;
}
