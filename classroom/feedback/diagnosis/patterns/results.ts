// A result that is worked out, and does not reach the caller.
import { replaced } from "../../../project/source/patches.ts";
import { declaredBy } from "../../../project/source/scopes.ts";
import { calledName, functionIn, isFunction } from "../../../project/source/syntax.ts";
import type { Finder } from "../cause.ts";
import { changeAt, returnsOf, usesOf } from "../uses.ts";

export const PRINTS_FOR_RETURNS = {
  kind: "prints-instead-of-returning",
  fr:
    "Cette ligne affiche le résultat, mais ne le renvoie pas : console.log le montre à l'écran, et le reste du programme ne le reçoit pas.",
  en:
    "This line prints the result, but does not return it: console.log shows it on screen, and the rest of the program does not get it.",
};

/** Whatever else is wrong in it, a function that only prints gives no result. */
export const onlyPrints: Finder = (node, program, { owner, wantsResult, talks }) => {
  if (node !== owner || !wantsResult || talks || owner.body.type !== "BlockStatement") return;
  const values = returnsOf(owner, program).flatMap((each) => Object(each).argument ?? []);
  if (values.some((value) => calledName(value) !== "log")) return;
  return program.inside(owner).filter((each) => calledName(each) === "log").reverse()
    .map((print) => ({ ...PRINTS_FOR_RETURNS, node: print, isSure: true }));
};

export const innerNeverCalled: Finder = (node, program, { owner }) => {
  if (!owner || !functionIn(node) || program.parent(node) !== owner.body) return;
  const [name] = declaredBy(node);
  const isCalled = usesOf(name, owner.body, program)
    .some((use) => !program.ancestors(use).includes(node));
  return !isCalled && returnsOf(owner, program).length === 0 && {
    kind: "never-called",
    node,
    isSure: true,
    fr:
      `\`${name}\` est définie à l'intérieur de la fonction, mais n'est jamais appelée : son code n'est pas exécuté.`,
    en: `\`${name}\` is defined inside the function, but is never called: its code does not run.`,
  };
};

export const callbackGivesNothing: Finder = (node, program) => {
  if (!isFunction(node) || node.body.type !== "BlockStatement") return;
  const call = program.parent(node), name = call && calledName(call);
  if (!/^(?:map|filter|find(?:Index)?|some|every|reduce|sort)$/.test(name ?? "")) return;
  const last = node.body.body.at(-1);
  return program.parent(call!)!.type !== "ExpressionStatement" &&
    returnsOf(node, program).length === 0 && {
    kind: "callback-returns-nothing",
    node: last ?? node,
    isSure: true,
    repairs: last?.type === "ExpressionStatement" ? [[[last.start!, last.start!, "return "]]] : [],
    fr:
      `La fonction donnée à \`${name}\` ne renvoie rien : avec des accolades, il lui faut son propre \`return\`.`,
    en:
      `The function given to \`${name}\` returns nothing: with braces, it needs its own \`return\`.`,
  };
};

export const keepsWhatForEachGives: Finder = (node, program) =>
  calledName(node) === "forEach" &&
  /^(?:Assignment|VariableDeclarator|Return)/.test(program.parent(node)!.type) && {
    kind: "result-of-for-each",
    node,
    isLikely: true,
    repairs: [[replaced(Object(node).callee.property ?? node, "map")]],
    fr:
      "`forEach` parcourt le tableau, mais ne renvoie rien : cette ligne n'obtient que undefined.",
    en: "`forEach` goes through the array, but returns nothing: this line only gets undefined.",
  };

/** A variable is filled and never read, while the function returns another. */
export const returnsAnother: Finder = (node, program, { owner }) => {
  if (!owner || program.parent(node) !== owner.body || functionIn(node)) return;
  const last = returnsOf(owner, program).at(-1), value = Object(last).argument;
  if (value?.type !== "Identifier") return;
  return declaredBy(node).flatMap((name) => {
    const uses = usesOf(name, owner.body, program);
    return uses.some((use) => !changeAt(use, program)) ? [] : {
      kind: "returns-another",
      node: last!,
      isLikely: uses.length > 0,
      repairs: [[replaced(value, name)]],
      fr:
        `Cette ligne renvoie \`${value.name}\`, et ce qui a été calculé dans \`${name}\` ne sert à rien.`,
      en:
        `This line returns \`${value.name}\`, and what was worked out in \`${name}\` is never used.`,
    };
  });
};

