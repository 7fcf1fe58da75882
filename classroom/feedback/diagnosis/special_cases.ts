// The calls that a statement sets apart, such as an empty array, and that a function forgets.
import type { Translated } from "../../../games/language.ts";
import { fieldsUsedIn } from "../../project/source/members.ts";
import { replaced } from "../../project/source/patches.ts";
import { freeNames } from "../../project/source/scopes.ts";
import {
  isComparison,
  isFunction,
  isLoop,
  type Node,
  statementsIn,
} from "../../project/source/syntax.ts";
import { fingerprint, isNothing } from "../checking/values.ts";
import type { Evidence, Finder, Suspect } from "./cause.ts";
import { isEmpty, type Task, type WrongCall } from "./task.ts";
import { returnsOf } from "./uses.ts";

/** `@` stands for the parameter. */
interface Edge extends Translated {
  holds(value: unknown): boolean;
  readonly test: string;
}

const EDGES: readonly Edge[] = [
  { holds: isEmpty, test: "@?.length === 0", fr: "@ est vide", en: "@ is empty" },
  { holds: (value) => value === 0, test: "@ === 0", fr: "@ vaut 0", en: "@ is 0" },
  { holds: (value) => value === 1, test: "@ === 1", fr: "@ vaut 1", en: "@ is 1" },
  {
    holds: (value) => typeof value === "number" && value < 0,
    test: "@ < 0",
    fr: "@ est négatif",
    en: "@ is negative",
  },
  {
    holds: (value) => typeof value === "number" && value <= 0,
    test: "@ <= 0",
    fr: "@ est négatif ou nul",
    en: "@ is 0 or less",
  },
  {
    holds: (value) => typeof value === "number" && value < 2,
    test: "@ < 2",
    fr: "@ est plus petit que 2",
    en: "@ is less than 2",
  },
];

const NOTHING = { test: "@ === null", fr: "@ vaut null", en: "@ is null" };

/** Tried where the call threw before its check, so that nothing says what was expected. */
const USUAL_ENDS = ["null", "0", "[]", '""', "false", "true", "-1", "undefined"]
  .map((value) => `return ${value}`).concat("throw new Error()");

interface SpecialCase extends Translated {
  readonly name: string;
  readonly test: string;
  readonly calls: readonly WrongCall[];
}

function caseOf(
  { test, fr, en }: Omit<Edge, "holds">,
  name: string,
  calls: readonly WrongCall[],
): SpecialCase {
  const filled = (text: string, quote = "`") => text.replace("@", () => quote + name + quote);
  return { name, test: filled(test, ""), fr: filled(fr), en: filled(en), calls };
}

/** Those that some failing call falls in. */
function casesIn({ owner, calls }: Task): SpecialCase[] {
  return (owner?.params ?? []).flatMap((parameter, at) =>
    parameter.type !== "Identifier" ? [] : EDGES.flatMap((edge) => {
      const inIt = calls.filter(({ args }) => edge.holds(args[at]));
      return inIt[0] ? caseOf(edge, parameter.name, inIt) : [];
    })
  );
}

