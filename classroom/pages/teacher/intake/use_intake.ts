// What happens to what the teacher gives: it opens a marking, joins the open one, or waits.
import { useEffect, useState } from "preact/hooks";
import { causeOf, Failure } from "../../../../common/failure.ts";
import type { Language, Translated } from "../../../../games/language.ts";
import type { Source } from "../../../marking/collecting/submissions.ts";
import type { Foreign } from "../../../marking/intake/other_class.ts";
import { dated } from "../../../marking/record/merging.ts";
import type { Marker } from "../../../marking/record/record.ts";
import { isSameSubject, withProject } from "../../../marking/record/terms.ts";
import type { Entry } from "../../../work/files/entries.ts";
import { embeddedProject } from "../../embedded.ts";
import { claim, keptLabels, type Label } from "../marking/keeping.ts";
import { Marking } from "../marking/marking.ts";
import { words } from "../words.ts";
import { sourcesOf } from "./files.ts";
import { inPile, joined, type Opened, resumed, withEditedSheets } from "./opening.ts";
import { projectIn } from "./dropped_project.ts";
import { ownProjects, rememberProject } from "./own_projects.ts";
import { NO_PILE, type Pile, withSources } from "./pile.ts";
import { isOurs, recognise } from "./recognising.ts";
import { markerFor, markerOf, taken } from "./taking.ts";

export type Question =
  | { readonly kind: "project"; readonly pile?: Pile; readonly fitting: readonly string[] }
  | { readonly kind: "trust"; readonly pile: Pile }
  | { readonly kind: "where"; readonly pile: Pile; readonly foreign: Foreign };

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
    if (next) rememberProject(next.marker);
    setMarking(next), setWaiting(NO_PILE), setWaitingProject(undefined), setAddress(next?.id);
  }

  /** Lets go of the marking again if it cannot be opened. */
  async function claimed(id: string, load: () => Promise<Opened>): Promise<Marking> {
    const release = await claim(id);
    try {
      return new Marking(await load(), release);
    } catch (error) {
      release();
      throw error;
    }
  }

  async function add(pile: Pile, to: Marking, isSame = false, marker = to.marker): Promise<void> {
    const present = () => marker === to.marker ? to.record : withProject(to.record, marker);
    const { foreign, ...intake } = await taken(pile, marker, present);
    if (foreign && !isSame) return ask({ kind: "where", pile, foreign });
    to.takeIn({ ...intake, marker });
  }

  /** A saved marking joins the copy of it that this browser has. */
  async function reopen(pile: Pile): Promise<void> {
    const marker = markerFor(pile.record!.project), record = inPile(pile, marker, language);
    const { id } = record, theirs = { marker, record };
    const isKept = (await keptLabels().catch(() => [])).some((label) => label.id === id);
    const target = marking?.id === id
      ? marking
      : await claimed(id, () => isKept ? resumed(id) : Promise.resolve(theirs));
    if (target !== marking) await open(target);
    const rest = { ...withEditedSheets(pile, record), record: undefined, earlier: undefined };
    const isCopy = isKept || target === marking;
    const present = () => isCopy ? joined(target, theirs) : target;
    const hasMore = rest.sheets.length + rest.sources.length > 0 || rest.classList ||
      rest.worksheet;
    if (!isCopy && !hasMore) return;
    const { foreign, ...intake } = await taken(rest, present().marker, () => present().record);
    const notices = isCopy ? [words[intake.record.language].merged] : [];
    target.takeIn(
      foreign
        ? { ...present(), notices }
        : { ...intake, marker: present().marker, notices: [...notices, ...intake.notices] },
    );
    if (foreign) ask({ kind: "where", pile: rest, foreign });
  }

  /** Another class on the same project starts from `like`'s scheme. */
  async function start(pile: Pile, marker: Marker, like?: Marking): Promise<void> {
    if (pile.sources.length === 0) {
      await open();
      return setWaiting(pile), setWaitingProject(marker);
    }
    const fresh = inPile(pile, marker, language);
    const first = like ? { ...fresh, terms: like.record.terms } : fresh;
    const intake = await taken(pile, marker, () => first), record = dated(first, intake.record);
    const next = await claimed(record.id, () => Promise.resolve({ marker, record }));
    next.expect(intake);
    await open(next);
  }

  async function begin(pile: Pile): Promise<void> {
    if (pile.record) {
      return pile.record.project.packed ? ask({ kind: "trust", pile }) : reopen(pile);
    }
    if (waitingProject) return start(pile, waitingProject);
    if (pile.sources.length === 0) return await open(), setWaiting(pile);
    const { fitting, isSure } = await recognise(pile.sources);
    const id = pile.earlier?.game ?? (isSure ? fitting[0] : "");
    const own = (await ownProjects()).filter(({ project }) => project.id === id);
    if (pile.projects.length > 0 || own.length + Number(isOurs(id)) !== 1) {
      return ask({ kind: "project", pile, fitting });
    }
    await start(pile, own[0] ?? markerOf(embeddedProject(id), false));
  }

  async function take(entries: readonly Entry[]): Promise<void> {
    const sources = sourcesOf(entries);
    if (sources.every(({ entries }) => entries.length === 0)) throw EMPTY;
    let pile = await withSources(waiting, sources);
    // A project that is dropped on the question of which one it is joins the work that waits.
    if (question?.kind === "project" && question.pile && pile.projects.length > 0) {
      pile = await withSources(question.pile, sources);
    }
    if (!marking || pile.record || pile.earlier) return begin(pile);
    return pile.projects.length > 0
      ? ask({ kind: "project", pile, fitting: [] })
      : add(pile, marking);
  }

  async function chooseProject(choice: Marker | Source): Promise<void> {
    const chosen = "entries" in choice ? markerOf(await projectIn([choice]), true) : choice;
    const given = question?.pile;
    ask(undefined);
    rememberProject(chosen);
    const sources = given?.sources.filter((each) => each !== choice) ?? [];
    const pile = { ...given ?? NO_PILE, sources, projects: [] };
    const staysOpen = marking && !pile.earlier &&
      (!given || isSameSubject(chosen.project, marking.record.project, marking.record.terms));
    await (staysOpen ? add(pile, marking, false, chosen) : start(pile, chosen));
  }

  const resume = async ({ id }: Label): Promise<void> => open(await claimed(id, () => resumed(id)));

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
      const asked = question!, pile = asked.pile!;
      ask(undefined);
      attempt(() => {
        if (asked.kind === "trust") return reopen(pile);
        if (isAdding) return add(pile, marking!, true);
        const isOtherClass = asked.kind === "where" && asked.foreign.kind !== "subject";
        return isOtherClass ? start(pile, marking!.marker, marking) : begin(pile);
      });
    },
    resume: (label) => attempt(() => resume(label)),
    dismissError: () => setError(undefined),
    close: () => attempt(() => open()),
  };
}
