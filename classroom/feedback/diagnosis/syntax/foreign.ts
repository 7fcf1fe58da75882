// Syntax errors that show in the tokens alone: a foreign character or word, a text left open.
import type { Translated } from "../../../../games/language.ts";
import { groupedBy } from "../../../groups.ts";
import { braceTooMany, endsValue, type Token } from "../../../work/tokens.ts";
import { twinOf } from "../../errors/python_words.ts";
import { sentenceOn } from "../../errors/explain.ts";
import type { Slip } from "./slip.ts";

// deno-fmt-ignore
const KEYBOARD: Readonly<Record<string, string>> = {
  "–": "-", "—": "-", "−": "-", "‐": "-", "‑": "-", "×": "*", "⋅": "*", "∗": "*", "÷": "/",
  "≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≠": "!==", "…": "...", "⇒": "=>", "→": "=>", "←": "=",
  "²": "** 2", "³": "** 3", "；": ";", "\u037e": ";", "，": ",", "（": "(", "）": ")", "π": "Math.PI",
};
const QUOTES = /[“”„‘’«»´]/;

const TYPOGRAPHIC = {
  fr:
    "Cette ligne contient des guillemets typographiques (“ ”, ‘ ’ ou « »), venus d'un traitement de texte : il faut les guillemets droits du clavier, `\"`.",
  en:
    "This line holds typographic quotes (“ ”, ‘ ’ or « ») from a word processor: it takes the keyboard's straight quotes, `\"`.",
};

