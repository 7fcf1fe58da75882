// Hides a class's names in what its pupils wrote.
import { plainLetters } from "../../../common/text.ts";

export interface NameMask {
  /** A word in lower case may be code, unless `isProse`. */
  (text: string, isProse?: boolean): string;
}

const MASK = "•••";
/** `scoreOfZoe` is three words. */
const WORD = /\p{Lu}?\p{Ll}[\p{Ll}\p{M}]*|\p{L}(?:(?!\p{Lu}\p{Ll})[\p{Lu}\p{Lo}\p{M}])*/gu;
const EMAIL = /[\p{L}\d._-]{1,64}(?=@[\p{L}\d-]+\.)/gu;
/** `Z O É`, as on a title screen. */
const SPACED = /(^|\P{L})(\p{L}(?:[ .-]{1,3}\p{L}(?!\p{L})){2,})/gu;
const PARTICLE = /^(?:.|l[ae]|d[aeiu]|[ae]l)$/iu;
const JOINT = /^[ _.'’-]?$/;

/** In a text that `isTheirs`, these people's names are hidden in any case of letters. */
export function nameMask(names: readonly string[], isTheirs = false): NameMask {
  const wholeNames = names.map((name) => (name.match(WORD) ?? []).map(plainLetters));
  const nameWords = new Set(wholeNames.flat());

  /** Such as `inesbensalah` or `ibensalah`: words of one name run together, or one after an initial. */
  const isRunTogether = (word: string): boolean =>
    wholeNames.some((parts) =>
      word.length > 4 &&
        parts.some((part) => parts.some((other) => other !== part && other[0] + part === word)) ||
      parts.filter((part) => part.length > 1 && word.includes(part)).length > 1 &&
        parts.reduce((rest, part) => rest.replace(part, ""), word).length <= 3
    );

  /** `HUGOCRAFT` has no small letter to show where the name ends. */
  const isInCapitals = (word: string): boolean =>
    word === word.toUpperCase() &&
    [...nameWords].some((name) => name.length > 3 && plainLetters(word).includes(name));

  /** A quotation, or the edge of a game's screen, may cut a name, and leave its start or its end. */
  const isCut = (word: string, isFirst: boolean, isLast: boolean): boolean =>
    word.length > 2 &&
    [...nameWords].some((name) =>
      isLast && name.startsWith(word) || isFirst && name.endsWith(word)
    );

  /**
   * Pupils sign their work. A word in lower case, such as `max`, may be code: it is taken for a name
   * beside another, after a word that signs, and in a comment. A particle is hidden with its name.
   */
  function isName(words: readonly string[], before: string, isProse: boolean): boolean {
    const long = words.filter((word) => !PARTICLE.test(word));
    return long.length > 1 ||
      !before.endsWith("Math.") &&
        long.some((word) =>
          isProse || isTheirs || word !== word.toLowerCase() || isRunTogether(plainLetters(word)) ||
          /\/[/*]|^\s*\*|\b(?:par|by|de) $/i.test(before)
        );
  }

  return (given, isProse = false) => {
    const text = given.replace(EMAIL, MASK).replace(SPACED, (all, before, letters) => {
      const joined = plainLetters(letters).replace(/\P{L}/gu, "");
      return [...nameWords].some((name) => name.length > 2 && joined.includes(name))
        ? before + MASK
        : all;
    });
    /** Words of names that follow one another. Each run gets one mask, which tells no lengths. */
    const runs: { from: number; to: number; words: string[] }[] = [];
    for (const { 0: word, index: from } of text.matchAll(WORD)) {
      const last = runs.at(-1), to = from + word.length;
      const isPart = nameWords.has(plainLetters(word)) || isRunTogether(plainLetters(word)) ||
        isInCapitals(word) ||
        isCut(
          plainLetters(word),
          isProse && from === 0,
          text[to] === "…" || isProse && to === text.length,
        );
      if (!isPart) continue;
      if (last && JOINT.test(text.slice(last.to, from))) last.to = to, last.words.push(word);
      else runs.push({ from, to, words: [word] });
    }
    return runs.reduceRight((shown, { from, to, words }) => {
      const before = text.slice(text.lastIndexOf("\n", from) + 1, from);
      return isName(words, before, isProse) ? shown.slice(0, from) + MASK + shown.slice(to) : shown;
    }, text);
  };
}
