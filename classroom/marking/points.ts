// What share of its points a function earns, from what the checker found.
import type { FunctionReport } from "./assessment.ts";

/** The visible examples are worth little, because they can be copied. The rules share the rest. */
export const EXAMPLES_SHARE = 0.1;
export const DESCRIPTION_SHARE = 0.4;

export function rounded(value: number): number {
  return Math.round(value * 100 + 1e-9) / 100;
}

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

export function shareOfRule(report: FunctionReport, rule: number): number {
  const { rules, hasExamples } = report.exercise;
  const examples = rules.length === 0 ? 1 : hasExamples ? EXAMPLES_SHARE : 0;
  return rule === 0 ? examples : (1 - examples) / rules.length;
}

export function earns({ status, rules }: FunctionReport, rule: number): boolean {
  return status !== "constant" && !rules[rule].miss && !rules[rule].unearned;
}

export function behaviourShare(report: FunctionReport): number {
  return sum(report.rules.map((_, rule) => earns(report, rule) ? shareOfRule(report, rule) : 0));
}

/** What each rule is worth, to the hundredth: those that earn add up to what was earned, and all to `points`. */
export function ruleWorths(report: FunctionReport, points: number): number[] {
  const isLost = report.rules.map((_, rule) => Number(!earns(report, rule)));
  const worths: number[] = [];
  let share = 0;
  for (const rule of [...isLost.keys()].sort((a, b) => isLost[a] - isLost[b])) {
    const before = rounded(points * share);
    share += shareOfRule(report, rule);
    worths[rule] = rounded(rounded(points * share) - before);
  }
  return worths;
}

export function docsShare({ docs, status }: FunctionReport): number {
  if (!docs || status === "constant") return 0;
  if (docs.wrongVersions === 0) return Number(docs.hasDescription);
  return DESCRIPTION_SHARE * Number(docs.hasDescription) +
    (1 - DESCRIPTION_SHARE) * docs.caught / docs.wrongVersions;
}
