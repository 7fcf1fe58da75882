// Takes into a record what the teacher changed in scheme.csv.
import { Failure } from "../../../common/failure.ts";
import type { Project } from "../../project/types.ts";
import type { Translated } from "../../../games/language.ts";
import { faultIn, readScheme, schemeOf, type Terms } from "../sheets/scheme.ts";
import type { MarkingRecord } from "./record.ts";
import { type Copy, FILES, withSeenFile } from "./sheets.ts";
import { rescaled } from "./terms.ts";
import { editsIn, withEdits } from "./three_way.ts";

export interface Edited {
  readonly record: MarkingRecord;
  readonly alerts: readonly Translated[];
}

/** Where two copies of a sheet changed one value in two ways, only the teacher can choose. */
export function checkAgreement(
  copies: readonly Copy[],
  edits: readonly ReadonlyMap<string, unknown>[],
): void {
  const [first, ...others] = edits;
  for (const [index, other] of others.entries()) {
    const clash = [...other].find(([at, value]) => first.has(at) && first.get(at) !== value);
    if (!clash) continue;
    const [a, b] = [copies[0].path, copies[index + 1].path];
    const values = `${first.get(clash[0]) ?? "∅"} ≠ ${clash[1] ?? "∅"}`.slice(0, 120);
    throw new Failure({
      fr: `${a} et ${b} se contredisent (${values}). Accordez-les, ou ne gardez que le bon.`,
      en: `${a} and ${b} disagree (${values}). Make them agree, or keep only the right one.`,
    });
  }
}

export function workbookRead({ name }: Copy, sheet: string): Translated[] {
  return name === sheet ? [] : [{
    fr: `${name} a été lu, et ses changements sont reportés dans ${sheet}`,
    en: `${name} was read, and its changes are carried into ${sheet}`,
  }];
}

export function checkTerms(project: Project, terms: Terms, path: string): void {
  const fault = faultIn(schemeOf(project, terms));
  if (fault) throw new Failure({ fr: `${path} : ${fault.fr}.`, en: `${path}: ${fault.en}.` });
}

export function withSchemeEdits(
  project: Project,
  start: MarkingRecord,
  copies: readonly Copy[],
): Edited {
  const read = copies.map((copy) => ({
    copy,
    ...readScheme(copy, project),
    base: start.seen.schemes[copy.name] ?? start.seen.schemes[FILES.scheme] as Terms | undefined,
  }));
  const edits = read.map(({ base, terms }) => editsIn(base, terms));
  checkAgreement(copies, edits);
  let record = start;
  const alerts = read.flatMap(({ alerts }) => alerts);
  for (const [index, { copy, base, terms }] of read.entries()) {
    if (edits[index].size > 0) {
      checkTerms(project, { ...terms, teacherShare: 0, criteria: {} }, copy.path);
      const scale = edits[index].has("/scale") ? terms.scale : record.terms.scale;
      // The sheet's numbers are on its own scale.
      const edited = withEdits(base, terms, rescaled(record.terms, terms.scale));
      record = { ...record, terms: rescaled(edited, scale) };
      checkTerms(project, record.terms, copy.path);
      alerts.push(...workbookRead(copy, FILES.scheme));
    }
    const schemes = { ...record.seen.schemes, [copy.name]: terms };
    record = { ...record, seen: { ...record.seen, schemes } };
    if (copy.name === FILES.scheme) record = withSeenFile(record, copy);
  }
  return { record, alerts };
}
