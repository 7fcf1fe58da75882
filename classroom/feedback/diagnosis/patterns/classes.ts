// Mistakes in how a class keeps its fields and calls its methods.
import {
  type Class,
  fieldsChangedIn,
  fieldsUsedIn,
  isPrivate,
  keyOf,
  namesOfClass,
} from "../../../project/source/members.ts";
import { replaced } from "../../../project/source/patches.ts";
import { bindingsIn, declaredBy } from "../../../project/source/scopes.ts";
import {
  calledName,
  functionIn,
  isFunction,
  type Node,
  nodesIn,
  statementsIn,
} from "../../../project/source/syntax.ts";
import type { Program } from "../../../realm/program.ts";
import type { Finder } from "../cause.ts";
import { changesOf, returnsOf } from "../uses.ts";
import { CHANGING_CALLS } from "../../../project/source/changes.ts";

const classAround = (node: Node, program: Program): Node | undefined =>
  program.ancestors(node).find(({ type }) => type === "ClassBody");

const membersOf = (body: Node): Node[] => Object(body).body;

/** `x` for `this.x`. */
const fieldIn = (node: Node, program: Program): string | undefined =>
  node.type === "MemberExpression" && !node.computed && node.object.type === "ThisExpression"
    ? program.source(node.property)
    : undefined;

const fieldUses = (body: Node, name: string, program: Program): Node[] =>
  program.inside(body).filter((each) => fieldIn(each, program) === name);

const memberNamed = (body: Node, name: string): Node | undefined =>
  membersOf(body).find((each) => keyOf(each)?.replace("#", "") === name.replace("#", ""));

export const missingThis: Finder = (node, program) => {
  const body = node.type === "Identifier" && program.isUse(node) && classAround(node, program);
  if (!body || program.parent(node)!.type === "PrivateName") return;
  const { name } = node;
  const isDeclared = [
    ...program.ancestors(node).flatMap(bindingsIn).map((each) => each.name),
    ...program.roots.flatMap(declaredBy),
  ]
    .includes(name);
  const isMember = !!memberNamed(body, name) || fieldUses(body, name, program).length > 0;
  return !isDeclared && isMember &&
    !(name in globalThis && Object(program.parent(node)).callee === node) && {
    kind: "missing-this",
    node,
    isSure: true,
    repairs: [[replaced(node, `this.${name}`)]],
    fr:
      `\`${name}\` seul désigne une variable. Dans une classe, on atteint un champ ou une méthode de l'objet par \`this.\`.`,
    en:
      `\`${name}\` alone is a variable. In a class, a field or a method of the object is reached through \`this.\`.`,
  };
};

/** It is shown where the constructor sets a variable in its place, or else where it is first read. */
export const fieldNeverSet: Finder = (node, program) => {
  const name = fieldIn(node, program), body = name && classAround(node, program);
  if (!body || Object(program.parent(body)).superClass) return;
  const uses = fieldUses(body, name, program), member = memberNamed(body, name);
  const isSet = (use: Node): boolean =>
    program.isTarget(use) &&
    /^(?:=|\?\?=|\|\|=)?$/.test(Object(program.parent(use)).operator ?? "");
  if (uses.some(isSet) || (member && (isFunction(member) || Object(member).value))) return;
  const maker = memberNamed(body, "constructor");
  const local = maker &&
    program.inside(maker).find((each) =>
      each.type === "VariableDeclarator"
        ? Object(each.id).name === name
        : each.type === "AssignmentExpression" && Object(each.left).name === name
    );
  return {
    kind: "field-never-set",
    node: local ?? node,
    isSure: true,
    fr: local
      ? `Cette ligne donne une valeur à la variable \`${name}\`, et non au champ \`this.${name}\`, qui reste undefined.`
      : `\`this.${name}\` vaut undefined : ce champ ne reçoit de valeur de départ nulle part dans la classe.`,
    en: local
      ? `This line gives a value to the variable \`${name}\`, and not to the field \`this.${name}\`, which stays undefined.`
      : `\`this.${name}\` is undefined: this field is given a starting value nowhere in the class.`,
  };
};

