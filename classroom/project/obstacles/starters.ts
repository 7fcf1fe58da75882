// Starters and examples that pupils could not run.
import * as assertions from "../assert.ts";
import { EXAMPLE_TOOLS, isSecret, wholeExercises } from "../names.ts";
import { type Problem, problemAt } from "../problems.ts";
import { withBlanks } from "../source/blanks.ts";
import type { Declaration } from "../source/declarations.ts";
import { tagged } from "../source/doc_tags.ts";
import { classIn, fieldsUsedIn, isPrivate, keyOf, membersOf } from "../source/members.ts";
import { declarationOf, starterCodeOf } from "../source/model.ts";
import { forbiddenBy } from "../source/required_method.ts";
import { outerNames } from "../source/scopes.ts";
import { firstSyntaxError, parseStatements } from "../source/syntax.ts";
import type { Exercise, Project } from "../types.ts";
import { wordsInCode } from "../../../common/text.ts";

function inTags({ doc, file }: Declaration): Problem[] {
  const [starter] = tagged(doc, "starter"), [forbid] = tagged(doc, "forbid");
  if (
    forbid &&
    (forbiddenBy(doc).length === 0 ||
      forbiddenBy(doc).some((name) => !/^[\p{ID_Continue}$.]+$/u.test(name)))
  ) {
    return [problemAt({ file, line: forbid.line }, {
      fr: "@forbid attend seulement des noms, comme dans « @forbid sort Math.max »",
      en: '@forbid takes only names, as in "@forbid sort Math.max"',
    })];
  }
  if (!starter) return [];
  const at = { file, line: starter.line };
  if (doc.starter === undefined) {
    return [problemAt(at, {
      fr:
        "@starter doit être suivi d'un bloc de code : le corps de la fonction, sans ses accolades",
      en: "@starter must be followed by a fence: the function's body, without its braces",
    })];
  }
  // There, it may await, yield, and use private fields.
  const head = `class _ { ${[...new Set(doc.starter.match(/#\w+/g))].join(";")}; async *_() {\n`;
  const code = `${head}${withBlanks(doc.starter).replace(/\bsuper\(/g, "_(")}\n} }`;
  const error = firstSyntaxError(code);
  return !error
    ? []
    : [problemAt({ file, line: at.line + code.slice(0, error.at).split("\n").length }, {
      fr:
        "ce code de départ a une erreur de syntaxe. Un trou « ... » remplace une valeur, une condition ou une instruction, mais pas un opérateur",
      en:
        'this starter has a syntax error. A blank "..." stands for a value, a condition or a statement, and not for an operator',
    })];
}

/** A parent class, a supplied method or a starter's lines may use a part of the solution. */
function lacking(project: Project, exercise: Exercise): Problem[] {
  const { name, className } = exercise, declaration = declarationOf(project, className ?? name);
  if (!className && declaration.doc.starter === undefined) return [];
  const statements = parseStatements(starterCodeOf(project, exercise, "en"));
  const given = classIn(statements[0]), whole = classIn(declaration.node);
  const hidden = given && whole
    ? whole.body.body.filter((each) => isPrivate(each) && !membersOf(given).has(keyOf(each))).map(
      keyOf,
    )
    : [];
  const missing = [
    ...outerNames(statements).filter((each) => isSecret(project, each)),
    ...hidden.filter((key) => fieldsUsedIn(statements, true).has(key)),
  ];
  return missing.map((each) =>
    problemAt(declaration, {
      fr:
        `le code de départ de ${declaration.name} se sert de ${each}, que les élèves n'ont pas : marquez-le @supplied, et exportez-le s'il est hors de la classe`,
      en:
        `the starter of ${declaration.name} uses ${each}, which pupils do not have: tag it @supplied, and export it if it is outside the class`,
    })
  );
}

function foreignImports({ rules }: Project, { doc, file }: Declaration): Problem[] {
  const isKnown = (name: string): boolean =>
    rules.values.has(name) || rules.types.has(name) || Object.hasOwn(assertions, name) ||
    EXAMPLE_TOOLS.some(({ en, fr }) => name === en || name === fr);
  return doc.examples.flatMap(({ imports, code, line }) =>
    imports.flatMap(({ from, names, line: within }) => {
      const used = wordsInCode(code);
      const name = names.find((each) => !isKnown(each) && used.includes(each));
      return !name ? [] : problemAt({ file, line: line + within }, {
        fr:
          `cet exemple importe ${name} de "${from}" : il ne peut se servir que de ce que le projet exporte, et de "@std/assert"`,
        en:
          `this example imports ${name} from "${from}": it can use only what the project exports, and "@std/assert"`,
      });
    })
  );
}

export function unusableCode(project: Project): Problem[] {
  const { rules, exercises, french } = project;
  if (french) return [];
  const inComments = [...rules.values.values(), ...rules.members.values()].flatMap(inTags);
  return [
    ...inComments.length > 0
      ? inComments
      : wholeExercises(project).flatMap((each) => lacking(project, each)),
    ...exercises.flatMap(({ name }) => foreignImports(project, declarationOf(project, name))),
  ];
}
