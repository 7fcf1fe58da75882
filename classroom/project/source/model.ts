// An exercise's starter, solution and visible examples, cut from the rules.
import { memoised } from "../../memo.ts";
import type { Language, Translated } from "../../../games/language.ts";
import { withBlanks } from "./blanks.ts";
import { classText, indented, type Writing } from "./class_text.ts";
import { classIn } from "./members.ts";
import { withoutSecrets } from "./without_secrets.ts";
import { requirementsOf } from "./required_method.ts";
import { exerciseNamed, nameIn, NOT_WRITTEN } from "../names.ts";
import { refuse } from "../problems.ts";
import type { Location } from "../location.ts";
import type { Exercise, Project } from "../types.ts";
import { codeOf, type Declaration, reachedFrom } from "./declarations.ts";
import {
  type Dialect,
  inDialect,
  nameOfNode,
  translateName,
  visibleParameters,
} from "./dialect.ts";
import { wrapProse, writeDocComment } from "./doc_comment.ts";
import { tagged } from "./doc_tags.ts";
import { functionIn, type Node, parseStatements, textOf, typeNamesIn } from "./syntax.ts";
import { freeNames } from "./scopes.ts";

export const DOC_PROMPTS: Translated<{ description: string; examples: string }> = {
  fr: { description: "Avec vos mots :", examples: "// Vos exemples :" },
  en: { description: "In your own words:", examples: "// Your examples:" },
};

export function declarationOf({ rules }: Project, name: string): Declaration {
  return rules.values.get(name) ?? rules.members.get(name) ?? rules.types.get(name)!;
}

function dialectFor(project: Project, name: string, language: Language): Dialect {
  return { project, language, within: declarationOf(project, name) };
}

/** `function name(parameters): type`, however the function was declared. */
export function signatureOf(project: Project, name: string, language: Language): string {
  const dialect = dialectFor(project, name, language), { node, source } = dialect.within;
  if (classIn(node) || name.includes(".")) {
    return source.slice(node.start!, (classIn(node) ?? functionIn(node))!.body.start!).trimEnd();
  }
  if (!functionIn(node)) return `function ${name}(...args: any[]): any`;
  const { async, generator, typeParameters, returnType } = functionIn(node)!;
  const print = (part?: Node | null): string => part ? inDialect(part, dialect) : "";
  const parameters = visibleParameters(dialect.within)!.map(print).join(", ");
  // Without a type, a starter would be taken to return nothing, and no example would compile.
  const result = print(returnType) || (async && !generator ? ": Promise<any>" : ": any");
  return `${async ? "async " : ""}function${generator ? "*" : ""} ${translateName(dialect, name)}${
    print(typeParameters)
  }(${parameters})${result}`;
}

/** How many arguments pupils' versions take, if ours takes more. */
export function arityOf(project: Project, exercise: Exercise): number | undefined {
  const declaration = declarationOf(project, exercise.name);
  return tagged(declaration.doc, "omit").length > 0
    ? visibleParameters(declaration)!.length
    : undefined;
}

export function drawsAtRandom({ rules }: Project, { name }: Exercise): boolean {
  return reachedFrom(rules, [name]).some((each) => codeOf(each).includes("Math.random"));
}

/** Whether it gives a promise or a generator, and not yet its result. */
export function isLazy(project: Project, { name }: Exercise): boolean {
  const { node, source } = declarationOf(project, name);
  const { async, generator, returnType } = functionIn(node) ?? {};
  return !!(async || generator ||
    (returnType && /^:\s*Promise\b/.test(textOf(returnType, source))));
}

export function exampleStatements(code: string, { file, line }: Location): Node[] {
  try {
    return parseStatements(code);
  } catch (error) {
    const { loc, message } = error as Error & { loc?: { line: number } };
    const detail = message.replace(/ \(\d+:\d+\)$/, "");
    refuse(
      { file, line: line + (loc?.line ?? 1) - 1 },
      {
        fr: `erreur de syntaxe dans un exemple (${detail})`,
        en: `syntax error in an example (${detail})`,
      },
    );
  }
}

