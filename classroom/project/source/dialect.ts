// Rewrites bilingual rules the way a pupil would write them. Nothing is guessed from a name:
// - `@omit name` in a doc comment leaves out a last parameter, and its default stands for it;
// - `// @omit` after a statement leaves out the statement;
// - `@plain type` on a type says what pupils write in its place;
// - an omitted `World` becomes `prompt` and `console.log`, and its texts take one language.
// What cannot be rewritten so is an error.
import type { Language, Translated } from "../../../games/language.ts";
import { nameIn } from "../names.ts";
import { refuse } from "../problems.ts";
import type { Location } from "../location.ts";
import type { Project } from "../types.ts";
import type { Declaration } from "./declarations.ts";
import { tagged } from "./doc_tags.ts";
import { patched } from "./patches.ts";
import { childrenOf, functionIn, type Node, rewrite, textOf, typeNamesIn } from "./syntax.ts";

export function nameOfNode(node: Node): string {
  const identifier = node.type === "AssignmentPattern" ? node.left : node;
  return identifier.type === "Identifier" ? identifier.name : "";
}

function omittedBy({ doc }: Declaration): string[] {
  return tagged(doc, "omit").map(({ text }) => text);
}

/** Those that pupils write. Undefined for anything but a function. */
export function visibleParameters(declaration: Declaration): Node[] | undefined {
  const all = functionIn(declaration.node)?.params;
  const omitted = omittedBy(declaration);
  const visible = all?.filter((parameter) => !omitted.includes(nameOfNode(parameter)));
  if (
    visible &&
    (visible.length + omitted.length !== all!.length ||
      visible.some((each, index) => each !== all![index]))
  ) {
    refuse(
      declaration,
      {
        fr: "@omit ne vaut que pour les derniers paramètres",
        en: "@omit is only for the last parameters",
      },
    );
  }
  return visible;
}

export interface Dialect {
  readonly project: Project;
  readonly language: Language;
  /** What the code is part of. An example has its own text and place. */
  readonly within: Declaration;
  readonly example?: Location & { readonly source: string };
}

/** The French of a function's own parameters and variables, where it has any. */
function ownWords({ project, within }: Dialect): Record<string, string> {
  const fr = project.exercises.find(({ name }) => name === within.name)?.fr;
  const english = visibleParameters(within)?.map(nameOfNode) ?? [];
  const parameters = Object.keys(fr?.parameters ?? {}).map((word, index) => [english[index], word]);
  return { ...fr?.words, ...Object.fromEntries(parameters) };
}

export function translateName(dialect: Dialect, name: string): string {
  const { project, language, example } = dialect;
  if (language === "en") return name;
  const words = { ...project.french?.words, ...(example ? {} : ownWords(dialect)) };
  return nameIn(project, name, language) ?? (Object.hasOwn(words, name) ? words[name] : name);
}

const isOmitted = (node: Node): boolean =>
  /Statement$|Declaration$/.test(node.type) &&
  !!node.trailingComments?.some(({ value, loc }) =>
    value.trim() === "@omit" && loc!.start.line === node.loc!.end.line
  );

const commentsIn = (node: Node): (readonly [start: number, end: number])[] =>
  [node.leadingComments, node.innerComments, node.trailingComments].flatMap((list) => list ?? [])
    .map(({ start, end }) => [start!, end!] as const).concat(childrenOf(node).flatMap(commentsIn));

/** Stands for what is left out, until its line can be taken away. */
const GAP = "\0";

/** The same text, with gaps for the marks, and for the comments of another language. */
function withoutComments(root: Node, source: string, language: Language): string {
  const gaps = commentsIn(root)
    .filter(([start, end]) => language !== "en" || source.slice(start, end).includes("@omit"))
    .map(([start, end]) => [start, end, GAP.repeat(end - start)] as const);
  return gaps.length > 0 ? patched(source, gaps) : source;
}

