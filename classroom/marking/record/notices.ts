// What has changed for the teacher's corrections since the earlier marking.
import { translated } from "../../../common/language.ts";
import { numberText } from "../sheets/csv.ts";
import { hasGainedPartner } from "./alone.ts";
import { finderAmong, ownerOf } from "./corrections.ts";
import type { Marker, MarkingRecord } from "./record.ts";
import { resultsOf } from "./results.ts";
import { FILES, matched } from "./sheets.ts";
import { isEmpty } from "./three_way.ts";

/** Where the teacher makes corrections. */
export type Place = "sheets" | "page";

const WORDS = translated({
  replaced: (name: string) => `${name} : un nouveau travail remplace le précédent.`,
  marks: (before = "aucune", now = "aucune") => `Note avant : ${before} ; maintenant : ${now}.`,
  stillGiven: "Les points et commentaires donnés à la main valent toujours : vérifiez-les.",
  stillFixed: (name: string, mark: string) =>
    `${name} a un nouveau travail, mais garde sa note imposée (${mark}). Pour que ce travail compte,`,
  unfix: {
    sheets: `videz cette case dans ${FILES.notes}.`,
    page: "retirez-la dans l'onglet « À la main ».",
  },
  madeOwn: (name: string) =>
    `${name} est maintenant en équipe : vos points et votre commentaire restent les siens,`,
  ownPlace: {
    sheets: `dans les colonnes individuelles de ${FILES.notes}.`,
    page: "dans l'onglet « À la main ».",
  },
  notTaken: (names: string) =>
    `D'une autre correction, seuls les travaux sont repris, et non vos points, notes et commentaires. À recopier dans ${FILES.notes} : ${names}.`,
}, {
  replaced: (name) => `${name}: new work replaces the earlier one.`,
  marks: (before = "none", now = "none") => `Mark before: ${before}; now: ${now}.`,
  stillGiven: "The points and comments given by hand still stand: check them.",
  stillFixed: (name, mark) =>
    `${name} has new work, but keeps a fixed mark (${mark}). For that work to count,`,
  unfix: { sheets: `empty that cell in ${FILES.notes}.`, page: 'remove it under "By hand".' },
  madeOwn: (name) => `${name} is now in a team: your points and comment stay theirs alone,`,
  ownPlace: { sheets: `in the individual columns of ${FILES.notes}.`, page: 'under "By hand".' },
  notTaken: (names) =>
    `Only the work is taken from another marking, and not your points, marks and comments. To copy into ${FILES.notes}: ${names}.`,
});

const filesIn = ({ work }: MarkingRecord, id: string): string =>
  JSON.stringify(work.find(({ submission }) => submission.id === id)?.files);

/** Whose work has given way to another, and what that did to their mark. */
export function replacementNotices(
  marker: Marker,
  before: MarkingRecord,
  now: MarkingRecord,
): string[] {
  const { language } = now, text = WORDS[language];
  const earlier = resultsOf(marker, before);
  const { results, matching: { pupils, replaced, record } } = resultsOf(marker, now);
  const isGone = (id: string): boolean =>
    replaced.some((each) => each.id === id) || filesIn(before, id) !== filesIn(now, id);
  const outOf = (mark: number | undefined, { terms }: MarkingRecord) =>
    mark === undefined
      ? undefined
      : `${numberText(mark, language)}/${numberText(terms.scale, language)}`;
  const find = finderAmong(record, pupils);
  return earlier.matching.pupils.filter(({ shared }) => shared.some(isGone)).flatMap((was) => {
    const key = find(ownerOf(was))?.key, result = results.find(({ pupil }) => pupil.key === key);
    if (!result) return [];
    const old = earlier.results.find(({ pupil }) => pupil.key === was.key);
    const isGiven = result.teacherPoints !== 0 || result.comment ||
      result.lines.some(({ isCorrected, comment }) => isCorrected || comment);
    return [
      text.replaced(result.name),
      old && text.marks(outOf(old.mark, before), outOf(result.mark, now)),
      isGiven && text.stillGiven,
    ].filter(Boolean).join(" ");
  });
}

export function changeNotices(
  marker: Marker,
  before: MarkingRecord,
  now: MarkingRecord,
  place: Place = "sheets",
): string[] {
  const { language } = now, text = WORDS[language];
  const { results, matching: { pupils, record } } = resultsOf(marker, now);
  const absent = matched(before).pupils.filter(({ shared }) => shared.length === 0);
  const stillFixed = results.filter(({ isFixed, assessment, pupil }) =>
    isFixed && assessment && (absent.some(({ key }) => key === pupil.key) ||
      pupil.shared.some(({ submission: { id } }) => filesIn(before, id) !== filesIn(now, id)))
  );
  const find = finderAmong(record, pupils);
  const rows = place === "page" ? before.corrections : before.seen.notes[FILES.notes] ?? [];
  const teamed = rows.flatMap((row) =>
    hasGainedPartner(row, find(row), pupils) ? [find(row)!.key] : []
  );
  return [
    ...stillFixed.map(({ name, mark }) =>
      `${text.stillFixed(name, numberText(mark, language))} ${text.unfix[place]}`
    ),
    ...record.corrections.filter(({ key, note }) =>
      teamed.includes(key) && !isEmpty([note.ownPoints, note.ownComment])
    ).map(({ name }) => `${text.madeOwn(name)} ${text.ownPlace[place]}`),
  ];
}

/** The corrections of other records, for pupils who have none in this one. */
export function notTakenNotices(others: readonly MarkingRecord[], now: MarkingRecord): string[] {
  const { pupils, record } = matched(now);
  const find = finderAmong(record, pupils);
  const names = others.flatMap(({ corrections }) => corrections).filter((other) =>
    !record.corrections.some(({ key }) => key === (find(other) ?? other).key)
  ).map(({ name }) => name);
  return names.length > 0 ? [WORDS[now.language].notTaken([...new Set(names)].join(", "))] : [];
}
