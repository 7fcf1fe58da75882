// Code that pupils would be given, though it is, or may be, part of an answer.
import { isOfPaint } from "../paint/source.ts";
import { type Problem, problemAt } from "../problems.ts";
import {
  codeOf,
  type Declaration,
  isExercise,
  reachedFrom,
  type Rules,
} from "../source/declarations.ts";
import { classIn } from "../source/members.ts";
import { looksLikeExercise, tagged } from "../source/doc_tags.ts";
import { childrenOf, functionIn, type Node } from "../source/syntax.ts";
import type { Project } from "../types.ts";

const SECRET_COMMENT = /(?:`{3,}|~{3,})[^`\n]*\bhidden\b|^\s*(?:\/\*)?\* *@hint\b/im;

/** Only a function or a class can be an exercise. Any other export is given whole, which its author may not expect. */
export function givenUnasked({ values }: Rules, hasNoExercise = false): Problem[] {
  return [...values.values()].flatMap((each) => {
    const { name, doc, isExported } = each;
    if (!isExported || isExercise(each) || tagged(doc, "supplied").length > 0) return [];
    const isMeant = looksLikeExercise(doc) || (hasNoExercise && doc.examples.length > 0);
    return !isMeant ? [] : problemAt(
      each,
      {
        fr:
          `${name} est documenté comme un exercice, mais serait donné en entier aux élèves : écrivez-le avec « function », ou marquez-le @supplied`,
        en:
          `${name} is documented like an exercise, but pupils would be given all of it: write it with "function", or tag it @supplied`,
      },
    );
  });
}

const callsNothing = (node: Node): boolean =>
  !!functionIn(node) || /Function|Method/.test(node.type) ||
  (node.type !== "CallExpression" && childrenOf(node).every(callsNothing));

/** Supplied code goes to pupils with all that it uses, up to the exercises, which they write. */
export function solutionsInSupplies(
  { rules, supplied, exercises, french, game }: Project,
): Problem[] {
  const names = exercises.map(({ name, className }) => className ?? name);
  const isSupplied = ({ name }: Declaration): boolean => Object.hasOwn(supplied, name);
  const isWritten = ({ name }: Declaration): boolean => names.includes(name);
  const isHelper = (each: Declaration): boolean =>
    !each.isType && !isSupplied(each) && !isWritten(each);
  // `const a = 1, b = 2` is copied whole, so statements are compared, and not names.
  const ofSolutions = new Set(
    reachedFrom(rules, names, isHelper).filter(isHelper).map(({ node }) => node),
  );

  function problemsOf(given: Declaration, carrier: Declaration): Problem[] {
    const { name, node } = given;
    // Translated rules are rewritten for pupils, so what they share as written tells nothing.
    if (french || isOfPaint(given)) return [];
    if (ofSolutions.has(node)) {
      return [problemAt(
        given,
        {
          fr:
            `${name} sert à une solution, et les élèves le liraient dans ${carrier.name}, qui est fourni : exportez ${name} avec @supplied s'ils peuvent le lire, sinon écrivez ${carrier.name} sans lui`,
          en:
            `${name} is part of a solution, and pupils would read it with ${carrier.name}, which is supplied: export ${name} with @supplied if they may, or else write ${carrier.name} without it`,
        },
      )];
    }
    if (SECRET_COMMENT.test(codeOf(given))) {
      return [problemAt(
        given,
        {
          fr:
            `les élèves reçoivent le code de ${name} avec ses commentaires : retirez-en les exemples cachés et les @hint`,
          en:
            `pupils are given the code of ${name} with its comments: take the hidden examples and each @hint out of it`,
        },
      )];
    }
    // A game only names its functions, which the pupil's then replace.
    const needed = !functionIn(node) && !classIn(node) && !(name === game && callsNothing(node)) &&
      reachedFrom(rules, [name]).find(isWritten);
    return !needed ? [] : [problemAt(
      given,
      {
        fr:
          `${name} est calculé avec l'exercice ${needed.name}, dont les élèves n'ont pas la solution : écrivez sa valeur, ou faites-en une fonction`,
        en:
          `${name} is worked out with the exercise ${needed.name}, whose solution pupils do not have: write its value, or make it a function`,
      },
    )];
  }

  return Object.keys(supplied).flatMap((name) =>
    reachedFrom(rules, [name], isHelper).flatMap((each) =>
      problemsOf(each, rules.values.get(name)!)
    )
  );
}
