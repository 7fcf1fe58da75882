// The files of `node_modules/recre`: one module for each lesson and language, over one bundle.
import * as assertions from "./assert.ts";
import { ASSERTIONS, exerciseName, suppliedNames, wholeExercises } from "./names.ts";
import { PAINT, PAINT_NAMES } from "./paint/source.ts";
import { workshopProject } from "./paint/workshop.ts";
import type { Project } from "./types.ts";
import { declarationOf } from "./source/model.ts";
import { suppliedTypes } from "./source/supplied.ts";
import type { Language } from "../../games/language.ts";
import { toolName, toolsOf } from "./tools.ts";
import { eachLanguage, LANGUAGES } from "../../common/language.ts";

export function importPathOf(project: Project, language: Language): string {
  return `recre/${language}/${project.id}`;
}

/** Those that the project does not declare itself. */
export function assertionNames(project: Project): string[] {
  return Object.keys(assertions).filter((name) =>
    /^[a-z]/.test(name) && !project.rules.values.has(name)
  );
}

/** The usual ones, and any other that a visible example uses. */
export function assertionsOf(project: Project): string[] {
  const shown = project.exercises.flatMap(({ name }) => declarationOf(project, name).doc.shown);
  const words = new Set([...ASSERTIONS, ...shown.join(" ").match(/\w+(?=[(<])/g) ?? []]);
  return assertionNames(project).filter((name) => words.has(name));
}

/** The lesson's tools, then what the project supplies, then the assertions. */
export function importedNames(project: Project, language: Language): string[][] {
  return [
    toolsOf(project, language).map(({ name }) => name),
    [...suppliedNames(project, language), ...project.suppliedTypes.map((name) => `type ${name}`)],
    assertionsOf(project),
  ].filter(({ length }) => length > 0);
}

/** The declaration file of a lesson's module. */
export function typesOf(project: Project, language: Language): string {
  const exercises = wholeExercises(project).map((exercise) =>
    `${exercise.className ?? exerciseName(exercise, language)}: any`
  );
  return [
    ...toolsOf(project, language).map(({ name, type }) =>
      `export declare function ${name}${type};`
    ),
    ...suppliedTypes(project, language),
    ...assertionNames(project).map((name) =>
      `export declare function ${name}(...values: unknown[]): any;`
    ),
    // For notebooks whose import lacks it.
    `declare global { var ${toolName(project, "trace", language)}: any; }`,
    // Lets a cell compile when the exercise that it calls did not, so that ours can stand in.
    `declare global { var ${exercises.join(", ")}; }\n`,
  ].join("\n");
}

/** The types of `@recre/paint`, under the names of both languages. */
export function paintTypes(): string {
  const lines = LANGUAGES.flatMap((language) => suppliedTypes(workshopProject(), language));
  return `${
    [...new Map(lines.map((line) => [line.split(/[(:]/)[0], line])).values()].join("\n")
  }\n`;
}

function paintPackage(language: Language): [name: string, text: string][] {
  return [
    ["index.js", `module.exports = require("../../recre/bundle.cjs").paint("${language}");\n`],
    ["index.cjs", `module.exports = require("./index.js");\n`],
    [
      "index.mjs",
      `import kit from "./index.cjs";\nexport const { ${
        [...new Set(PAINT_NAMES.flat())].join(", ")
      } } = kit;\n`,
    ],
    ["index.d.ts", paintTypes()],
  ];
}

/** By path under the package's folder. `.js` is for tslab and `.mjs` for Deno's kernel. */
export function packageFiles(
  bundle: string,
  projects: readonly Project[],
  folderLanguage: Language,
): Map<string, string> {
  const imported = (
    language: Language,
  ): string[] => [
    ...new Set(projects.flatMap((project) => importedNames(project, language).flat())),
  ];
  const folder = { language: folderLanguage, names: eachLanguage(imported) };
  const files = new Map([
    ["package.json", '{ "name": "recre", "private": true }\n'],
    ["bundle.cjs", bundle],
    ["folder.json", JSON.stringify(folder)],
  ]);
  for (const [name, text] of paintPackage(folderLanguage)) files.set(`../${PAINT}/${name}`, text);
  for (const project of projects) {
    const shared = `projects/${project.id}.cjs`;
    const packed = JSON.stringify(project.packed);
    files.set(
      shared,
      `module.exports = (language) => require("../bundle.cjs").lesson(${packed}, language);\n`,
    );
    for (const language of LANGUAGES) {
      const path = `${language}/${project.id}`;
      const names = [
        ...toolsOf(project, language).map(({ name }) => name),
        ...suppliedNames(project, language),
        ...assertionNames(project),
      ];
      files.set(`${path}.js`, `module.exports = require("../${shared}")("${language}");\n`);
      files.set(
        `${path}.mjs`,
        `import __lesson from "../${shared}";\nexport const { ${
          names.join(", ")
        } } = __lesson("${language}");\n`,
      );
      files.set(`${path}.d.ts`, typesOf(project, language));
    }
  }
  return files;
}

export function importMap(projects: readonly Project[]): Record<string, string> {
  const paths = projects.flatMap((project) =>
    LANGUAGES.map((language) => importPathOf(project, language))
  );
  return {
    ...Object.fromEntries(paths.map((path) => [path, `./node_modules/${path}.mjs`])),
    [PAINT]: `./node_modules/${PAINT}/index.mjs`,
  };
}
