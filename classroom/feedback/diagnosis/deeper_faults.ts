// A repair or an error may be only the sign of a fault on another line. This finds that line.
import { keyOf } from "../../project/source/members.ts";
import { declaredBy, freeNames, namesInPattern } from "../../project/source/scopes.ts";
import { isComparison, type Node, statementsIn } from "../../project/source/syntax.ts";
import type { Suspect } from "./cause.ts";
import { changedArgument, missedBaseCase, missingLastReturn, missingResult } from "./clues.ts";
import { sameDifference } from "./differences.ts";
import type { Findings } from "./findings.ts";
import { exitOf, missingError } from "./omissions.ts";
import { noStart } from "./reshaping_edits.ts";
import { onlySpecialCase } from "./special_cases.ts";
import { wrongText } from "./texts.ts";
import { mayBeMeant } from "./warnings.ts";

/** Of `if`s that follow each other, the one that undid an earlier one in the failing call. */
function undoingIf(repaired: Suspect, { program, failing: [call] }: Findings): Suspect {
  const taken = statementsIn(program.parent(repaired.node)).filter((each) =>
    each.type === "IfStatement" && call?.tests[program.nodes.indexOf(each.test)]
  );
  return { ...repaired, node: taken[1] ?? repaired.node };
}

/** A variable that has no starting value lacks it where it is declared. */
export function declarationBehind(use: Suspect, { program, task }: Findings): Suspect {
  const { name } = Object(Object(use.node).left ?? Object(use.node).argument);
  const declared = program.nodes.find((each) =>
    each.type === "VariableDeclarator" && !each.init && Object(each.id).name === name
  );
  return [declared && noStart(declared, program, task)].flat()[0] || use;
}

/** `t[i]` is right in a lone loop on `i`: it is the loop that goes too far. */
export function loopBehind(read: Suspect, { program }: Findings): Suspect {
  const loop = program.loopAround(read.node), { object, property } = Object(read.node);
  const isPlain = loop?.type === "ForStatement" && !!loop.init && !program.loopAround(loop) &&
    object.type === "Identifier" && declaredBy(loop.init).includes(property.name);
  return !isPlain ? read : {
    ...read,
    node: loop,
    fr: `Cette boucle va trop loin. ${read.fr}`,
    en: `This loop goes too far. ${read.en}`,
  };
}

/** A forgotten case is shown on the line that it upsets, or else where its test belongs: at the top. */
function whereItShows(forgotten: Suspect, found: Findings): Suspect {
  const { program, task: { owner }, failing, warnings, error } = found;
  if (!failing[0] || !owner || program.isTest(forgotten.node)) return forgotten;
  const names = owner.params.flatMap(namesInPattern), exit = exitOf(found)!;
  // A test on a parameter may have taken that case for another.
  const branch = program.ancestors(exit).find((each) =>
    each.type === "IfStatement" && program.ancestors(exit).concat(exit).includes(each.consequent) &&
    !program.loopAround(each) && names.some((name) => freeNames(each.test).has(name))
  );
  const upset = keyOf(owner) ? undefined : warnings[0]?.node ?? branch;
  return { ...forgotten, node: error?.node ?? upset ?? owner };
}

/** Widening `a < b` may only bypass a later branch, which was written for `a === b`. */
function branchOfEquality(bound: Suspect, { program }: Findings): Suspect | undefined {
  const { node } = bound, next = Object(program.parent(node)).alternate;
  if (!isComparison(node) || node.operator.length > 1 || !next?.test) return undefined;
  const sidesOf = (test: Node): string =>
    [Object(test).left, Object(test).right].map((each) => program.source(each)).sort().join();
  if (!isComparison(next.test) || sidesOf(next.test) !== sidesOf(node)) return undefined;
  const { operator } = next.test;
  const branch = /^==/.test(operator) ? next.consequent : /^[<>]$/.test(operator) && next.alternate;
  const [left, right] = [node.left, node.right].map((side) => program.quote(side));
  return !branch ? undefined : {
    kind: "equal-case",
    node: branch,
    fr: `Cette branche reçoit le cas où ${left} et ${right} sont égaux, et le traite mal.`,
    en: `This branch gets the case where ${left} equals ${right}, and handles it wrongly.`,
  };
}

