// Puts an error into a pupil's words. Code stands between backquotes.
import { inFrench } from "../../../games/french_errors.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { classify, classifyComplaint } from "./classify.ts";
import { twinOf } from "./python_words.ts";
import { type ErrorKind, SENTENCES } from "./sentences.ts";
import { wordsInCode } from "../../../common/text.ts";
import { eachLanguage } from "../../../common/language.ts";

/** How much to say: what happened, or also what to look at. */
type Length = "brief" | "whole";

function pythonAdvice(kind: ErrorKind, name: string): Translated | undefined {
  const twin = kind === "python"
    ? twinOf(name, "keyword", "name", "method")
    : kind === "unknown-name" && twinOf(name, "commonName");
  if (!twin) return undefined;
  return kind === "python"
    ? { fr: `En TypeScript : \`${twin}\`.`, en: `In TypeScript: \`${twin}\`.` }
    : { fr: `Si c'est la fonction : \`${twin}\`.`, en: `If it is the function: \`${twin}\`.` };
}

export function sentenceOn(kind: ErrorKind, name?: string, length: Length = "whole"): Translated {
  function said(language: Language): string {
    const [what, ...advice] = SENTENCES[kind][language];
    const named = name === undefined
      ? what.replace(" {}", "")
      : what.replace("{}", () => `\`${name}\``);
    if (length === "brief") return named;
    return [named, ...advice, pythonAdvice(kind, name ?? "")?.[language] ?? []].flat().join(" ");
  }
  return eachLanguage(said);
}

/** `error` is what `String` makes of it. A message that a program threw is kept. */
export function explainError(error: string, length: Length = "whole"): Translated {
  const { kind, name } = classify(error);
  if (kind !== "thrown") {
    const { fr, en } = sentenceOn(kind, name, length);
    // Where ours say so little, the engine's words help those who can read them.
    return { fr, en: kind === "other" ? `${en} (${error})` : en };
  }
  const bare = (text: string): string => text.replace(/^\w*Error: /, "");
  return { fr: bare(inFrench(error)), en: bare(error) };
}

/**
 * One of the compiler's complaints about a line of this code, counted from 1, if we have words for it.
 * It sees `for (const x in t)` only where `x`, a text, is used as a number.
 */
export function explainComplaint(
  message: string,
  code: string,
  line: number,
): Translated | undefined {
  const { kind, name } = classifyComplaint(message);
  if (kind === "other" || kind === "thrown") return undefined;
  if (kind === "missing-return" && !code.includes("console.log")) {
    return sentenceOn(kind, name, "brief");
  }
  const lines = code.split("\n").slice(0, line);
  const [, key] =
    [...lines.join("\n").matchAll(/\bfor\s*\(\s*(?:\w+\s+)?([\p{ID_Continue}$]+)\s+in\s/gu)].at(
      -1,
    ) ?? [];
  // `t[x]` is a sound use of it.
  const words = wordsInCode(lines.at(-1)!.replaceAll(`[${key}]`, ""));
  const isOfKey = words.includes(key) &&
    (kind === "not-a-number" || (kind === "wrong-type" && message.includes("'string'")));
  return sentenceOn(isOfKey ? "in-for-of" : kind, name);
}
