// What `--help` prints for a command.
import type { Language } from "../games/language.ts";
import type { CommandSpec, Flag } from "./command_spec.ts";
import { translated } from "./language.ts";

const COLUMNS = 80;

const WORDS = translated({
  usage: "Utilisation :",
  operands: "Arguments :",
  flags: "Options :",
  commands: "Commandes :",
}, { usage: "Usage:", operands: "Arguments:", flags: "Options:", commands: "Commands:" });

/** What the help writes in place of a value, such as `<file>`. */
const FRENCH_PLACEHOLDERS = new Map([
  ["command", "commande"],
  ["file", "fichier"],
  ["folder", "dossier"],
  ["game", "jeu"],
  ["path", "chemin"],
  ["wires", "fils"],
]);

function withPlaceholders(usage: string, language: Language): string {
  if (language === "en") return usage;
  return usage.replace(/-?\w+/g, (word) => FRENCH_PLACEHOLDERS.get(word) ?? word);
}

export function flagUsage({ letter, name, value }: Flag, language: Language): string {
  const usage = `${letter ? `-${letter}, ` : ""}--${name}${value ? ` <${value}>` : ""}`;
  return withPlaceholders(usage, language);
}

/** "<path...>" gives "path". */
export const operandName = (usage: string): string => usage.replace(/[<>[\].]/g, "");

function commandUsage({ name, commands, operands = [] }: CommandSpec, language: Language): string {
  const words = ["[options]", ...commands ? ["[command]"] : [], ...operands.map((o) => o.usage)];
  return `${name} ${withPlaceholders(words.join(" "), language)}`;
}

/** Breaks lines at spaces, and indents all but the first. */
function wrapped(text: string, indent: number): string {
  const line = new RegExp(`(.{1,${Math.max(20, COLUMNS - indent)}}|\\S+)(?: |\\n|$)`, "g");
  return [...text.matchAll(line)].map(([, each]) => each).join(`\n${" ".repeat(indent)}`);
}

export function helpOf(
  root: CommandSpec,
  command: CommandSpec,
  flags: readonly Flag[],
  language: Language,
): string {
  const words = WORDS[language];
  const { operands = [], commands = [] } = command;
  const sections = Object.entries({
    [words.operands]: operands.map(({ usage, help }) => ({
      term: withPlaceholders(operandName(usage), language),
      help,
    })),
    [words.flags]: flags.map((flag) => ({ term: flagUsage(flag, language), help: flag.help })),
    [words.commands]: commands.map((each) => ({
      term: commandUsage(each, language),
      help: each.help,
    })),
  }).filter(([, rows]) => rows.length > 0);
  const width = Math.max(...sections.flatMap(([, rows]) => rows.map(({ term }) => term.length)));
  return [
    `${words.usage} ${command === root ? "" : `${root.name} `}${commandUsage(command, language)}`,
    wrapped(command.help[language], 0),
    ...sections.map(([title, rows]) =>
      title +
      rows.map(({ term, help }) =>
        `\n  ${term.padEnd(width)}  ${wrapped(help[language], width + 4)}`
      ).join("")
    ),
  ].join("\n\n");
}
