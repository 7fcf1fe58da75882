// Small tools for writing an exercise's cases.
import type { Translated } from "../../games/language.ts";
import type { Random } from "../../games/random.ts";
import type { Case } from "./runs.ts";
import type { Judge, Mistake, Remark, Rule } from "./spec.ts";

/** Python's `for x in a`, in a solution whose only loop is a `for … of`. */
export const IN_FOR_OF: Mistake = {
  id: "in-for-of",
  shownBy: /\bfor\s*\([^;)]*\bin\b/,
  edit: [" of ", " in "],
  fr:
    "Avez-vous écrit « for … in » ? Il parcourt les indices, sous forme de textes. Pour parcourir les éléments, il faut un autre mot-clé que « in ».",
  en:
    'Did you write "for … in"? It goes through the indices, as texts. To go through the items, it takes another keyword than "in".',
};

/** For an exercise's `details`. Changing an argument fails a case, so the statement says it. */
export const KEEPS_ARRAYS: Translated = {
  fr: "La fonction ne doit pas modifier les tableaux qu'elle reçoit.",
  en: "The function must not change the arrays that it receives.",
};

export function both(fr: string, en: string): Translated {
  return { fr, en };
}

type Checks = [cases: Rule["cases"], judge?: Judge];

/** A rule with one title, or with a French and an English one. */
export function rule(title: string, ...checks: Checks): Rule;
export function rule(french: string, english: string, ...checks: Checks): Rule;
export function rule(title: string, ...rest: Checks | [english: string, ...Checks]): Rule {
  const [en, cases, judge] = (typeof rest[0] === "string" ? rest : [title, ...rest]) as [
    string,
    ...Checks,
  ];
  return { fr: title, en, cases, judge };
}

/** What a judge says, in a project that has one language. */
export function remark(text: string): Remark {
  return { id: text, fr: text, en: text };
}

/** From `least` to `most`, both included. */
export function between(random: Random, least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function pick<T>(random: Random, items: ArrayLike<T>): T {
  return items[between(random, 0, items.length - 1)];
}

export function listOf<T>(length: number, make: (index: number) => T): T[] {
  return Array.from({ length }, (_, index) => make(index));
}

export function calls(...argumentLists: unknown[][]): () => Case[] {
  return () => argumentLists.map((args) => ({ args }));
}

/** Cases drawn at random, of which only those that the rule is about are kept. */
export function drawn<Args extends [unknown, ...unknown[]]>(
  count: number,
  make: (random: Random) => Args,
  keep: NoInfer<(...args: Args) => boolean> = () => true,
): Rule["cases"] {
  return (random) => {
    const cases = new Map<string, Case>();
    for (let tries = 0; cases.size < count && tries < 20_000; tries++) {
      const args = make(random);
      if (keep(...args)) cases.set(JSON.stringify(args), { args });
    }
    return [...cases.values()];
  };
}

/** The cases of each of these, in turn. */
export function together(...makers: Rule["cases"][]): Rule["cases"] {
  return (random) => makers.flatMap((make) => make(random));
}

/** The same call many times, for a function that draws at random. */
export function repeated(repeat: number, ...argumentLists: unknown[][]): () => Case[] {
  return () => argumentLists.map((args) => ({ args, repeat }));
}

/** A call with each of these lists of answers. One more answer waits, which must stay unused. */
export function answered(args: unknown[], spare: string, ...dialogues: string[][]): () => Case[] {
  return () =>
    dialogues.map((answers) => ({ args, answers: [...answers, spare], uses: [answers.length] }));
}

/** These cases also need what another rule tests, so they count only once all others pass. */
export function combined(make: () => Case[]): () => Case[] {
  return () => make().map((call) => ({ ...call, isCombined: true }));
}
