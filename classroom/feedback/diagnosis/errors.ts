// Puts into words an error that a line threw, or a call that did not end.
import { inFrench } from "../../../games/french_errors.ts";
import type { Translated } from "../../../games/language.ts";
import { NOT_WRITTEN } from "../../project/source/model.ts";
import { calledName, type Node } from "../../project/source/syntax.ts";
import { declaredBy, freeNames } from "../../project/source/scopes.ts";
import type { Lead } from "./cause.ts";
import type { Trace } from "./inside/watcher.ts";
import type { Program } from "../../realm/program.ts";

const PYTHON =
  /^(?:len|range|print|input|int|str|float|list|sum|abs|min|max|True|False|None|random|randint|math|append|lower|upper|strip|count|copy|index|remove|extend|insert|isdigit|choice)$/;

/** Errors of naming: the line that throws is the one at fault, and no search is needed. */
export const NAMING = /is not defined|constant variable|before initialization|read only property/;

function unknownName(name: string, statement: Node, program: Program): Lead {
  const uses = program.inside(statement).filter((each) => Object(each).name === name);
  const node = uses[0] ?? statement;
  const elsewhere = program.nodes.find((each) => declaredBy(each).includes(name));
  if (elsewhere) {
    const line = program.lineOf(elsewhere);
    return {
      kind: "out-of-scope",
      node,
      fr:
        `\`${name}\` n'existe plus ici : déclaré à la ligne ${line}, il ne vit qu'entre les accolades de son bloc.`,
      en:
        `\`${name}\` does not exist here: it is declared on line ${line}, and lives only between the braces of its block.`,
    };
  }
  if (program.isTarget(node)) {
    return {
      kind: "undeclared-variable",
      node,
      fr:
        `Cette ligne donne une valeur à \`${name}\`, qui n'a jamais été déclaré. Contrairement à Python, affecter ne crée pas la variable.`,
      en:
        `This line gives a value to \`${name}\`, which was never declared. Unlike in Python, assigning does not create the variable.`,
    };
  }
  return PYTHON.test(name) ? { node, ...fromPython(name) } : {
    kind: "unknown-name",
    node,
    fr:
      `Cette ligne utilise \`${name}\`, et rien ne porte ce nom ici. Chaque lettre compte, les majuscules aussi.`,
    en:
      `This line uses \`${name}\`, and nothing has that name here. Every letter counts, capitals too.`,
  };
}

function fromPython(name: string): Translated & { kind: string } {
  const [fr, en] = /^(?:random|randint|choice)$/.test(name)
    ? [
      " Ici, le hasard vient de `Math.random()`, qui donne un nombre entre 0 et 1, 1 exclu.",
      " Here, chance comes from `Math.random()`, which gives a number from 0 up to, but not, 1.",
    ]
    : ["", ""];
  return {
    kind: "python",
    fr: `\`${name}\` vient de Python : sous cette forme, TypeScript ne le connaît pas.${fr}`,
    en: `\`${name}\` comes from Python: TypeScript does not know it in this form.${en}`,
  };
}

