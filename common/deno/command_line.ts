// The only file that knows the parsing library. Commands describe themselves as data.
// This build of it loads none of Node's modules, which would cost a game 10 MB of memory.
import parser from "yargs-parser/browser";
import project from "../../deno.json" with { type: "json" };
import type { Language, Translated } from "../../games/language.ts";
import { flagUsage, helpOf, operandName } from "../command_help.ts";
import {
  type CommandLine,
  type CommandSpec,
  type Flag,
  flagsOf,
  LANGUAGE_FLAG,
  readValue,
} from "../command_spec.ts";
import { WrongCall } from "../failure.ts";

const HELP: Flag = {
  name: "help",
  letter: "h",
  help: { fr: "affiche cette aide", en: "show this help" },
};

const VERSION: Flag = {
  name: "version",
  letter: "V",
  help: { fr: "affiche la version", en: "show the version" },
};

interface Parsed {
  /** The operands, and the options that are not known. */
  readonly _: string[];
  /** What follows "--". */
  readonly "--"?: string[];
  readonly [flag: string]: unknown;
}

function parse(args: readonly string[], flags: readonly Flag[]): Parsed {
  return parser([...args], {
    boolean: flags.filter(({ value }) => !value).map(({ name }) => name),
    string: flags.filter(({ value }) => value).map(({ name }) => name),
    alias: Object.fromEntries(flags.flatMap(({ name, letter }) => letter ? [[name, letter]] : [])),
    configuration: {
      "boolean-negation": false,
      "camel-case-expansion": false,
      "dot-notation": false,
      "duplicate-arguments-array": false,
      "parse-positional-numbers": false,
      "populate--": true,
      "unknown-options-as-args": true,
    },
  });
}

const isOption = (word: string): boolean => /^-\D/.test(word);

/** Reads `--lang` alone, ahead of the rest, so that help and errors are in that language too. */
export function requestedLanguage(args: readonly string[]): Language | undefined {
  const { lang } = parse(args, [LANGUAGE_FLAG]);
  return lang === "fr" || lang === "en" ? lang : undefined;
}

/**
 * Parses a command line into the command named and its values, or prints the help or the version
 * and gives undefined. Throws a WrongCall that names the mistake.
 */
export function readCall(
  root: CommandSpec,
  args: readonly string[],
  language: Language,
): CommandLine | undefined {
  const [first] = parse(args, [...flagsOf(root, root), HELP])._;
  const command =
    root.commands?.find(({ name, aliases = [] }) => [name, ...aliases].includes(first)) ?? root;
  const flags = flagsOf(root, command);
  const parsed = parse(args, [...flags, HELP, VERSION]);
  if (parsed.version) return void console.log(project.version);
  if (parsed.help) {
    const listed = [...command === root ? [VERSION] : [], ...flags, HELP];
    return void console.log("%s", helpOf(root, command, listed, language));
  }
  const unknown = parsed._.find(isOption);
  if (unknown) {
    throw seeHelp({ fr: `Option inconnue : ${unknown}`, en: `Unknown option: ${unknown}` });
  }
  const values = flags.filter(({ name }) => parsed[name] !== undefined && parsed[name] !== false)
    .map((flag) => [flag.name, flag.value ? valueOf(flag, String(parsed[flag.name])) : true]);
  const operands = [...parsed._.slice(command === root ? 0 : 1), ...parsed["--"] ?? []];
  checkOperands(command, operands);
  return { command, flags: Object.fromEntries(values), operands };
}

const seeHelp = ({ fr, en }: Translated): WrongCall =>
  new WrongCall({ fr: `${fr}. Voir --help.`, en: `${en}. See --help.` });

function valueOf(flag: Flag, text: string): string | number {
  if (text !== "") return readValue(`--${flag.name}`, text, flag.accepts);
  throw seeHelp(
    {
      fr: `Il manque la valeur de ${flagUsage(flag, "fr")}`,
      en: `A value is missing for ${flagUsage(flag, "en")}`,
    },
  );
}

function checkOperands(spec: CommandSpec, operands: readonly string[]): void {
  const expected = spec.operands ?? [];
  const missing = expected.slice(operands.length).find(({ usage }) => usage.startsWith("<"));
  if (missing) {
    const name = operandName(missing.usage);
    throw seeHelp({ fr: `Il manque l'argument ${name}`, en: `Missing argument: ${name}` });
  }
  const extra = operands[expected.length];
  if (extra === undefined || expected.at(-1)?.usage.includes("...")) return;
  const names = spec.commands?.map((command) => command.name).join(", ");
  throw new WrongCall(
    names && expected.length === 0
      ? {
        fr: `Commande inconnue : « ${extra} ». Au choix : ${names}.`,
        en: `Unknown command: "${extra}". Choose from: ${names}.`,
      }
      : { fr: `Argument en trop : « ${extra} ».`, en: `Unexpected argument: "${extra}".` },
  );
}
