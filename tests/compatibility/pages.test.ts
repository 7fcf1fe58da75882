// The pages against MDN's tables for Firefox 115, Safari 16.0 and Chrome 110.
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundledScript, BUNDLES } from "../../classroom/commands/bundles.ts";
import { NOTICE_STYLE } from "../../classroom/pages/starting/notice.ts";
import { folderWith } from "../support/grading.ts";
import { modulesIn } from "../support/modules.ts";
import { ROOT } from "../support/processes.ts";
import { gapsInBuiltIns } from "./built_ins.ts";
import { gapsInStyles } from "./styles.ts";
import { gapsInSyntax } from "./syntax.ts";
import type { Gap } from "./tables.ts";

/** What the pages use only where it exists, or lose nothing but polish without. */
const OPTIONAL: readonly string[] = [
  "api.Document.exitFullscreen",
  "api.Document.fullscreenElement",
  "api.Element.requestFullscreen",
  "api.InputEvent.isComposing",
  "css.at-rules.page",
  "css.properties.break-after.avoid",
  "css.properties.print-color-adjust.exact",
  "css.properties.scrollbar-width",
  "css.properties.scrollbar-width.none",
  "css.properties.text-wrap",
  "css.properties.text-wrap.balance",
  "javascript.builtins.Date.toTemporalInstant",
];

const PAGE_BUNDLES = Object.entries(BUNDLES).filter(([name]) => name.startsWith("web-"));
const read = (path: string) => readFileSync(ROOT + path, "utf8");
const featuresOf = (gaps: Gap[]) => [...new Set(gaps.map(({ feature }) => feature))];

/** core-js calls `Object.groupBy` "es.object.group-by". */
function isFilled(feature: string): boolean {
  const name = feature.replace("javascript.builtins.", "").replace(/\B[A-Z]/g, "-$&").toLowerCase();
  const module = name.replace("reg-exp", "regexp").replace(/^iterator$/, "$&.constructor");
  return read("classroom/pages/polyfills.ts").includes(`/es.${module}.`);
}

const unmet = (gaps: Gap[]): string[] =>
  gaps.filter(({ feature }) => !isFilled(feature) && !OPTIONAL.includes(feature))
    .map(({ feature, place }) => `${place} ${feature}`);

/** What the bundles import, even as text, and the projects, which a page loads from their text. */
function sourcesOfPages(): string[] {
  const modules = modulesIn(["classroom", "common", "games", "notebooks", "tui"]);
  const importsOf = new Map(modules.map(({ path, imports }) => [path, imports]));
  const paths = new Set<string>([
    ...PAGE_BUNDLES.map(([, [entry]]) => entry),
    ...[...importsOf.keys()].filter((path) => /^(games|notebooks)\//.test(path)),
  ]);
  for (const path of paths) {
    for (const { target } of importsOf.get(path)!) if (importsOf.has(target)) paths.add(target);
  }
  return [...paths];
}

test("the styles use nothing that is lacking", () => {
  const sheets = globSync("classroom/pages/**/*.css", { cwd: ROOT });
  expect(sheets).toContain("classroom/pages/theme/theme.css");
  const gaps = sheets.flatMap((path) => gapsInStyles(path, read(path)));
  expect(unmet([...gaps, ...gapsInStyles("notice", NOTICE_STYLE)])).toEqual([]);
});

test("slow: the source uses no syntax, built-in or part of the DOM that is lacking", () => {
  const paths = sourcesOfPages();
  expect(paths).toContain("classroom/realm/runtime/budget.ts");
  const gaps = paths.flatMap((path) => gapsInSyntax(path, read(path)));
  expect(unmet([...gaps, ...gapsInBuiltIns(paths.map((path) => ROOT + path))])).toEqual([]);
});

test.each(PAGE_BUNDLES)("slow: %s, with its libraries, uses no syntax that is lacking", (name) => {
  expect(unmet(gapsInSyntax(name, bundledScript(name)!))).toEqual([]);
});

test.each([
  ["a { b { top: 0 } }", "selectors.nesting"],
  ["a { top: 0; a:hover { top: 0 } }", "selectors.nesting"],
  ["a { &:hover { top: 0 } }", "selectors.nesting"],
  ["a { @media print { top: 0 } }", "selectors.nesting"],
  ["a:has(b) { top: 0 }", "selectors.has"],
  ["a { --b: color-mix(in srgb, red, blue) }", "types.color.color-mix"],
  ["a { height: 2lh }", "types.length.lh"],
  ["a { user-select: none }", "properties.user-select"],
  ["@media (width < 9px) { a { top: 0 } }", "at-rules.media.range_syntax"],
])("%s is caught", (sheet, feature) => {
  expect(featuresOf(gapsInStyles("a.css", sheet))).toContain(`css.${feature}`);
});

test.each([
  ["/(?<!a)b/", "regular_expressions.lookbehind_assertion"],
  ["new RegExp(`(?<=${a})b`)", "regular_expressions.lookbehind_assertion"],
  ["/[a--b]/v", "builtins.RegExp.unicodeSets"],
  ["class A { static {} }", "classes.static.initialization_blocks"],
  ["{ using a = b; }", "statements.using"],
])("%s is caught", (code, feature) => {
  expect(featuresOf(gapsInSyntax("a.ts", code))).toEqual([`javascript.${feature}`]);
});

test("slow: a built-in is caught by its type, and not by its name", () => {
  const code = `[1].map(String); [1].values().map(String); new Intl.Segmenter(); URL.canParse("");
    document.body.checkVisibility(); document.body.ariaLabel; requestIdleCallback(() => {});
    const { size } = new URLSearchParams(); new Set().size; export {};`;
  expect(featuresOf(gapsInBuiltIns([`${folderWith({ "a.ts": code })}/a.ts`]))).toEqual([
    "javascript.builtins.Iterator.map",
    "javascript.builtins.Intl.Segmenter",
    "api.URL.canParse_static",
    "api.Element.checkVisibility",
    "api.Element.ariaLabel",
    "api.Window.requestIdleCallback",
    "api.URLSearchParams.size",
  ]);
});
