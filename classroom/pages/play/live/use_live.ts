// Keeps a game running on the latest version of a pupil's code, from the same position.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Translated } from "../../../../games/language.ts";
import type { Change } from "../../../../tui/storage/mirror.ts";
import { whenFree } from "../../running/priority.ts";
import type { Turn } from "../screen/driver.ts";
import type { ShownCall } from "./messages.ts";
import type { Remote } from "./remote.ts";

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

/** The code to run, and the worker that runs it. */
export interface LiveSource {
  /** Changes when the game must start again on other code. */
  readonly key: string;
  /** Nothing else has to be drawn first. */
  readonly startsAtOnce?: boolean;
  start(): Remote;
  /** What the first request brings. */
  version(): object;
  /** Whether a call that the worker reports is one of an exercise. */
  isExercise?(name: string): boolean;
  onChanges?(changes: readonly Change[]): void;
}

const NO_MARKS: RunMarks = { onRunStart: () => Promise.resolve(), onRunEnd() {} };

export function useLive(source: LiveSource, owner: string, marks = NO_MARKS): Live {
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

  useEffect(() => {
    let remote: Remote | undefined, cancelSpare: (() => void) | undefined;
    let isCurrent = true, isFirst = true;
    const position = positions.get(owner), asksFirst = isAnew.current;
    isAnew.current = false;

    const next: Turn = async (request) => {
      if (!isCurrent) return undefined;
      const opens = isFirst, { onRunStart, onRunEnd } = latestMarks.current;
      isFirst = false;
      if (!remote) [remote, spare.current] = [spare.current ?? source.start(), undefined];
      if (opens) await onRunStart();
      const reply = await remote.ask(
        opens ? { ...request, version: { ...source.version(), position, asksFirst } } : request,
      );
      if (opens) onRunEnd();
      if ("changes" in reply && reply.changes) source.onChanges?.(reply.changes);
      if (!isCurrent) return undefined;
      cancelSpare ??= whenFree(WORKER_PAUSE_MS, () => spare.current ??= source.start());

      const pulse = performance.now();
      const fresh = Object.fromEntries(
        reply.calls.filter((call) => source.isExercise?.(call.exercise))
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
    const cancel = whenFree(
      turn || source.startsAtOnce ? 0 : WORKER_PAUSE_MS,
      () => setTurn(() => next),
    );
    return () => {
      isCurrent = false;
      cancel(), cancelSpare?.(), remote?.stop();
    };
  }, [source.key, restarts]);

  return { turn, status, calls, resume, startAnew };
}
