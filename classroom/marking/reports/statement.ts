// An exercise's doc comment as Markdown, to typeset on paper.
import { translated } from "../../../common/language.ts";
import type { Language } from "../../../games/language.ts";
import { words } from "./words.ts";

const LABELS = translated<Record<string, string>>(
  { returns: "Résultat", return: "Résultat", throws: "Erreur", example: "Exemples" },
  { returns: "Result", return: "Result", throws: "Error", example: "Examples" },
);

/** A fence, which stays as it is, or a tag's line, without its `{type}`. */
const FENCE_OR_TAG = /^ *(`{3,}|~{3,})[^]*?^ *\1|^ *@(\w+) *(?:\{[^@].*?\} +)?(.*)/gm;

export function statementMarkdown(lines: readonly string[], language: Language): string {
  const { colon } = words[language], labels = new Map(Object.entries(LABELS[language]));
  return lines.join("\n").replace(FENCE_OR_TAG, (fence, _, tag?: string, text = "") => {
    if (!tag) return `\n${fence}`;
    if (tag === "example") return `\n**${text || labels.get(tag)}**`;
    const [, name, meaning] = text.match(/^(\S+) *(?:- +)?(.*)/) ?? [];
    if (tag === "param" && name) return `- \`${name}\`${meaning && `${colon} ${meaning}`}`;
    return `- **${labels.get(tag) ?? tag}**${text && `${colon} ${text}`}`;
  });
}
