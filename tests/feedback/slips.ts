// The labelled mistakes, and a teacher's project that has only hidden examples.
import { readFileSync } from "node:fs";
import { checkWorkSync } from "../../classroom/feedback/checking/check_work.ts";
import { inThisProcess } from "../../classroom/realm/deno/realm.ts";
import { type Cause, diagnoseSync } from "../../classroom/feedback/diagnosis/diagnose.ts";
import type { Project } from "../../classroom/project/types.ts";
import { readWork } from "../../classroom/work/work.ts";
import { shippedProject } from "../../classroom/commands/project/shipped.ts";
import { doc, hidden, projectFrom } from "../support/teacher.ts";

const exercise = (code: string, name: string, ...cases: [unknown, unknown][]): string => {
  const checks = cases.map(([given, wanted]) =>
    `assertEquals(${name}(${JSON.stringify(given)}), ${JSON.stringify(wanted)});`
  );
  return `${
    doc("Une fonction.", ...hidden("Des cas", ...checks))
  }\nexport function ${name}${code}\n`;
};

export const TEACHERS: Project = projectFrom({
  "nombres.ts": [
    exercise("(t: number[]): number { return Math.max(...t); }", "maximum", [[3, 8, 2], 8], [[
      9,
      10,
    ], 10], [[-4, -2], -2]),
    exercise(
      "(a: number): boolean { return a % 4 === 0 && (a % 100 !== 0 || a % 400 === 0); }",
      "estBissextile",
      [2024, true],
      [2023, false],
      [1900, false],
      [2000, true],
    ),
    exercise("(n: number): string { return n.toString(2); }", "binaire", [0, "0"], [5, "101"], [
      6,
      "110",
    ], [11, "1011"]),
  ].join("\n"),
}, "nombres.ts");

export const SLIPS = readFileSync(new URL("answers/slips.txt", import.meta.url), "utf8")
  .split(/^## /m).slice(1).map((block) => {
    const [id, ...lines] = block.trimEnd().split("\n");
    return {
      project: id === "teacher" ? TEACHERS : shippedProject(id),
      code: lines.join("\n").replaceAll(" //!", ""),
      lines: lines.flatMap((line, at) => line.endsWith("//!") ? at + 1 : []),
    };
  });

export function causeIn(project: Project, text: string, name = "a.ts"): Cause | undefined {
  const work = readWork(project, [{ name, text }]), run = inThisProcess(project, 60_000);
  return diagnoseSync(work, checkWorkSync(work, project.exercises, 1, run), 1, run).find(Boolean);
}