/** A fence that holds nothing but assertions makes an example of each. Any other makes one. */
export function locatedExamplesOf(
  project: Project,
  exercise: Exercise,
  language: Language,
): (Location & { readonly code: string })[] {
  if (!exercise.hasExamples) return [];
  const dialect = dialectFor(project, exercise.name, language);
  const { doc, file } = dialect.within;
  return doc.examples.filter(({ isHidden }) => !isHidden).flatMap(({ code: source, line }) => {
    const statements = exampleStatements(source, { file, line });
    const examples = statements.map((statement) => ({
      code: inDialect(statement, { ...dialect, example: { file, line, source } }),
      file,
      line: line + statement.loc!.start.line - 1,
    }));
    const mayBeSplit = project.french || !exercise.isProgram;
    if (mayBeSplit && examples.every(({ code }) => /^(?:await )?assert/.test(code))) {
      return examples;
    }
    return [{ ...examples[0], code: examples.map(({ code }) => code).join("\n") }];
  });
}

export function examplesOf(project: Project, exercise: Exercise, language: Language): string[] {
  return locatedExamplesOf(project, exercise, language).map(({ code }) => code);
}

export function summaryOf(project: Project, exercise: Exercise, language: Language): string {
  const { prose } = declarationOf(project, exercise.name).doc;
  const required = requirementsOf(declarationOf(project, exercise.name).doc, language);
  return [language === "fr" ? exercise.fr.summary : prose, ...required].join(" ").replace(
    /\s*\n\s*/g,
    " ",
  );
}

function translatedDoc(project: Project, exercise: Exercise, language: Language): string[] {
  const dialect = dialectFor(project, exercise.name, language);
  const meanings = language === "fr"
    ? Object.values(exercise.fr.parameters)
    : tagged(dialect.within.doc, "param").map(({ text }) => text.replace(/^\S+ /, ""));
  const parameters = visibleParameters(dialect.within)!.map((parameter, index) =>
    `@param ${translateName(dialect, nameOfNode(parameter))} ${meanings[index]}`
  );
  return [
    ...wrapProse(summaryOf(project, exercise, language)),
    ...(exercise.details ?? []).flatMap((line) =>
      wrapProse(line[language], 86).map((part, row) => `${row ? " " : "-"} ${part}`)
    ),
    ...(parameters.length > 0 ? ["", ...parameters] : []),
    "",
    "@example",
    "```ts",
    ...examplesOf(project, exercise, language).join("\n").split("\n"),
    "```",
  ];
}

