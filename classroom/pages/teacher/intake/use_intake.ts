// What happens to what the teacher gives: it opens a marking, joins the open one, or waits.
import { useEffect, useState } from "preact/hooks";
import { causeOf, Failure } from "../../../../common/failure.ts";
import type { Language, Translated } from "../../../../games/language.ts";
import type { Source } from "../../../marking/collecting/submissions.ts";
import { withScale } from "../../../marking/record/corrections.ts";
import { type Marker, newRecord } from "../../../marking/record/record.ts";
import type { Entry } from "../../../work/files/entries.ts";
import { embeddedProject } from "../../embedded.ts";
import { claim, keptLabels, keptRecord, type Label } from "../marking/keeping.ts";
import { Marking } from "../marking/marking.ts";
import { sourcesOf } from "./files.ts";
import { NO_PILE, type Pile, withSources } from "./pile.ts";
import { isOurs, recognise } from "./recognising.ts";
import { markerFor, markerOf, ownMarker, taken } from "./taking.ts";

export type Question =
  | { readonly kind: "project"; readonly pile?: Pile; readonly fitting: readonly string[] }
  | { readonly kind: "trust" | "where"; readonly pile: Pile };

export interface Intake {
  readonly marking?: Marking;
  /** What was given before any work. */
  readonly waiting: Pile;
  readonly waitingProject?: Marker;
  readonly question?: Question;
  readonly error?: Translated;
  readonly isBusy: boolean;
  take(entries: readonly Entry[] | Promise<readonly Entry[]>): void;
  ask(question: Question | undefined): void;
  chooseProject(choice: Marker | Source): void;
  /** Answers a question on trust, or on where a pile goes. */
  accept(isAdding: boolean): void;
  resume(label: Label): void;
  attempt(act: () => Promise<void>): void;
  dismissError(): void;
  close(): void;
}

const EMPTY = new Failure({ fr: "Ce dossier est vide.", en: "This folder is empty." });

/** So that a reload comes back to it. */
const setAddress = (id = ""): void => history.replaceState(null, "", `#${id}`);

export function useIntake(language: Language): Intake {
  const [marking, setMarking] = useState<Marking>();
  const [waiting, setWaiting] = useState(NO_PILE);
  const [waitingProject, setWaitingProject] = useState<Marker>();
  const [question, ask] = useState<Question>();
  const [error, setError] = useState<Translated>();
  const [isBusy, setBusy] = useState(false);

  function attempt(act: () => Promise<void>): void {
    setBusy(true);
    act().catch((error) => setError(causeOf(error))).finally(() => setBusy(false));
  }

  async function open(next?: Marking): Promise<void> {
    await marking?.close();
    setMarking(next), setWaiting(NO_PILE), setWaitingProject(undefined), setAddress(next?.id);
  }

  async function start(pile: Pile, marker: Marker): Promise<void> {
    if (!pile.record && pile.sources.length === 0) {
      await open();
      return setWaiting(pile), setWaitingProject(marker);
    }
    const { record, notices } = await taken(
      pile,
      marker,
      pile.record?.language ?? language,
      pile.record && { ...pile.record, assessments: {} },
    );
    const id = Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
    const source = pile.sources.length === 1 && !pile.record ? pile.sources[0].path : "";
    const next = new Marking(id, source, { marker, record }, await claim(id));
    if (pile.record && pile.sources.length > 0) next.earlier = { ...pile.record, assessments: {} };
    next.tell(notices);
    await open(next);
  }

  async function add(pile: Pile, to: Marking): Promise<void> {
    const { record, notices } = await taken(pile, to.marker, to.record.language, to.record);
    to.tell(notices);
    to.change(() => record);
  }

  async function begin(pile: Pile): Promise<void> {
    if (pile.record?.project.packed) return ask({ kind: "trust", pile });
    if (pile.record) return start(pile, markerFor(pile.record.project));
    if (waitingProject) return start(pile, waitingProject);
    if (pile.sources.length === 0) return await open(), setWaiting(pile);
    const { fitting, isSure } = await recognise(pile.sources);
    const game = pile.earlier?.game;
    const id = game && isOurs(game) ? game : isSure && fitting[0];
    if (!id || pile.projects.length > 0) return ask({ kind: "project", pile, fitting });
    await start(pile, markerOf(embeddedProject(id), false));
  }

  async function take(entries: readonly Entry[]): Promise<void> {
    const sources = sourcesOf(entries);
    if (sources.length === 0) throw EMPTY;
    const pile = await withSources(waiting, sources);
    if (!marking || pile.record) return begin(pile);
    const { fitting, isSure } = await recognise(pile.sources), { id } = marking.marker.project;
    const isForeign = pile.projects.length > 0 || (isSure && fitting[0] !== id) ||
      (pile.earlier?.game ?? id) !== id;
    return isForeign ? ask({ kind: "where", pile }) : add(pile, marking);
  }

  async function chooseProject(choice: Marker | Source): Promise<void> {
    const marker = "entries" in choice ? await ownMarker(choice) : choice, pile = question?.pile;
    ask(undefined);
    if (pile) {
      const sources = pile.sources.filter((each) => each !== choice);
      return start({ ...pile, sources, projects: [] }, marker);
    }
    const { record } = marking!, { scale, rounding } = record.terms;
    const { project, terms } = withScale(newRecord(marker, record.language), scale);
    marking!.step({ marker, record: { ...record, project, terms: { ...terms, rounding } } });
  }

  async function resume({ id, source }: Label): Promise<void> {
    const release = await claim(id);
    try {
      const record = await keptRecord(id);
      await open(new Marking(id, source, { marker: markerFor(record.project), record }, release));
    } catch (error) {
      release();
      throw error;
    }
  }

  useEffect(() => {
    if (location.hash.length < 2) return;
    attempt(async () => {
      const label = (await keptLabels().catch(() => [])).find(({ id }) =>
        location.hash === `#${id}`
      );
      if (label) await resume(label);
    });
  }, []);

  return {
    marking,
    waiting,
    waitingProject,
    question,
    error,
    isBusy,
    ask,
    attempt,
    take: (entries) => attempt(async () => take(await entries)),
    chooseProject: (choice) => attempt(() => chooseProject(choice)),
    accept(isAdding) {
      const pile = question!.pile!;
      ask(undefined);
      if (pile.record) attempt(async () => await start(pile, markerFor(pile.record!.project)));
      else attempt(() => isAdding ? add(pile, marking!) : begin(pile));
    },
    resume: (label) => attempt(() => resume(label)),
    dismissError: () => setError(undefined),
    close: () => attempt(() => open()),
  };
}
