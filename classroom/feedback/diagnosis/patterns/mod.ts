// The lines of a program that are written like a usual mistake.
import type { Program } from "../../../realm/program.ts";
import type { Finder, Suspect } from "../cause.ts";
import type { Task } from "../task.ts";
import * as calls from "./calls.ts";
import * as classes from "./classes.ts";
import { missingAwait } from "./promises.ts";
import * as conditions from "./conditions.ts";
import { errorNotThrown, misspeltError } from "./errors.ts";
import * as ranges from "./ranges.ts";
import * as records from "./records.ts";
import * as loops from "./loops.ts";
import * as parameters from "./parameters.ts";
import * as results from "./results.ts";
import * as signs from "./signs.ts";
import * as variables from "./variables.ts";

/** Their repairs are tried in this order. */
const PATTERNS: readonly Finder[] = [
  classes.otherKindOfMember,
  parameters.parameterCount,
  classes.missingThis,
  classes.fieldNeverSet,
  classes.methodNotCalled,
  missingAwait,
  errorNotThrown,
  misspeltError,
  classes.changesBeforeGuard,
  parameters.parametersSwapped,
  parameters.overwritesParameter,
  parameters.hidesParameter,
  parameters.readsGlobal,
  parameters.nameInQuotes,
  parameters.numberForArray,
  results.innerNeverCalled,
  results.callbackGivesNothing,
  results.booleanInQuotes,
  loops.inForOf,
  loops.itemForIndex,
  loops.removesWhileLooping,
  loops.sameAtEveryTurn,
  loops.stepSkipped,
  ranges.boundStays,
  conditions.valueAsCondition,
  conditions.assignsInCondition,
  conditions.neverBoth,
  ranges.sameTestTwice,
  ranges.gapBetweenRanges,
  conditions.zeroIsFalse,
  signs.commentForDivision,
  conditions.arrowForComparison,
  calls.bracketsForCall,
  conditions.chainedComparison,
  conditions.negatesTooLittle,
  signs.reversedOperator,
  signs.caret,
  signs.commaIndex,
  signs.decimalComma,
  signs.tuple,
  conditions.emptyBody,
  calls.notCalled,
  calls.thrownAway,
  calls.answerThrownAway,
  calls.defaultAnswer,
  conditions.comparesWithItself,
  calls.keepsWhatPushGives,
  variables.shadowed,
  variables.worksOnCopy,
  signs.plainQuotes,
  calls.returnAloneOnItsLine,
  calls.returnsInCallback,
  variables.sharedRow,
  variables.sameRowTwice,
  calls.roundsADraw,
  calls.splitsNowhere,
  calls.joinsWithCommas,
  calls.extremeOfArray,
  calls.sortsByYesOrNo,
  calls.sortsAtRandom,
  calls.reordersInPlace,
  calls.positionAsAnswer,
  signs.keepsOldValue,
  signs.passesOldValue,
  calls.madeTwice,
  signs.dotForVariable,
  conditions.conditionAsCase,
  conditions.fallsThrough,
  conditions.unknownTypeName,
  conditions.equalsForIncludes,
  loops.oneTurnOnly,
  loops.changesCopy,
  results.onlyPrints,
  results.oneAnswerOnly,
  results.afterReturn,
  records.recordNeverMoves,
  records.comparesNeighbours,
  records.lastTurnDecides,
  records.dividesTooSoon,
  results.keepsWhatForEachGives,
  results.returnsAnother,
  results.otherFieldName,
  variables.keptBetweenCalls,
  variables.spoiltConstant,
  loops.startsAfresh,
  loops.keepsLastOnly,
  loops.indexForItem,
  loops.wholeForItem,
  parameters.unusedParameter,
  parameters.unusedField,
  classes.countLeftBehind,
  classes.changesWhatItReads,
  classes.fieldNeverRead,
  classes.fieldLeftAlone,
];

export function patternsIn(program: Program, task: Task): Suspect[] {
  return PATTERNS.flatMap((find) =>
    program.nodes.flatMap((node) => find(node, program, task) || [])
  );
}
