// Adds to a record's assessments why each function fails. No mark depends on it.
import type { Checked } from "../../feedback/checking/check_work.ts";
import { SEEDS } from "../../feedback/checking/trials.ts";
import { CUT_SHORT } from "../../feedback/checking/doubts.ts";
import { SLOW_LOOP } from "../../feedback/diagnosis/cause.ts";
import { type Cause, diagnose } from "../../feedback/diagnosis/diagnose.ts";
import { assess, type Checking, type FunctionReport } from "../assessment.ts";
import { inParallel } from "../in_parallel.ts";
import { type Assessing, justChecked, keyOf } from "./assessing.ts";
import { submissionOf } from "./contents.ts";
import { type HandIn, keptHandIns, type Marker, type MarkingRecord } from "./record.ts";
import { revived, stored } from "./stored_assessment.ts";

const isWaiting = ({ status, cause }: FunctionReport): boolean =>
  cause === undefined && status !== "passed" && status !== "unwritten";

/** Its loop is seen to get on, or it passes the examples and gives no wrong result. */
const mayBeSlow = ({ rules }: FunctionReport, { kind }: Cause): boolean =>
  kind === SLOW_LOOP || (/^(?:endless-loop|too-many-calls)$/.test(kind) && !rules[0].miss &&
    rules.every(({ miss }) => !miss || miss.run.stopped === "loop"));

const linesBefore = (text: string, at: number): number => text.slice(0, at).split("\n").length - 1;

/** The same text may stand on several lines of the code that a report shows. */
function lineIn(code: string, { definitions }: Checked, cause: Cause): number | undefined {
  for (const { file, cell = null, node, text, source, firstLine } of definitions) {
    if (file !== cause.file || cell !== cause.cell || cause.line === null) continue;
    const within = cause.line - firstLine - linesBefore(source, node.start!);
    if (text.split("\n")[within] !== undefined && code.includes(text)) {
      return linesBefore(code, code.indexOf(text)) + within;
    }
  }
  const found = code.split("\n").findIndex((line) => line.trim() === cause.code);
  return found === -1 ? undefined : found;
}

/** Gives the same record if it has all its causes. A failure costs only one pupil's, until next time. */
export async function withCauses(
  marker: Marker,
  record: MarkingRecord,
  { run }: Pick<Assessing, "run">,
): Promise<MarkingRecord> {
  const { project } = marker;
  const added: Record<string, MarkingRecord["assessments"][string]> = {};

  async function checkedAgain(work: HandIn): Promise<Checking> {
    let checking: Checking;
    const keep = (found: Checking): void => void (checking = found);
    await assess(project, submissionOf(record, work), record.language, run, keep);
    return checking!;
  }

  async function addCauses([key, work]: [string, HandIn]): Promise<void> {
    const before = record.assessments[key];
    const assessment = before && revived(project, work, before);
    if (!assessment?.functions.some(isWaiting)) return;
    const checking = justChecked.get(before) ?? await checkedAgain(work);
    justChecked.delete(before);
    const causes = await diagnose(checking.work, checking.checked, SEEDS.marking, run);
    const functions = assessment.functions.map((report) => {
      const isIts = ({ exercise }: Checked): boolean => exercise === report.exercise;
      const at = checking.checked.findIndex(isIts), cause = report.breach ?? causes[at] ?? null;
      const causeLine = cause ? lineIn(report.code ?? "", checking.checked[at], cause) : undefined;
      const doubt = report.doubt ?? (cause && mayBeSlow(report, cause) ? CUT_SHORT : undefined);
      return isWaiting(report) ? { ...report, cause, causeLine, doubt } : report;
    });
    added[key] = stored({ ...assessment, functions }, before.isFinal);
  }

  const all = new Map(keptHandIns(record).map((work) => [keyOf(marker, record, work), work]));
  await inParallel([...all], (each) => addCauses(each).catch(() => {}));
  if (Object.keys(added).length === 0) return record;
  return { ...record, assessments: { ...record.assessments, ...added } };
}
