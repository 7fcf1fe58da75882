// The lines of a program that are written like a usual mistake.
import type { Program } from "../../../realm/program.ts";
import type { Finder, Suspect } from "../cause.ts";
import * as calls from "./calls.ts";
import * as conditions from "./conditions.ts";
import * as loops from "./loops.ts";
import * as signs from "./signs.ts";
import * as variables from "./variables.ts";

/** Their repairs are tried in this order. */
const PATTERNS: readonly Finder[] = [
  loops.inForOf,
  loops.removesWhileLooping,
  loops.sameAtEveryTurn,
  loops.stepSkipped,
  conditions.valueAsCondition,
  conditions.assignsInCondition,
  conditions.neverBoth,
  conditions.zeroIsFalse,
  signs.commentForDivision,
  conditions.arrowForComparison,
  calls.bracketsForCall,
  conditions.chainedComparison,
  conditions.negatesTooLittle,
  signs.reversedOperator,
  signs.caret,
  signs.commaIndex,
  signs.tuple,
  conditions.emptyBody,
  calls.notCalled,
  calls.thrownAway,
  calls.answerThrownAway,
  conditions.comparesWithItself,
  calls.keepsWhatPushGives,
  variables.shadowed,
  signs.plainQuotes,
  calls.returnAloneOnItsLine,
  calls.returnsInCallback,
  variables.sharedRow,
  variables.sameRowTwice,
  calls.roundsADraw,
  calls.splitsNowhere,
  variables.keptBetweenCalls,
];

export function patternsIn(program: Program): Suspect[] {
  return PATTERNS.flatMap((find) => program.nodes.flatMap((node) => find(node, program) || []));
}
