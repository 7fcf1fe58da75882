// The bodies of functions that compute nothing.
import type { Translated } from "../../../games/language.ts";
import type { Unearned } from "./verdict.ts";

/** Its words follow "a function that". */
export interface IdleBody extends Translated {
  readonly kind: Unearned;
  readonly body: string;
}

/** `constants` and `args` are the code of what it may return. */
export function idleBodies(constants: readonly string[], args: readonly string[]): IdleBody[] {
  const hasSeveral = args.length > 1;
  return [
    { kind: "nothing", body: "return;", fr: "ne fait rien", en: "does nothing" },
    { kind: "throws", body: "throw new Error();", fr: "lève une erreur", en: "throws" },
    ...[...new Set(constants)].map((code): IdleBody => ({
      kind: "same",
      body: `return ${code};`,
      fr: `renvoie toujours ${code}`,
      en: `always returns ${code}`,
    })),
    ...args.map((code, at): IdleBody => ({
      kind: "argument",
      body: `return ${code};`,
      fr: `renvoie tel quel son ${hasSeveral ? `argument n° ${at + 1}` : "argument"}`,
      en: `returns its argument${hasSeveral ? ` ${at + 1}` : ""} as it is`,
    })),
  ];
}
