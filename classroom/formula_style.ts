// What browsers need to lay out Temml's MathML, for the pages and the reports alike.
export const FORMULA_STYLE = `
math { font-family: "Cambria Math", "STIX Two Math", "Latin Modern Math", "Noto Sans Math", "DejaVu Math TeX Gyre", math; font-size: 1.05em; font-style: normal; font-weight: normal; line-height: normal; text-indent: 0; overflow-wrap: normal; }
math * { border-color: currentColor; }
math.tml-display { display: block; padding: .2em 0; overflow: auto hidden; }
.tml-right { text-align: right; }
.tml-left { text-align: left; }
mtable.tml-jot mtd { padding-top: .7ex; padding-bottom: .7ex; }
.tml-vec { transform: scale(.75); }
@supports (not (-moz-appearance: none)) {
  .tml-right { text-align: -webkit-right; }
  .tml-left { text-align: -webkit-left; }
  .tml-overline { padding-top: .1em; border-top: .065em solid; }
  .tml-underline { padding-bottom: .1em; border-bottom: .065em solid; }
}`;