/** The case is set apart, but its branch returns where it should throw. */
function returnForError(found: Findings): Suspect | undefined {
  const missing = found.failing[0] && missingError(found);
  const isInBranch = missing?.node.type === "ReturnStatement" &&
    found.program.ancestors(missing.node).some(({ type }) => type === "IfStatement");
  return isInBranch && !found.program.loopAround(missing.node) ? missing : undefined;
}

type Deeper = (suspect: Suspect, found: Findings) => Suspect | undefined;

const endlessLoop: Deeper = (_, { error }) => error?.kind === "endless-loop" ? error : undefined;

/** These repairs bring in a new value, and may make the cases pass without saying what was wrong. */
const MAKESHIFTS =
  /^(?:fixed-value|leaves-out|step-left-out|wrong-(?:shape|sign|expression|condition))$/;

export const isMakeshift = ({ kind }: Suspect): boolean => MAKESHIFTS.test(kind);

/** The kinds of repair or error that may only be the sign of another fault, and where to look for it. */
const DEEPER_FAULTS: readonly [kinds: RegExp, deeper: Deeper][] = [
  [/^ifs-not-chained$/, undoingIf],
  [/^off-by-one$/, branchOfEquality],
  [/^returns-nothing$/, (_, { sure }) => sure.find(({ kind }) => kind === "returns-in-for-each")],
  // These edits leave a parameter unused, so they pass by chance.
  [
    /^(?:wrong-(?:comparison|operation)|inverted|inside-the-loop)$/,
    ({ node }, { patterns, sure }) => {
      const unused = patterns.find(({ kind }) => kind === "unused-parameter");
      return unused && (sure[0] ?? { ...unused, node });
    },
  ],
  [/^part-too-many$/, (_, found) => sameDifference(found)],
  // The test for that case may be there, and badly written.
  [
    /^missing-case$/,
    (guard, found) =>
      found.sure.find(({ node, kind }) =>
        found.program.isTest(node) || kind === "compares-arrays"
      ) ??
        found.reached.find(({ isSure }) => isSure) ??
        missedBaseCase(found, found.error) ??
        missingLastReturn(found) ?? returnForError(found) ??
        whereItShows(onlySpecialCase(found) ?? guard, found),
  ],
  // The name would be known, had it been declared as a parameter.
  [
    /^(?:unknown-name|python)$/,
    (_, { sure }) => sure.find(({ kind }) => kind === "missing-parameter"),
  ],
  [
    /^(?:unknown-name|undeclared-variable|out-of-scope)$/,
    (_, { sure }) => sure.find(({ kind }) => kind === "missing-this"),
  ],
  // Moving a line can make up for a missing `return` further down.
  [
    /^(?:(?:tests|lines)-out-of-order|(?:inside|outside)-the-if)$/,
    (_, found) => found.failing[0] && missingResult(found),
  ],
  // A new value can make up for a fault on another line.
  [
    MAKESHIFTS,
    (_, found) =>
      found.recognised ?? (found.failing[0] && changedArgument(found)) ??
        found.sure.find(({ kind }) => !mayBeMeant(kind)) ??
        found.reached.find(({ isLikely }) => isLikely) ?? wrongText(found) ?? sameDifference(found),
  ],
  // Several lines could be changed to move a loop on, so the loop itself is surer than any of them.
  [/^wrong-name$/, endlessLoop],
  [
    /^outside-the-loop$/,
    (moved, found) =>
      found.program.source(moved.node).includes("prompt") ? undefined : endlessLoop(moved, found),
  ],
  // After `for (let i …);` the block has no `i`, but the mistake is the semicolon.
  [/^out-of-scope$/, (_, { sure }) => sure.find(({ kind }) => kind === "stray-semicolon")],
  // `["."] * n` gives no array, which shows only when a later line writes into it.
  [/^read-only$/, (_, { sure }) => sure.find(({ kind }) => /array/.test(kind))],
  // `if (c = s)` throws on a constant, but the mistake is the `=` and not the `const`.
  [
    /^assigns-constant$/,
    (error, { sure, program }) =>
      sure.find(({ kind, node }) =>
        kind === "assigns-in-condition" && program.isOnSameLine(node, error.node)
      ),
  ],
];

export const behind: Deeper = (suspect, found) =>
  DEEPER_FAULTS.filter(([kinds]) => kinds.test(suspect.kind)).map(([, deeper]) =>
    deeper(suspect, found)
  ).find(Boolean);