function thrown(error: string, node: Node, program: Program): Lead {
  const found = (pattern: RegExp): string | undefined => error.match(pattern)?.[1];
  const sure = (kind: string, fr: string, en: string): Lead => ({
    kind,
    node,
    fr,
    en,
    isSure: true,
  });
  const unknown = found(/(\S+) is not defined/), early = found(/access '(.+)' before init/);
  if (unknown) return { ...unknownName(unknown, node, program), isSure: true };
  if (early) {
    return sure(
      "used-too-early",
      `Cette ligne lit \`${early}\` avant que sa déclaration, dans ce même bloc, lui ait donné une valeur.`,
      `This line reads \`${early}\` before its declaration, in this same block, has given it a value.`,
    );
  }
  if (error.includes("constant variable")) {
    const constants = program.nodes.filter((each) => Object(each).kind === "const");
    const targets = program.inside(node).filter((each) => program.isTarget(each));
    const name = targets.map((each) => program.source(each))
      .find((each) => constants.flatMap(declaredBy).includes(each));
    const [fr, en] = name ? [`\`${name}\``, `\`${name}\``] : ["un nom", "a name"];
    return sure(
      "assigns-constant",
      `Cette ligne veut changer ${fr}, qui a été déclaré avec const : une constante garde sa première valeur.`,
      `This line tries to change ${en}, which was declared with const: a constant keeps its first value.`,
    );
  }
  if (/(?:read only|create) property .* string/.test(error)) {
    return sure(
      "changes-text",
      "Cette ligne veut changer une case, mais dans un texte : un texte ne se modifie pas.",
      "This line tries to change a place, but in a text: a text cannot be changed.",
    );
  }
  if (Object.values(NOT_WRITTEN).some((words) => error.includes(words))) {
    return sure(
      "throw-left-in",
      "Cette ligne mène encore au « throw » du code de départ, qui arrête la fonction.",
      'This line still leads to the "throw" of the starting code, which stops the function.',
    );
  }
  const called = found(/([\p{ID_Continue}$]+) is not a function/u);
  const call = program.inside(node).find((each) => calledName(each) === called);
  if (called && call?.type === "CallExpression") {
    if (PYTHON.test(called)) return { node: call, ...fromPython(called), isSure: true };
    const quoted = program.quote(call.callee);
    return {
      kind: "not-a-function",
      node: call,
      fr: `Cette ligne appelle ${quoted}, qui n'est pas une fonction à ce moment-là.`,
      en: `This line calls ${quoted}, which is not a function at that point.`,
    };
  }
  const plain = (kind: string, fr: string, en: string): Lead => ({ kind, node, fr, en });
  if (/properties of (?:undefined|null)/.test(error)) {
    return plain(
      "outside-the-array",
      "Cette ligne cherche une case ou un champ dans une valeur qui n'existe pas.",
      "This line looks for a place or a field in a value that does not exist.",
    );
  }
  if (/not iterable/.test(error)) {
    return plain(
      "not-iterable",
      "Cette ligne parcourt ou décompose une valeur qui n'est ni un tableau ni un texte.",
      "This line goes through or unpacks a value that is neither an array nor a text.",
    );
  }
  if (/'in' operator/.test(error)) {
    return sure(
      "in-on-array",
      "Ce in n'est pas celui de Python : il ne cherche pas dans un texte.",
      "This in is not Python's: it does not search a text.",
    );
  }
  return plain(
    "throws",
    `L'appel s'arrête sur cette ligne, avec une erreur : ${inFrench(error)}`,
    `The call stops on this line, with an error: ${error}`,
  );
}

function endless({ id, isStill }: NonNullable<Trace["loop"]>, program: Program): Lead {
  const node = program.nodes[id], test: Node | undefined = Object(node).test;
  const visible = test ? program.variablesAt(test) : [];
  const names = test ? [...freeNames(test)].filter((name) => visible.includes(name)) : [];
  const listed = names.map((name) => `\`${name}\``).join(", ");
  const [fr, en] = !test || names.length === 0
    ? ["rien n'en fait sortir", "nothing leads out of it"]
    : isStill
    ? [
      `d'un tour à l'autre, rien ne change dans sa condition (${listed})`,
      `from one turn to the next, nothing changes in its condition (${listed})`,
    ]
    : [`${program.quote(test)} reste toujours vrai`, `${program.quote(test)} always stays true`];
  return {
    kind: "endless-loop",
    node,
    fr: `Cette boucle ne s'arrête pas : ${fr}.`,
    en: `This loop does not stop: ${en}.`,
  };
}

const MANY_TURNS = 200;

/** How a call ended, if it did not end well. */
export function accidentIn({ error, threw, loop }: Trace, program: Program): Lead | undefined {
  if (error === undefined || error === "answers") return undefined;
  if (error === "loop" && loop && loop.turns > MANY_TURNS) return endless(loop, program);
  const node = program.nodes[threw ?? -1];
  if (!node) return undefined;
  if (error !== "loop" && !/call stack/i.test(error)) return thrown(error, node, program);
  const call = program.nodes.find((each) =>
    calledName(each) &&
    program.ancestors(each).some((outer) => declaredBy(outer).includes(calledName(each)!))
  );
  return call && {
    kind: "endless-recursion",
    node: call,
    fr: `${
      program.quote(call)
    } rappelle la fonction sans fin : aucun cas ne vient arrêter ces appels.`,
    en: `${
      program.quote(call)
    } calls the function again without end: no case comes to stop these calls.`,
  };
}
