// Finds the bracket that is missing or one too many. The count says which, the parser says where
// one could go, and the layout of the code says where the pupil meant it.
import type { Translated } from "../../../../games/language.ts";
import { patched } from "../../../project/source/patches.ts";
import {
  firstSyntaxError,
  type Node,
  nodesIn,
  parseStatements,
} from "../../../project/source/syntax.ts";
import { indentOf, type Token, tokensOf } from "../../../work/tokens.ts";
import type { Slip } from "./slip.ts";

const PAIRS = [
  { open: "(", close: ")", fr: "une parenthèse", en: "a bracket" },
  { open: "[", close: "]", fr: "un crochet", en: "a square bracket" },
  { open: "{", close: "}", fr: "une accolade", en: "a brace" },
] as const;
type Pair = typeof PAIRS[number];

/** Bounds the time spent on one error, in characters parsed. */
const PARSING_BUDGET = 400_000;

const opens = ({ kind, text }: Token): boolean => kind === "symbol" && /[([{]$/.test(text);
const closes = ({ kind, text }: Token): boolean => kind === "symbol" && /[)\]}]/.test(text);

/** How many more are opened than closed. */
function surplusOf(tokens: readonly Token[], { open, close }: Pair): number {
  const count = (wanted: string): number =>
    tokens.filter(({ kind, text }) => kind === "symbol" && text.endsWith(wanted)).length;
  return count(open) - count(close);
}

/** The index of each opening bracket, with that of its closing one. */
function matchesIn(tokens: readonly Token[]): [number, number][] {
  const open: number[] = [], matches: [number, number][] = [];
  tokens.forEach((token, at) => {
    if (opens(token)) open.push(at);
    else if (closes(token) && open.length > 0) matches.push([open.pop()!, at]);
  });
  return matches;
}

/** The code with one bracket added or removed. */
interface Mended {
  readonly code: string;
  readonly change: "opened" | "closed" | "removed";
  readonly at: number;
  readonly line: number;
}

/** How much the brackets that span lines disagree with the indentation. */
function untidiness({ code, change, at }: Mended): number {
  const tokens = tokensOf(code), lines = code.split("\n");
  const indent = ({ line }: Token): number => indentOf(lines[line]);
  const beginsLine = (index: number): boolean => tokens[index - 1]?.line !== tokens[index]?.line;
  const isIndented = tokens.some((token) => indent(token) > indent(tokens[0]));
  let faults = 0;
  for (const [from, to] of matchesIn(tokens)) {
    const opening = tokens[from], closing = tokens[to];
    if (opening.line === closing.line) continue;
    const isAdded = change === "closed" && closing.start === at;
    const isShallow = (token: Token, index: number): boolean =>
      beginsLine(from + 1 + index) && indent(token) <= indent(opening);
    if (isIndented && tokens.slice(from + 1, to).some(isShallow)) faults += 2;
    if (!beginsLine(from + 1)) faults++;
    if (!isAdded && beginsLine(to) && indent(closing) !== indent(opening)) faults += 2;
  }
  return faults;
}

/** Nobody means an empty block, or code after a `return`. A `}` that is there is for the nearest `{`. */
function oddness({ code, change, at }: Mended): number {
  if (change !== "closed" || code[at] !== "}") return 0;
  const goesOnAfterReturn = (node: Node): boolean =>
    node.type === "BlockStatement" &&
    node.body.slice(0, -1).some(({ type }) => type === "ReturnStatement");
  const nodes = firstSyntaxError(code)
    ? []
    : parseStatements(code).flatMap((each) => nodesIn(each));
  return 3 * Number(code[at - 1] === "{") + Number(/^ *\}/.test(code.slice(at + 1))) +
    nodes.filter(goesOnAfterReturn).length;
}

/** Each way of evening the count of one pair, the nearest to the parser's error first. */
function waysToMend(code: string, tokens: readonly Token[], pair: Pair, errorAt: number): Mended[] {
  const added = (change: Mended["change"], text: string) => (token: Token): Mended => {
    const at = token.start + token.text.length;
    return { code: patched(code, [[at, at, text]]), change, at, line: token.line };
  };
  const before = tokens.filter(({ start }) => start <= errorAt).reverse();
  // In an arrow function's head, the parser gives up further back than the fault.
  const after = tokens.filter(({ start, line }) => start > errorAt && line === before[0]?.line);
  if (surplusOf(tokens, pair) > 0) return [...before, ...after].map(added("closed", pair.close));
  // `Math.floorMath.random())` has lost its bracket inside what is now one word.
  const splits = before.filter(({ kind }) => kind === "word" && pair.open !== "{").slice(0, 20)
    .map((token) => ({ ...token, text: token.text.slice(0, -1) }));
  // A block that follows nothing, or that only holds another, would parse anywhere: nobody means one.
  const endsType = (token: Token): boolean =>
    matchesIn(tokens).some(([from, to]) => tokens[to] === token && tokens[from - 1]?.text === ":");
  const mayLeadBlock = (token: Token): boolean =>
    tokens[tokens.indexOf(token) + 1]?.text !== "{" &&
    (!/^[;{}]$/.test(token.text) || (token.text === "}" && endsType(token)));
  const places = pair.open === "{" ? before.filter(mayLeadBlock) : [...before, ...after];
  return [
    ...[...places, ...splits].map(added("opened", pair.open)),
    ...tokens.filter(({ text }) => text === pair.close).reverse().map((
      { start, line },
    ): Mended => ({
      code: patched(code, [[start, start + 1, ""]]),
      change: "removed",
      at: start,
      line,
    })),
  ];
}

