// A copy remembers which statements gave each number of its code. When the number changes, those
// that have stayed as they were are named.
import * as v from "valibot";
import type { Project } from "../project/types.ts";
import { type Declaration, isExercise, reachedFrom } from "../project/source/declarations.ts";
import { functionIn, type Node, nodesIn } from "../project/source/syntax.ts";
import type { Language, Translated } from "../../games/language.ts";
import { type Finding, warning } from "./findings.ts";
import { type Statement, statementsOf } from "./statements.ts";

export const FIGURES_FILE = "support/figures.json";

/** A statement, and which of its numbers is the figure. With -1, it is said in words. */
const MENTION = v.object({ file: v.string(), owner: v.string(), text: v.string(), at: v.number() });
const FIGURES = v.object({
  language: v.picklist(["fr", "en"]),
  /** Each declaration's numbers, in the order written. */
  figures: v.record(v.string(), v.array(v.object({ value: v.number(), in: v.array(MENTION) }))),
});
type Mention = v.InferOutput<typeof MENTION>;

const NUMBER = /\d+(?:[.,]\d+)?/g;
/** From two on. */
const IN_WORDS: Translated<readonly string[]> = {
  fr: ["deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf", "dix"],
  en: ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
};

const numbersIn = (text: string): number[] =>
  (text.match(NUMBER) ?? []).map((each) => Number(each.replace(",", ".")));
const literalsIn = (node: Node) => nodesIn(node).filter((each) => each.type === "NumericLiteral");
const mention = ({ file, owner, text }: Statement, at: number): Mention => (
  { file, owner, text, at }
);

/** The rows that say this case of a chain of `if … return`, where there is a row for each case. */
function rowsFor(literal: Node, { name, node }: Declaration, all: Statement[]): Statement[] {
  const body = functionIn(node)?.body;
  const cases = (body?.type === "BlockStatement" ? body.body : [])
    .filter((each) => nodesIn(each).some(({ type }) => type === "ReturnStatement"));
  const index = cases.findIndex((each) => nodesIn(each).includes(literal));
  const rows = all.filter(({ owner, kind }) => owner === name && kind === "row");
  const found = [...Map.groupBy(rows, ({ file }) => file).values()]
    .flatMap((list) => list.length === cases.length ? list[index] ?? [] : []);
  // A rule of the checks may have the same words for its title.
  const titles = all.filter(({ owner, text }) => !owner && found.some((row) => row.text === text));
  return [...found, ...titles];
}

/** Where a table repeats the numbers of a function in their order, which literal each one is. */
function repeatedBy(table: Statement, literals: ReturnType<typeof literalsIn>): Node[] {
  let from = 0;
  const places = numbersIn(table.text).map((value) =>
    from = literals.findIndex((each, index) => index >= from && each.value === value) + 1
  );
  return places.includes(0) ? [] : places.map((place) => literals[place - 1]);
}

export function figuresOf(project: Project, language: Language): v.InferOutput<typeof FIGURES> {
  const { rules, exercises } = project;
  const all = statementsOf(project, language);
  const usersOf = (declaration: Declaration): string[] =>
    exercises.map(({ name }) => name).filter((name) =>
      reachedFrom(rules, [name], (used) => !isExercise(used)).includes(declaration)
    );

  function figuresIn(declaration: Declaration) {
    const literals = literalsIn(declaration.node);
    const owners = [declaration.name, ...usersOf(declaration)];
    const tables = all.filter(({ kind, owner }) => kind === "table" && owner !== declaration.name);
    return literals.map((literal) => {
      const { value } = literal;
      const rows = rowsFor(literal, declaration, all);
      // A small number is too common to be looked for far from where it stands.
      const isTelling = value >= 10;
      const near = all.filter(({ kind, owner }) =>
        rows.length > 0
          ? isTelling && kind === "prose" && owners.includes(owner)
          : kind !== "table" &&
            (owners.includes(owner) || (!owner && isTelling && !functionIn(declaration.node)))
      );
      const word = IN_WORDS[language][value - 2];
      const mentions = [
        ...rows.map((row) => mention(row, numbersIn(row.text).lastIndexOf(value))),
        ...near.flatMap((each) => [
          ...numbersIn(each.text).flatMap((n, at) => n === value ? mention(each, at) : []),
          ...each.text.toLowerCase().split(/\P{L}+/u).includes(word) ? [mention(each, -1)] : [],
        ]),
        ...tables.map((table) => mention(table, repeatedBy(table, literals).indexOf(literal)))
          .filter(({ at }) => at >= 0),
      ];
      return { value, in: mentions };
    });
  }
  const figures = [...rules.values.values()].map((each) => [each.name, figuresIn(each)]);
  return { language, figures: Object.fromEntries(figures) };
}

function stillSays(statement: Statement, { file, owner, text, at }: Mention): boolean {
  if (statement.file !== file || statement.owner !== owner) return false;
  if (at === -1) return statement.text === text;
  return statement.text.replace(NUMBER, "#") === text.replace(NUMBER, "#") &&
    numbersIn(statement.text)[at] === numbersIn(text)[at];
}

/** `json` is what `figuresOf` gave when the copy was made. */
export function staleStatements(project: Project, json: string): Finding[] {
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), FIGURES), json);
  if (!stored.success) {
    return [warning(
      { file: FIGURES_FILE, line: 1 },
      {
        fr: "ce fichier est illisible : les énoncés ne sont pas comparés aux nombres du code",
        en: "this file cannot be read: the statements are not compared with the code's numbers",
      },
    )];
  }
  const statements = statementsOf(project, stored.output.language);
  return Object.entries(stored.output.figures).flatMap(([name, before]) => {
    const declaration = project.rules.values.get(name);
    if (!declaration) return [];
    const now = literalsIn(declaration.node);
    const count = (list: { value: number }[], value: number): number =>
      list.filter((each) => each.value === value).length;
    const isAligned = now.length === before.length;
    return before.flatMap(({ value, in: mentions }, index) => {
      if (isAligned ? now[index].value === value : count(now, value) >= count(before, value)) {
        return [];
      }
      const line = isAligned ? now[index].loc!.start.line : declaration.line;
      const where = `${name} (${declaration.file}:${line})`;
      const { fr, en } = isAligned
        ? { fr: `est devenu ${now[index].value}`, en: `has become ${now[index].value}` }
        : { fr: "a disparu", en: "is gone" };
      return statements.filter((each) => mentions.some((old) => stillSays(each, old))).map((each) =>
        warning(
          each,
          {
            fr: `${value} ${fr} dans ${where}, mais on lit encore « ${each.text} »`,
            en: `${value} ${en} in ${where}, but this still says "${each.text}"`,
          },
        )
      );
    });
  });
}
