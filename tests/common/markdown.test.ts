import * as fc from "fast-check";
import { expect, test } from "vitest";
import { markdownHtml } from "../../classroom/markdown.ts";

test("Markdown is rendered, with web links and embedded images", () => {
  const html = markdownHtml(
    "# A\n\n**b** `c < d` [e](https://example.org/?f&g) ![h](data:image/png;base64,AAAA)",
    3,
  );
  expect(html).toContain("<h3>A</h3>");
  expect(html).toContain("<strong>b</strong> <code>c &lt; d</code>");
  expect(html).toContain('<a href="https://example.org/?f&#38;g"');
  expect(html).toContain('<img src="data:image/png;base64,AAAA" alt="h">');
});

test("raw HTML stays text, and other links and images keep only their words", () => {
  expect(markdownHtml("<b>a</b> [b](javascript:alert(1)) ![c](https://example.org/c.png)"))
    .toBe("<p>&lt;b&gt;a&lt;/b&gt; b [c]</p>\n");
});

test("no mixture of HTML and Markdown gives a tag or an address of the writer's choosing", () => {
  const pieces = fc.constantFrom(
    ...[
      "<script>",
      "<pre>",
      "<img src=x onerror=y ",
      "<!--",
      ">",
      "<",
      '"',
      "\n",
      "\n\n",
      "```",
      "`",
    ],
    ...[
      "[a](",
      "![a](",
      ")",
      "[a]",
      "[a]: ",
      "javascript:x",
      "//x",
      "https://x",
      "data:image/png,",
      " ",
      "\\",
    ],
  );
  const ours =
    /<\/?(?:p|pre|code|a|br|blockquote)>|<code class="language-[^"<>]*">|<a href="https:[^"<>]*" target="_blank" rel="noopener noreferrer">|<img src="data:image\/png,[^"<>]*" alt="[^"<>]*">/g;
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 14, size: "max" }), (parts) => {
      expect(markdownHtml(parts.join("")).replace(ours, "")).not.toContain("<");
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("what would keep the parser busy for seconds is shown as plain text", () => {
  expect(markdownHtml("_a*".repeat(6000))).toMatch(/^<pre>_a\*/);
});

test.each([
  "En $O(n^2)$.",
  "$a*b$ et $c*d$",
  "$ x_1 + x_2 $",
  "en 2 $x$",
  "**$n$ fois**",
  "$$\\frac{1}{2}$$",
  "Soit\n$$\na\n- b\n$$\nfin",
])("%j holds a formula", (markdown) => {
  expect(markdownHtml(markdown)).toContain("<math");
  expect(markdownHtml(markdown)).not.toMatch(/\$|<em>|<li>/);
});

test.each([
  "5 $ et 6 $",
  "5$ et 6$",
  "5 $, 6 $ ou 7 $.",
  "$5 and $6",
  "$5-$6",
  "`$a$`",
  "$ et `$`",
  "\\$a\\$",
  "$\\unknown{x}$",
  "$\\href{a.html}{x}$",
  "$\\def\\a{\\a\\a}\\a$",
])("%j stays text", (markdown) => {
  expect(markdownHtml(markdown)).not.toContain("<math");
  expect(markdownHtml(markdown).split("$").length).toBe(markdown.split("$").length);
});

test.each([
  "\\text",
  "\\operatorname",
  "\\ref",
  "\\eqref",
  "\\label",
  "\\tag",
  "\\color",
  "\\mathrm",
])(
  "HTML in %s stays text",
  (command) => {
    expect(markdownHtml(`$$${command}{'"><img src=x>} x$$`)).not.toContain("<img");
  },
);

test("a product keeps its stars, beside emphasis", () => {
  expect(markdownHtml("2*3*4, *soit* n*(n-1)*2**k et **non** 2**n"))
    .toBe("<p>2*3*4, <em>soit</em> n*(n-1)*2**k et <strong>non</strong> 2**n</p>\n");
});
