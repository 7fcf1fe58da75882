// What pupils are given, as code to run and as types. Neither holds an exercise that it can do without.
import * as assertions from "../assert.ts";
import type { Language } from "../../../games/language.ts";
import { EXAMPLE_TOOLS, NOT_WRITTEN, suppliedBy } from "../names.ts";
import { isOfPaint } from "../paint/source.ts";
import { paintDeclaration, paintLanguageOf } from "../paint/supplies.ts";
import type { Project } from "../types.ts";
import { codeOf, reachedFrom, scriptOf } from "./declarations.ts";
import { inDialect } from "./dialect.ts";
import { declarationOf, signatureOf } from "./model.ts";
import { classIn } from "./members.ts";
import { exercisesBehind } from "./needs.ts";
import { functionIn, type Node, textOf } from "./syntax.ts";
import { freeNames } from "./scopes.ts";

const pick = (names: readonly [string, string], language: Language): string =>
  names[language === "fr" ? 1 : 0];

/**
 * The body of a function that returns each supplied value by its name in this language. It may use
 * `localStorage`, the assertions, and `__pupils(name)`, which gives a function of the pupil's.
 */
export function suppliedScript(project: Project, language: Language): string {
  const needed = reachedFrom(project.rules, Object.keys(project.supplied));
  // Our rules reach the player through this function, whose language is English unless it is told.
  const speaking = needed.some(({ name }) => name === "consoleWorld")
    ? `consoleWorld = consoleWorld.bind(null, "${language}");`
    : "";
  const calling = exercisesBehind(project, Object.keys(project.supplied)).map((name) =>
    `${name} = new Proxy(function () {}, Object.fromEntries(["apply", "construct", "get"].map((how) =>
      [how, (_, first, second) => Reflect[how](__pupils("${name}") ?? function () {
        throw new Error("${name}: ${NOT_WRITTEN[language]}");
      }, first, ...how === "apply" ? [second] : [])])));`
  );
  const entries = Object.entries(project.supplied).map((names) =>
    `${pick(names, language)}: ${names[0]}`
  );
  return `"use strict";\n${scriptOf(needed)}\n${speaking}${calling.join("\n")}\nreturn { ${
    entries.join(", ")
  } };`;
}

/** Enough for the compiler to help, where the author left it to work a type out. */
function typeOfValue(value: unknown, depth = 0): string {
  if (["string", "number", "boolean", "bigint"].includes(typeof value)) return typeof value;
  if (Array.isArray(value) && depth < 4) {
    const kinds = new Set(value.map((item) => typeOfValue(item, depth + 1)));
    return `${kinds.size === 1 ? [...kinds][0] : "any"}[]`;
  }
  return "any";
}

function declaredType(
  project: Project,
  name: string,
  language: Language,
  value: () => unknown,
): string {
  const within = declarationOf(project, name);
  const { node } = within;
  const shown = pick([name, project.supplied[name]], language);
  if (isOfPaint(within)) {
    const { rules, french } = project;
    return paintDeclaration(rules, within, shown, french ? language : paintLanguageOf(rules));
  }
  const parameters: readonly Node[] | undefined = functionIn(node)?.params;
  if (parameters) {
    // A declaration can have no default value.
    const hasDefault = parameters.some((each) =>
      each.type === "AssignmentPattern" && !project.french
    );
    if (hasDefault || within.parts.length > 1) {
      return `export declare function ${shown}(...values: any[]): any;`;
    }
    return `export declare ${
      signatureOf(project, name, language).replace(/^(?:async )?function\*?/, "function")
    };`;
  }
  if (node.type === "TSEnumDeclaration") return `export declare ${codeOf(within)}`;
  if (node.type === "ClassDeclaration") {
    const generics = node.typeParameters ? textOf(node.typeParameters, within.source) : "";
    const members =
      "constructor(...values: any[]); [name: string]: any; static [name: string]: any;";
    return `export declare class ${shown}${generics} { ${members} }`;
  }
  if (node.type !== "VariableDeclaration") return `export declare const ${shown}: any;`;
  const { id } = node.declarations.find((each) => freeNames(each.id).has(name))!;
  const written = id.type === "Identifier" ? id.typeAnnotation : undefined;
  const type = written
    ? inDialect(written, { project, language, within })
    : `: ${typeOfValue(value())}`;
  return `export declare const ${shown}${type};`;
}

/** The lines of a declaration file. */
export function suppliedTypes(project: Project, language: Language): string[] {
  const values = (): Record<string, unknown> =>
    new Function(...Object.keys(assertions), suppliedScript(project, "en"))(
      ...Object.values(assertions),
    );
  // What is supplied may name a class that the pupil has yet to write, or that is not shown.
  const classes = [...project.rules.values.values()].filter(({ name, node }) =>
    classIn(node) && !Object.hasOwn(project.supplied, name) && !project.french
  ).map(({ name }) => name);
  const named = [...project.suppliedTypes, ...Object.keys(project.supplied)]
    .flatMap((name) => declarationOf(project, name).uses);
  return [
    ...classes.filter((name) => named.includes(name)).map((name) =>
      `type ${name}<_A = any, _B = any> = any;`
    ),
    ...project.suppliedTypes.map((name) => `export ${codeOf(project.rules.types.get(name)!)}`),
    ...suppliedBy(project).map(([name, french]) => {
      if (Object.hasOwn(project.supplied, name)) {
        return declaredType(project, name, language, () => values()[name]);
      }
      const tool = EXAMPLE_TOOLS.find((each) => each.en === name || each.fr === name)!;
      return `export declare function ${pick([name, french], language)}${tool.type};`;
    }),
  ];
}
