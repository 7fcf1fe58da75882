// Puts into words an error that a line threw, or a call that did not end.
import { distance } from "fastest-levenshtein";
import { PAINT_IN_FRENCH } from "../../../games/french_errors.ts";
import type { Translated } from "../../../games/language.ts";
import { calledName, type Node } from "../../project/source/syntax.ts";
import { declaredBy, freeNames } from "../../project/source/scopes.ts";
import { SLOW_LOOP, type Suspect } from "./cause.ts";
import type { WatchedCall } from "./inside/watcher.ts";
import type { Program } from "../../realm/program.ts";
import { classify, unknownNameIn } from "../errors/classify.ts";
import { explainError, sentenceOn } from "../errors/explain.ts";
import type { ErrorKind } from "../errors/sentences.ts";

/** In these, the line that throws is the one at fault, and no search is needed. */
const OF_NAMING =
  /^(?:unknown-name|python|reaches-outside|used-too-early|assigns-constant|read-only)$/;

/** `@recre/paint` says which argument it refuses, and why. */
const WRONG_ARGUMENT = /^TypeError: `\w+\(.*?`: expected /;

export const isNamingError = (error = ""): boolean =>
  OF_NAMING.test(classify(error).kind) || WRONG_ARGUMENT.test(error);

/** The error's own sentence, then what the code shows of why. */
function told(kind: ErrorKind, name: string | undefined, why: Translated): Translated {
  const { fr, en } = sentenceOn(kind, name, "brief");
  return { fr: `${fr} ${why.fr}`, en: `${en} ${why.en}` };
}

function unknownName(name: string, node: Node, program: Program): Suspect | undefined {
  if (program.nodes.some((each) => declaredBy(each).includes(name))) {
    return {
      kind: "out-of-scope",
      node,
      ...told("unknown-name", name, {
        fr: "Il est déclaré dans un autre bloc, et n'existe qu'entre les accolades de ce bloc.",
        en: "It is declared in another block, and lives only between the braces of that block.",
      }),
    };
  }
  const near = [
    ...program.variablesAt(node),
    ...program.roots.flatMap(declaredBy),
    "return",
    "console",
    "Math",
  ].find((other) =>
    distance(name.toLowerCase(), other.toLowerCase()) <=
      Math.min(2, Math.floor(name.length / 2.5))
  );
  // In `for (mot of mots)`, the new name is meant to be close to the other.
  const isOfLoop = /^For(?:Of|In)/.test(program.parent(node)!.type) && program.isTarget(node);
  if (near && !isOfLoop) {
    return {
      kind: "unknown-name",
      node,
      ...told("unknown-name", name, {
        fr:
          `Il ressemble à \`${near}\`, mais un nom doit s'écrire partout exactement de la même façon.`,
        en:
          `It looks like \`${near}\`, but a name must be written in just the same way everywhere.`,
      }),
    };
  }
  if (!program.isTarget(node)) return undefined;
  return {
    kind: "undeclared-variable",
    node,
    ...told("unknown-name", name, {
      fr: "Lui donner une valeur ne crée pas la variable : il faut la déclarer avec `let`.",
      en: "Giving it a value does not create the variable: it must be declared with `let`.",
    }),
  };
}

/** A method that exists, but not on this sort of value. */
function misplacedMethod(name: string, node: Node): Suspect | undefined {
  const [isOfArrays, isOfTexts] = [name in Array.prototype, name in String.prototype];
  if (isOfArrays === isOfTexts && name !== "length") return undefined;
  const why = name === "length"
    ? { fr: "Une longueur se lit sans parenthèses.", en: "A length is read with no brackets." }
    : {
      fr: `Cette méthode n'existe que pour les ${
        isOfArrays ? "tableaux" : "textes"
      }, et la valeur qui est devant le point n'en est pas un.`,
      en: `Only ${
        isOfArrays ? "arrays" : "texts"
      } have this method, and the value before the dot is not one.`,
    };
  return { kind: "not-a-function", node, ...told("not-a-function", name, why) };
}

/** `const t = f(t)`, meant as an assignment. */
function declaredFromItself(name: string, node: Node, program: Program): Suspect | undefined {
  const declares = (each: Node) =>
    each.type === "VariableDeclarator" && Object(each.id).name === name;
  return !program.ancestors(node).some(declares) ? undefined : {
    kind: "used-too-early",
    node,
    fr:
      `Cette ligne crée une nouvelle variable \`${name}\`, et la lit avant qu'elle ait une valeur. Pour modifier une variable qui existe déjà, n'écrivez ni \`let\` ni \`const\`.`,
    en:
      `This line makes a new variable \`${name}\`, and reads it before it has a value. To change a variable that exists already, write neither \`let\` nor \`const\`.`,
  };
}

