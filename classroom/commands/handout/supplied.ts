// What a pupil's module imports: plain JavaScript, which needs no permission.
import assertSource from "../../project/assert.ts" with { type: "text" };
import frenchErrors from "../../../games/french_errors.ts" with { type: "text" };
import { EXAMPLE_TOOLS, exerciseName, NOT_WRITTEN, suppliedNames } from "../../project/names.ts";
import type { Project } from "../../project/types.ts";
import { exercisesBehind } from "../../project/source/needs.ts";
import { moduleName, SUPPLIED_FILE } from "../../project/handout/files.ts";
import { suppliedScript } from "../../project/source/supplied.ts";
import { stripTypes } from "../../project/source/syntax.ts";
import type { Language } from "../../../games/language.ts";
import { assertionNames } from "../../project/package.ts";
import type { Lesson } from "./doc_tests.ts";
import docTests from "./doc_tests.ts" with { type: "text" };
import pipedPrompt from "./piped_prompt.ts" with { type: "text" };
import { exampleToolsSource } from "../../project/source/example_tools.ts";

/** Without its doc comments, whose examples are not the pupil's. */
const FRENCH_ERRORS = frenchErrors.replace(/^\/\*\*[^]*?\*\/\n|^export /gm, "");

const NO_QUESTIONS = {
  fr:
    "Personne ne répond aux questions pendant les tests. Un appel écrit hors des fonctions va après « if (import.meta.main) », et un exemple donne ses réponses par avec_reponses.",
  en:
    'Nobody answers questions during tests. A call outside the functions goes after "if (import.meta.main)", and an example gives its answers through withAnswers.',
};

/** The handout's assertions, which fail in the pupil's language. */
export function assertModule(language: Language): string {
  if (language === "en") return assertSource;
  return `${FRENCH_ERRORS}
class FrenchError extends Error {
  constructor(message = "") {
    super(inFrench(message));
  }
}

${assertSource.replace("extends Error", "extends FrenchError")}`;
}

/** An import whose path is written out needs no permission. The pupil may have moved the file. */
function namingOf(project: Project, language: Language): string {
  const lesson: Lesson = {
    language,
    file: moduleName(project, language),
    notWritten: NOT_WRITTEN[language],
    exercises: project.exercises.map((exercise) => exerciseName(exercise, language)),
    bonuses: project.exercises.filter(({ bonus }) => bonus)
      .map((exercise) => exerciseName(exercise, language)),
  };
  return `await import(${JSON.stringify(`../${lesson.file}`)}, { with: { type: "text" } })
  .then((file) => nameExamples(${JSON.stringify(lesson)}, file.default), () => {});
`;
}

export function docTestsModule(project: Project, language: Language): string {
  return `${stripTypes(docTests)}\n${namingOf(project, language)}`;
}

const callsPupils = (project: Project): boolean =>
  exercisesBehind(project, Object.keys(project.supplied)).length > 0;

const exported = (project: Project, language: Language, maker: string): string =>
  `export const { ${suppliedNames(project, language).join(", ")} } = ${maker}();\n`;

/** What a pupil's module imports. */
export function suppliedFile(project: Project, language: Language): string {
  const from = '"./.recre/supplied/supplied.js"';
  // It then imports the pupil's module, which imports it. In this order, the supplied values are
  // ready before the pupil's code runs, whichever of the two is loaded first.
  const code = callsPupils(project)
    ? `export * from ${from};\nexport * as __module from "./${moduleName(project, language)}";\n`
    : `import { supplied as __supplied } from ${from};\n\n${
      exported(project, language, "__supplied")
    }`;
  return `// @ts-self-types="./.recre/${project.id}-${language}.d.ts"\n${code}`;
}

/** It lies in a folder beside `assertions.ts`. */
export function suppliedModule(project: Project, language: Language): string {
  const tools = EXAMPLE_TOOLS.map(({ en, fr }) => `${en}, ${fr}: ${en}`).join(", ");
  const values = `{ ${tools}, ...ofProject() }`;
  const making = `() {\n  return ${
    language === "fr" ? `throwingInFrench(${values})` : values
  };\n}\n`;
  const ending = callsPupils(project)
    ? `import { __module } from "../../${SUPPLIED_FILE[language]}";
const __pupils = (name) => __module[name];
function __supplied${making}${exported(project, language, "__supplied")}`
    : `export function supplied${making}`;
  return `import { ${assertionNames(project).join(", ")} } from "../assertions.ts";

${stripTypes(pipedPrompt).replace(/^export /m, "")}
setPrompt(${JSON.stringify(NO_QUESTIONS[language])});
${stripTypes(exampleToolsSource()).replace(/^export /gm, "")}
${language === "fr" ? stripTypes(FRENCH_ERRORS) : ""}

function ofProject() {
${suppliedScript(project, language)}
}

${ending}`;
}
