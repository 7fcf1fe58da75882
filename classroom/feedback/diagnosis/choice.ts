// Chooses one cause from all the evidence. A wrong cause is worse than none.
import { keyOf } from "../../project/source/members.ts";
import type { Evidence, Suspect } from "./cause.ts";
import {
  changedArgument,
  decidingCondition,
  missedBaseCase,
  missingLastReturn,
  missingResult,
  partingCondition,
  returnTaken,
} from "./clues.ts";
import { behind, declarationBehind, isMakeshift, loopBehind } from "./deeper_faults.ts";
import { sameDifference, selectingCondition, wrongSort } from "./differences.ts";
import { type Findings, findingsIn } from "./findings.ts";
import { capitalsIgnored, idleLoop, missingError, noDraw, unusedValue } from "./omissions.ts";
import { onlySpecialCase } from "./special_cases.ts";
import { wrongText } from "./texts.ts";

/** These repairs have sentences as exact as a pattern's. */
const EXACT = /^(?:off-by-one|wrong-direction)$/;

/** These say that something is wrong, and hardly what. */
const VAGUE =
  /^(?:missing-condition|part-too-many|needless-case|wrong-(?:value|operation|comparison)|inside-the-loop)$/;

/** These try every other name, value or sign in turn. */
const BLIND =
  /^(?:wrong-(?:name|value|start|operation|comparison)|inside-the-loop|needless-case|missing-condition)$/;

/** A line that is written like a mistake says more than an edit that may pass by chance. */
function surerThan(
  repaired: Suspect,
  found: Findings,
): Suspect | undefined {
  const { program, task, patterns, reached, sure } = found;
  // Without a solution, nothing has weighed the edit.
  const isUnweighed = !task.solution && !patterns.includes(repaired);
  if (!repaired.isTentative && !isUnweighed) return undefined;
  return reached.find(({ isSure }) => isSure) ??
    (BLIND.test(repaired.kind) && found.failing[0] ? changedArgument(found) : undefined) ??
    sure.find(({ kind }) => isMakeshift(repaired) || /^(?:no-field|in-on-array)$/.test(kind)) ??
    reached.find(({ isLikely, node }) =>
      isLikely &&
      (isUnweighed || BLIND.test(repaired.kind) || program.isOnSameLine(node, repaired.node))
    );
}

/** One small edit makes every case pass. Its line is the cause, but others may word it better. */
function bestWorded(repaired: Suspect, found: Findings): Suspect {
  const { program, patterns, error, sure, reached } = found;
  const isOnItsLine = ({ node }: Suspect): boolean => program.isOnSameLine(node, repaired.node);
  if (patterns.includes(repaired)) return repaired;
  if (error?.kind === "endless-recursion" && isOnItsLine(error)) return error;
  if (EXACT.test(repaired.kind)) return repaired;
  const isVague = isMakeshift(repaired) || VAGUE.test(repaired.kind);
  const others = isVague
    ? [
      ...reached.filter(({ isLikely }) => isLikely),
      ...found.warnings,
      missingError(found) ?? [],
      wrongText(found) ?? [],
      sameDifference(found) ?? [],
      onlySpecialCase(found) ?? [],
      /-condition$/.test(repaired.kind) && selectingCondition(found) || [],
    ].flat()
    : [];
  return [...sure, ...others].find(isOnItsLine) ?? repaired;
}

/** A sure line needs no repair to be believed, so it comes before those that only two edits point to. */
function oneOfTwo(pair: readonly Suspect[], found: Findings): Suspect {
  const first = pair.find((each) => !isMakeshift(each)) ?? pair[0];
  const chosen = found.reached.find(({ isSure }) => isSure) ??
    (pair.some(isMakeshift) ? found.sure[0] : undefined) ??
    (found.failing[0] && missingResult(found)) ??
    (first.isTentative ? found.reached.find(({ isLikely }) => isLikely) : undefined) ??
    behind(first, found) ??
    bestWorded(first, found);
  // Two edits may only be making up for a sure line that has no repair of its own.
  const isOnItsLine = ({ node }: Suspect): boolean => found.program.isOnSameLine(node, chosen.node);
  if (chosen.isSure && !pair.includes(chosen) && (!chosen.repairs || pair.every(isOnItsLine))) {
    return chosen;
  }
  return {
    ...chosen,
    fr: `${chosen.fr} Ce n'est sans doute pas la seule erreur.`,
    en: `${chosen.en} It is probably not the only mistake.`,
  };
}

function halfMended(found: Findings): Suspect | undefined {
  const { halfRepaired, task } = found;
  return halfRepaired && !isMakeshift(halfRepaired) && !VAGUE.test(halfRepaired.kind) &&
      !task.isYesOrNo
    ? oneOfTwo([halfRepaired], found)
    : undefined;
}

/** For want of a repair, a sure line or an error, the first of these that finds something. */
const CLUES: readonly ((found: Findings) => Suspect | undefined)[] = [
  changedArgument,
  missingError,
  noDraw,
  idleLoop,
  wrongText,
  sameDifference,
  missingLastReturn,
  onlySpecialCase,
  missingResult,
  halfMended,
  capitalsIgnored,
  unusedValue,
  decidingCondition,
  ({ warnings }) => warnings[0],
  // In a class, a line that was not reached may belong to a method that has no part in the failure.
  ({ patterns, program, task: { owner } }) =>
    patterns.find(({ isSure, node }) =>
      isSure && (!owner || !keyOf(owner) || [node, ...program.ancestors(node)].includes(owner))
    ),
  wrongSort,
  selectingCondition,
  partingCondition,
  returnTaken,
];

/** The strongest evidence wins: a repair, then a sure error, then the rest in the order below. */
export function likeliest(evidence: Evidence): Suspect | undefined {
  const found = findingsIn(evidence), { repaired, error } = found;
  if (repaired) {
    return surerThan(repaired, found) ?? behind(repaired, found) ?? bestWorded(repaired, found);
  }
  if (evidence.pair) return oneOfTwo(evidence.pair, found);
  const keptState = evidence.patterns.find(({ kind }) => kind === "kept-between-calls");
  if (evidence.passesAlone && keptState) return keptState;
  if (evidence.failing.length === 0) return undefined;
  if (error?.isSure) return behind(error, found) ?? error;
  const [sure] = found.sure;
  if (sure?.kind === "nothing-to-add-to") return declarationBehind(sure, found);
  if (sure?.kind === "past-the-end") return loopBehind(sure, found);
  return sure ??
    found.recognised ??
    missedBaseCase(evidence, error) ??
    // A `throw` does what it was written for, and the fault is in what led there.
    (error?.kind === "throws" ? undefined : error) ??
    found.reached.find(({ isLikely }) => isLikely) ??
    error ??
    CLUES.reduce<Suspect | undefined>((chosen, clue) => chosen ?? clue(found), undefined);
}
