// Pupils' names, as they show in file names and in lists.
import { printable, withoutAccents } from "../../../common/text.ts";

const APOSTROPHES = /['’‘ʼ`´]/g;

const plain = (name: string): string =>
  withoutAccents(name.normalize("NFKC")).toLowerCase().replaceAll("œ", "oe");

export function wordsOf(name: string): string[] {
  return plain(name).split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/** Matching compares every name with every other. */
const splitNames = new Map<string, readonly string[]>();

/** Moodle drops apostrophes, so "N'Diaye" is one word. */
export function nameWords(name: string): string[] {
  if (!splitNames.has(name)) splitNames.set(name, wordsOf(name.replace(APOSTROPHES, "")));
  return [...splitNames.get(name)!];
}

/** The same, with "Jean-Paul" as one word too: he is neither Jean nor Paul. */
export function wholeWords(name: string): string[] {
  const isHyphenated = /[\s_]/.test(name.trim());
  return nameWords(isHyphenated ? name.replace(/(?<=\p{L})-(?=\p{L})/gu, "") : name);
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
  for (let copy = 2; taken.has(nameKey(free)); copy++) free = `${withoutNumber(name)} (${copy})`;
  taken.add(nameKey(free));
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