function thrown(error: string, statement: Node, program: Program): Suspect {
  const { kind, name } = classify(error), unknown = unknownNameIn(error);
  if (WRONG_ARGUMENT.test(error)) {
    // A call may go over several lines, and hold others.
    const called = error.match(/`(\w+)/)![1], names = [called, PAINT_IN_FRENCH[called]];
    const calls = program.inside(statement).filter((each) =>
      names.includes(calledName(each) ?? "")
    );
    return {
      kind: "wrong-argument",
      node: calls.length === 1 ? calls[0] : statement,
      isSure: true,
      ...explainError(error),
    };
  }
  if (kind === "thrown") {
    const { fr, en } = explainError(error);
    return {
      kind: "throws",
      node: statement,
      fr: `L'appel s'arrête sur cette ligne, avec une erreur : ${fr}`,
      en: `The call stops on this line, with an error: ${en}`,
    };
  }
  const node = (name && program.inside(statement).find((each) => Object(each).name === name)) ||
    statement;
  const parent = program.parent(node), isMethod = Object(parent).property === node;
  // A variable may well be called `str` or `input`, with no thought of Python.
  const isVariable = kind === "python" && !!unknown && /^[a-z]/.test(unknown) &&
    Object(parent).callee !== node && !/^(?:math|random)$/.test(unknown);
  const plainKind = isVariable ? "unknown-name" : kind;
  const found =
    (unknown && (kind !== "python" || isVariable) && unknownName(unknown, node, program)) ||
    (kind === "not-a-function" && name && isMethod && misplacedMethod(name, node)) ||
    (kind === "used-too-early" && name && declaredFromItself(name, node, program)) ||
    { kind: plainKind, node, ...sentenceOn(plainKind, name) };
  return {
    ...found,
    isSure: isNamingError(error) || kind === "throw-left-in" || kind === "in-on-value",
  };
}

/** The two sides of its condition keep coming nearer, so it would end. */
const slow = (node: Node): Suspect => ({
  kind: SLOW_LOOP,
  node,
  isSure: true,
  fr:
    "Cette boucle avance, mais elle demande beaucoup trop de tours : l'appel est interrompu avant sa fin.",
  en: "This loop gets on, but it takes far too many turns: the call is cut short before its end.",
});

function endless({ id, isStill }: NonNullable<WatchedCall["loop"]>, program: Program): Suspect {
  const node = program.nodes[id], test: Node | undefined = Object(node).test;
  const visible = test ? program.variablesAt(test) : [];
  const names = test ? [...freeNames(test)].filter((name) => visible.includes(name)) : [];
  const listed = names.map((name) => `\`${name}\``).join(", ");
  const isBare = !!test && names.length === 0;
  if (test && (isBare || isStill)) {
    const { fr, en } = isBare
      ? {
        fr: "pour cet appel, elle n'atteint aucun `break` ni `return` qui en fasse sortir",
        en: "for this call, it reaches no `break` or `return` that leads out of it",
      }
      : {
        fr: `d'un tour à l'autre, sa condition retrouve les mêmes valeurs (${listed})`,
        en: `from one turn to the next, its condition meets the same values (${listed})`,
      };
    return {
      kind: "endless-loop",
      node,
      fr: `Cette boucle ne s'arrête pas : ${fr}.`,
      en: `This loop does not stop: ${en}.`,
    };
  }
  // It is getting somewhere, and nothing tells whether it would arrive.
  const quoted = test && program.quote(test);
  return {
    kind: "endless-loop",
    node,
    fr: `Cette boucle ne s'arrête pas, ou demande beaucoup trop de calculs${
      quoted ? ` : ${quoted} est encore vrai quand l'appel est interrompu` : ""
    }.`,
    en: `This loop does not stop, or takes far too much work${
      quoted ? `: ${quoted} is still true when the call is cut short` : ""
    }.`,
  };
}

/** How a call ended, if it did not end well. */
export function errorIn(
  { error, threw, loop, closing }: WatchedCall,
  program: Program,
): Suspect | undefined {
  if (error === undefined || error === "answers") return undefined;
  if (error === "loop" && loop) {
    const node = program.nodes[loop.id];
    const isClosing = closing?.some((id) => program.nodes[id] === Object(node).test);
    return isClosing ? slow(node) : endless(loop, program);
  }
  const node = program.nodes[threw ?? -1];
  if (!node) return undefined;
  if (error !== "loop" && classify(error).kind !== "endless-recursion") {
    return thrown(error, node, program);
  }
  const call = program.nodes.find((each) =>
    calledName(each) &&
    program.ancestors(each).some((outer) => declaredBy(outer).includes(calledName(each)!))
  );
  if (!call) return undefined;
  // Calls that use up the steps without overflowing the stack may well have an end.
  if (error === "loop") {
    return {
      kind: "too-many-calls",
      node: call,
      fr: `Les appels de ${
        program.quote(call)
      } ne s'arrêtent pas, ou demandent beaucoup trop de calculs.`,
      en: `The calls of ${program.quote(call)} do not stop, or take far too much work.`,
    };
  }
  return {
    kind: "endless-recursion",
    node: call,
    ...told("endless-recursion", undefined, {
      fr: `Aucun cas de base n'arrête les appels de ${program.quote(call)}.`,
      en: `No case comes to stop the calls of ${program.quote(call)}.`,
    }),
  };
}
