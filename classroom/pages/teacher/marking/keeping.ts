// The markings that this browser holds.
import { createStore, get, keys, promisifyRequest, type UseStore } from "idb-keyval";
import { because, Failure } from "../../../../common/failure.ts";
import { type StoredRecord, storedRecord } from "../../../marking/record/file.ts";
import type { MarkingRecord } from "../../../marking/record/record.ts";
import { askToKeepStorage } from "../../persistence.ts";
import { browserStorage } from "../../storage.ts";

/** What the first screen says of one, without reading it. */
export interface Label {
  readonly id: string;
  readonly title: string;
  /** The marking's name. */
  readonly source: string;
  readonly count: number;
  readonly savedAt: number;
}

/** For the marks of what is running, which IndexedDB would write too late. */
export const markStorage = browserStorage("recre-teacher/");

let opened: UseStore | undefined;
const store = (): UseStore => opened ??= createStore("recre-teacher", "markings");

type Light = Omit<MarkingRecord, "handIns" | "pieces" | "assessments">;

const assessmentsOf = (id: string): IDBKeyRange =>
  IDBKeyRange.bound(`assessment/${id}/`, `assessment/${id}/\uffff`);

/** In one transaction. What is heavy is written only if it differs from `before`, the last one kept. */
export async function keep(
  label: Label,
  record: MarkingRecord,
  before?: MarkingRecord,
): Promise<void> {
  askToKeepStorage();
  const { id } = label, { handIns, pieces, assessments, ...light } = record;
  await store()("readwrite", (kept) => {
    kept.put(label, `label/${id}`);
    kept.put(light, `record/${id}`);
    if (handIns !== before?.handIns) kept.put({ handIns, pieces }, `work/${id}`);
    if (!before) kept.delete(assessmentsOf(id));
    for (const key of Object.keys({ ...before?.assessments, ...assessments })) {
      const place = `assessment/${id}/${key}`, assessment = assessments[key];
      if (!assessment) kept.delete(place);
      else if (assessment !== before?.assessments[key]) kept.put([key, assessment], place);
    }
    return promisifyRequest(kept.transaction);
  });
}

export async function keptLabels(): Promise<Label[]> {
  const names = (await keys<string>(store())).filter((key) => key.startsWith("label/"));
  const labels = await Promise.all(names.map((key) => get<Label>(key, store())));
  return labels.flatMap((label) => label ?? []).sort((a, b) => b.savedAt - a.savedAt);
}

/** The latest first. */
export async function keptProjects(): Promise<MarkingRecord["project"][]> {
  const all = (await keptLabels()).map(({ id }) => get<Light>(`record/${id}`, store()));
  return (await Promise.all(all)).flatMap((light) => light?.project ?? []);
}

export async function keptRecord(id: string): Promise<StoredRecord> {
  const [light, work] = [await get(`record/${id}`, store()), await get(`work/${id}`, store())];
  const all = await store()("readonly", (kept) => promisifyRequest(kept.getAll(assessmentsOf(id))));
  if (!light || !work) {
    throw new Failure({ fr: "Cette correction a été effacée.", en: "This marking was erased." });
  }
  try {
    return storedRecord({ ...light, ...work, assessments: Object.fromEntries(all) });
  } catch (error) {
    throw because(
      { fr: "Impossible d'ouvrir la correction", en: "Cannot open the marking" },
      error,
    );
  }
}

export async function erase(id: string): Promise<void> {
  const release = await claim(id);
  await store()("readwrite", (kept) => {
    for (const key of [`label/${id}`, `record/${id}`, `work/${id}`, assessmentsOf(id)]) {
      kept.delete(key);
    }
    return promisifyRequest(kept.transaction);
  }).finally(release);
  for (const key of markStorage.keysUnder(id)) markStorage.write(key);
}

const IN_USE = new Failure({
  fr: "Cette correction est ouverte dans un autre onglet. Continuez-y, ou fermez-le.",
  en: "This marking is open in another tab. Carry on there, or close it.",
});

/** Two tabs would write over each other. Gives the function that lets go. */
export function claim(id: string): Promise<() => void> {
  return new Promise((resolve, reject) => {
    if (!navigator.locks) return resolve(() => {});
    // After a reload, the page that was there takes a moment to let go.
    const options = { signal: AbortSignal.timeout(2000) };
    navigator.locks.request(`recre-teacher/${id}`, options, () => new Promise<void>(resolve))
      .catch(({ name }) => name === "SecurityError" ? resolve(() => {}) : reject(IN_USE));
  });
}
