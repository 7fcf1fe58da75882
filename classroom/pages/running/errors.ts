// What the usual errors of a running program mean. Chromium and Firefox word them differently.
import { both } from "../../project/cases.ts";
import { inFrench } from "../../../games/french_errors.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { explainCompiler } from "../../feedback/tools/compiler_messages.ts";

/** `$1` is what the pattern caught. */
const MEANINGS: readonly (readonly [RegExp, Translated])[] = [
  [
    /^ReferenceError: (?:assignment to undeclared variable )?(\S+)(?: is not defined)?$/,
    both(
      "$1 est inconnu : une faute de frappe, ou un let oublié ?",
      "$1 is unknown: a typing mistake, or a missing let?",
    ),
  ],
  [
    /'(.+)' before initialization/,
    both("$1 est utilisé avant sa déclaration.", "$1 is used before it is declared."),
  ],
  [
    /properties of (?:undefined|null)|can't access property| is (?:undefined|null)$/,
    both(
      "Cette valeur n'existe pas : un indice hors du tableau, ou une fonction sans return ?",
      "This value does not exist: an index outside the array, or a function with no return?",
    ),
  ],
  [/(\S+) is not a function/, both("$1 n'est pas une fonction.", "$1 is not a function.")],
  [
    /is not iterable/,
    both("Il faut ici un tableau ou un texte.", "An array or a text is needed here."),
  ],
  [
    /assignment to const/i,
    both(
      "Une constante ne change pas. Pour la comparer, écrivez === ; pour la modifier, déclarez-la avec let.",
      "A constant cannot change. To compare it, write ===; to change it, declare it with let.",
    ),
  ],
  [
    /Maximum call stack|too much recursion/,
    both(
      "La fonction s'appelle elle-même sans fin : atteint-elle son cas de base ?",
      "The function calls itself endlessly: does it reach its base case?",
    ),
  ],
  [
    /Invalid (?:array|string) length|out of memory|allocation size overflow|Too much memory/i,
    both(
      "Ce tableau ou ce texte a une taille impossible, ou remplit la mémoire.",
      "This array or text has an impossible size, or fills the memory.",
    ),
  ],
];

/** Our words first, if we have some, and then the error's own. */
export function explainError(error: string, language: Language): string[] {
  const own = (language === "fr" ? inFrench(error) : error).replace(/^(?:Assertion)?Error: /, "");
  const word = error.match(/(\w+) is not (?:defined|a function)/)?.[1];
  const python = explainCompiler(`Property '${word}'`);
  if (python) return [python[language], own];
  const [pattern, meaning] = MEANINGS.find(([pattern]) => pattern.test(error)) ?? [];
  return meaning ? [meaning[language].replace("$1", () => error.match(pattern!)![1]), own] : [own];
}