function foreignCharacter(
  { kind, text }: Token,
  before?: Token,
  after?: Token,
): Translated | undefined {
  if (kind !== "symbol" || /^[!-[\]-~]/.test(text)) return undefined;
  if (QUOTES.test(text)) return TYPOGRAPHIC;
  if (/[\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u.test(text)) {
    const code = `U+${text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;
    const { fr, en } = before
      ? { fr: `après \`${before.text}\``, en: `after \`${before.text}\`` }
      : { fr: "à son début", en: "at its start" };
    return {
      fr:
        `Cette ligne contient un caractère invisible (${code}) ${fr}, sans doute venu d'un copier-coller. Effacez ce passage et retapez-le.`,
      en:
        `This line holds an invisible character (${code}) ${en}, probably from a copy and paste. Delete that part and type it again.`,
    };
  }
  // A word processor turns `--` into one dash.
  const isDecrement = /[–—]/.test(text) && /^[);]?$/.test(after?.text ?? "");
  const twin = isDecrement ? "--" : KEYBOARD[text];
  return {
    fr: `Le caractère \`${text}\` n'a pas de sens ici en TypeScript${
      twin ? ` : au clavier, on écrit \`${twin}\` à la place` : ""
    }.`,
    en: `The character \`${text}\` means nothing here in TypeScript${
      twin ? `: on the keyboard, write \`${twin}\` instead` : ""
    }.`,
  };
}

const STATED_EXAMPLE = {
  fr:
    "La flèche de l'énoncé n'est pas du TypeScript. Un exemple s'écrit `assertEquals(appel, résultat);`.",
  en:
    "The statement's arrow is not TypeScript. An example is written `assertEquals(call, result);`.",
};

/** `f(1) → 2`, as a statement shows its examples, or the same with an arrow from the keyboard. */
function isStatedExample(line: readonly Token[]): boolean {
  const texts = line.map(({ text }) => text);
  const isName = /^(?!(?:async|await|function|return|yield|new|if|for|while)$)[\p{L}_$]/u;
  if (texts[1] !== "(" || !isName.test(texts[0])) return false;
  let depth = 0;
  const end = texts.findIndex((text) => text === "(" ? ++depth < 0 : text === ")" && --depth === 0);
  return end > 0 && /^(?:→|⇒|->|=>)/.test(texts.slice(end + 1).join(""));
}

function leftOpen({ kind, text }: Token, line: readonly Token[]): Translated | undefined {
  if (kind !== "unclosed") return undefined;
  if (text.startsWith("/*")) {
    return {
      fr: "Le commentaire qui s'ouvre sur cette ligne ne se referme pas : il manque `*/`.",
      en: "The comment that opens on this line is never closed: a `*/` is missing.",
    };
  }
  if (/[”»]/.test(text) && !line.some((each) => /[“«]/.test(each.text))) return TYPOGRAPHIC;
  if (/^["'][^"']*\\["'][\s);,]*$/.test(text)) {
    return {
      fr:
        "Ce texte ne se referme pas, car un guillemet précédé de `\\` en fait partie. Pour afficher une barre oblique inverse, écrivez `\\\\`.",
      en:
        "This text is never closed, because a quote that follows `\\` is part of it. To show a backslash, write `\\\\`.",
    };
  }
  const code = line.map((each) => each.text).join("");
  if (text.startsWith("'") && /^[^'"]*'[^']*\p{L}'\p{L}[^']*'/u.test(code)) {
    return {
      fr:
        "L'apostrophe ferme ce texte trop tôt. Un texte qui en contient une s'écrit entre guillemets doubles, `\"`.",
      en:
        'The apostrophe closes this text too soon. A text that holds one goes between double quotes, `"`.',
    };
  }
  if (/^[^'"]*\p{L}'\p{L}[^'"]*$/u.test(code)) {
    return {
      fr:
        "Cette apostrophe ouvre un texte qui ne se referme pas. Un commentaire commence par `//`, et un texte s'écrit entre guillemets.",
      en:
        "This apostrophe opens a text that is never closed. A comment begins with `//`, and a text goes between quotes.",
    };
  }
  return {
    fr:
      "Il manque un guillemet sur cette ligne : un texte s'ouvre et se ferme par le même guillemet.",
    en: "A quote is missing on this line: a text opens and closes with the same quote.",
  };
}

/** Tried on a line's tokens, with a space between them and `""` for each text. */
const HABITS: readonly (Translated & { readonly pattern: RegExp })[] = [{
  pattern: /^for (?:\( )?(?:(?:let|const) )?\S+ in range \(.*:(?: |$)|^for \S+ in range \(/,
  fr: "Cette boucle est écrite en Python. En TypeScript : `for (let i = 0; i < n; i++) { … }`.",
  en: "This loop is written in Python. In TypeScript: `for (let i = 0; i < n; i++) { … }`.",
}, {
  pattern: /^for [^(;]+ in /,
  fr: "Cette boucle est écrite en Python. En TypeScript : `for (const x of t) { … }`.",
  en: "This loop is written in Python. In TypeScript: `for (const x of t) { … }`.",
}, {
  pattern: /^def \S+ \(/,
  fr: "Cette fonction est écrite en Python. En TypeScript : `function f(x) { … }`.",
  en: "This function is written in Python. In TypeScript: `function f(x) { … }`.",
}, {
  pattern: /^(?:\} )?(?:if|for|while|else)\b[^{?]*:$/,
  fr:
    "Cette ligne est écrite en Python. En TypeScript, un bloc se met entre accolades, sans deux-points, et une condition entre parenthèses : `if (…) { … }`.",
  en:
    "This line is written in Python. In TypeScript a block goes between braces, with no colon, and a condition between brackets: `if (…) { … }`.",
}, {
  pattern: /\b(?:if|for|while) \(.*\) : \{$/,
  fr: "Ce deux-points vient de Python : en TypeScript, l'accolade `{` suffit pour ouvrir un bloc.",
  en: "This colon comes from Python: in TypeScript, the `{` is enough to open a block.",
}, {
  pattern: /[\w)\]] \[ [^[\]?{,]*:[^[\],}]*\]/,
  fr:
    "Une tranche `t[a:b]` vient de Python. En TypeScript : `t.slice(a, b)`, ou `[...t]` pour une copie.",
  en: "A slice `t[a:b]` comes from Python. In TypeScript: `t.slice(a, b)`, or `[...t]` for a copy.",
}, {
  pattern: /\[ .* for [^(;]+ in /,
  fr:
    "Cette liste en compréhension vient de Python. En TypeScript, on remplit le tableau dans une boucle.",
  en: "This list comprehension comes from Python. In TypeScript, a loop fills the array.",
}, {
  pattern: /\b(?:elseif|elsif) \(/,
  fr: "`else if` s'écrit en deux mots.",
  en: "`else if` is written as two words.",
}, {
  pattern:
    /(?:^|\} )(?:(?:If|IF|For|FOR|While|WHILE) \(.*\) \{|(?:Else|ELSE) [{i]|(?:Return|Let|Const) [\w"])/,
  fr:
    "Les mots-clés s'écrivent tout en minuscules : `if`, `else`, `for`, `while`, `let`, `return`…",
  en: "Keywords are written all in lower case: `if`, `else`, `for`, `while`, `let`, `return`…",
}, {
  pattern:
    /(?:^|for \( )(?:let |const )?(?:int|float|double|char|bool|boolean|number|[sS]tring) (?:\[ \] )?\w+ [=;]/,
  fr:
    "Une variable se déclare sans le nom de son type devant elle : `let i = 0`, ou `let i: number = 0`.",
  en:
    "A variable is declared with no name of a type before it: `let i = 0`, or `let i: number = 0`.",
}, {
  pattern: /(?:^| )f ""/,
  fr:
    "Un `f` devant un texte vient de Python. En TypeScript, une valeur s'insère par `${…}`, dans un texte entre accents graves.",
  en:
    "An `f` before a text comes from Python. In TypeScript a value is put in by `${…}`, in a text between backquotes.",
}, {
  pattern: /\belse \(.*\) \{/,
  fr:
    "Ce `else` est suivi d'une condition, alors qu'il veut dire « dans tous les autres cas ». Pour en tester une autre : `else if`.",
  en:
    'This `else` is followed by a condition, while it means "in every other case". To test another one: `else if`.',
}, {
  pattern: /\bfor \( [^;]*=[^;]*,[^;]*[<>][^;]*,[^;]*\) \{/,
  fr: "Les trois parties de ce `for` sont séparées par des virgules : il faut des points-virgules.",
  en: "The three parts of this `for` are separated by commas: it takes semicolons.",
}, {
  pattern: /[\w)\]] = < [\w(]+(?:$| (?![>,] ))/,
  fr: "`=<` n'existe pas : « inférieur ou égal » s'écrit `<=`.",
  en: 'There is no `=<`: "less than or equal" is written `<=`.',
}, {
  pattern: /^(?:let|const|var) \p{L}\S* \p{L}\S* [=:;]/u,
  fr: "Un nom ne contient pas d'espace : reliez ses mots par `_`, comme dans `ma_somme`.",
  en: "A name holds no space: join its words with `_`, as in `my_sum`.",
}, {
  pattern: /\b(?:let|const|var) case |function \S+ \((?:[^)]* ,)? case /,
  fr: "`case` est un mot réservé du langage : choisissez un autre nom, comme `cellule`.",
  en: "`case` is a reserved word of the language: choose another name, such as `cell`.",
}, {
  pattern: /(?:return|[=[(,]) \{ \w+ = [^;{}]* \}/,
  fr: "Dans un objet, un nom est suivi de `:`, et non de `=` : `{ points: 0 }`.",
  en: "In an object, a name is followed by `:`, and not by `=`: `{ points: 0 }`.",
}, {
  pattern: /(?:^| )\d+(?![eE]\d|[xbo][\da-fA-F]+\b|n\b)\p{L}/u,
  fr:
    "Un nombre est collé à un nom. Une multiplication s'écrit avec `*`, comme `2 * x`, et un nom ne commence pas par un chiffre.",
  en:
    "A number is stuck to a name. A product is written with `*`, as in `2 * x`, and no name begins with a digit.",
}, {
  pattern: /(?:\b(?!(?:let|const|var|return) )\w+|[)\]"]) (?:et|ou|ET|OU) [\w("!]/,
  fr: "« et » s'écrit `&&`, et « ou » s'écrit `||`.",
  en: 'The French "et" is written `&&`, and "ou" is written `||`.',
}, {
  pattern: /\b(?:if|while) \{/,
  fr:
    "Il manque la condition, entre parenthèses. Pour dire « dans tous les autres cas », `else` suffit.",
  en: 'The condition is missing, between brackets. To say "in every other case", `else` is enough.',
}, {
  pattern: /^for ?each \(/,
  fr: "Pour parcourir un tableau, on écrit `for (const x of t) { … }`, sans `each`.",
  en: "To go through an array, write `for (const x of t) { … }`, with no `each`.",
}, {
  pattern: / - > /,
  fr:
    "`->` n'existe pas : la flèche d'une fonction s'écrit `=>`, et son type de retour suit un `:`.",
  en: "There is no `->`: a function's arrow is written `=>`, and its return type follows a `:`.",
}, {
  pattern: / < > | = \/ = /,
  fr: "Ce signe de comparaison n'existe pas : « différent de » s'écrit `!==`.",
  en: 'There is no such comparison sign: "is not equal to" is written `!==`.',
}];

const OPEN_IN_TEMPLATE = {
  fr: "Il manque une accolade `}` pour refermer un `${` de ce texte.",
  en: "A closing `}` is missing after a `${` in this text.",
};
const HASH = {
  fr: "En TypeScript, un commentaire commence par `//`, et non par `#`.",
  en: "In TypeScript a comment begins with `//`, and not with `#`.",
};

const NOT_IN = {
  fr: "`x not in t` vient de Python. En TypeScript : `!t.includes(x)`.",
  en: "`x not in t` comes from Python. In TypeScript: `!t.includes(x)`.",
};
const BARE_HASH = {
  fr: 'Un symbole est un texte, et s\'écrit entre guillemets : `"#"`.',
  en: 'A symbol is a text, and goes between quotes: `"#"`.',
};

/** A pupil may well name a variable `or`: the word is Python's only where it stands as in Python. */
function pythonKeyword(line: readonly Token[]): Translated | undefined {
  const found = line.find(({ kind, text }, at) => {
    if (kind !== "word" || !twinOf(text, "keyword") || line[at - 1]?.text === ".") return false;
    if (text === "and" || text === "or") {
      return endsValue(line[at - 1]) && !/^(?:let|const|var)$/.test(line[at - 1].text);
    }
    return text === "elif" || (text !== "def" && line[at + 1]?.kind === "word");
  });
  if (found?.text === "not" && line[line.indexOf(found) + 1].text === "in") return NOT_IN;
  return found && sentenceOn("python", found.text);
}

function slipOn(line: readonly Token[], hasClass: boolean): Translated | undefined {
  // With a quote missing, the words of a text pass for code. A comment may hold an apostrophe.
  const last = line.at(-1)!, lacksQuote = last.kind === "unclosed" && last.text[0] === '"';
  const hash = hasClass || lacksQuote ? -1 : line.findIndex(({ text }) => text === "#");
  const quote = line.find(({ kind, text }) => kind === "symbol" && QUOTES.test(text));
  if (hash >= 0 && quote && line.indexOf(quote) < hash) return TYPOGRAPHIC;
  if (hash >= 0) return /=$|^\($/.test(line[hash - 1]?.text ?? "") ? BARE_HASH : HASH;
  if (last.kind === "unclosed") {
    return quote && last.text[0] === "'" ? TYPOGRAPHIC : leftOpen(last, line);
  }
  const isOpen = ({ text }: Token, at: number): boolean =>
    text === "${" && !braceTooMany(line.slice(at + 1)) &&
    line.slice(at).some((each) => each.text.endsWith("`"));
  if (line.some(isOpen)) return OPEN_IN_TEMPLATE;
  if (isStatedExample(line)) return STATED_EXAMPLE;
  const plain = line.map(({ kind, text }) => kind === "text" ? '""' : text).join(" ");
  return line.map((token, at) => foreignCharacter(token, line[at - 1], line[at + 1])).find(
    Boolean,
  ) ??
    pythonKeyword(line) ?? HABITS.find(({ pattern }) => pattern.test(plain));
}

/** The first such slip, up to the line where the parser stopped. */
export function foreignIn(tokens: readonly Token[], lastLine: number): Slip | undefined {
  const hasClass = tokens.some(({ text }) => text === "class");
  for (const [line, itsTokens] of groupedBy(tokens, ({ line }) => line)) {
    const slip = line <= lastLine && slipOn(itsTokens, hasClass);
    if (slip) return { line, fr: slip.fr, en: slip.en };
  }
}
