// A pupil's work as a module that runs, and whose examples `deno test --doc` checks.
import { SUPPLIED_FILE } from "../../project/handout/files.ts";
import { remarks } from "../../feedback/checking/remarks.ts";
import { stampComment, stampOf } from "../../project/fingerprint.ts";
import { nameIn, suppliedNames, wholeExercises } from "../../project/names.ts";
import { answerComment, markedQuestionsOf } from "../../project/questions.ts";
import type { Project } from "../../project/types.ts";
import { definitionsFor } from "../../work/choosing.ts";
import { renamedText } from "../../project/source/renaming.ts";
import { readCode, type Work } from "../../work/work.ts";
import { solutionOf, starterOf } from "../../project/source/model.ts";
import { exportedCode } from "../../project/source/syntax.ts";
import type { Language } from "../../../games/language.ts";
import { assertionNames, assertionsOf } from "../../project/package.ts";

function importLines(
  assertions: readonly string[],
  supplied: readonly string[],
  language: Language,
): string[] {
  return [
    `import { ${assertions.join(", ")} } from "@std/assert";`,
    ...supplied.length > 0
      ? [`import { ${supplied.join(", ")} } from "./${SUPPLIED_FILE[language]}";`]
      : [],
  ];
}

const namedIn = (text: string, names: readonly string[]): string[] =>
  names.filter((name) => text.split(/\W+/).includes(name));

/** An example is a module of its own, with its own imports. */
const importingInExamples = (doc: string, imports: readonly string[]): string =>
  doc.replace(/^ +\* import .*\n/gm, "").replace(
    /^([ \t]*)\*[ \t]*```ts\n/gm,
    (fence, indent) => fence + imports.map((line) => `${indent}* ${line}\n`).join(""),
  );

/** A lesson's game, taken further in its handout. Under `deno test --doc`, examples see only exports. */
export function withRunnableExamples(module: string, { project, language }: Work): string {
  const own = readCode(project, module).definitions.flatMap(({ names }) => names);
  const supplied = suppliedNames(project, language).filter((name) => !own.includes(name));
  return exportedCode(module).replace(
    /\/\*\*[^]*?\*\//g,
    (doc) =>
      importingInExamples(
        doc,
        importLines(namedIn(doc, assertionNames(project)), namedIn(doc, supplied), language),
      ),
  );
}

/** Functions that are not written stay as starters. */
export function moduleTextOf(work: Work, language: Language): string {
  const { project } = work;
  const definitions = definitionsFor(work, work.functions.keys(), () => true);
  const defined = definitions.flatMap(({ names, renames }) =>
    names.map((name) => renames.get(name) ?? name)
  );
  const supplied = [
    ...suppliedNames(project, language).filter((name) => !defined.includes(name)),
    ...project.suppliedTypes.map((name) => `type ${name}`),
  ];
  const words = new Set(
    definitions.flatMap(({ docs, text }) => `${docs} ${text}`.match(/\w+(?=[(<])/g) ?? []),
  );
  const assertions = assertionNames(project)
    .filter((name) =>
      !defined.includes(name) && (assertionsOf(project).includes(name) || words.has(name))
    );
  const imports = importLines(assertions, supplied, language);
  const withImports = (doc: string): string =>
    // The whole kit would make a line longer than the example.
    importingInExamples(
      doc,
      importLines(assertions, project.paints ? namedIn(doc, supplied) : supplied, language),
    );
  const written = definitions.map(({ docs = [], overloads = [], node, source, names, renames }) =>
    withImports([
      ...docs,
      ...[...overloads, renamedText(node, source, renames)]
        .map((code) => names.length > 0 ? `export ${code}` : code),
    ].join("\n"))
  );
  const starters = wholeExercises(project)
    .filter(({ name, className }) =>
      className ? !defined.includes(className) : !work.functions.has(name)
    )
    .map((exercise) => withImports(exportedCode(starterOf(project, exercise, language))));

  // The rest of the module would not run with it, and the pupil must not lose it.
  const broken = work.syntaxErrors.filter(({ name }) => name).map((error) =>
    `${remarks[language].syntaxError(error)}\n${error.text}`.replace(/^/gm, "// ")
  );

  const call = project.program?.call((name) =>
    work.functions.get(name)?.name ?? nameIn(project, name, language) ?? name
  );
  const program = call ? [`if (import.meta.main) ${call};`] : [];
  const head = imports.slice(
    written.some((text) =>
        /^(?! +\*).*\b(?:assert|equal\(|fail\(|unreachable\(|unimplemented\()/m.test(text)
      )
      ? 0
      : 1,
  )
    .join(
      "\n",
    );
  const questions = markedQuestionsOf(project).map((each) =>
    answerComment(project, each, language)
  );
  const stamp = stampComment(work.foreign[0] ?? stampOf(project));
  return `${
    [stamp, head, ...written, ...broken, ...starters, ...program, ...questions].filter(Boolean)
      .join("\n\n")
  }\n`;
}

export function starterModule(project: Project, language: Language, solved: boolean): string {
  const code = solved
    ? wholeExercises(project).map((exercise) => solutionOf(project, exercise, language)).join("\n")
    : ";";
  return moduleTextOf(readCode(project, code), language);
}

/** Earlier handouts had other imports in their examples. */
export function isStarterModule(text: string, project: Project, language: Language): boolean {
  const bare = (module: string): string => module.replace(/^ +\* import .*\n/gm, "");
  return bare(text) === bare(starterModule(project, language, false));
}