export function inDialect(root: Node, dialect: Dialect): string {
  const { project, language, within, example } = dialect;
  const { source, file } = example ?? within;
  if (!project.french) return textOf(root, source);

  const omitted = new Map(
    example ? [] : functionIn(within.node)?.params.slice(visibleParameters(within)!.length)
      .map((parameter) => [nameOfNode(parameter), parameter]),
  );
  const isWorld = (node: Node): boolean =>
    node.type === "Identifier" && omitted.has(node.name) &&
    typeNamesIn(omitted.get(node.name)!)[0] === "World";
  const ofWorld = (node: Node): string | undefined =>
    node.type === "MemberExpression" && isWorld(node.object)
      ? nameOfNode(node.property)
      : undefined;
  const declaredType = functionIn(within.node)?.returnType ?? within.node;
  let takesOneLanguage = !example && typeNamesIn(declaredType).includes("Translated");
  const parameters = example ? [] : visibleParameters(within)?.map(nameOfNode) ?? [];
  const english = new Map(parameters.map((name) => [translateName(dialect, name), name]));

  /** `text.en`, where the text comes from a function that has been left with one language. */
  const isOneLanguageOf = (field: Node): boolean =>
    !example && ["fr", "en"].includes(nameOfNode(field)) && within.uses.some((name) => {
      const used = project.rules.values.get(name);
      const type = used && functionIn(used.node)?.returnType;
      return !!type && typeNamesIn(type).includes("Translated");
    });

  function cannot(node: Node, text: Translated): never {
    refuse({ file, line: node.loc!.start.line + (example?.line ?? 1) - 1 }, text);
  }

  function renamed(node: Node & { type: "Identifier" }): string {
    const word = translateName(dialect, node.name);
    const other = english.get(word) ?? node.name;
    english.set(word, node.name);
    return other === node.name ? word : cannot(
      node,
      {
        fr: `${other} et ${node.name} deviendraient tous deux ${word}`,
        en: `${other} and ${node.name} would both become ${word}`,
      },
    );
  }

  function defaultOf(node: Node): Node {
    const parameter = omitted.get(nameOfNode(node))!;
    if (parameter.type === "AssignmentPattern" && !isWorld(node)) return parameter.right;
    const name = nameOfNode(node);
    cannot(
      node,
      {
        fr: `rien ne peut remplacer ici ${name}, qui est omis`,
        en: `nothing can stand here for the omitted ${name}`,
      },
    );
  }

  function inOneLanguage(node: Node, print: (node: Node) => string): string {
    const before = takesOneLanguage;
    takesOneLanguage = true;
    const text = print(node);
    takesOneLanguage = before;
    return text;
  }

  function call(
    node: Node & { type: "CallExpression" },
    print: (node: Node) => string,
  ): string | undefined {
    const { callee, arguments: args } = node;
    const method = ofWorld(callee);
    if (method === "tint") return print(args[0]);
    if (method === "ask" || method === "say") {
      return `${method === "ask" ? "prompt" : "console.log"}(${inOneLanguage(args[0], print)})`;
    }
    const target = omitted.has(nameOfNode(callee)) ? defaultOf(callee) : callee;
    const called = project.rules.values.get(nameOfNode(target));
    const omits = called && omittedBy(called).length > 0;
    const shown = omits ? args.slice(0, visibleParameters(called)!.length) : args;
    return shown.length < args.length
      ? `${print(callee)}(${shown.map(print).join(", ")})`
      : undefined;
  }

  const text = withoutComments(root, source, language);
  return rewrite(root, text, (node, print) => {
    if (node !== root && isOmitted(node)) return GAP;
    switch (node.type) {
      case "Identifier":
        if (omitted.has(node.name)) return print(defaultOf(node));
        return renamed(node) + (node.optional ? "?" : "") +
          (node.typeAnnotation ? print(node.typeAnnotation) : "");
      case "MemberExpression":
      case "OptionalMemberExpression":
        if (ofWorld(node) === "random") return "Math.random";
        if (ofWorld(node.property) === "language") return inOneLanguage(node.object, print);
        if (!node.computed && isOneLanguageOf(node.property)) return print(node.object);
        return node.computed
          ? undefined
          : print(node.object) + text.slice(node.object.end!, node.end!);
      case "ObjectProperty":
        return node.computed ? undefined : `${textOf(node.key, text)}: ${print(node.value)}`;
      case "TSPropertySignature":
        return textOf(node.key, text) + (node.optional ? "?" : "") + print(node.typeAnnotation!) +
          text.slice(node.typeAnnotation!.end!, node.end!);
      case "ObjectExpression": {
        const keys = node.properties.map((each) => "key" in each ? nameOfNode(each.key) : "");
        const wording = node.properties[keys.indexOf(language)];
        const isTranslated = takesOneLanguage && String(keys.toSorted()) === "en,fr";
        return isTranslated && wording.type === "ObjectProperty" ? print(wording.value) : undefined;
      }
      case "TSTypeReference": {
        const type = project.rules.types.get(nameOfNode(node.typeName));
        return type && tagged(type.doc, "plain")[0]?.text;
      }
      case "TSTypeOperator":
        return node.operator === "readonly"
          ? print(node.typeAnnotation).replace(/^\((.*)\)$/, "$1")
          : undefined;
      case "TSParenthesizedType":
        return node.typeAnnotation.type === "TSTypeOperator"
          ? print(node.typeAnnotation)
          : undefined;
      case "TSAsExpression":
        return print(node.expression);
      case "CallExpression":
        return call(node, print);
    }
  }).replace(/\n[ \0]*\0[ \0]*(?=\n)| *\0+/g, "");
}
