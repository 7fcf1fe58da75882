// The files of `node_modules/recre`: one module for each lesson and language, over one bundle.
import {
  ASSERTIONS,
  exerciseName,
  suppliedBy,
  suppliedNames,
} from "../exercises/catalogue/names.ts";
import { TOPICS } from "../exercises/catalogue/mod.ts";
import type { Topic } from "../exercises/catalogue/types.ts";
import { signatureOf } from "../exercises/source/model.ts";
import type { Language } from "../games/language.ts";
import { TOOLS } from "./runtime/words.ts";

export const LANGUAGES: readonly Language[] = ["fr", "en"];

export function moduleOf(topic: Topic, language: Language): string {
  return `recre/${language}/${topic.id}`;
}

function toolsOf(topic: Topic, language: Language): [name: string, type: string][] {
  const tools = Object.entries(TOOLS).filter(([, tool]) =>
    !("topic" in tool) || tool.topic === topic.id
  )
    .map(([name, { fr, type }]): [string, string] => [language === "fr" ? fr : name, type]);
  return topic.exercises.some(({ talks }) => talks)
    ? [...tools, ["prompt", "(question?: string): string"]]
    : tools;
}

/** The lesson's tools, then what the brief supplies, then the assertions. */
export function importedNames(topic: Topic, language: Language): string[][] {
  return [toolsOf(topic, language).map(([name]) => name), suppliedNames(topic, language), [
    ...ASSERTIONS,
  ]].filter(({ length }) => length > 0);
}

export function suppliedTypes(topic: Topic, language: Language): string[] {
  return suppliedBy(topic).map(([name]) => `export declare ${signatureOf(topic, name, language)};`);
}

const ASSERTION_TYPES: readonly string[] = [
  "export declare function assert(condition: unknown, message?: string): void;",
  "export declare function assertEquals(actual: unknown, expected: unknown, message?: string): void;",
  "export declare function assertThrows(action: () => unknown): void;",
];

/** Lets a cell compile when the exercise that it calls did not, so that ours can stand in. */
function exerciseTypes(topic: Topic, language: Language): string {
  const names = topic.exercises.map((exercise) => `${exerciseName(exercise, language)}: any`);
  return `declare global { var ${names.join(", ")}; }`;
}

/** By path under the package's folder. `.js` is for tslab and `.mjs` for Deno's kernel. */
export function packageFiles(bundle: string): Map<string, string> {
  const files = new Map([["package.json", '{ "name": "recre", "private": true }\n'], [
    "bundle.cjs",
    bundle,
  ]]);
  for (const topic of TOPICS) {
    for (const language of LANGUAGES) {
      const path = `${language}/${topic.id}`;
      const lesson = `lesson("${topic.id}", "${language}")`;
      const tools = toolsOf(topic, language).map(([name, type]) =>
        `export declare function ${name}${type};`
      );
      files.set(`${path}.js`, `module.exports = require("../bundle.cjs").${lesson};\n`);
      files.set(
        `${path}.mjs`,
        `import bundle from "../bundle.cjs";\nexport const { ${
          importedNames(topic, language).flat().join(", ")
        } } = bundle.${lesson};\n`,
      );
      const types = [...tools, ...suppliedTypes(topic, language), ...ASSERTION_TYPES];
      files.set(`${path}.d.ts`, `${types.join("\n")}\n${exerciseTypes(topic, language)}\n`);
    }
  }
  return files;
}

export function importMap(): Record<string, string> {
  const modules = TOPICS.flatMap((topic) => LANGUAGES.map((language) => moduleOf(topic, language)));
  return Object.fromEntries(modules.map((name) => [name, `./node_modules/${name}.mjs`]));
}
