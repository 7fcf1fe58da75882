// Every name that a lesson uses must exist for the pupil who reads it.
import * as assertions from "../project/assert.ts";
import { exerciseName, suppliedNames } from "../project/names.ts";
import type { Block, Project } from "../project/types.ts";
import { solutionOf } from "../project/source/model.ts";
import { type Node, nodesIn, parseStatements } from "../project/source/syntax.ts";
import { declaredBy, outerNames } from "../project/source/scopes.ts";
import type { Language } from "../../games/language.ts";
import { toolsOf } from "../project/tools.ts";
import { error, type Finding, placeOf, warning } from "./findings.ts";
import { LANGUAGES } from "../../common/language.ts";

type Prose = Block & { readonly text: string };

const BUILT_IN = [
  globalThis,
  Math,
  Number,
  Object,
  Array,
  JSON,
  console,
  "",
  [],
  0,
  new Map(),
  /./,
];
/** Pupils come from Python and from maths, so lessons quote both. */
const QUOTED =
  /^(?:.|if|for|while|switch|return|function|typeof|print|input|len|range|int|float|str|list|sum|sorted|append|randint|enumerate|ln|add)$/;
const NAME = /^([\p{L}_$][\p{L}\p{N}_$]*)(\(.*\);?)?$/u;

/** Whether two names differ by at most two neighbouring letters. */
function isNear(a: string, b: string): boolean {
  let start = 0, end = 0;
  const shortest = Math.min(a.length, b.length);
  while (start < shortest && a[start] === b[start]) start++;
  while (start + end < shortest && a.at(-1 - end) === b.at(-1 - end)) end++;
  return shortest >= 6 && Math.max(a.length, b.length) - start - end <= 2;
}

function parsed({ text }: Prose): Node[] | undefined {
  try {
    return parseStatements(text);
  } catch {
    return undefined;
  }
}

function namesIn(project: Project, language: Language): Finding[] {
  const blocks = project.lesson[language].filter((block): block is Prose => "text" in block);
  const cells = blocks.filter(({ kind }) => kind === "code");
  // With one language, nothing says which it is.
  const tools = (project.french ? [language] : LANGUAGES).flatMap((each) => toolsOf(project, each));
  const given = [
    ...project.exercises.map((each) => each.className ?? exerciseName(each, language)),
    ...suppliedNames(project, language),
    ...project.suppliedTypes,
    ...tools.map(({ name }) => name),
    ...Object.keys(assertions),
  ];
  const code = cells.flatMap((cell) => parsed(cell) ?? []);
  const solutions = project.exercises.map((each) => solutionOf(project, each, language));
  const written = [...code, ...solutions.flatMap(parseStatements)].flatMap((each) => nodesIn(each))
    .flatMap((node) => node.type === "Identifier" ? node.name : []);
  const declared = code.flatMap(declaredBy);

  function missing(block: Prose, name: string, report = error): Finding {
    const near = given.find((each) => isNear(each, name));
    return report(
      placeOf(project, block, name),
      {
        fr: `la leçon nomme ${name}, qui n'existe pas${near ? ` (${near} ?)` : ""}`,
        en: `the lesson names ${name}, which does not exist${near ? ` (${near}?)` : ""}`,
      },
    );
  }

  function inCell(cell: Prose): Finding[] {
    const statements = parsed(cell);
    if (!statements) {
      return [
        warning(cell, {
          fr: "erreur de syntaxe dans cette cellule",
          en: "syntax error in this cell",
        }),
      ];
    }
    return outerNames(statements)
      .filter((name) => !given.includes(name) && !declared.includes(name) && !(name in globalThis))
      .map((name) => missing(cell, name));
  }

  function inText(block: Prose): Finding[] {
    const prose = block.text.replace(/^(`{3,}|~{3,})[^]*?^\1/gm, "");
    const quoted = [...prose.matchAll(/`([^`\n]+)`/g)].flatMap(([, text]) => {
      const [, name, call] = text.match(NAME) ?? [];
      if (!name || given.includes(name) || written.includes(name) || QUOTED.test(name)) return [];
      if (BUILT_IN.some((each) => name in Object(each))) return [];
      if (call || given.some((each) => isNear(each, name))) return missing(block, name);
      // It may be a name that pupils are to give to a variable of their own.
      return /\p{L}_\p{L}|\p{Ll}\p{Lu}/u.test(name) ? missing(block, name, warning) : [];
    });
    const pictures = [...prose.matchAll(/\]\(picture:([^)]*)\)/g)]
      .filter(([, name]) => !Object.hasOwn(project.pictures ?? {}, name))
      .map(([text, name]) =>
        error(
          placeOf(project, block, text),
          {
            fr: `aucun dessin ne s'appelle ${name}`,
            en: `no picture is called ${name}`,
          },
        )
      );
    return [...quoted, ...pictures];
  }

  return blocks.flatMap((block) => block.kind === "code" ? inCell(block) : inText(block));
}

export function unknownNames(project: Project): Finding[] {
  return LANGUAGES.flatMap((language) => namesIn(project, language));
}
