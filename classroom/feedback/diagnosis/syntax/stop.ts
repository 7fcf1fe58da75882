// Puts into words the place where the parser stopped, once the brackets are known to be even.
import { firstSyntaxError, type ParserError } from "../../../project/source/syntax.ts";
import { endsValue, type Token } from "../../../work/tokens.ts";
import { sentenceOn } from "../../errors/explain.ts";
import { quoted, type Slip, unexpected } from "./slip.ts";

/** The `token` that the parser refused, which is `tokens[index]`, and what is around it. */
interface Stop {
  readonly tokens: readonly Token[];
  readonly index: number;
  readonly token: Token;
  readonly previous: Token;
  readonly line: number;
  readonly onLine: readonly Token[];
  readonly reason: string;
  /** Whether the parser gets past the token once the code is changed so. */
  readonly helps: (from: number, to: number, text: string) => boolean;
  /** Whether it gets well beyond it once this text is added. */
  readonly isLacking: (at: number, text: string) => boolean;
}

/** Knows one way to stop the parser. */
type Reader = (stop: Stop) => Slip | undefined;

const COLON_IN_CALL = {
  fr:
    "Dans un appel, on ne donne que des valeurs, sans `:`, sans type ni nom de paramètre. Un objet, lui, s'écrit entre accolades.",
  en:
    "A call takes values alone, with no `:`, and no type or name of a parameter. An object goes between braces.",
};

function hasColonInCall(line: readonly Token[]): boolean {
  if (line.some(({ text }) => /^(?:function|=>|\?)$/.test(text))) return false;
  const open: number[] = [];
  return line.some(({ text }, at) => {
    if (/^[([{]$/.test(text)) open.push(at);
    else if (/^[)\]}]$/.test(text)) open.pop();
    const [called, bracket] = [line[open.at(-1)! - 1], line[open.at(-1)!]];
    return text === ":" && bracket?.text === "(" && endsValue(called) && called.text !== "for";
  });
}

/** `if (age => 13 && x)` */
const arrowForComparison: Reader = ({ line, onLine, helps }) => {
  const arrow = onLine.find(({ text, start }) => text === "=>" && helps(start, start + 2, ">="));
  if (arrow) return { line, ...sentenceOn("arrow-for-comparison") };
};

/** `f(x: number)` */
const colonInCall: Reader = ({ line, onLine }) =>
  hasColonInCall(onLine) ? { line, ...COLON_IN_CALL } : undefined;

/** `if x > 0 {` */
const noBrackets: Reader = ({ token, line, onLine }) => {
  const keyword = onLine.find(({ text }, at) =>
    /^(?:if|while|for)$/.test(text) && onLine[at + 1] === token && token.text !== "("
  );
  if (keyword) {
    return {
      line,
      fr: `Il manque les parenthèses \`(\` et \`)\` autour de ce qui suit ${quoted(keyword)}.`,
      en: `The brackets \`(\` and \`)\` are missing around what follows ${quoted(keyword)}.`,
    };
  }
};

const loneElse: Reader = ({ tokens, index, token, line, helps }) => {
  if (token.text === "else") {
    const stray = tokens.slice(0, index).findLast(({ text, start }, at) =>
      text === ";" && tokens[at - 1]?.text === ")" && tokens[at + 1].text === "{" &&
      helps(start, start + 1, " ")
    );
    if (stray) return { line: stray.line, ...sentenceOn("stray-semicolon") };
    return {
      line,
      fr:
        "Ce `else` ne suit pas directement le bloc d'un `if`. Regardez ce qui le précède, et où sont les accolades.",
      en:
        "This `else` does not come right after the block of an `if`. Look at what stands before it, and at where the braces are.",
    };
  }
};

/** `if (a) && (b)` */
const conditionClosedEarly: Reader = ({ token, previous, line, onLine }) => {
  const right = quoted(token);
  if (
    /^(?:&&|\|\|)$/.test(token.text) && onLine.some(({ text }) => /^(?:if|while)$/.test(text)) &&
    previous.text === ")"
  ) {
    return {
      line,
      fr:
        `La condition se referme avant ${right} : il faut une paire de parenthèses autour de toute la condition.`,
      en:
        `The condition is closed before ${right}: it takes one pair of brackets around the whole condition.`,
    };
  }
};

/** `a < = b` */
const splitSign: Reader = ({ token, previous, line, helps }) => {
  const [left, right] = [quoted(previous), quoted(token)];
  const joined = previous.text + token.text, end = token.start + token.text.length;
  if (
    /^(?:[<>!=]=|[=!]==|&&|\|\|)$/.test(joined) &&
    helps(previous.start, end, joined.padEnd(end - previous.start))
  ) {
    return {
      line,
      fr:
        `Il y a une espace en trop entre ${left} et ${right} : \`${joined}\` s'écrit sans espace.`,
      en:
        `There is a space too many between ${left} and ${right}: \`${joined}\` is written in one piece.`,
    };
  }
};

/** `elif (x) {` */
const blockWithoutKeyword: Reader = ({ token, line, onLine }) => {
  const [head, afterHead] = onLine.slice(Number(onLine[0].text === "}"));
  const isKeyword = /^(?:if|else|for|while|switch|catch|function|export|return|do|try)$/.test(
    head?.text,
  );
  if (
    token.text === "{" && head.kind === "word" && !isKeyword &&
    (afterHead === token || afterHead.text === "(")
  ) {
    return {
      line,
      fr: `${
        quoted(head)
      } n'est pas un mot-clé de TypeScript : un bloc commence par \`if\`, \`else\`, \`for\`, \`while\` ou \`function\`.`,
      en: `${
        quoted(head)
      } is no keyword of TypeScript: a block begins with \`if\`, \`else\`, \`for\`, \`while\` or \`function\`.`,
    };
  }
};

