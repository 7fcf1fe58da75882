// The words of Python that pupils bring along, each with what TypeScript writes in its place.
// Where that would be a whole exercise, such as a sum, only the tool is named.

// deno-fmt-ignore
const WORDS = {
  keyword: { def: "function", elif: "else if", and: "&&", or: "||", not: "!", lambda: "(x) => …" },
  name: {
    print: "console.log(x)", input: 'prompt("…")', len: "x.length", int: "Number(x)",
    float: "Number(x)", str: "String(x)", range: "for (let i = 0; i < n; i++)", True: "true",
    False: "false", None: "null", random: "Math.random()", math: "Math",
    randint: "Math.floor(Math.random() * n)",
  },
  /** These are as often a variable that the pupil forgot to declare. */
  commonName: {
    abs: "Math.abs(x)", min: "Math.min(a, b)", max: "Math.max(a, b)", round: "Math.round(x)",
    list: "[...x]", sum: "for (const x of t) …", choice: "Math.random()",
  },
  method: {
    append: "t.push(x)", extend: "t.push(...u)", insert: "t.splice(i, 0, x)", remove: "t.splice(i, 1)",
    index: "t.indexOf(x)", copy: "[...t]", count: "for (const x of t) …",
    lower: "s.toLowerCase()", upper: "s.toUpperCase()", strip: "s.trim()",
    isdigit: '"0123456789".includes(c)', randint: "Math.floor(Math.random() * n)",
  },
} as const;

type PythonUse = keyof typeof WORDS;

/** What to write for this word, if Python has it in one of these uses. */
export function twinOf(word: string, ...uses: PythonUse[]): string | undefined {
  return uses.flatMap((use) => Object.entries(WORDS[use])).find(([each]) => each === word)?.[1];
}
