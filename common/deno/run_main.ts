import type { Language } from "../../games/language.ts";
import { causeOf, Failure } from "../failure.ts";
import { localeLanguage } from "../language.ts";
import { printable } from "../text.ts";

/** Runs a command, and exits with its code or with one clear line. */
export async function runMain(
  command: (args: readonly string[], language: Language) => Promise<number> | number,
): Promise<never> {
  // The parser is slow to load, and a game started with no option does without it.
  const hasOptions = Deno.args.some((word) => word.startsWith("-"));
  const parser = hasOptions ? await import("./command_line.ts") : undefined;
  const language = parser?.requestedLanguage(Deno.args) ?? localeLanguage();
  try {
    Deno.exit(await command(Deno.args, language));
  } catch (error) {
    exitWith(error, language);
  }
}

/** Ends a command with one clear line. */
export function exitWith(error: unknown, language: Language): never {
  console.error("%s", printable(causeOf(error)[language]));
  Deno.exit(error instanceof Failure ? error.exitCode : 1);
}
