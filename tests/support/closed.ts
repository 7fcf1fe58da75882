// A made-up project whose every secret bears a mark, and a search for those marks.
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { doc, hidden, shown } from "./teacher.ts";

export const SECRETS = {
  solution: "totalInSolution",
  helper: "roundedInHelper",
  table: "70707",
  hiddenCase: "81818",
  hiddenTitle: "Title of a hidden rule",
  drawnCase: "92929",
  mistake: "Sentence of a written mistake",
  edit: "editedByMistake",
  answer: "63636",
  authorsTry: "Try by the author",
};
export const HINT = "Keep a running sum.";

export const SHOP = `${doc("# The shop", "", "Prices, in cents.", "", "@module")}

/** The most that a basket may cost. */
export const LIMIT = 100;

${doc("A receipt.", "@supplied")}
export function receipt(prices: number[]): string {
  return "Total: " + total(prices);
}

const FEES = [0, ${SECRETS.table}];
const ${SECRETS.helper} = (cents: number): number => Math.round(cents) + FEES[0];

${
  doc(
    "Adds the prices up.",
    "@points 3",
    `@hint ${HINT}`,
    ...shown("assertEquals(total([2, 3]), 5);"),
    ...hidden(SECRETS.hiddenTitle, `assertEquals(total([81817, 1, 0]), ${SECRETS.hiddenCase});`),
  )
}
export function total(prices: number[]): number {
  let ${SECRETS.solution} = 0;
  for (const price of prices) ${SECRETS.solution} += price;
  return ${SECRETS.helper}(${SECRETS.solution});
}

${
  doc(
    "Whether the receipt is within the limit.",
    ...shown(
      "assertEquals(isAffordable([60, 50]), false);",
      "assertEquals(isAffordable([6]), true);",
    ),
    ...hidden(
      "At the limit",
      "assertEquals(isAffordable([LIMIT]), true);",
      "assertEquals(isAffordable([LIMIT, 1]), false);",
    ),
  )
}
export function isAffordable(prices: number[]): boolean {
  return total(prices) <= LIMIT;
}

console.log("${SECRETS.authorsTry}", total([1]));
`;

export const SHOP_FILES = {
  "shop.ts": SHOP,
  "project.ts": `import { calls, rule, tablePicture } from "@recre/kit";
import { total } from "./shop.ts";
export default {
  pictures: { basket: () => tablePicture([["pear", "plum"]]) },
  draw: (_, [prices]) => tablePicture([[String(total(prices))]]),
  exercises: [{
    name: "total",
    rules: [rule("large prices", calls([[${SECRETS.drawnCase}, 4]], [[7, 8, 9]]))],
    mistakes: [{
      id: "from-one",
      edit: ["= 0;", "= 1; const ${SECRETS.edit} = 0;"],
      fr: "${SECRETS.mistake}",
      en: "${SECRETS.mistake}",
    }],
  }],
};
`,
  "lesson.md": `# The shop

![A basket](picture:basket)

### Practice

\`\`\`ts
practise(() => {
  const guess = 0; // @answer const guess = ${SECRETS.answer};
  assertEquals(guess, 6 * 10606);
});
\`\`\`

@pause
`,
};

export const TOTAL = "function total(prices: number[]): number {\n" +
  "  return prices.reduce((sum, price) => sum + price, 0);\n}";
export const EARLY_TOTAL = "function total(prices: number[]): number {\n  let sum = 0;\n" +
  "  for (const price of prices) {\n    sum += price;\n    return sum;\n  }\n  return sum;\n}";
export const AFFORDABLE = "function isAffordable(prices: number[]): boolean {\n" +
  "  return total(prices) <= LIMIT;\n}";

const character = (code: string, base: number): string =>
  String.fromCodePoint(Math.min(parseInt(code, base), 0x10ffff));

/** The text, and what each encoding that a page or a script can use would make of it. */
function decoded(text: string): string {
  const unescaped = text
    .replace(
      /(?:\\+u([\da-f]{4}))|(?:\\+x|%)([\da-f]{2})/gi,
      (_, long, short) => character(long ?? short, 16),
    )
    .replace(/&#(\d+);/g, (_, code) => character(code, 10));
  const unpacked = (unescaped.match(/[\w+/]{40,}/g) ?? [])
    .map((run) => Buffer.from(run, "base64").toString("latin1"));
  return [text, unescaped, ...unpacked].join("\n");
}

/** The names of the secrets that a text holds. */
export function secretsIn(text: string, secrets: Record<string, string> = SECRETS): string[] {
  const all = decoded(text);
  // Libraries hold long tables of numbers.
  return Object.keys(secrets).filter((name) =>
    /^\d+$/.test(secrets[name])
      ? new RegExp(`(?:[ (\\[])${secrets[name]}[,;)\\]]`).test(all)
      : all.includes(secrets[name])
  );
}

export function allTextIn(folder: string): string {
  return readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`)
    .filter((path) => statSync(path).isFile()).map((path) => readFileSync(path, "utf8")).join("\n");
}
