// Judges draws. Every margin is so wide that a fair function passes it less than once in a million.
import type { Language } from "../../games/language.ts";
import type { Case, Run } from "./runs.ts";
import { isSequence } from "./judges.ts";
import type { Judge, Remark } from "./spec.ts";

type ValueName = (value: unknown, language: Language) => string;

const keyOf = (value: unknown): unknown =>
  typeof value === "object" ? JSON.stringify(value) : value;

/** Whether a count is too many standard deviations away from its share of the total. */
function isFar(count: number, total: number, share: number, deviations = 5.5): boolean {
  return Math.abs(count - total * share) > deviations * Math.sqrt(total * share * (1 - share));
}

const NONE_DRAWN: Remark = {
  id: "none-drawn",
  fr: "La fonction ne renvoie jamais l'une des valeurs à tirer.",
  en: "The function never returns one of the values to draw from.",
};

/** Each value must come up about equally often. */
export function unfairness(
  draws: readonly unknown[],
  values: readonly unknown[],
  nameOf: ValueName = (value) => JSON.stringify(value),
  deviations?: number,
): Remark | undefined {
  const counts = new Map<unknown, number>();
  for (const key of draws.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  const share = 1 / values.length;
  const tally = values.map((value) => [value, counts.get(keyOf(value)) ?? 0] as const);
  if (tally.every(([, count]) => count === 0)) return NONE_DRAWN;
  const [never] = tally.find(([, count]) => count === 0) ?? [];
  if (never !== undefined) {
    return {
      id: "never-drawn",
      fr: `En ${draws.length} tirages, ${
        nameOf(never, "fr")
      } ne sort jamais. Quels sont le plus petit et le plus grand nombre que votre tirage peut donner ?`,
      en: `In ${draws.length} draws, ${
        nameOf(never, "en")
      } never comes up. What are the smallest and the largest number that your draw can give?`,
    };
  }
  if (!tally.some(([, count]) => isFar(count, draws.length, share, deviations))) return undefined;
  const stray = strayAmong(draws, values);
  if (stray) return stray;
  const sorted = tally.toSorted(([, a], [, b]) => a - b);
  const [[rarest, least], [commonest, most]] = [sorted[0], sorted.at(-1)!];
  const expected = Math.round(draws.length * share);
  return {
    id: "uneven",
    fr: `Le tirage n'est pas équitable : en ${draws.length} tirages, ${
      nameOf(commonest, "fr")
    } sort ${most} fois et ${
      nameOf(rarest, "fr")
    } ${least} fois, au lieu d'environ ${expected} fois chacun.`,
    en: `The draw is not fair: in ${draws.length} draws, ${
      nameOf(commonest, "en")
    } comes up ${most} times and ${
      nameOf(rarest, "en")
    } ${least} times, where each should come up about ${expected} times.`,
  };
}

/** Whether one series tells something of the other. Both hold numbers below `kinds`. */
function areLinked(first: readonly number[], second: readonly number[], kinds: number): boolean {
  const total = Math.min(first.length, second.length);
  const pairs = new Uint32Array(kinds ** 2);
  let twins = 0;
  for (let index = 0; index < total; index++) {
    pairs[first[index] * kinds + second[index]]++;
    if (first[index] === second[index]) twins++;
  }
  const expected = total / pairs.length;
  const chiSquare = pairs.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // Wilson and Hilferty's approximation, at seven standard deviations since counts may be small.
  const freedom = pairs.length - 1, variance = 2 / (9 * freedom);
  const limit = freedom * (1 - variance + 7 * Math.sqrt(variance)) ** 3;
  return isFar(twins, total, 1 / kinds) || (expected >= 4 && chiSquare > limit);
}

/** Far fewer different results than chance gives: some place follows from the others. */
function lacksVariety(draws: readonly (readonly number[])[], kinds: number): boolean {
  const possible = kinds ** draws[0].length;
  const expected = -possible * Math.expm1(draws.length * Math.log1p(-1 / possible));
  return new Set(draws.map(String)).size < 0.8 * expected - 3;
}

/** Three alike in a row must come up, and not too often. */
function rigsTriples([a, b, c]: readonly (readonly number[])[], kinds: number): boolean {
  if (!c) return false;
  const triples = a.filter((value, run) => value === b[run] && value === c[run]).length;
  const expected = a.length / kinds ** 2;
  return triples === 0 ? expected > 16 : triples > expected + 7 * Math.sqrt(expected) + 3;
}

const NOT_INDEPENDENT: Remark = {
  id: "not-independent",
  fr: "Un tirage ne doit pas dépendre des précédents : la même valeur peut sortir plusieurs fois.",
  en: "Each draw must ignore the earlier ones: the same value may come up several times.",
};

const NOT_BY_CHANCE: Remark = {
  id: "not-by-chance",
  fr:
    "On peut prévoir le résultat d'un appel. Un compteur, l'horloge ou le tirage précédent ne remplacent pas le hasard : chaque tirage demande un nouveau Math.random().",
  en:
    "The result of a call can be foreseen. A counter, the clock or the last draw cannot stand in for chance: each draw takes a new Math.random().",
};

const ALWAYS_SAME: Remark = {
  id: "always-same",
  fr: "Tous les appels donnent le même résultat : le tirage doit être refait à chaque appel.",
  en: "Every call gives the same result: the draw must be made again at each call.",
};

/** Such a draw has the right form, and only its odds are wrong. */
export const isAboutOdds = (remark?: Remark): boolean =>
  /^(?:never-drawn|uneven|drawn-once|always-same|not-independent|not-by-chance)$/.test(
    remark?.id ?? "",
  );

/** A value that should never come up also upsets the tests of dependence, and is the true cause. */
function strayAmong(draws: readonly unknown[], values: readonly unknown[]): Remark | undefined {
  const known = new Set(values.map(keyOf));
  return draws.every((draw) => known.has(keyOf(draw))) ? undefined : {
    id: "stray-draw",
    fr: "Le tirage donne parfois une valeur qui ne fait pas partie de celles à tirer.",
    en: "The draw sometimes gives a value that is not one of those to draw from.",
  };
}

/** `draws` has the places of each call. */
function dependence(
  draws: readonly (readonly unknown[])[],
  values: readonly unknown[],
): Remark | undefined {
  const kinds = values.length;
  if (kinds < 2) return undefined;
  const numbers = new Map(values.map((value, index) => [keyOf(value), index]));
  const rows = draws.map((draw) => draw.map((value) => numbers.get(keyOf(value)) ?? 0));
  const places = rows[0].map((_, place) => rows.map((row) => row[place] ?? 0));
  const isLinkedWithin = places.some((place, index) =>
    places.slice(0, index).some((earlier) => areLinked(earlier, place, kinds))
  );
  if (isLinkedWithin || rigsTriples(places, kinds)) return NOT_INDEPENDENT;
  const isLinkedAcross = places.some((place) =>
    areLinked(place, place.slice(1), kinds) || areLinked(place, place.slice(2), kinds) ||
    areLinked(place, places[0].slice(1), kinds)
  );
  if (isLinkedAcross) return NOT_BY_CHANCE;
  return lacksVariety(rows, kinds) ? NOT_INDEPENDENT : undefined;
}

/** A few calls, each the first of its program, which must not all give the same. */
export function firstCalls(...args: unknown[]): Case {
  return { args, repeat: 12, isFirstCall: true };
}

/** For results that need not be fair, but must seldom come twice. */
export const varied: Judge = (runs, { isFirstCall }) => {
  const different = new Set(runs.map(({ result }) => keyOf(result))).size;
  const least = isFirstCall ? Math.min(2, runs.length) : 0.8 * runs.length;
  return different >= least ? undefined : NOT_BY_CHANCE;
};

/** Each result is one of the values: fair, and owing nothing to the calls before. */
export function drawnAmong(values: readonly unknown[], nameOf?: ValueName): Judge {
  return (runs, call) => {
    if (call.isFirstCall) return varied(runs, call);
    const draws = runs.map(({ result }) => result);
    const linked = dependence(draws.map((draw) => [draw]), values);
    // A skew also shows in the pairs, and is then the better explanation.
    return unfairness(draws, values, nameOf, linked && 3) ??
      (linked && (strayAmong(draws, values) ?? linked));
  };
}

const placesOf = ({ result }: Run): unknown[] => isSequence(result) ? [...result] : [];

/** The places of a string or an array must be drawn apart: fair each, and free to repeat. */
export function drawnApart(values: readonly unknown[], nameOf?: ValueName): Judge {
  return (runs, call) => {
    if (call.isFirstCall) return varied(runs, call);
    const draws = runs.map(placesOf);
    if (draws[0].length > 1 && draws.every((draw) => draw.every((item) => item === draw[0]))) {
      return {
        id: "drawn-once",
        fr:
          "Tous les éléments sont identiques. Le tirage est-il refait pour chacun d'eux, et peut-il donner plusieurs valeurs ?",
        en:
          "All the items are the same. Is the draw made again for each of them, and can it give several values?",
      };
    }
    if (values.length > 1 && new Set(draws.map(keyOf)).size === 1 && draws[0].length > 1) {
      return ALWAYS_SAME;
    }
    const unfair = unfairness(draws.flat(), values, nameOf);
    if (unfair) return unfair;
    for (const place of draws[0].keys()) {
      const there = unfairness(draws.map((draw) => draw[place]), values, nameOf);
      if (!there) continue;
      return {
        id: there.id,
        fr: `Regardez seulement l'élément d'indice ${place}. ${there.fr}`,
        en: `Look at the place of index ${place} alone. ${there.en}`,
      };
    }
    const linked = dependence(draws, values);
    return linked && (strayAmong(draws.flat(), values) ?? linked);
  };
}