export const booleanInQuotes: Finder = (node, program, { owner, calls }) => {
  if (node !== owner) return;
  const quoted = program.inside(node).filter((each) =>
    each.type === "StringLiteral" && /^(?:true|false|null|undefined)$/i.test(each.value) &&
    !/^(?:Binary|Call|Switch)/.test(program.parent(each)!.type)
  );
  return quoted.map((each) => ({
    kind: "text-for-number",
    node: each,
    isSure: calls.some(({ result, expected }) =>
      result === Object(each).value && expected !== undefined && typeof expected !== "string"
    ),
    repairs: [quoted.map((one) => replaced(one, Object(one).value.toLowerCase()))],
    fr: `Entre guillemets, ${program.quote(each)} est un texte, et non la valeur \`${
      Object(each).value.toLowerCase()
    }\`.`,
    en: `In quotes, ${program.quote(each)} is a text, and not the value \`${
      Object(each).value.toLowerCase()
    }\`.`,
  }));
};

export const afterReturn: Finder = (node, program) => {
  const block = program.parent(node);
  if (node.type !== "ReturnStatement" || !node.argument || block?.type !== "BlockStatement") return;
  const next = block.body[block.body.indexOf(node) + 1];
  return !!next && /^(?:If|For\w*|While|Return|Expression)Statement$/.test(next.type) &&
    calledName(Object(next).expression ?? next) !== "log" && {
    kind: "after-return",
    node: next,
    isLikely: next.type !== "ReturnStatement",
    repairs: [[[node.start!, node.start!, `${program.source(next)};`]]],
    fr: `Cette ligne n'est jamais atteinte : juste avant, ${
      program.quote(node)
    } a déjà terminé la fonction.`,
    en: `This line is never reached: just before it, ${
      program.quote(node)
    } has already ended the function.`,
  };
};

/** Every `return` gives the same yes or no, in a function or a callback that must tell them apart. */
export const oneAnswerOnly: Finder = (node, program, { owner, isYesOrNo }) => {
  if (!isFunction(node)) return;
  const isChoosing = /^(?:filter|find|findIndex|some|every)$/.test(
    calledName(program.parent(node) ?? node) ?? "",
  );
  const isAsked = node === owner && isYesOrNo;
  const returns = returnsOf(node, program),
    [first] = returns.map((each) => Object(each).argument?.value);
  if (
    typeof first !== "boolean" || !returns.every((each) => Object(each).argument?.value === first)
  ) return;
  // In a callback, no result stands for false.
  return (isChoosing
    ? !first
    : isAsked && node.body.type === "BlockStatement" && node.body.body.at(-1) !== returns.at(-1)) &&
    {
      kind: "one-answer-only",
      node: returns[0],
      isLikely: true,
      fr:
        `Cette fonction ne peut répondre que ${first} : aucune de ses lignes ne renvoie ${!first}.`,
      en: `This function can only answer ${first}: none of its lines returns ${!first}.`,
    };
};

/** `return { plateau, points }`, where the statement's field is `board`. */
export const otherFieldName: Finder = (node, program, { owner, calls }) => {
  if (node.type !== "ObjectExpression" || !owner) return;
  const wanted = calls[0]?.expected;
  if (!returnsOf(owner, program).includes(program.parent(node)!) || !isRecord(wanted)) return;
  const given = node.properties.map((each) => Object(each).key?.name);
  const [other] = given.filter((name) => name && !Object.hasOwn(wanted, name));
  const [lacking] = Object.keys(wanted).filter((name) => !given.includes(name));
  return !!other && !!lacking && !given.includes(undefined) && {
    kind: "other-field-name",
    node,
    isLikely: true,
    fr: `Cet objet a un champ \`${other}\`, mais pas le champ \`${lacking}\` que demande l'énoncé.`,
    en:
      `This object has a field \`${other}\`, but not the field \`${lacking}\` that the statement asks for.`,
  };
};

/** A field named `$` marks a value that JSON cannot hold. */
const isRecord = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !("$" in value);
