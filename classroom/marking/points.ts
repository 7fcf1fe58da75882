// What share of its points a function earns, from what the checker found.
import type { FunctionReport } from "./assessment.ts";
import { shareOfDocs, shareOfRule } from "../feedback/checking/shares.ts";

export function rounded(value: number): number {
  return Math.round(value * 100 + 1e-9) / 100;
}

export const sum = (values: readonly number[]): number =>
  values.reduce((total, value) => total + value, 0);

export function earns({ status, rules }: FunctionReport, rule: number): boolean {
  return status !== "constant" && !rules[rule].miss && !rules[rule].unearned;
}

export function behaviourShare(report: FunctionReport): number {
  return sum(
    report.rules.map((_, rule) => earns(report, rule) ? shareOfRule(report.exercise, rule) : 0),
  );
}

/** What each rule is worth, to the hundredth: those that earn add up to what was earned, and all to `points`. */
export function ruleWorths(report: FunctionReport, points: number): number[] {
  const isLost = report.rules.map((_, rule) => Number(!earns(report, rule)));
  const worths: number[] = [];
  let share = 0;
  for (const rule of [...isLost.keys()].sort((a, b) => isLost[a] - isLost[b])) {
    const before = rounded(points * share);
    share += shareOfRule(report.exercise, rule);
    worths[rule] = rounded(rounded(points * share) - before);
  }
  return worths;
}

export function docsShare({ docs, status }: FunctionReport): number {
  return docs && status !== "constant" ? shareOfDocs(docs) : 0;
}
