// hand-ins.csv: every hand-in, where the teacher can choose, remove or reattribute one.
import { type VersionState, withOwners, withVersion } from "../class/answers.ts";
import { classOf } from "../class/members.ts";
import { testsMark } from "../marks.ts";
import type { HandIn, MarkingRecord } from "../record/record.ts";
import type { Results } from "../record/results.ts";
import { type Copy, FILES, withSeenFile } from "../record/sheets.ts";
import { asText, encodeSheet, formFor, numberText, titleKey } from "./csv.ts";
import {
  type CellEdit,
  cellEdits,
  filesText,
  keysIn,
  referenceOf,
  TITLES as OWNERS,
  unknownReference,
} from "./owners_sheet.ts";

const TITLES = {
  owner: OWNERS.answer,
  date: { fr: "Reçu le", en: "Taken in" },
  place: OWNERS.place,
  files: OWNERS.files,
  mark: { fr: "Note des tests", en: "Tests' mark" },
  counts: { fr: "Compte", en: "Counts" },
  action: { fr: "Choisir ou retirer", en: "Choose or remove" },
  id: OWNERS.id,
};
const YES = { fr: "oui", en: "yes" };
const ACTIONS = {
  chosen: { fr: "choisir", en: "choose" },
  removed: { fr: "retirer", en: "remove" },
};

export function dateText(date: number): string {
  const local = new Date(date - new Date(date).getTimezoneOffset() * 60_000);
  // The hand-ins of a marking in format 1 have an order, and no date.
  return local.getUTCFullYear() < 2000 ? "" : local.toISOString().slice(0, 16).replace("T", " ");
}

function stateIn({ cell, refusal }: CellEdit): VersionState {
  const state = (["chosen", "removed"] as const).find((each) =>
    Object.values(ACTIONS[each]).includes(titleKey(cell))
  );
  if (state || cell === "") return state ?? "usual";
  throw refusal({
    fr: `« ${cell} » : écrivez « choisir », « retirer », ou rien`,
    en: `"${cell}": write "choose", "remove", or nothing`,
  });
}

export function withHandInEdits(start: MarkingRecord, copy: Copy): MarkingRecord {
  function handInOf(edit: CellEdit): HandIn {
    const handIn = start.handIns.find(({ id }) => id === edit.id);
    if (!handIn) throw unknownReference(edit);
    return handIn;
  }
  let record = start;
  for (const edit of cellEdits(start, copy, TITLES.owner)) {
    record = withOwners(record, handInOf(edit), keysIn(start, edit));
  }
  for (const edit of cellEdits(start, copy, TITLES.action)) {
    record = withVersion(record, handInOf(edit).id, stateIn(edit));
  }
  return withSeenFile(record, copy);
}

/** In the order of the class, and from the oldest for each pupil. */
export function handInsCsv({ record, scheme, members, pupils, versions }: Results): Copy {
  const { language } = record, { byKey, resolve } = classOf(record);
  const counted = new Set(pupils.map(({ counted }) => counted?.handIn.id));
  const all = new Set([...members.flatMap(({ handIns }) => handIns), ...record.handIns]);
  const rows = [...all].map((handIn) => {
    const { id, owners, name, date, source, isRemoved, chosenAt } = handIn;
    const assessment = versions.get(id)?.assessment;
    const action = isRemoved ? ACTIONS.removed : chosenAt && counted.has(id) && ACTIONS.chosen;
    return [
      resolve(owners).flatMap((key) => byKey.get(key)?.name ?? []).join(" + ") || name,
      dateText(date),
      source,
      filesText([handIn]),
      numberText(assessment && testsMark(assessment, scheme), language),
      counted.has(id) ? YES[language] : "",
      action ? action[language] : "",
      referenceOf(id),
    ].map(asText);
  });
  const titles = Object.values(TITLES).map((title) => title[language]);
  const bytes = encodeSheet([titles, ...rows], formFor(language));
  return { name: FILES.handIns, path: FILES.handIns, bytes };
}
