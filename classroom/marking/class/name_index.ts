// Finds people by name without comparing every name with every other.
import { isSameName, nameWords, withoutNumber } from "../collecting/names.ts";

export interface NameIndex<Item> {
  /** Those whose whole name this is. */
  called(name: string): Item[];
  /** Those whose name holds all of this one, or lies within it, give or take a typing mistake. */
  fitting(name: string): Item[];
  /** Those who share a word with it, the likeliest first. */
  near(name: string): Item[];
}

const lettersOf = (name: string): string => [...nameWords(name).join("")].sort().join("");

/** Two words that are one typing mistake apart have one of these in common. */
function spellings(word: string): string[] {
  if (word.length <= 3 || /\d/.test(word)) return [word];
  return [word, ...[...word].map((_, at) => word.slice(0, at) + word.slice(at + 1))];
}

const wordsIn = (name: string): string[] =>
  nameWords(withoutNumber(name)).filter((word) => !/^(?:et|and|avec|with)$/.test(word));

function isNear(a: string, b: string): boolean {
  return a === b ||
    Math.min(a.length, b.length) > 3 && spellings(a).some((each) => spellings(b).includes(each));
}

export function indexByName<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): NameIndex<Item> {
  const byLetters = Map.groupBy(items, (item) => lettersOf(nameOf(item)));
  let bySpelling: Map<string, { item: Item }[]> | undefined;

  function near(name: string): Item[] {
    bySpelling ??= Map.groupBy(
      items.flatMap((item) =>
        wordsIn(nameOf(item)).flatMap(spellings).map((spelling) => ({ spelling, item }))
      ),
      ({ spelling }) => spelling,
    );
    const words = wordsIn(name);
    const found = words.flatMap(spellings).flatMap((each) => bySpelling!.get(each) ?? []);
    const likeness = (word: string): number =>
      words.includes(word) ? 2 : Number(words.some((own) => isNear(own, word)));
    return [...new Set(found.map(({ item }) => item))]
      .map((item) => ({ item, score: wordsIn(nameOf(item)).reduce((n, w) => n + likeness(w), 0) }))
      .filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).map(({ item }) => item);
  }

  function fitting(name: string): Item[] {
    const words = wordsIn(name);
    // In a name of one word, a letter more or less makes another name: Louis and Louise.
    const holds = (all: string[], some: string[]): boolean =>
      some.some((word) => all.includes(word)) &&
      some.every((word) => all.some((each) => isNear(each, word)));
    return near(name).filter((item) => {
      const theirs = wordsIn(nameOf(item));
      return holds(theirs, words) || holds(words, theirs);
    });
  }

  return {
    called: (name) =>
      byLetters.get(lettersOf(name))?.filter((item) =>
        nameOf(item) === name || isSameName(nameOf(item), name)
      ) ?? [],
    fitting,
    near,
  };
}