/** The lines of the comment that pupils see, before any room is made for their own. */
export function statementOf(project: Project, exercise: Exercise, language: Language): string[] {
  if (project.french) return translatedDoc(project, exercise, language);
  const { doc } = declarationOf(project, exercise.name), lines = [...doc.shown];
  const required = requirementsOf(doc, language).flatMap((
    sentence,
  ) => [...wrapProse(sentence), ""]);
  const end = lines.findIndex((line) => /^(?:@|```ts$)/.test(line));
  if (end === -1) return required.length > 0 ? [...lines, "", ...required.slice(0, -1)] : lines;
  return lines.toSpliced(end, 0, ...required.length > 0 && lines[end - 1] ? [""] : [], ...required);
}

export function docCommentFor(project: Project, exercise: Exercise, language: Language): string {
  const lines = statementOf(project, exercise, language);
  if (!project.marksDocs) return writeDocComment(lines);
  const prompts = DOC_PROMPTS[language];
  if (!lines.includes("```")) lines.push("", "@example", "```ts", "```");
  lines.splice(lines.lastIndexOf("```"), 0, prompts.examples);
  lines.splice(lines.findIndex((line) => /^(?:@|```)/.test(line)), 0, prompts.description, "");
  return writeDocComment(lines);
}

/** Without `@starter` it throws, because an empty body would fail the type check and stop every doc test. */
export function starterBodyOf({ doc }: Declaration, language: Language): string {
  return doc.starter === undefined
    ? `throw new Error("${NOT_WRITTEN[language]}");`
    : withBlanks(doc.starter);
}

/** A class as pupils get it. A method has its statement, and any other member its comment. */
export function classOf(
  project: Project,
  className: string,
  language: Language,
  { isSolved = false, comments = pupilsComment(project, language) }: {
    isSolved?: boolean;
    comments?: Writing["commentOf"];
  } = {},
): string {
  const code = classText(project, declarationOf(project, className), {
    commentOf: comments,
    bodyOf: isSolved ? undefined : (member) => starterBodyOf(member, language),
  });
  return isSolved ? code : withoutSecrets(project, code);
}

export const pupilsComment =
  (project: Project, language: Language): Writing["commentOf"] => ({ name, doc }) => {
    const exercise = project.exercises.find((each) => each.name === name);
    if (exercise) return docCommentFor(project, exercise, language);
    if (doc.shown.length === 1) return doc.shown[0] && `/** ${doc.shown[0]} */`;
    return writeDocComment(doc.shown);
  };

/** A function, or a method's whole class, without the comment above it. */
export function starterCodeOf(project: Project, exercise: Exercise, language: Language): string {
  if (exercise.className) return classOf(project, exercise.className, language);
  const declaration = declarationOf(project, exercise.name), { parts, source } = declaration;
  const signature = signatureOf(project, exercise.name, language);
  const code = [
    ...parts.slice(0, -1).map((overload) => textOf(overload, source)),
    `${signature} {\n${indented(starterBodyOf(declaration, language))}\n}`,
  ].join("\n");
  return withoutSecrets(project, code);
}

function commentAbove(project: Project, { name, className }: Exercise, language: Language): string {
  const comment = pupilsComment(project, language)(declarationOf(project, className ?? name));
  return comment ? `${comment}\n` : "";
}

export function starterOf(project: Project, exercise: Exercise, language: Language): string {
  return commentAbove(project, exercise, language) + starterCodeOf(project, exercise, language);
}

/** A declaration as pupils read it, without its comment. */
export function plainCodeOf(project: Project, name: string, language: Language): string {
  const dialect = dialectFor(project, name, language);
  const { node } = dialect.within;
  const { className } = exerciseNamed(project, name) ?? {};
  if (className) {
    const { preparation, source } = declarationOf(project, className);
    const code = classOf(project, className, language, { isSolved: true, comments: () => "" });
    return [code, ...preparation.map((each) => textOf(each, source))].join("\n");
  }
  if (!project.french) return codeOf(dialect.within);
  if (node.type !== "FunctionDeclaration") return inDialect(node, dialect);
  return `${signatureOf(project, name, language)} ${inDialect(node.body, dialect)}`;
}

/** What a declaration needs that is neither an exercise nor supplied, in the order written. */
export function helpersOf(project: Project, name: string): string[] {
  const { values, types } = project.rules;
  const isHelper = (used: string): boolean =>
    (values.has(used) || types.has(used)) && !nameIn(project, used, "en") &&
    !project.suppliedTypes.includes(used);
  const needed = new Set([name]);
  for (const each of needed) {
    const uses = parseStatements(plainCodeOf(project, each, "en"))
      .flatMap((node) => [...freeNames(node), ...typeNamesIn(node)]);
    const { node, uses: declared } = declarationOf(project, each);
    // A table may be filled in with another.
    if (!project.french && node.type === "VariableDeclaration") uses.push(...declared);
    for (const used of uses.filter(isHelper)) needed.add(used);
  }
  return [...types.keys(), ...values.keys()].filter((each) => each !== name && needed.has(each));
}

function withHelpers(
  project: Project,
  exercise: Exercise,
  language: Language,
  isDocumented: boolean,
): string {
  const plain = (name: string): string => plainCodeOf(project, name, language);
  const helpers = new Set(helpersOf(project, exercise.name).map(plain)), { className } = exercise;
  const code = className && isDocumented
    ? plain(className).replace(
      classOf(project, className, language, { isSolved: true, comments: () => "" }),
      () => classOf(project, className, language, { isSolved: true }),
    )
    : plain(exercise.name);
  return [...helpers, (isDocumented ? commentAbove(project, exercise, language) : "") + code].join(
    "\n\n",
  );
}

/** The documented function, after any helper that it needs. */
export function solutionOf(project: Project, exercise: Exercise, language: Language): string {
  return solutions(project)(exercise)(language);
}

const solutions = memoised(
  (project: Project) =>
    memoised((exercise: Exercise) =>
      memoised((language: Language) => withHelpers(project, exercise, language, true))
    ),
  new WeakMap(),
);

/** The same in the rules' own language and with no doc comment. Edits are made on this. */
export const solutionCodeOf = memoised((project: Project) =>
  memoised((exercise: Exercise): string => {
    // Those that share a variable with it come too, or each side would have its own.
    const partners = project.french ? [] : exercise.worksWith ?? [];
    const names = partners.flatMap((name) => [...helpersOf(project, name), name]);
    const own = withHelpers(project, exercise, "en", false);
    const others = [...new Set(names.map((name) => plainCodeOf(project, name, "en")))];
    return [own, ...others.filter((code) => !own.includes(code))].join("\n\n");
  })
);
