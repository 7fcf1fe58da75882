// Marks a class, from what an output folder holds to what it should hold: bytes in, bytes out.
import { Failure } from "../../common/failure.ts";
import { eachLanguage, translated } from "../../common/language.ts";
import type { Language } from "../../games/language.ts";
import { withProposalsAccepted } from "./class/answers.ts";
import { questionsOf } from "./class/questions.ts";
import type { Source } from "./collecting/submissions.ts";
import { arrivalsIn, arrivalsOf, joinedArrivals } from "./intake/arrivals.ts";
import type { Foreign } from "./intake/other_class.ts";
import { knownNames, type Plan, planOf, type Rosters } from "./intake/plan.ts";
import { foreignText, planLines } from "./intake/telling.ts";
import { assessed, type Assessing } from "./record/assessing.ts";
import { withOutdated } from "./record/correcting.ts";
import { type SchemeFlags, withSheets } from "./record/edits.ts";
import { markChanges } from "./record/mark_changes.ts";
import { dated, merged } from "./record/merging.ts";
import { type Outputs, outputsOf } from "./record/outputs.ts";
import type { Marker, MarkingRecord } from "./record/record.ts";
import { resultsOf } from "./record/results.ts";
import { type Copy, FILES } from "./record/sheets.ts";
import { words } from "./reports/words.ts";

const WORDS = translated({
  accepted: (name: string, pupils: string) =>
    `Proposition acceptée : « ${name} » est de ${pupils}.`,
  notTaken: (name: string) =>
    `De la correction « ${name} », seuls les travaux sont repris, et non vos points, notes et commentaires.`,
  howToAnswer:
    "Rien n'a changé. Pour une autre correction, choisissez un autre dossier --out, ou ajoutez --new. Si c'est bien la même classe et le même sujet, ajoutez --same.",
}, {
  accepted: (name, pupils) => `Proposal accepted: "${name}" is by ${pupils}.`,
  notTaken: (name) =>
    `Only the work is taken from the marking "${name}", and not your points, marks and comments.`,
  howToAnswer:
    "Nothing has changed. For another marking, choose another --out folder, or add --new. If it is the same class and subject, add --same.",
});

/** The question that stops a run before anything changes. */
export class OtherMarking extends Failure {
  constructor(readonly foreign: Foreign, marking: string) {
    const say = (language: Language): string =>
      `${foreignText(foreign, marking, language)} ${WORDS[language].howToAnswer}`;
    super(eachLanguage(say));
  }
}

/** A marking is one class, so the work of another is asked about, whatever its names. */
function foreignMarkings(
  { isFirst, steps }: Plan,
  strangers: readonly MarkingRecord[],
): Foreign | undefined {
  const isNews = !isFirst && steps.some(({ outcome }) => outcome !== "seen");
  const names = strangers.map(({ name }) => name || FILES.record);
  return isNews && names.length > 0 ? { kind: "class", names, isClear: false } : undefined;
}

export interface MarkingRequest extends Assessing, Rosters, SchemeFlags {
  readonly marker: Marker;
  readonly record: MarkingRecord;
  readonly sources: readonly Source[];
  /** Copies of this marking are merged into it. Of any other, only the work is taken. */
  readonly others?: readonly MarkingRecord[];
  readonly name?: string;
  /** The files are late work, and not the whole class. */
  readonly isAdding: boolean;
  /** The teacher has said that all this is the same class and subject. */
  readonly isSame?: boolean;
  readonly acceptsProposals?: boolean;
  /** What to do with the corrections that were given to an earlier version. */
  readonly outdated?: "keep" | "drop";
  /** Shown with the alerts. */
  readonly notices?: readonly string[];
  /** Asked again after the work has run, since the teacher may have saved a sheet meanwhile. */
  sheets(): Promise<readonly Copy[]>;
}

export interface Marked extends Outputs {
  /** Diagnoses what failed, and gives the files that this changes. No sheet is among them. */
  filesWithCauses(): Promise<Outputs["files"]>;
}

export async function markClass(request: MarkingRequest): Promise<Marked> {
  const { marker, others = [], sources, isAdding } = request;
  const { project } = marker, { language } = request.record, text = WORDS[language];
  const copies = others.filter(({ id }) => id === request.record.id);
  const strangers = others.filter((each) => !copies.includes(each));
  const given = joinedArrivals([
    await arrivalsIn(project, sources, knownNames(request.record, request)),
    ...strangers.map(arrivalsOf),
  ]);
  const isEmpty = given.arrivals.length === 0 &&
    (sources.length > 0 || [request.record, ...copies].every(({ handIns }) => !handIns.length));
  if (isEmpty) throw new Failure({ fr: words.fr.nothingFound, en: words.en.nothingFound });

  async function takenIn() {
    const editing = withSheets(marker, request.record, await request.sheets(), request);
    // The sheets lie beside this folder's record, and are read against it alone.
    const own = dated(request.record, editing.record);
    const start = { ...copies.reduce(merged, own), seen: own.seen, language };
    const { classList, worksheet } = request;
    const plan = planOf(project, start, { ...given, classList, worksheet }, isAdding);
    const foreign = plan.foreign ?? foreignMarkings(plan, strangers);
    if (foreign && !request.isSame) {
      throw new OtherMarking(foreign, start.name || project.title[language]);
    }
    const answered = editing.afterIntake({
      ...plan.record,
      name: request.name ?? plan.record.name,
    });
    const accepted = request.acceptsProposals
      ? questionsOf(answered).filter(({ proposal }) => proposal)
      : [];
    const record = accepted.length > 0 ? withProposalsAccepted(answered) : answered;
    return { editing, start, plan, accepted, record };
  }

  // A mistake in a sheet is told before the wait.
  const first = await takenIn();
  first.editing.afterMarking(first.record);
  const { assessments } = await assessed(marker, first.record, request);
  const { editing, start, plan, accepted, ...taken } = await takenIn();
  let record = editing.afterMarking(
    await assessed(marker, { ...taken.record, assessments }, { ...request, isResuming: true }),
  );
  if (request.outdated) {
    const areKept = request.outdated === "keep";
    record = resultsOf(marker, record).results
      .reduce((record, result) => withOutdated(record, result, areKept), record);
  }
  record = dated(start, record);

  const isUnprompted = Object.keys(record.changedAt).every((part) =>
    part === "seen" || record.changedAt[part] === request.record.changedAt[part]
  );
  const [title, ...changes] = markChanges(resultsOf(marker, record), isUnprompted);
  const news = [
    ...planLines({ ...plan, record }, language),
    ...accepted.map(({ member, proposal }) =>
      text.accepted(member.name, proposal!.map(({ name }) => name).join(" + "))
    ),
    ...title ? [title, ...changes.map((line) => `  ${line}`)] : [],
  ];
  const notices = [
    ...request.notices ?? [],
    ...editing.alerts.map((alert) => alert[language]),
    ...strangers.filter(({ notes }) => Object.keys(notes).length > 0)
      .map(({ name }) => text.notTaken(name)),
  ];
  const { files, summary } = await outputsOf(marker, record, notices, news);

  async function filesWithCauses(): Promise<Outputs["files"]> {
    const { withCauses } = await import("./record/causes.ts");
    const diagnosed = await withCauses(marker, record, request);
    if (diagnosed === record) return new Map();
    const { files } = await outputsOf(marker, diagnosed, notices, news);
    return new Map([...files].filter(([name]) => !name.endsWith(".csv")));
  }
  return { files, summary, filesWithCauses };
}