function slipOf({ code, change, at, line }: Mended, { open, close, fr, en }: Pair): Slip {
  if (change === "closed") {
    const tokens = tokensOf(code);
    const [from] = matchesIn(tokens).find(([, to]) => tokens[to].start === at) ?? [];
    return {
      line: from === undefined ? line : tokens[from].line,
      fr: `Il manque ${fr} \`${close}\` pour refermer ce que \`${open}\` ouvre sur cette ligne.`,
      en: `A closing \`${close}\` is missing: ${en} opens on this line and is never closed.`,
    };
  }
  if (open !== "{") {
    return {
      line,
      fr: `Il manque ${fr} \`${open}\` sur cette ligne, ou bien il y a ${fr} \`${close}\` en trop.`,
      en:
        `An opening \`${open}\` is missing on this line, or else there is a \`${close}\` too many.`,
    };
  }
  return change === "opened"
    ? {
      line,
      fr:
        "Il manque une accolade `{` sur cette ligne : une `}` referme ensuite un bloc qui n'a pas été ouvert.",
      en:
        "An opening `{` is missing on this line: a later `}` closes a block that was never opened.",
    }
    : {
      line,
      fr: "Il y a une accolade `}` en trop sur cette ligne.",
      en: "There is a `}` too many on this line.",
    };
}

/** One kind of bracket closes another, and the code parses once the right one stands there. */
function wrongCloserIn(code: string, tokens: readonly Token[]): Slip | undefined {
  const closerOf = (at: number) => PAIRS.find(({ open }) => tokens[at].text.endsWith(open))!.close;
  const [from, to] =
    matchesIn(tokens).find(([from, to]) => !tokens[to].text.includes(closerOf(from))) ?? [];
  if (from === undefined || to === undefined) return undefined;
  const { start, line, text } = tokens[to], wanted = closerOf(from);
  if (tokens[from].text === "${" || firstSyntaxError(patched(code, [[start, start + 1, wanted]]))) {
    return undefined;
  }
  return {
    line,
    fr: `Sur cette ligne, \`${text}\` referme un \`${tokens[from].text}\` : il faut \`${wanted}\`.`,
    en: `On this line, \`${text}\` closes a \`${tokens[from].text}\`: it takes a \`${wanted}\`.`,
  };
}

export const COMMENT_FOR_DIVISION: Translated = {
  fr:
    "`//` commence un commentaire, qui cache la fin de cette ligne. La division s'écrit `a / b`, et la division entière `Math.floor(a / b)`.",
  en:
    "`//` begins a comment, which hides the end of this line. A division is written `a / b`, and a whole one `Math.floor(a / b)`.",
};

/** Python's `//` divides. Here it begins a comment, which then hides the end of the line. */
function divisionIn(code: string, tokens: readonly Token[]): Slip | undefined {
  if (surplusOf(tokens, PAIRS[0]) + surplusOf(tokens, PAIRS[1]) <= 0) return undefined;
  const lines = code.split("\n");
  const line = lines.findIndex((text, at) =>
    /[\w)\]] *\/\/ *[\w(].*[)\]]/.test(text) &&
    !firstSyntaxError(lines.with(at, text.replace("//", "/")).join("\n"))
  );
  return line < 0 ? undefined : { line, ...COMMENT_FOR_DIVISION };
}

/** `errorAt` is where the parser stopped. */
export function bracketSlipIn(
  code: string,
  tokens: readonly Token[],
  errorAt: number,
): Slip | undefined {
  const uneven = PAIRS.filter((pair) => surplusOf(tokens, pair) !== 0);
  const plain = divisionIn(code, tokens) ?? (uneven.length === 2 && wrongCloserIn(code, tokens));
  if (plain) return plain;
  const nextLine = errorAt + code.slice(errorAt).search(/\n|$/);
  const lacking = surplusOf(tokens, PAIRS[2]);
  const tried = uneven.flatMap((pair) => {
    // Where several braces are missing, the others are taken to be at the end.
    const ending = "\n}".repeat(Math.max(0, lacking - Number(pair.open === "{")));
    return waysToMend(code, tokens, pair, errorAt).slice(0, PARSING_BUDGET / code.length).map(
      (way) => ({ way, pair, reach: firstSyntaxError(way.code + ending)?.at ?? Infinity }),
    );
  });
  // With a second mistake further down, it is enough that the parser gets to it.
  const furthest = Math.max(nextLine + 2, ...tried.map(({ reach }) => reach));
  const [best] = tried.filter(({ reach }) => reach >= furthest - 2 && reach > nextLine + 1)
    .map((each) => ({ ...each, faults: untidiness(each.way) + oddness(each.way) }))
    .sort((a, b) => a.faults - b.faults);
  return best && slipOf(best.way, best.pair);
}
