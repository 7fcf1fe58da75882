// What a pupil's module imports: plain JavaScript, which needs no permission.
import assertSource from "../assert.ts" with { type: "text" };
import frenchErrors from "../../../games/french_errors.ts" with { type: "text" };
import world from "../../../games/world.ts" with { type: "text" };
import { filesOf } from "../loading/files.ts";
import { EXAMPLE_TOOLS } from "../names.ts";
import type { Project } from "../types.ts";
import { readRules, scriptOf } from "../source/declarations.ts";
import { suppliedScript } from "../source/supplied.ts";
import { stripTypes } from "../source/syntax.ts";
import type { Language } from "../../../games/language.ts";
import { assertionNames } from "../package.ts";
import pipedPrompt from "../../commands/handout/piped_prompt.ts" with { type: "text" };

/** The two tools for examples, without the rest of their file. */
export function exampleToolsScript(): string {
  const { values } = readRules(
    { ...filesOf({}), read: (path) => path === "world.ts" ? world : "" },
    ["world.ts"],
  );
  return scriptOf(EXAMPLE_TOOLS.map(({ en }) => values.get(en)!));
}

/** Without its doc comments, whose examples are not the pupil's. */
const FRENCH_ERRORS = frenchErrors.replace(/^\/\*\*[^]*?\*\/\n|^export /gm, "");

/** The handout's `assert.ts`, which fails in the pupil's language. */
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

/** It lies in a folder beside `assert.ts`. */
export function suppliedModule(project: Project, language: Language): string {
  const tools = EXAMPLE_TOOLS.map(({ en, fr }) => `${en}, ${fr}: ${en}`).join(", ");
  const values = `{ ${tools}, ...ofProject() }`;
  return `import { ${assertionNames(project).join(", ")} } from "../assert.ts";

${stripTypes(pipedPrompt)}
${exampleToolsScript()}
${language === "fr" ? stripTypes(FRENCH_ERRORS) : ""}

function ofProject() {
${suppliedScript(project, language)}
}

export function supplied() {
  return ${language === "fr" ? `throwingInFrench(${values})` : values};
}
`;
}
