// What pupils are given of `@recre/paint`: all of it, since the look of a drawing is their own.
import type { Language } from "../../../games/language.ts";
import type { Declaration, Rules } from "../source/declarations.ts";
import { importsIn } from "../source/example_imports.ts";
import { functionIn, textOf } from "../source/syntax.ts";
import { isOfPaint, PAINT, PAINT_NAMES } from "./source.ts";
import { withFrenchNames } from "../../../games/french_errors.ts";

/** The names under which a module may export its game. */
export const GAME_NAMES: readonly string[] = ["jeu", "game"];

export const usesPaint = ({ values }: Rules): boolean => [...values.values()].some(isOfPaint);

/** A project may have its own thing of that name. */
export function isPaintName({ values, types }: Rules, name: string): boolean {
  return isOfPaint(values.get(name) ?? types.get(name) ?? { file: "" });
}

/** By its declared type. The look of what it gives is then the pupil's own. */
export function givesPicture({ node, source }: Declaration): boolean {
  const type = functionIn(node)?.returnType;
  return !!type && /^:\s*Image$/.test(textOf(type, source));
}

function importedNames({ values }: Rules): string[] {
  const own = [...values.values()].filter((each) => !isOfPaint(each));
  return [
    ...[...new Set(own.map(({ source }) => source))].flatMap(importsIn),
    ...own.flatMap(({ doc }) => doc.examples).flatMap(({ imports }) => imports),
  ].filter(({ from }) => from === PAINT).flatMap(({ names }) => names);
}

/** That of the names which a project with one language imports. */
export function paintLanguageOf(rules: Rules): Language {
  const imported = importedNames(rules);
  const count = (side: number): number =>
    PAINT_NAMES.filter((names) => imported.includes(names[side])).length;
  return count(1) > count(0) ? "fr" : "en";
}

/** By its name in the rules, the French of each name that pupils get. */
export function suppliedPaint(rules: Rules, isTranslated: boolean): Record<string, string> {
  const side = paintLanguageOf(rules) === "fr" ? 1 : 0;
  const pairs = isTranslated
    ? PAINT_NAMES
    : [...PAINT_NAMES.map((names) => names[side]), ...importedNames(rules)].map((
      name,
    ) => [name, name]);
  return Object.fromEntries(
    pairs.filter(([name]) => rules.values.has(name) && isPaintName(rules, name)),
  );
}

/** The line of a declaration file for one of the kit's values, shown under this name. */
export function paintDeclaration(
  rules: Rules,
  given: Declaration,
  shown: string,
  language: Language,
): string {
  // A French name is a constant that holds the English one.
  const { node, source } = rules.values.get(Object(given.node).declarations?.[0].init.name) ??
    given;
  const { params, body } = functionIn(node) ?? {};
  if (!params) return `export declare const ${shown}: string;`;
  const signature = source.slice(source.indexOf("(", node.start!), body!.start!).trim();
  return `export declare function ${shown}${
    language === "fr" ? withFrenchNames(signature) : signature
  };`;
}