export const methodNotCalled: Finder = (node, program) => {
  const name = fieldIn(node, program), body = name && classAround(node, program);
  if (!body || Object(memberNamed(body, name)).kind !== "method") return;
  // It may be handed on, or bound.
  const parent = program.parent(node)!;
  if (/^(?:Call|New|Member)Exp/.test(parent.type) || program.isTarget(node)) return;
  return fieldUses(body, name, program).every((use) => !program.isTarget(use)) && {
    kind: "not-called",
    node,
    isSure: true,
    repairs: [[replaced(node, `this.${name}()`)]],
    fr: `\`this.${name}\` désigne la méthode elle-même : sans parenthèses, elle n'est pas appelée.`,
    en: `\`this.${name}\` is the method itself: with no brackets, it is not called.`,
  };
};

/** Our method changes a field that the pupil's class has too, and theirs leaves it as it is. */
export const fieldLeftAlone: Finder = (node, program, { owner, solution }) => {
  const body = node === owner && solution && classAround(node, program);
  if (!body || program.inside(node).some(({ type }) => type === "Super")) return;
  const reached = new Set<Node>([node]);
  for (const each of reached) {
    for (const name of fieldsUsedIn([each], true)) reached.add(memberNamed(body, name) ?? each);
  }
  const changed = [...reached].flatMap(fieldsChangedIn);
  const names = fieldsChangedIn(solution).filter((each) =>
    !changed.includes(each) && namesOfClass(program.parent(body) as Class).has(each) &&
    !functionIn(memberNamed(body, each) ?? body) &&
    // The pupil may do without a private field that they were given.
    (!isPrivate(memberNamed(body, each) ?? body) || fieldUses(body, each, program).length > 0)
  );
  if (names.length === 0) return;
  const copy = program.inside(node).find((each) =>
    each.type === "VariableDeclarator" && !!each.init &&
    names.includes(fieldIn(each.init, program)!)
  );
  const name = copy ? fieldIn(Object(copy).init, program) : names[0];
  const [change] = copy
    ? changesOf(program.source(Object(copy).id), program.ancestors(copy)[1], program)
    : [];
  // An array or an object is changed through any of its names.
  if (change && Object(Object(change).left ?? Object(change).argument).type !== "Identifier") {
    return;
  }
  const local = change && program.quote(Object(copy).id);
  return {
    kind: "field-left-alone",
    node: change ?? returnsOf(node, program)[0] ?? node,
    isLikely: true,
    fr: local
      ? `Cette ligne change la variable ${local}, qui n'est qu'une copie : \`this.${name}\` garde son ancienne valeur.`
      : `La méthode ne modifie nulle part \`this.${name}\`, qui doit pourtant changer.`,
    en: local
      ? `This line changes the variable ${local}, which is only a copy: \`this.${name}\` keeps its old value.`
      : `Nowhere does the method change \`this.${name}\`, and yet it must.`,
  };
};

