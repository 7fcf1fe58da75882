// Small tools for judging what a function did, where no single result is the right one.
import type { Run } from "./runs.ts";
import type { Judge, Remark } from "./spec.ts";

/** Every result must pass a test. */
export function each(
  holds: (result: unknown, args: readonly unknown[]) => boolean,
  remark: Remark,
): Judge {
  return (runs, { args }) => runs.every(({ result }) => holds(result, args)) ? undefined : remark;
}

/** The first remark of these judges. */
export const inTurn = (...judges: Judge[]): Judge => (runs, call) =>
  judges.reduce<Remark | undefined>((remark, judge) => remark ?? judge(runs, call), undefined);

/** A function that prints must not return its text instead. */
export function silence({ printed, result }: Run): Remark | undefined {
  if (printed.trim() !== "") return undefined;
  return typeof result === "string"
    ? {
      id: "returns-instead-of-printing",
      fr:
        "Cette fonction doit afficher, et non renvoyer un texte : ici, return ne montre rien au joueur.",
      en: "This function must print, and not return a text: here, return shows the player nothing.",
    }
    : {
      id: "prints-nothing",
      fr: "La fonction n'affiche rien.",
      en: "The function prints nothing.",
    };
}

export function isSequence(value: unknown): value is string | unknown[] {
  return typeof value === "string" || Array.isArray(value);
}

export const isNumber = (value: unknown): value is number => Number.isFinite(value);
export const isWhole = (value: unknown): value is number => Number.isInteger(value);
export const isBoolean = (value: unknown): boolean => typeof value === "boolean";

export function isListOf<T>(
  isItem: (item: unknown) => item is T,
): (value: unknown) => value is T[] {
  return (value): value is T[] =>
    Array.isArray(value) && value.length <= 100_000 && [...value].every((item) => isItem(item));
}