/** The code of a value that a statement may well name. */
function codeOf(value: unknown): string | undefined {
  const code = isNothing(value) ? "undefined" : fingerprint(value);
  return value !== undefined && (isEmpty(value) || !/^[[{]/.test(code) || code === "{}")
    ? code
    : undefined;
}

function forgotten(node: Node, { fr, en }: SpecialCase): Suspect {
  return {
    kind: "missing-case",
    node,
    fr:
      `La fonction ne traite pas à part le cas où ${fr}, et son calcul habituel ne convient pas. Que doit-elle faire dans ce cas, d'après l'énoncé ?`,
    en:
      `The function does not set apart the case where ${en}, and its usual work does not suit it. What does the statement want in that case?`,
  };
}

/** A method's object may hold nothing yet. What it must then give is not known. */
function statesIn({ owner }: Task): SpecialCase[] {
  return [...fieldsUsedIn([owner!], true)].flatMap((field) =>
    [EDGES[0], EDGES[1], NOTHING].map((edge) => caseOf(edge, `this.${field}`, []))
  );
}

export const missingCase: Finder = (node, _, task) => {
  if (node !== task.owner || task.talks) return;
  const { start, end, type } = task.owner.body;
  return [...casesIn(task), ...statesIn(task)].map((special) => {
    const { expected } = special.calls[0] ?? {}, code = codeOf(expected);
    const usual = task.wantsError ? task.throws : USUAL_ENDS;
    const ends = expected === undefined ? usual : code ? [`return ${code}`] : [];
    return {
      ...forgotten(node, special),
      repairs: ends.map((each) => `if (${special.test}) ${each};`).map((guard) =>
        type === "BlockStatement"
          ? [[start! + 1, start! + 1, guard]]
          : [[start!, start!, `(() => { ${guard} return `], [end!, end!, "; })()"]]
      ),
    };
  });
};

/** What a `return` may give: each branch of a `? :` apart, or itself if it is bare. */
function answersIn(node: Node): Node[] {
  if (node.type === "ConditionalExpression") {
    return [node.consequent, node.alternate].flatMap(answersIn);
  }
  return node.type === "ReturnStatement" && node.argument ? answersIn(node.argument) : [node];
}

/** A `return` of a fixed value, where the statement names another. */
export const otherResult: Finder = (node, program, { owner, calls }) => {
  if (node !== owner) return;
  return returnsOf(node, program).flatMap(answersIn).flatMap((each) => {
    const value = each.type === "ReturnStatement" ? undefined : each;
    const code = value ? program.source(value) : "";
    if (value && !/^(?:-?\d+|null|undefined|true|false|\[\]|"[^"]*"|'[^']*')$/.test(code)) {
      return [];
    }
    const given = Object(value).value ?? code;
    const wanted = calls.filter(({ result }) =>
      result === given || codeOf(result) === (code || "undefined")
    ).flatMap(({ expected }) => codeOf(expected) ?? []);
    const quoted = `\`${code || "undefined"}\``;
    return new Set(wanted).size !== 1 ? [] : {
      kind: "wrong-result",
      node: each,
      repairs: [[replaced(each, value ? ` ${wanted[0]}` : `return ${wanted[0]};`)]],
      fr: `Dans ce cas, la fonction renvoie ${quoted}, mais l'énoncé demande une autre valeur.`,
      en: `In this case the function returns ${quoted}, but the statement asks for another value.`,
    };
  });
};

/** The case that all the failing calls are in, on the test that misses it, or where that test is missing. */
export function onlySpecialCase(
  { task, program, miss, failing, passing }: Evidence,
): Suspect | undefined {
  // Draws are tried on too few arguments for what those share to mean anything.
  if (miss.call?.repeat) return;
  const special = casesIn(task).find(({ calls }) => calls.length === task.calls.length);
  if (
    !special || !failing[0] || task.talks ||
    (passing.length === 0 && !isEmpty(special.calls[0].args[0]))
  ) return;
  const { name, fr, en } = special, { tests, threw } = failing[0];
  const isOnSize = (test: Node): boolean =>
    isComparison(test) && [...freeNames(test)].every((each) =>
      each === name || each === "undefined"
    ) &&
    [name, `${name}.length`].includes(program.source(test.left));
  const guard = program.inside(task.owner!).find((each) =>
    Object(program.parent(each)).test === each && !isLoop(program.parent(each)!) && isOnSize(each)
  );
  if (!guard) return forgotten(program.nodes[threw ?? -1] ?? task.owner!, special);
  const id = program.nodes.indexOf(guard), quoted = program.quote(guard);
  if (program.loopAround(guard) && tests[id] === undefined) {
    return {
      kind: "missing-case",
      node: guard,
      fr: `Quand ${fr}, la boucle ne fait aucun tour : ${quoted} n'est alors jamais testé.`,
      en: `When ${en}, the loop makes no turn: ${quoted} is then never tested.`,
    };
  }
  const others = passing.filter((call) => id in call.tests);
  // An equality that is false sets apart another case than this one.
  const isMissed = tests[id] === false && /^===?$/.test(Object(guard).operator);
  if (
    id in tests && !isMissed && others[0] && others.every((call) => call.tests[id] !== tests[id])
  ) {
    return {
      kind: "case-gone-wrong",
      node: guard,
      fr:
        `${quoted} met bien à part le cas où ${fr}, mais la fonction ne fait pas alors ce que demande l'énoncé.`,
      en:
        `${quoted} does set apart the case where ${en}, but the function then does not do what the statement asks.`,
    };
  }
  // A test that serves other calls is about another case.
  if (tests[id] !== false || passing.some((call) => call.tests[id])) return;
  return {
    kind: "missing-case",
    node: guard,
    fr: `Quand ${fr}, ${quoted} est faux : ce cas n'est pas reconnu.`,
    en: `When ${en}, ${quoted} is false: that case is not noticed.`,
  };
}

/** A branch for a case in which the usual work would have been right. */
export const needlessCase: Finder = (node, program, { owner }) => {
  if (
    node.type !== "IfStatement" || program.loopAround(node) ||
    program.ancestors(node).find(isFunction) !== owner
  ) return;
  const quoted = program.quote(node.test);
  const answers = statementsIn(node.consequent).at(-1)?.type === "ReturnStatement";
  // Two branches of one `if` are two usual cases.
  return (answers || node.alternate?.type !== "BlockStatement") && {
    kind: "needless-case",
    node,
    repairs: [[replaced(node, node.alternate ? program.source(node.alternate) : ";")]],
    fr: `Dès que ${quoted} est vrai, ${
      answers
        ? "la fonction répond sans aller plus loin, et cette réponse n'est pas toujours la bonne"
        : "cette branche est exécutée, et elle fausse le résultat"
    }. Fallait-il mettre ce cas à part ?`,
    en: `As soon as ${quoted} is true ${
      answers
        ? "the function answers and goes no further, and that answer is not always right"
        : "this branch is run, and it makes the result wrong"
    }. Should this case be set apart?`,
  };
};
