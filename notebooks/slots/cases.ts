// What several exercises share.
import { between, type Random } from "@recre/kit";
import { spinReels, SYMBOLS } from "../../games/slots/reels.ts";

export const CHOICES = "Les symboles parmi lesquels choisir, au moins un.";

export const ALL_SPINS = [...SYMBOLS].flatMap((a) =>
  [...SYMBOLS].flatMap((b) => [...SYMBOLS].map((c) => a + b + c))
);

export const word = (random: Random, longest: number): string =>
  spinReels("abc7♥", between(random, 0, longest), random);

export const isMadeOf = (result: unknown, symbols: unknown, size: unknown): boolean =>
  typeof result === "string" && result.length === size &&
  [...result].every((symbol) => String(symbols).includes(symbol));
