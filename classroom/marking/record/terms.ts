// Changes to a marking's scheme. Corrections are kept as shares, and follow by themselves.
import type { Project } from "../../project/types.ts";
import { type Terms, usualTerms } from "../sheets/scheme.ts";
import { criterionField } from "./fields.ts";
import { type Marker, type MarkingRecord, projectOf } from "./record.ts";

/** The teacher's share and criteria change in proportion. The functions' weights do not. */
export function rescaled(terms: Terms, scale: number): Terms {
  if (scale === terms.scale) return terms;
  const carried = (value: number): number => Number((value * scale / terms.scale).toPrecision(12));
  const criteria = terms.criteria &&
    Object.fromEntries(Object.entries(terms.criteria).map(([name, most]) => [name, carried(most)]));
  return { ...terms, scale, teacherShare: carried(terms.teacherShare), criteria };
}

export function withTerms(record: MarkingRecord, changes: Partial<Terms>): MarkingRecord {
  return { ...record, terms: { ...record.terms, ...changes } };
}

/** The points that it gave go with it. */
export function withoutCriterion(record: MarkingRecord, name: string): MarkingRecord {
  const { [name]: _, ...criteria } = record.terms.criteria ?? {};
  const notes = Object.entries(record.notes).map((
    [id, { [criterionField(name).id]: _, ...note }],
  ) => [id, note]);
  return { ...withTerms(record, { criteria }), notes: Object.fromEntries(notes) };
}

/** A project that was edited or renamed still has most of its exercises. */
export function isSameSubject(project: Project, stamp: { id: string }, terms: Terms): boolean {
  const kept = project.exercises.filter(({ name }) => Object.hasOwn(terms.weights, name));
  return project.id === stamp.id || 2 * kept.length > project.exercises.length;
}

/** The scheme stays. An exercise that is new to it gets its usual weight. */
export function withProject(record: MarkingRecord, marker: Marker): MarkingRecord {
  const usual = usualTerms(marker.project, record.language).weights;
  const isSameKind = record.project.isBrief === !!marker.project.isBrief;
  const kept = isSameKind ? record.terms.weights : {};
  const weights = Object.keys(usual).map((name) => [name, kept[name] ?? usual[name]]);
  return {
    ...withTerms(record, { weights: Object.fromEntries(weights) }),
    project: projectOf(marker),
  };
}