/** `this.n++` or `this.n -= 1`: the field, and which way it goes. */
function stepIn(node: Node, program: Program): [field: string, sign: string] | undefined {
  const step = program.source(node).replace(/\s/g, "").match(/^this\.(#?\w+)([+-])(?:\2|=1)$/);
  return step && /^(?:Update|Assignment)/.test(node.type) ? [step[1], step[2]] : undefined;
}

/** One method keeps a count of the data, and another changes the data without it. */
export const countLeftBehind: Finder = (node, program) => {
  const body = classAround(node, program), method = program.ancestors(node).find(keyOf);
  const isChange = /^(?:Assignment|Call)Expression$/.test(node.type);
  if (!body || !method || !isChange || keyOf(method) === "constructor") return;
  const [data] = fieldsChangedIn(node);
  if (!data) return;
  return membersOf(body).filter((other) => fieldsChangedIn(other).includes(data)).flatMap((other) =>
    program.inside(other).flatMap((each) => {
      const [count, sign] = stepIn(each, program) ?? [];
      if (!count || fieldsChangedIn(method).includes(count)) return [];
      const step = `this.${count}${sign === "+" ? "--" : "++"}`;
      return {
        kind: "count-left-behind",
        node,
        repairs: [[replaced(node, `(${step}, ${program.source(node)})`)]],
        fr: `Cette ligne modifie \`this.${data}\`, mais \`${
          keyOf(method)
        }\` ne met pas à jour \`this.${count}\`, comme le fait \`${keyOf(other)}\`.`,
        en: `This line changes \`this.${data}\`, but \`${
          keyOf(method)
        }\` does not update \`this.${count}\`, as \`${keyOf(other)}\` does.`,
      };
    })
  );
};

/** `this.fuel = 0`, in a class that calls it `tank`. */
export const fieldNeverRead: Finder = (node, program, { owner, solution }) => {
  const name = fieldIn(node, program),
    body = name && program.isTarget(node) && classAround(node, program);
  if (
    !body || !owner || keyOf(owner) === "constructor" || !program.ancestors(node).includes(owner)
  ) return;
  const isKnown = !solution || Object(program.parent(body)).superClass || memberNamed(body, name) ||
    fieldsUsedIn([solution]).has(name);
  return !isKnown && fieldUses(body, name, program).length === 1 && {
    kind: "field-never-read",
    node,
    isLikely: true,
    fr:
      `Cette ligne crée un champ \`this.${name}\`, dont le reste de la classe ne se sert pas. Est-ce bien son nom ?`,
    en:
      `This line makes a field \`this.${name}\`, which the rest of the class does not use. Is that its name?`,
  };
};

/** Ours only reads, and the pupil's changes a field that other methods go by. */
export const changesWhatItReads: Finder = (node, program, { owner, solution }) => {
  const name = fieldIn(node, program),
    body = name && program.isTarget(node) && classAround(node, program);
  if (!body || !owner || !solution || !program.ancestors(node).includes(owner)) return;
  const onlyReads = fieldsChangedIn(solution).length === 0 &&
    !nodesIn(solution).some((each) => calledName(each));
  const isShared = fieldUses(body, name, program).some((use) =>
    !program.ancestors(use).includes(owner)
  );
  return onlyReads && isShared && keyOf(owner) !== "constructor" && {
    kind: "changes-its-object",
    node,
    isLikely: true,
    fr:
      `Cette ligne modifie \`this.${name}\`, alors que la méthode doit seulement consulter l'objet.`,
    en: `This line changes \`this.${name}\`, while the method should only look at the object.`,
  };
};

/** `get` or `static` is left out, or added. */
export const otherKindOfMember: Finder = (node, program, { owner, member }) => {
  if (node !== owner || !member || !classAround(node, program) || !("kind" in node)) return;
  const has = (each: Node, word: string): boolean =>
    word === "get" ? Object(each).kind === "get" : !!Object(each).static;
  const word = ["get", "static"].find((each) => has(node, each) !== has(member, each));
  if (!word || node.kind === "set" || Object(member).kind === "set") return;
  const isWanted = has(member, word), name = keyOf(node);
  const use = word === "get"
    ? {
      fr: `${isWanted ? "sans" : "avec des"} parenthèses`,
      en: `${isWanted ? "without" : "with"} brackets`,
    }
    : {
      fr: `sur ${isWanted ? "la classe elle-même" : "un objet"}`,
      en: `on ${isWanted ? "the class itself" : "an object"}`,
    };
  return {
    kind: "other-kind-of-member",
    node,
    isSure: true,
    fr: `L'énoncé utilise \`${name}\` ${use.fr} : le mot \`${word}\` ${
      isWanted ? "manque" : "est en trop"
    } devant son nom.`,
    en: `The statement uses \`${name}\` ${use.en}: the word \`${word}\` ${
      isWanted ? "is missing" : "should not stand"
    } before its name.`,
  };
};

/** The object is changed, and only then does a test refuse the call. */
export const changesBeforeGuard: Finder = (node, program, { owner, solution }) => {
  if (node.type !== "ExpressionStatement" || program.parent(node) !== owner?.body) return;
  // The statement may want the change even then, unless the solution tests first.
  if (statementsIn(Object(solution).body)[0]?.type !== "IfStatement") return;
  const { expression } = node, following = statementsIn(program.parent(node));
  const changes = /^(?:Assignment|Update)/.test(expression.type) ||
    CHANGING_CALLS.test(calledName(expression) ?? "");
  if (!changes || !program.source(node).startsWith("this.")) return;
  const guard = following.slice(following.indexOf(node) + 1).find((each) =>
    each.type === "IfStatement" && statementsIn(each.consequent)[0]?.type === "ThrowStatement"
  );
  return guard && {
    kind: "changes-before-guard",
    node,
    isSure: true,
    fr:
      "Cette ligne modifie l'objet avant le test qui suit : quand celui-ci lève son erreur, la modification est déjà faite.",
    en:
      "This line changes the object before the test below it: when that one throws, the change is already made.",
  };
};
