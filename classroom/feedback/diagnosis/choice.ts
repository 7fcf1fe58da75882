// Chooses one cause from all the evidence. A wrong cause is worse than none.
import { statementsIn } from "../../project/source/syntax.ts";
import type { Evidence, Suspect } from "./cause.ts";
import {
  changedArgument,
  decidingCondition,
  isReached,
  missedBaseCase,
  missingResult,
  returnTaken,
} from "./clues.ts";
import { errorIn } from "./errors.ts";
import { warningsIn } from "./warnings.ts";

/** What the evidence says, apart from the search for a repair. */
interface Findings {
  /** The patterns on lines that a failing call went through. */
  readonly patterns: readonly Suspect[];
  /** The one of them that is the mistake which the checker recognised. */
  readonly recognised?: Suspect;
  /** What the first failing call did that is probably not meant, such as reading past an array. */
  readonly warnings: readonly Suspect[];
  /** Those of the patterns and warnings that no right program has. */
  readonly sure: readonly Suspect[];
  /** The error or the endless loop that ended that call. */
  readonly error?: Suspect;
}

/** An endless loop does these on lines that are right, or they are beside the point. */
const SIDE_EFFECTS_OF_LOOP =
  /^(?:past-the-end|negative-index|not-a-number|uses-undefined|no-result|result-thrown-away)$/;

function findingsIn({ program, patterns, failing, passing, mistake }: Evidence): Findings {
  const reached = patterns.filter(({ node }) => isReached(program, node, failing));
  const warnings = warningsIn(program, failing, passing);
  const error = failing[0] && errorIn(failing[0], program);
  const isSideEffect = ({ kind }: Suspect): boolean =>
    error?.kind === "endless-loop" && SIDE_EFFECTS_OF_LOOP.test(kind);
  return {
    patterns: reached,
    recognised: reached.find(({ kind }) => kind === mistake),
    warnings,
    sure: [...reached, ...warnings].filter((each) => each.isSure && !isSideEffect(each)),
    error,
  };
}

/** These repairs bring in a new value, which can make up for a fault on another line. */
const MAY_HIDE_A_FAULT = /^(?:fixed-value|leaves-out|wrong-(?:shape|sign|expression|condition))$/;
/** These repairs move a line, which can make up for a missing `return` further down. */
const MOVES_A_LINE = /^(?:(?:tests|lines)-out-of-order|(?:inside|outside)-the-if)$/;
/** These repairs have sentences as exact as a pattern's. */
const EXACT = /^(?:off-by-one|wrong-direction)$/;

/** Of `if`s that follow each other, the one that undid an earlier one in the failing call. */
function undoingIf(repaired: Suspect, { program, failing: [call] }: Evidence): Suspect {
  const taken = statementsIn(program.parent(repaired.node)).filter((each) =>
    each.type === "IfStatement" && call?.tests[program.nodes.indexOf(each.test)]
  );
  return { ...repaired, node: taken[1] ?? repaired.node };
}

/** One small edit makes every case pass. Its line is the cause, but others may word it better. */
function withRepair(repaired: Suspect, evidence: Evidence, found: Findings): Suspect {
  const { program, patterns } = evidence;
  if (repaired.kind === "ifs-not-chained") return undoingIf(repaired, evidence);
  const missing = MOVES_A_LINE.test(repaired.kind) && evidence.failing[0] &&
    missingResult(evidence);
  if (missing) return missing;
  const pattern = found.recognised ?? found.patterns.find(({ isSure }) => isSure);
  if (pattern && MAY_HIDE_A_FAULT.test(repaired.kind)) return pattern;

  const isOnItsLine = ({ node }: Suspect): boolean => program.isOnSameLine(node, repaired.node);
  if (found.error?.kind === "endless-recursion" && isOnItsLine(found.error)) return found.error;
  if (patterns.includes(repaired) || EXACT.test(repaired.kind)) return repaired;
  // Several lines could be changed to move a loop on, so the loop itself is surer than any of them.
  const isOneOfSeveral = repaired.kind === "wrong-name" ||
    (repaired.kind === "outside-the-loop" && !program.source(repaired.node).includes("prompt"));
  if (found.error?.kind === "endless-loop" && isOneOfSeveral) return found.error;
  return found.sure.find(isOnItsLine) ?? repaired;
}

/** The error says by itself what is wrong, such as an unknown name. */
function withSureError(error: Suspect, { program }: Evidence, { sure }: Findings): Suspect {
  // After `for (let i …);` the block has no `i`, but the mistake is the semicolon.
  if (error.kind === "out-of-scope") {
    return sure.find(({ kind }) => kind === "stray-semicolon") ?? error;
  }
  // `["."] * n` gives no array, which shows only when a later line writes into it.
  if (error.kind === "read-only") return sure.find(({ kind }) => /array/.test(kind)) ?? error;
  if (error.kind !== "assigns-constant") return error;
  // `if (c = s)` throws on a constant, but the mistake is the `=` and not the `const`.
  return sure.find(({ kind, node }) =>
    kind === "assigns-in-condition" && program.isOnSameLine(node, error.node)
  ) ?? error;
}

/** The strongest evidence wins: a repair, then a sure error, then the rest in the order below. */
export function likeliest(evidence: Evidence): Suspect | undefined {
  const found = findingsIn(evidence), { error } = found;
  if (evidence.repaired) return withRepair(evidence.repaired, evidence, found);
  const keptState = evidence.patterns.find(({ kind }) => kind === "kept-between-calls");
  if (evidence.passesAlone && keptState) return keptState;
  if (evidence.failing.length === 0) return undefined;
  if (error?.isSure) return withSureError(error, evidence, found);
  return found.sure[0] ??
    found.recognised ??
    missedBaseCase(evidence, error) ??
    error ??
    changedArgument(evidence) ??
    missingResult(evidence) ??
    decidingCondition(evidence) ??
    found.warnings[0] ??
    returnTaken(evidence);
}
