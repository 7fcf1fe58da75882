// Pupils' names, as they show in file names and in lists.
import { memoised } from "../../memo.ts";
import { plainLetters, printable } from "../../../common/text.ts";

const APOSTROPHES = /['’‘ʼ`´]/g;

export function wordsOf(name: string): string[] {
  return plainLetters(name).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/** A class's names are compared many times over. */
const splitName = memoised((name: string) => wordsOf(name.replace(APOSTROPHES, "")));

/** Moodle drops apostrophes, so "N'Diaye" is one word. */
export function nameWords(name: string): string[] {
  return [...splitName(name)];
}

/** The same for "Zoé Martin", "MARTIN Zoe" and "martin_zoe". */
export function nameKey(name: string): string {
  return nameWords(name).sort().join(" ");
}

/** Also across spaces that come and go: "Awa N'Diaye" and "n_diaye_awa", "Le Gall" and "LEGALL". */
export function isSameName(a: string, b: string): boolean {
  const turns = (words: string[]): string[] =>
    words.map((_, first) => [...words.slice(first), ...words.slice(0, first)].join(""));
  const [x, y] = [nameWords(a), nameWords(b)];
  if (x.join("").length !== y.join("").length || x.length === 0) return false;
  return nameKey(a) === nameKey(b) ||
    (!/\d/.test(a) && (turns(x).includes(y.join("")) || turns(y).includes(x.join(""))));
}

/** One may have a middle name more. Enough to confirm a number, and never to find a pupil. */
export function namesAgree(a: string, b: string): boolean {
  const [x, y] = [a, b].map((name) => new Set(nameWords(withoutNumber(name))));
  return isSameName(a, b) || x.isSubsetOf(y) || y.isSubsetOf(x);
}

export function sharesWord(a: string, b: string): boolean {
  return nameWords(a).some((word) => nameWords(b).includes(word));
}

/** Pupils who share a name are told apart by a number in brackets. */
export function isNamesake(name: string): boolean {
  return /\(\d+\)$/.test(name);
}

export function withoutNumber(name: string): string {
  return name.replace(/\s*\(\d+\)$/, "");
}

/** `name`, or it with the first number that makes it new. It joins `taken`, a set of name keys. */
export function takeName(name: string, taken: Set<string>): string {
  let free = name;
  const keyOf = (each: string): string => nameKey(each) || each;
  for (let copy = 2; taken.has(keyOf(free)); copy++) free = `${withoutNumber(name)} (${copy})`;
  taken.add(keyOf(free));
  return free;
}

/** Two words or more, with capitals, as people write a person's name and seldom a file's. */
export function looksLikeFullName(name: string): boolean {
  return !/\d/.test(withoutNumber(name)) && (name.match(/(?:^|[\s_-])\p{Lu}/gu)?.length ?? 0) > 1;
}

export function tidyName(name: string): string {
  return printable(name).replace(/[_\s]+/g, " ").trim().slice(0, 120);
}

/** Safe as a file's name on any system. */
export function slugOf(name: string): string {
  const slug = wordsOf(name).join("-").replace(/[^a-z0-9-]/g, "").replace(/^-+|-+$/g, "").slice(
    0,
    60,
  );
  return slug === "" || /^(?:con|prn|aux|nul|com\d|lpt\d)$/.test(slug) ? `pupil-${slug}` : slug;
}
