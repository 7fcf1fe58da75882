import { exitWith } from "../common/failure.ts";
import { localeLanguage, requestedLanguage } from "../common/language.ts";
import { runCommand } from "./commands.ts";

const language = requestedLanguage(Deno.args) ?? localeLanguage();
try {
  Deno.exit(await runCommand(Deno.args, language));
} catch (error) {
  exitWith(error, language);
}
