// Reads what comes back from where a pupil's code ran.
import type { Attempt, ExampleCall, FailedCheck } from "../project/runs.ts";
import { recentlyMemoised } from "../memo.ts";
import type { Crash } from "./runner.ts";
import { MAX_DEPTH as DEEPEST_VALUE } from "./runtime/plain.ts";

/** A reply has levels of its own around each value. */
const MAX_DEPTH = DEEPEST_VALUE + 22;

function isRun(value: unknown): boolean {
  const { printed, asked, error = "", stopped = "loop", failedChecks = [], calls = [] } = Object(
    value,
  );
  return typeof printed === "string" && typeof asked === "number" && typeof error === "string" &&
    ["loop", "answers"].includes(stopped) &&
    (!("failedRedraw" in Object(value)) || isRun(Object(value).failedRedraw)) &&
    calls.every(({ args, printed = "", crash = "" }: ExampleCall) =>
      Array.isArray(args) && typeof printed === "string" && typeof crash === "string"
    ) &&
    failedChecks.every(({ assertion, values, args = [] }: FailedCheck) =>
      typeof assertion === "string" && Array.isArray(values) && Array.isArray(args)
    );
}

/** Data that would make our own code throw: too deep to walk, or that cannot be turned into text. */
function isTreacherous(value: unknown, depth = 1): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (depth > MAX_DEPTH) return true;
  if (Array.isArray(value)) return value.some((item) => isTreacherous(item, depth + 1));
  for (const key in value) {
    if (key === "toString" || key === "valueOf") return true;
    if (isTreacherous((value as Record<string, unknown>)[key], depth + 1)) return true;
  }
  return false;
}

/** A pupil's code can change the built-ins that write the reply, so its shape is not taken on trust. */
function checkedReply(line: string): Attempt | Crash {
  try {
    const reply = JSON.parse(line);
    if (isTreacherous(reply)) return "tampering";
    if (reply === "time" || reply === "memory") return reply;
    const isSound = reply.examples.every(isRun) &&
      reply.rules.every((cases: unknown[][]) => cases.every((runs) => runs.every(isRun)));
    return isSound ? reply : "tampering";
  } catch {
    return "tampering";
  }
}

const STEPS = /,"mostSteps":(\d+)\}$/, MAX_KEPT = 60;

const recentReply = recentlyMemoised(checkedReply, MAX_KEPT);

/**
 * Right functions have the same luck, and so most of a class gives one same reply but for its steps.
 * Those replies share their `rules`, by which the checker knows that it has judged them.
 */
export function readReply(line: string): Attempt | Crash {
  const [ending, steps] = line.slice(-40).match(STEPS) ?? [];
  if (ending === undefined) return checkedReply(line);
  const reply = recentReply(`${line.slice(0, -ending.length)}}`);
  return typeof reply === "string" ? reply : { ...reply, mostSteps: Number(steps) };
}