/** `int x = 0` */
const wordForKeyword: Reader = ({ token, previous, line, onLine, reason }) => {
  const [left, right] = [quoted(previous), quoted(token)];
  if (previous === onLine[0] && previous.kind === "word" && reason === "MissingSemicolon") {
    return {
      line,
      fr:
        `${left} n'est pas un mot-clé de TypeScript (\`function\`, \`let\`, \`const\`, \`return\`…), ou bien il manque un signe avant ${right}.`,
      en:
        `${left} is no keyword of TypeScript (\`function\`, \`let\`, \`const\`, \`return\`…), or else a sign is missing before ${right}.`,
    };
  }
};

/** `let t[] = …`, where nothing is lacking. */
const bracketsAfterName: Reader = ({ tokens, index, token }) => {
  const isAfterName = /^(?:let|const|var)$/.test(tokens[index - 2]?.text);
  if (token.text === "[" && isAfterName) return unexpected(token);
};

/** `for (let i = 0, i < n; i++)` */
const semicolonOfFor: Reader = ({ token, line, onLine, helps }) => {
  const isInFor = onLine.some(({ text }) => text === "for") &&
    onLine.filter(({ text }) => text === ";").length === 1;
  if (isInFor && helps(token.start, token.start + Number(token.text === ","), ";")) {
    return {
      line,
      fr: "Il manque un point-virgule `;` : il en faut deux entre les trois parties d'un `for`.",
      en: "A semicolon `;` is missing: it takes two between the three parts of a `for`.",
    };
  }
};

/** `t[]` or `f(a b)` */
const twoValuesInARow: Reader = ({ tokens, index, token, previous, line, isLacking }) => {
  // In `[a []]`, the parser takes the second bracket for an index, and stops only after it.
  const at = previous.text === "[" && token.text === "]" ? index - 1 : index;
  const [first, second] = [tokens[at - 1], tokens[at]];
  if (at < index && first && first.start + first.text.length === second.start) {
    return {
      line,
      fr: `Les crochets qui suivent ${
        quoted(first)
      } sont vides : ils attendent un indice. Un tableau vide s'écrit \`[]\`, sans rien devant.`,
      en: `The square brackets after ${
        quoted(first)
      } are empty: they take an index. An empty array is written \`[]\`, with nothing before it.`,
    };
  }
  const isJoined = [",", "+"].some((sign) => isLacking(second.start, sign));
  if ((endsValue(first) || first?.text === "}") && isJoined) {
    return {
      line: first.line,
      fr: `Il manque une virgule \`,\` ou un opérateur entre ${quoted(first)} et ${
        quoted(second)
      }.`,
      en: `A comma \`,\` or an operator is missing between ${quoted(first)} and ${quoted(second)}.`,
    };
  }
};

/** `a + * b` */
const missingValue: Reader = ({ token, previous, isLacking }) => {
  const [left, right] = [quoted(previous), quoted(token)];
  if (previous.kind === "symbol" && isLacking(token.start, " x ")) {
    return {
      line: previous.line,
      fr: `Il manque une valeur ou un nom entre ${left} et ${right}.`,
      en: `A value or a name is missing between ${left} and ${right}.`,
    };
  }
};

/** The first that has something to say is believed. */
const READERS: readonly Reader[] = [
  arrowForComparison,
  colonInCall,
  noBrackets,
  loneElse,
  conditionClosedEarly,
  splitSign,
  blockWithoutKeyword,
  wordForKeyword,
  bracketsAfterName,
  semicolonOfFor,
  twoValuesInARow,
  missingValue,
];

export function slipAtStop(code: string, tokens: readonly Token[], error: ParserError): Slip {
  const index = tokens.findIndex(({ start, text }) => start + text.length > error.at);
  const token = tokens[index], previous = tokens.at(index === -1 ? -1 : index - 1);
  if (!token) {
    return {
      line: previous?.line ?? 0,
      fr: "Le code s'arrête ici au milieu d'une instruction : il en manque la fin.",
      en: "The code stops here in the middle of a statement: its end is missing.",
    };
  }
  if (index === 0 && token.text !== "else") return unexpected(token);
  const { line } = token, onLine = tokens.filter((each) => each.line === line);
  const reach = (from: number, to: number, text: string): number =>
    (firstSyntaxError(code.slice(0, from) + text + code.slice(to))?.at ?? Infinity) - text.length;
  const helps = (from: number, to: number, text: string): boolean =>
    reach(from, to, text) + text.length > token.start + token.text.length + 1;
  // Almost any addition gets it a token further, and a `{` can be misread until the next line.
  const clear = tokens.find((each) => each.line > line + 1)?.start ?? code.length;
  const isLacking = (at: number, text: string): boolean => reach(at, at, text) >= clear;

  const { reason } = error;
  const stop = {
    tokens,
    index,
    token,
    previous: previous!,
    line,
    onLine,
    reason,
    helps,
    isLacking,
  };
  return READERS.reduce<Slip | undefined>((slip, read) => slip ?? read(stop), undefined) ??
    unexpected(token);
}
