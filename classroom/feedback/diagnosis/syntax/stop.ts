// Puts into words the place where the parser stopped, once the brackets are known to be even.
import type { Translated } from "../../../../games/language.ts";
import { firstSyntaxError, type ParserError } from "../../../project/source/syntax.ts";
import { endsValue, type Token } from "../../../work/tokens.ts";
import type { Slip } from "./foreign.ts";
import { sentenceOn } from "../../errors/explain.ts";

const quoted = ({ text }: Token): string =>
  text.includes("`") ? "« … »" : `\`${text.length > 30 ? `${text.slice(0, 30)}…` : text}\``;

const NO_TARGET = {
  fr:
    "Un seul signe `=` range une valeur, et ce qui est à sa gauche ne peut pas en recevoir. Pour ranger, mettez la variable à gauche ; pour comparer, écrivez `===`.",
  en:
    "A single `=` stores a value, and what stands on its left cannot be given one. To store, put the variable on the left; to compare, write `===`.",
};

export const STRAY_SEMICOLON: Translated = {
  fr:
    "Le point-virgule après la parenthèse termine l'instruction : le bloc qui suit n'en fait pas partie.",
  en:
    "The semicolon after the bracket ends the statement: the block that follows is no part of it.",
};

const CONTINUED = {
  fr:
    "Il manque un point-virgule à la fin de cette ligne : la suivante commence par `[`, et elle est lue comme sa suite.",
  en:
    "A semicolon is missing at the end of this line: the next one begins with `[`, and is read as the rest of it.",
};

/** By the parser's name for the error. Each is given the token at fault. */
const BY_REASON: Readonly<Record<string, (token: string) => Translated>> = {
  VarRedeclaration: (token) => sentenceOn("declared-twice", token.slice(1, -1)),
  ParamDupe: (token) => sentenceOn("declared-twice", token.slice(1, -1)),
  InvalidLhs: () => NO_TARGET,
  IllegalBreakContinue: (token) => ({
    fr: `Ce ${token} n'est dans aucune boucle.`,
    en: `This ${token} is in no loop.`,
  }),
  IllegalReturn: () => ({
    fr:
      "Ce `return` est en dehors de toute fonction : une accolade `}` l'a peut-être refermée trop tôt.",
    en: "This `return` is outside any function: a `}` may have closed it too soon.",
  }),
  DeclarationMissingInitializer: () => ({
    fr:
      "Une constante reçoit sa valeur dès sa déclaration. Pour lui en donner une plus tard, déclarez-la avec `let`.",
    en:
      "A constant gets its value where it is declared. To give it one later, declare it with `let`.",
  }),
  UnexpectedReservedWord: (token) => ({
    fr: `${token} est un mot réservé du langage : il ne peut pas servir ici.`,
    en: `${token} is a reserved word of the language: it cannot be used here.`,
  }),
};

