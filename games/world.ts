// How the functions that ask and print reach the outside.
import type { Language, Translated } from "./language.ts";
import type { Random } from "./random.ts";

/**
 * All that a console program needs from the outside.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const world: World = { ...consoleWorld(), ask: () => "42" };
 * assertEquals(world.ask("Your bet?"), "42");
 * ```
 */
export interface World {
  readonly language: Language;
  readonly random: Random;
  /** Gives null once there is nothing more to read. */
  ask(question: string | Translated): string | null;
  say(line: string | Translated): void;
  /** Gives a text in a colour such as "red", where colours can be shown. */
  tint(text: string, colour: string): string;
}

/**
 * The world of `prompt`, `console.log` and `Math.random`.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(printedBy(() => consoleWorld("fr").say({ fr: "Salut", en: "Hi" })), "Salut");
 * ```
 */
export function consoleWorld(language: Language = "en"): World {
  const wording = (text: string | Translated): string =>
    typeof text === "string" ? text : text[language];
  return {
    language,
    random: () => Math.random(),
    ask: (question) => prompt(wording(question)),
    say: (line) => console.log(wording(line)),
    tint: (text) => text,
  };
}

/**
 * Runs a function with `prompt` giving these answers in turn, and gives its result. It throws if
 * the function asks for more.
 *
 * @example
 * ```ts
 * import { assertEquals, assertThrows } from "@std/assert";
 *
 * assertEquals(withAnswers(["Ada"], () => prompt("Name?")), "Ada");
 * assertThrows(() => withAnswers([], () => prompt("Name?")));
 * ```
 */
export function withAnswers<T>(answers: readonly string[], action: () => T): T {
  const left = [...answers];
  const realPrompt = globalThis.prompt;
  globalThis.prompt = (question) => {
    if (left.length === 0) throw new Error(`No answer is left for the question "${question}".`);
    return left.shift()!;
  };
  try {
    return action();
  } finally {
    globalThis.prompt = realPrompt;
  }
}

/**
 * Runs a function, and gives what it would have printed with `console.log`.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(printedBy(() => ["a", "b"].forEach((line) => console.log(line, 1))), "a 1\nb 1");
 * ```
 */
export function printedBy(action: () => unknown): string {
  const lines: string[] = [];
  const realLog = console.log;
  console.log = (...values: unknown[]) => void lines.push(values.join(" "));
  try {
    action();
  } finally {
    console.log = realLog;
  }
  return lines.join("\n");
}

/**
 * Says what is wrong with an answer that should be a whole number in a range, if anything is.
 *
 * @example
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(numberProblem(" 10 ", 10, 500), undefined);
 * assertEquals(numberProblem("501", 10, 500)?.en, "That is too much: the most is 500.");
 * assertEquals(numberProblem("1e2", 10, 500)?.en, "Write a whole number, in digits only.");
 * ```
 */
export function numberProblem(answer: string, least: number, most: number): Translated | undefined {
  if (answer.trim() === "") {
    return { fr: "Vous n'avez rien écrit.", en: "You typed nothing." };
  }
  if (!/^-?\d+$/.test(answer.trim())) {
    return {
      fr: "Écrivez un nombre entier, en chiffres seulement.",
      en: "Write a whole number, in digits only.",
    };
  }
  if (Number(answer) < least) {
    return {
      fr: `C'est trop peu : le minimum est ${least}.`,
      en: `That is too little: the least is ${least}.`,
    };
  }
  if (Number(answer) > most) {
    return {
      fr: `C'est trop : le maximum est ${most}.`,
      en: `That is too much: the most is ${most}.`,
    };
  }
  return undefined;
}
