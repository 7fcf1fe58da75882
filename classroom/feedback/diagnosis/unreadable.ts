// The cause of a syntax error: what is missing or foreign, and on which line.
import { memoised } from "../../memo.ts";
import { firstSyntaxError } from "../../project/source/syntax.ts";
import { type Token, tokensOf } from "../../work/tokens.ts";
import type { Unreadable } from "../../work/work.ts";
import type { Cause } from "./cause.ts";
import { bracketSlipIn } from "./syntax/brackets.ts";
import { foreignIn } from "./syntax/foreign.ts";
import { slipByReason } from "./syntax/reasons.ts";
import type { Slip } from "./syntax/slip.ts";
import { slipAtStop } from "./syntax/stop.ts";

/** A longer text is no pupil's function, and is not searched. */
const MAX_CHARACTERS = 20_000;

const KEYWORDS = /^(?:if|else|for|while|switch|catch|async|await|const|let|var|class|return)$/;

const SENTENCES = {
  tooDeep: {
    fr: "Ce code a trop de niveaux d'imbrication pour être lu.",
    en: "This code is nested too deeply to be read.",
  },
  undeclared: {
    fr: "Il manque `const` ou `function` devant le nom de cette fonction.",
    en: "A `const` or a `function` is missing before this function's name.",
  },
  unknown: {
    fr:
      "TypeScript n'arrive plus à lire le code à partir de cette ligne : l'erreur de syntaxe est ici, ou un peu plus loin.",
    en:
      "TypeScript can no longer read the code from this line on: the syntax error is here, or a little further.",
  },
};

/** A template may span lines, so the parser notices a missing backquote only much later. */
function loneBackquoteIn(code: string): Slip | undefined {
  const lines = code.replace(/\/\*[^]*?\*\/|\/\/.*|\\./g, (each) => each.replace(/.+/g, ""));
  const isOdd = (text: string): boolean => text.split("`").length % 2 === 0;
  if (!isOdd(lines)) return undefined;
  return {
    line: lines.split("\n").findIndex(isOdd),
    fr:
      "Il manque un accent grave sur cette ligne : un texte qui commence par un accent grave doit aussi finir par un accent grave.",
    en: "A backquote is missing on this line: a text opens and closes with the same quote.",
  };
}

/** `name(x) {`, or `funtion name(x) {`, where a function begins. */
function headerSlipIn(tokens: readonly Token[]): Slip | undefined {
  const [first, second, third] = tokens.slice(tokens[0]?.text === "export" ? 1 : 0);
  const isWord = (token?: Token): boolean => token?.kind === "word" && !KEYWORDS.test(token.text);
  if (!isWord(first) || tokens.findLast(({ line }) => line === first.line)!.text !== "{") return;
  if (tokens.some(({ line, text }) => line === first.line && /^(?:function|=>?)$/.test(text))) {
    return;
  }
  if (second.text === "(") return { line: first.line, ...SENTENCES.undeclared };
  return isWord(second) && third?.text === "("
    ? {
      line: first.line,
      fr: `Une fonction se déclare avec le mot \`function\`, et non \`${first.text}\`.`,
      en: `A function is declared with the word \`function\`, and not \`${first.text}\`.`,
    }
    : undefined;
}

/** Undefined if the code parses. */
export function syntaxSlipIn(code: string): Slip | undefined {
  const error = code.length > MAX_CHARACTERS
    ? undefined
    : firstSyntaxError(code) ?? firstSyntaxError(code, "strictly");
  if (!error) return undefined;
  const tokens = tokensOf(code);
  const stop = tokens.find(({ start, text }) => start + text.length > error.at)?.line ?? Infinity;
  const foreign = foreignIn(tokens, stop), backquote = loneBackquoteIn(code);
  if (backquote && backquote.line <= Math.min(stop, foreign?.line ?? stop)) return backquote;
  // A missing `{` merges two blocks, and a name may then seem to be declared twice.
  const beyond = firstSyntaxError(code, "loosely")?.at ?? error.at;
  return foreign ?? headerSlipIn(tokens) ??
    bracketSlipIn(code, tokens, Math.max(error.at, beyond)) ??
    slipByReason(tokens, error) ?? slipAtStop(code, tokens, error);
}

/** There is always a sentence, in `text`. The line is null where it is not known. */
export const syntaxCause: (error: Unreadable) => Cause = memoised((error: Unreadable): Cause => {
  const { file, cell = null, cause, text, firstLine = error.line } = error;
  const known = cause && SENTENCES[cause], slip = known ? undefined : syntaxSlipIn(text);
  const { fr, en } = known ?? slip ?? SENTENCES.unknown;
  const at = slip?.line ?? (error.line ?? firstLine ?? 0) - (firstLine ?? 0);
  const code = firstLine === undefined ? null : text.split("\n")[at]?.trim() ?? null;
  const line = code === null ? null : firstLine! + at;
  return { kind: "syntax-error", text: { fr, en }, file, cell, line, code };
}, new WeakMap());
