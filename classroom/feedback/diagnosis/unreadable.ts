// The cause of a syntax error, and the line on which it begins.
import type { Translated } from "../../../games/language.ts";
import type { Unreadable } from "../../work/work.ts";
import type { Cause } from "./cause.ts";

const SLIPS: readonly (Translated & { readonly pattern: RegExp })[] = [{
  pattern: /[“”‘’«»]/,
  fr:
    "Cette ligne contient des guillemets typographiques, venus d'un traitement de texte : TypeScript ne les lit pas.",
  en: "This line holds typographic quotes from a word processor: TypeScript cannot read them.",
}, {
  pattern: /\b(?:elif|def|and|or|not)\b|\bin range\b|^\s*(?:if|for|while|else)\b[^{]*:\s*$|^\s*#/,
  fr: "Une partie de cette ligne est écrite en Python, que TypeScript ne sait pas lire.",
  en: "Part of this line is written in Python, which TypeScript cannot read.",
}, {
  pattern: /\b(?:if|while|for)\s+[^\s(]/,
  fr:
    "Ce qui suit if, for ou while n'est pas entre parenthèses : TypeScript ne voit pas où cela commence.",
  en: "What follows if, for or while is not in brackets: TypeScript cannot see where it begins.",
}, {
  pattern: /\belse\s*\(/,
  fr: "Ce else est suivi d'une condition, alors qu'il veut dire « dans tous les autres cas ».",
  en: 'This else is followed by a condition, while it means "in every other case".',
}, {
  pattern: /\bfor\s*\([^;]*,[^;]*,[^;]*\)\s*\{/,
  fr: "Les trois parties de ce for sont séparées par des virgules : TypeScript n'en voit qu'une.",
  en: "The three parts of this for are separated by commas: TypeScript sees only one.",
}, {
  pattern: /=<|<>|\b(?:if|while)\s*\(.*=>\s*\w+\s*\)/,
  fr: "Le signe de comparaison de cette ligne n'existe pas sous cette forme en TypeScript.",
  en: "The comparison sign on this line does not exist in that form in TypeScript.",
}];

const UNCLOSED = {
  fr: "Une parenthèse, un crochet ou une accolade s'ouvre sur cette ligne et ne se referme pas.",
  en: "A bracket or a brace opens on this line and is never closed.",
};
const UNREADABLE = {
  fr:
    "TypeScript n'arrive plus à lire le code à partir de cette ligne : l'erreur de syntaxe est ici, ou juste avant.",
  en:
    "TypeScript can no longer read the code from this line on: the syntax error is here, or just before.",
};

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** The indentation tells which brace the pupil forgot to close. */
function unclosedIn(lines: readonly string[]): number {
  const indent = (line: string): number => line.search(/\S/), all = lines.join("");
  const excess = (text: string, open: RegExp, close: RegExp) =>
    count(text, open) - count(text, close);
  if (excess(all, /[([]/g, /[)\]]/g) > 0) {
    return lines.findLastIndex((line) => excess(line, /[([]/g, /[)\]]/g) > 0);
  }
  if (excess(all, /\{/g, /\}/g) <= 0) return -1;
  return lines.findLastIndex((line, at) => {
    const next = lines.slice(at + 1).find((each) => each.trim() && indent(each) <= indent(line));
    return /\{\s*$/.test(line) && !(next?.trim().startsWith("}") && indent(next) === indent(line));
  });
}

function located({ text, line, firstLine = 1, detail = "" }: Unreadable): [number, Translated] {
  const lines = text.replace(
    /\/\*[^]*?\*\/|\/\/.*|"[^"\n]*"|'[^'\n]*'|`[^`]*`/g,
    (skipped) => skipped.replace(/.+/g, skipped.startsWith("/") ? "" : "0"),
  ).split("\n");
  const [, twice] = detail.match(/'(.+)' has already been declared/) ?? [];
  if (twice) {
    const declares = (each: string) =>
      each.match(/\b(?:let|const|var)\s+([^\s:=;]+)/)?.[1] === twice;
    return [lines.findLastIndex(declares), {
      fr: `Cette ligne déclare \`${twice}\`, qui existe déjà dans ce bloc ou parmi les paramètres.`,
      en:
        `This line declares \`${twice}\`, which already exists in this block or among the parameters.`,
    }];
  }
  const [, stray] = detail.match(/Illegal (break|continue)/) ?? [];
  if (stray) {
    return [lines.findLastIndex((each) => each.includes(stray)), {
      fr: `Ce ${stray} n'est dans aucune boucle.`,
      en: `This ${stray} is in no loop.`,
    }];
  }
  if (/left-hand side/.test(detail)) {
    return [lines.findIndex((each) => /\b(?:if|while|return)\b.*[^=!<>]=[^=>]/.test(each)), {
      fr: "Un seul signe = range une valeur, et ce qui est à sa gauche ne peut pas en recevoir.",
      en: "A single = stores a value, and what stands on its left cannot be given one.",
    }];
  }
  const stop = line === undefined ? -1 : line - firstLine;
  for (const [at, each] of lines.entries()) {
    const slip = (stop < 0 || at <= stop) && SLIPS.find(({ pattern }) => pattern.test(each));
    if (slip) return [at, slip];
  }
  const unclosed = unclosedIn(lines);
  return unclosed >= 0 ? [unclosed, UNCLOSED] : [stop, UNREADABLE];
}

const OF_THE_READER = {
  tooDeep: {
    fr: "Ce code a trop de niveaux d'imbrication pour être lu.",
    en: "This code is nested too deeply to be read.",
  },
  undeclared: {
    fr: "Il manque `const` ou `function` devant le nom de cette fonction.",
    en: "A `const` or a `function` is missing before this function's name.",
  },
};

/** There is always a sentence, in `text`. The line is null where it is not known. */
export function syntaxCause(error: Unreadable): Cause {
  const { file, cell = null, cause, firstLine = error.line } = error;
  const [at, { fr, en }] = cause && cause !== "quotes"
    ? [(error.line ?? NaN) - firstLine!, OF_THE_READER[cause]]
    : located(error);
  const code = firstLine === undefined ? null : error.text.split("\n")[at]?.trim() ?? null;
  const line = code === null ? null : firstLine! + at;
  return { kind: "syntax-error", text: { fr, en }, file, cell, line, code };
}