/** These errors are about what the code means, so its brackets are not to blame. */
export function slipByReason(tokens: readonly Token[], error: ParserError): Slip | undefined {
  const token = tokens.find(({ start }) => start >= error.at);
  // In `const x on t`, the constant is not what is wrong.
  if (
    error.reason === "DeclarationMissingInitializer" && token?.kind === "word" &&
    tokens[tokens.indexOf(token) - 1].line === token.line
  ) return unexpected(token);
  const next = tokens.find(({ line }) => token && line > token.line);
  const isContinued = error.reason === "InvalidLhs" && next?.text === "[" &&
    endsValue(tokens[tokens.indexOf(next) - 1]);
  if (isContinued) return { line: token!.line, ...CONTINUED };
  // Where a parameter is declared again, the parser points at the parameter.
  const isDeclared = (each: Token): boolean =>
    /^(?:let|const|var)$/.test(tokens[tokens.indexOf(each) - 1]?.text);
  const again = error.reason === "VarRedeclaration" &&
    tokens.find((each) => each.start >= error.at && each.text === token?.text && isDeclared(each));
  return token && BY_REASON[error.reason] &&
    { line: (again || token).line, ...BY_REASON[error.reason](quoted(token)) };
}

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
  const { line } = token, onLine = tokens.filter((each) => each.line === line);
  const reach = (from: number, to: number, text: string): number =>
    (firstSyntaxError(code.slice(0, from) + text + code.slice(to))?.at ?? Infinity) - text.length;
  /** Whether the parser gets past this token once the code is changed so. */
  const helps = (from: number, to: number, text: string): boolean =>
    reach(from, to, text) + text.length > token.start + token.text.length + 1;
  // Almost any addition gets it a token further, and a `{` can be misread until the next line.
  const clear = tokens.find((each) => each.line > line + 1)?.start ?? code.length;
  const isLacking = (at: number, text: string): boolean => reach(at, at, text) >= clear;

  const arrow = onLine.find(({ text, start }) => text === "=>" && helps(start, start + 2, ">="));
  if (arrow) return { line, ...sentenceOn("arrow-for-comparison") };
  if (hasColonInCall(onLine)) return { line, ...COLON_IN_CALL };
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
  if (token.text === "else") {
    const stray = tokens.slice(0, index).findLast(({ text, start }, at) =>
      text === ";" && tokens[at - 1]?.text === ")" && tokens[at + 1].text === "{" &&
      helps(start, start + 1, " ")
    );
    if (stray) return { line: stray.line, ...STRAY_SEMICOLON };
    return {
      line,
      fr:
        "Ce `else` ne suit pas directement le bloc d'un `if`. Regardez ce qui le précède, et où sont les accolades.",
      en:
        "This `else` does not come right after the block of an `if`. Look at what stands before it, and at where the braces are.",
    };
  }
  if (index === 0 || !previous) return unexpected(token);
  const [left, right] = [quoted(previous), quoted(token)];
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
  const joined = previous.text + token.text, end = token.start + token.text.length;
  if (
    /^(?:[<>!=]=|[=!]==|&&|\|\|)$/.test(joined) &&
    helps(previous.start, end, joined.padEnd(end - previous.start))
  ) {
    return {
      line,
      fr:
        `Il y a une espace en trop entre ${left} et ${right} : \`${joined}\` s'écrit d'un seul tenant.`,
      en:
        `There is a space too many between ${left} and ${right}: \`${joined}\` is written in one piece.`,
    };
  }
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
  if (previous === onLine[0] && previous.kind === "word" && error.reason === "MissingSemicolon") {
    return {
      line,
      fr:
        `${left} n'est pas un mot-clé de TypeScript (\`function\`, \`let\`, \`const\`, \`return\`…), ou bien il manque un signe avant ${right}.`,
      en:
        `${left} is no keyword of TypeScript (\`function\`, \`let\`, \`const\`, \`return\`…), or else a sign is missing before ${right}.`,
    };
  }
  const isAfterName = /^(?:let|const|var)$/.test(tokens[index - 2]?.text);
  if (token.text === "[" && isAfterName) return unexpected(token);
  const isInFor = onLine.some(({ text }) => text === "for") &&
    onLine.filter(({ text }) => text === ";").length === 1;
  if (isInFor && helps(token.start, token.start + Number(token.text === ","), ";")) {
    return {
      line,
      fr: "Il manque un point-virgule `;` : il en faut deux entre les trois parties d'un `for`.",
      en: "A semicolon `;` is missing: it takes two between the three parts of a `for`.",
    };
  }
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
  if (previous.kind === "symbol" && isLacking(token.start, " x ")) {
    return {
      line: previous.line,
      fr: `Il manque une valeur ou un nom entre ${left} et ${right}.`,
      en: `A value or a name is missing between ${left} and ${right}.`,
    };
  }
  return unexpected(token);
}

function unexpected(token: Token): Slip {
  return {
    line: token.line,
    fr: `TypeScript n'attend pas ${
      quoted(token)
    } à cet endroit : l'erreur de syntaxe est ici, ou juste avant.`,
    en: `TypeScript does not expect ${
      quoted(token)
    } here: the syntax error is at this place, or just before.`,
  };
}
