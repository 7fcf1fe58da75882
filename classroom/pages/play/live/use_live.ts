// Keeps a game running on the latest version of a pupil's code, from the same position.
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { liveScript } from "../../../feedback/live.ts";
import { exerciseName } from "../../../project/names.ts";
import type { Work } from "../../../work/work.ts";
import type { Language, Translated } from "../../../../games/language.ts";
import { whenFree } from "../../running/priority.ts";
import type { Turn } from "../screen/driver.ts";
import type { LiveCode, ShownCall } from "./messages.ts";
import { type Remote, startRemote } from "./remote.ts";

export interface RunMarks {
  /** Awaited before a version first runs. */
  onRunStart(): Promise<void>;
  onRunEnd(): void;
}

export interface Status {
  readonly phase: "starting" | "running" | "stopped";
  readonly fault?: Translated;
  readonly lostMoves?: number;
}

/** The latest call of each exercise. `pulse` changes whenever there has been another. */
export type Calls = Readonly<Record<string, ShownCall & { readonly pulse: number }>>;

export interface Live {
  readonly turn?: Turn;
  readonly status: Status;
  readonly calls: Calls;
  resume(): void;
  startAnew(): void;
}

/** The lesson is drawn before the first worker starts, and the game before a spare one does. */
const WORKER_PAUSE_MS = 600;

/** By owner. They outlive the panel, which a narrow screen closes to show the lesson. */
const positions = new Map<string, string>();

/** For a visitor who gives a name: the game goes on, unless that pupil has one already. */
export function handOverGame(from: string, to: string): void {
  const position = positions.get(from);
  if (position && !positions.has(to)) positions.set(to, position);
  positions.delete(from);
}

function versionOf(work: Work, language: Language): LiveCode {
  const authors = work.project.exercises.filter(({ talks }) => !talks).map((exercise) => ({
    name: work.functions.get(exercise.name)?.name ?? exerciseName(exercise, work.language),
    isPupil: work.functions.has(exercise.name),
  }));
  return { script: liveScript(work, false), codeLanguage: work.language, language, authors };
}

export function useLive(work: Work, language: Language, owner: string, marks: RunMarks): Live {
  const { project } = work;
  const [restarts, setRestarts] = useState(0);
  const [turn, setTurn] = useState<Turn>(), [calls, setCalls] = useState<Calls>({});
  const [status, setStatus] = useState<Status>({ phase: "starting" });
  const spare = useRef<Remote>(), latestMarks = useRef(marks);
  latestMarks.current = marks;
  const resume = () => setRestarts((count) => count + 1);
  const isAnew = useRef(false);
  function startAnew(): void {
    positions.delete(owner);
    isAnew.current = true;
    resume();
  }

  useEffect(() => () => spare.current?.stop(), []);

  const version = useMemo(() => versionOf(work, language), [work, language]);
  useEffect(() => {
    let remote: Remote | undefined, cancelSpare: (() => void) | undefined;
    let isCurrent = true, isFirst = true;
    const position = positions.get(owner), asksFirst = isAnew.current;
    isAnew.current = false;

    const next: Turn = async (request) => {
      if (!isCurrent) return undefined;
      const opens = isFirst, { onRunStart, onRunEnd } = latestMarks.current;
      isFirst = false;
      if (!remote) [remote, spare.current] = [spare.current ?? startRemote(project), undefined];
      if (opens) await onRunStart();
      const reply = await remote.ask(
        opens ? { ...request, version: { ...version, position, asksFirst } } : request,
      );
      if (opens) onRunEnd();
      if (!isCurrent) return undefined;
      cancelSpare ??= whenFree(WORKER_PAUSE_MS, () => spare.current ??= startRemote(project));

      const pulse = performance.now();
      const fresh = Object.fromEntries(
        reply.calls.filter((call) => project.exercises.some(({ name }) => name === call.exercise))
          .map((call) => [call.exercise, { ...call, pulse }]),
      );
      if (opens || reply.calls.length > 0) setCalls((old) => ({ ...opens ? {} : old, ...fresh }));
      if ("fault" in reply) {
        remote.stop();
        return void setStatus({ phase: "stopped", fault: reply.fault });
      }
      if (!reply.frame) return void startAnew();
      positions.set(owner, reply.position);
      const { lostMoves } = reply;
      setStatus((old) =>
        old.phase === "running" && old.lostMoves === lostMoves
          ? old
          : { phase: "running", lostMoves }
      );
      return reply.frame;
    };
    setStatus((old) => ({ ...old, phase: "starting" }));
    const cancel = whenFree(turn ? 0 : WORKER_PAUSE_MS, () => setTurn(() => next));
    return () => {
      isCurrent = false;
      cancel(), cancelSpare?.(), remote?.stop();
    };
  }, [version.script, language, restarts]);

  return { turn, status, calls, resume, startAnew };
}
