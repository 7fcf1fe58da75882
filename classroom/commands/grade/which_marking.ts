// Carries on the marking of an output folder, or starts another and puts that one away.
import { basename, join } from "node:path";
import { WrongCall } from "../../../common/failure.ts";
import { localeLanguage } from "../../../common/language.ts";
import { sandbox } from "../../realm/deno/sandbox.ts";
import { briefOf } from "../../project/brief.ts";
import type { Language } from "../../../games/language.ts";
import { markClass, type Marked, OtherMarking } from "../../marking/mark_class.ts";
import { fromResults } from "../../marking/older/results_folder.ts";
import type { StoredRecord } from "../../marking/record/file.ts";
import { type Marker, type MarkingRecord, newRecord } from "../../marking/record/record.ts";
import { FILES } from "../../marking/record/sheets.ts";
import { isSameSubject, withProject } from "../../marking/record/terms.ts";
import { words } from "../../marking/reports/words.ts";
import {
  earlierResults,
  ownFilesIn,
  placeToKeep,
  recordIn,
  sheetsIn,
  unreadSheetsIn,
} from "./folder.ts";
import { type Given, NO_PATH, type Request } from "./request.ts";
import { codeVersion } from "./version.ts";

const putAway = (place: string) => ({
  fr:
    `Une nouvelle correction commence. La précédente est gardée entière dans ${place} : donnez ce dossier après --out pour la reprendre.`,
  en:
    `A new marking starts. The earlier one is kept whole in ${place}: give that folder after --out to carry on with it.`,
});

const NO_WORK_KEPT = new WrongCall({
  fr:
    "--add est impossible : ce dossier vient d'une version de Récré qui ne gardait pas les travaux. Donnez cette fois toute la classe, sans --add ; votre barème et vos points sont gardés.",
  en:
    "--add cannot be used: this folder comes from a version of Récré that did not keep the work. Give the whole class this once, without --add; your scheme and your points are kept.",
});

function showProgress(done: number, total: number): void {
  if (!Deno.stderr.isTerminal()) return;
  const filled = Math.round(30 * done / total);
  const bar = `\r${"█".repeat(filled)}${"░".repeat(30 - filled)} ${done}/${total}${
    done === total ? "\n" : ""
  }`;
  Deno.stderr.writeSync(new TextEncoder().encode(bar));
}

interface MarkedFolder extends Marked {
  readonly language: Language;
  /** The folder's files to keep under `earlier/`, each with its place there. */
  readonly kept: readonly (readonly [name: string, place: string])[];
}

interface Invocation {
  readonly request: Request;
  readonly given: Given;
  readonly language: Language;
}

function markerFor({ project, isOwn, isBrief }: Request, known?: StoredRecord): Marker {
  const byBrief = isBrief || known?.project.isBrief;
  return { project: byBrief ? briefOf(project) : project, isOwn, version: codeVersion() };
}

const isAdding = ({ isAdding, paths }: Request): boolean => isAdding || paths.length === 0;
const isScheme = (sheet: string): boolean => sheet.startsWith("scheme");

function otherSubject({ request, language }: Invocation, name: string): OtherMarking {
  const names = [request.project.title[language]];
  return new OtherMarking({ kind: "subject", names, isClear: true }, name);
}

/** `isRead` says which of the folder's sheets belong to the first of these records. */
function mark(
  { request, given, language }: Invocation,
  marker: Marker,
  [record, ...others]: readonly MarkingRecord[],
  isRead: (sheet: string) => boolean,
  notices: readonly string[] = [],
): Promise<Marked> {
  const { out, scheme, classList, worksheet } = request;
  const unread = unreadSheetsIn(out).filter((name) =>
    ![scheme, classList, worksheet].some((path) => path && basename(path) === name)
  );
  return markClass({
    ...request,
    ...given,
    marker,
    record: { ...record, language },
    others,
    isAdding: isAdding(request),
    notices: [...notices, ...unread.map(words[language].unreadSheet)],
    sheets: async () => (await sheetsIn(out)).filter(({ name }) => isRead(name)),
    run: sandbox(marker.project),
    onAssessed: (_, done, total) => showProgress(done, total),
  });
}

/** A saved marking that is given opens whole. Otherwise the scheme of `sameSubject` is kept. */
async function started(
  run: Invocation,
  replaces: boolean,
  sameSubject?: StoredRecord,
): Promise<MarkedFolder> {
  const { request, given: { records }, language } = run, { out } = request;
  const marker = markerFor(request, records[0] ?? sameSubject);
  const saved = records.map((each) => each.open(marker)), [first] = saved;
  if (first && !request.isSame && !isSameSubject(marker.project, first.project, first.terms)) {
    throw otherSubject(run, first.name);
  }
  const fresh = newRecord(marker, language), before = sameSubject?.open(marker);
  const record = !before
    ? fresh
    : { ...fresh, terms: before.terms, seen: { ...fresh.seen, schemes: before.seen.schemes } };
  const place = placeToKeep(out, "marking"), kept = replaces || first ? ownFilesIn(out) : [];
  const outputs = await mark(
    run,
    marker,
    first ? saved : [record],
    (sheet) => !first && (!replaces || !!before && isScheme(sheet)),
    kept.length > 0 ? [putAway(join(out, place))[language]] : [],
  );
  return { ...outputs, language, kept: kept.map((name) => [name, `${place}/${name}`]) };
}

/** Given as a whole class, what is clearly another's starts a marking. Anything less is asked. */
export async function marked(request: Request, given: Given): Promise<MarkedFolder> {
  const { out, project, isSame, isNew } = request;
  const stored = recordIn(out), results = stored ? undefined : earlierResults(out);
  const language = request.language ?? (stored ?? given.records[0])?.language ?? localeLanguage();
  const run = { request, given, language };
  if (request.paths.length === 0 && (!stored || isNew)) throw NO_PATH;
  if (!stored && !results) return started(run, false);

  const isOther = stored
    ? !isSameSubject(project, stored.project, stored.terms)
    : (results!.game ?? project.id) !== project.id;
  const sameSubject = isOther ? undefined : stored;
  if (isNew || isOther && !isAdding(request) && !isSame) return started(run, true, sameSubject);
  if (results && isAdding(request)) throw NO_WORK_KEPT;
  const marker = markerFor(request, sameSubject);
  const record = stored?.open(marker) ??
    fromResults(results!, await sheetsIn(out), marker, language);
  if (isOther && !isSame) throw otherSubject(run, record.name);
  try {
    const others = given.records.map((each) => each.open(marker));
    const own = isOther ? withoutScheme(withProject(record, marker)) : record;
    const outputs = await mark(
      run,
      marker,
      [own, ...others],
      (sheet) => !isOther || !isScheme(sheet),
    );
    const lost = [
      ...results ? [FILES.results, FILES.owners] : [],
      ...isOther ? [FILES.scheme] : [],
    ];
    const kept = lost.filter((name) => ownFilesIn(out).includes(name));
    return { ...outputs, language, kept: kept.map((name) => [name, placeToKeep(out, name)]) };
  } catch (error) {
    const isClear = error instanceof OtherMarking && error.foreign.isClear;
    if (isClear && !isAdding(request)) return started(run, true, sameSubject);
    throw error;
  }
}

/** The scheme.csv of another subject has none of this one's rows, and is written anew. */
function withoutScheme(record: MarkingRecord): MarkingRecord {
  const { [FILES.scheme]: _, ...files } = record.seen.files;
  return { ...record, seen: { ...record.seen, files } };
}
