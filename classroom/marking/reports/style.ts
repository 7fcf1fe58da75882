// The style sheet of both pages. Paper is always light.
import { FORMULA_STYLE } from "../../formula_style.ts";

export const STYLE = `${FORMULA_STYLE}
:root { color-scheme: light; --ink: #1d2330; --paper: #fff; --quiet: #566072; --line: #d9dde6; --panel: #f4f5f9; --link: #17599c; --accent: #2f7fd1; --note: #eef5fc; --warning: #fff6e6; --warning-line: #e08a1e; --full: #9ccdf3; --most: #dcedfb; --some: #ffe3bf; --none: #ffb877; }
@media screen and (prefers-color-scheme: dark) { :root { color-scheme: dark; --ink: #e7eaf1; --paper: #151922; --quiet: #a5aec0; --line: #333b4c; --panel: #1f2532; --link: #8fc3f5; --accent: #5aa3ea; --note: #1a293c; --warning: #2b2418; --full: #205a8f; --most: #20364e; --some: #4d3819; --none: #8f4a10; } }
* { box-sizing: border-box; }
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 54rem; margin: 1.5rem auto 3rem; padding: 0 1rem; overflow-wrap: anywhere; print-color-adjust: exact; }
body:has(.class-grid) { max-width: 72rem; }
header { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: center; gap: .2rem 1rem; border-bottom: 3px solid; padding-bottom: .6rem; }
h1 { font-size: 1.6rem; line-height: 1.2; margin: 0; }
h2 { font-size: 1.15rem; margin: 1.7rem 0 .5rem; }
h3 { font-size: 1rem; margin: 1rem 0 .3rem; }
h2, h3 { break-after: avoid; }
p { margin: .45rem 0; }
a { color: var(--link); }
ul, ol { margin: .3rem 0; padding-left: 1.4rem; }
li { margin: .25rem 0; }
code, pre { font-family: ui-monospace, monospace; font-size: .92em; }
pre { background: var(--panel); padding: .6rem .8rem; border-radius: 6px; margin: .3rem 0; white-space: pre-wrap; font-size: 12.5px; tab-size: 2; }
img, object { max-width: 100%; }
summary { cursor: pointer; color: var(--link); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
table { border-collapse: collapse; }
th, td { padding: .25rem .5rem; text-align: left; }
tr, .failing-call, figure { break-inside: avoid; }
tfoot { font-weight: 600; }
.n { text-align: right; white-space: nowrap; }
.mark { font-size: 2rem; font-weight: 700; white-space: nowrap; }
.quiet, .label, figcaption { color: var(--quiet); font-size: .9em; }
.footnote { font-size: .9em; }
.note, .cause { border-left: 4px solid var(--accent); background: var(--note); padding: .5rem .8rem; white-space: pre-wrap; }
.full { background: var(--full); } .most { background: var(--most); } .some { background: var(--some); } .none { background: var(--none); }
.blank { background: var(--panel); color: var(--quiet); }

.sums { width: 100%; }
.sums tr { border-bottom: 1px solid var(--line); }
.sums td:nth-child(2), .sums th { overflow-wrap: normal; }
.sums td:nth-child(2) { min-width: 6.2em; }
.sums tfoot td { white-space: nowrap; }
section { border: 1px solid var(--line); border-radius: 8px; margin: 1rem 0; padding: 0 .9rem .6rem; }
section > h3 { margin: 0 -.9rem .6rem; padding: .4rem .9rem; border-radius: 7px 7px 0 0; }
section > h3, .rule { display: flex; justify-content: space-between; gap: 1rem; }
section > h3 > span, .rule > :last-child { white-space: nowrap; }
.rule > :first-child { padding-left: 1.15em; text-indent: -1.15em; }
.loss { margin: .1rem 0 .6rem .35rem; padding-left: .8rem; border-left: 2px solid var(--none); font-size: .92em; }
figure { margin: 0; min-width: 0; }
.write-up { border: 1px solid var(--line); border-radius: 8px; padding: .3rem .9rem; overflow-x: auto; }
.write-up :is(th, td) { border: 1px solid var(--line); overflow-wrap: normal; }
.write-up blockquote { margin: .5rem 0; padding-left: .8rem; border-left: 3px solid var(--line); }
.asked { color: var(--quiet); font-size: .92em; }
.asked + :is(.answer, p) { border-top: 1px solid var(--line); margin-top: .5rem; padding-top: .3rem; }
.answer { overflow-x: auto; }
.answer :is(th, td) { border: 1px solid var(--line); }
.room { break-inside: avoid; }
.room > div { height: 2.3em; border-bottom: 1px dotted var(--quiet); }
.sheet + .sheet { break-before: page; }
@media screen { .sheet + .sheet { margin-top: 4rem; } }
.sheet section { break-inside: auto; }
.numbered > span { display: block; counter-increment: line; padding-left: 4ch; text-indent: -4ch; }
.numbered > span::before { content: counter(line); display: inline-block; width: 4ch; text-indent: 0; opacity: .7; }
.numbered > .lit { background: var(--note); font-weight: 700; }
.sheet pre { break-inside: avoid; }
.lesson { border-top: 1px solid; margin-top: 1.2rem; }
.lesson :is(th, td) { border: 1px solid var(--line); }
.lesson pre { break-inside: avoid; }

aside { border-left: 4px solid var(--accent); background: var(--note); border-radius: 0 8px 8px 0; margin: 1rem 0; padding: .6rem 1rem; }
aside.alerts { border-color: var(--warning-line); background: var(--warning); }
aside h2 { margin: 0; }
aside pre { background: var(--paper); flex: 1; }
.tag { background: var(--none); border-radius: 1em; padding: .1em .6em; font-size: .8em; font-weight: 500; white-space: nowrap; }
.sides { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); gap: .2rem .7rem; }
.sides figure { display: flex; flex-direction: column; }
.class-frame { overflow: auto; max-height: 88vh; }
.class-grid { border-collapse: separate; border-spacing: 0; width: 100%; overflow-wrap: normal; }
.class-grid td { text-align: center; border: 1px solid var(--paper); min-width: 2.5rem; padding: .2rem .3rem; font-size: .9em; white-space: nowrap; }
.class-grid .total { font-weight: 700; }
.class-grid td.comment { text-align: left; white-space: pre-wrap; min-width: 15rem; overflow-wrap: anywhere; padding-left: .6rem; }
.class-grid td[colspan] { text-align: left; padding-left: .6rem; }
.class-grid th { background: var(--paper); }
.class-grid tr > :first-child { position: sticky; left: 0; padding-left: 0; }
.class-grid tbody th { font-weight: 500; min-width: 8.5rem; overflow-wrap: anywhere; }
.class-grid thead tr > th { position: sticky; top: 0; z-index: 1; vertical-align: bottom; text-align: center; padding: 0; border-bottom: 1px solid var(--line); }
.class-grid thead tr > :first-child { z-index: 2; }
.class-grid thead :is(th:first-child, .comment) { text-align: left; }
.class-grid button { font: inherit; color: inherit; text-align: inherit; background: none; border: 0; cursor: pointer; width: 100%; padding: .2rem .3rem; }
.class-grid th:first-child button { padding-left: 0; }
.class-grid button:hover { background: var(--panel); }
.class-grid button::after { content: "↕"; display: block; color: var(--quiet); font-size: .75em; }
[aria-sort=ascending] > button:is(.class-grid *)::after { content: "▲"; color: var(--link); }
[aria-sort=descending] > button:is(.class-grid *)::after { content: "▼"; color: var(--link); }
.upright span { writing-mode: vertical-rl; rotate: 180deg; font: 12px/1.1 ui-monospace, monospace; display: inline-block; max-height: 14em; text-align: left; }
.legend { display: flex; flex-wrap: wrap; gap: 0 1rem; list-style: none; padding: 0; }
.legend b { display: inline-block; width: 1.3rem; height: 1.2rem; line-height: 1.2rem; border-radius: 3px; text-align: center; vertical-align: middle; color: var(--ink); }
.again { columns: 26rem; column-gap: 1rem; }
.again section { break-inside: avoid; margin: 0 0 1rem; }
.again h3:not([class]) { background: var(--panel); }
.group { display: grid; grid-template-columns: 1.6rem minmax(0, 1fr); margin: .5rem 0; }
.group p { margin: 0; }
.group .failing-call { font-size: .9em; }
.group .cause { border: 0; background: none; padding: 0; margin: 0 !important; }
.group .cause div { font-weight: inherit !important; }
.bars { display: flex; align-items: end; gap: 4px; height: 8.5rem; max-width: 38rem; break-inside: avoid; }
.bars div { flex: 1; text-align: center; font-size: .8em; white-space: nowrap; min-width: 0; }
.bars i { display: block; background: var(--accent); border-radius: 3px 3px 0 0; border-bottom: 1px solid; }

@media (max-width: 480px) {
  body { padding: 0 .7rem; font-size: 14px; }
  .sums :is(th, td) { padding: .25rem .2rem; font-size: .92em; }
  .bars div { font-size: 9px; }
}
@page { margin: 14mm; }
@media print {
  body { margin: 0; font-size: 11px; max-width: none; }
  section, .note, .cause { break-inside: avoid; }
  pre { font-size: 10px; }
  a { color: inherit; text-decoration: none; }
  .class-frame { overflow: visible; max-height: none; }
  .class-grid :is(tbody th, td, td.comment) { min-width: 0; padding: .15rem; }
  .class-grid button { padding: 0; }
  .class-grid button::after, .on-screen { display: none; }
  .upright span { font-size: 9px; }
}`;
