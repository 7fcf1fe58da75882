// Finds why a function fails, and on which line. How the code is run is up to the caller.
import { exerciseNamed } from "../../project/names.ts";
import {
  carryOut,
  carryOutSync,
  type Runner,
  type Steps,
  type SyncRunner,
} from "../../realm/runner.ts";
import type { Work } from "../../work/work.ts";
import type { Checked } from "../checking/check_work.ts";
import type { Cause, Lead } from "./cause.ts";
import { likeliest, returnTaken } from "./choice.ts";
import { evidenceOn } from "./evidence.ts";
import { together } from "./scripts.ts";
import { syntaxCause } from "./unreadable.ts";

export type { Cause };
type Causes = (Cause | undefined)[];

/** One for each of `checked`: undefined if it passed, is not written, or nothing is known. */
export function diagnose(
  work: Work,
  checked: readonly Checked[],
  seed: number,
  run: Runner,
): Promise<Causes> {
  return carryOut(diagnosing(work, checked, seed), run);
}

export function diagnoseSync(
  work: Work,
  checked: readonly Checked[],
  seed: number,
  run: SyncRunner,
): Causes {
  return carryOutSync(diagnosing(work, checked, seed), run);
}

function diagnosing(work: Work, checked: readonly Checked[], seed: number): Steps<Causes> {
  return together<Causes>(checked.map((each) => causeOf(work, each, seed)));
}

function* causeOf(work: Work, checked: Checked, seed: number): Steps<Cause | undefined> {
  const { exercise, verdict } = checked;
  if (verdict?.passed) return undefined;
  const error = verdict?.smallest?.run.error ?? "";
  const broken = work.syntaxErrors.findLast(({ name = "" }) =>
    verdict
      ? error.endsWith(` ${name} is not defined`)
      : exerciseNamed(work.project, name) === exercise
  );
  if (broken) return syntaxCause(broken);
  // The fault may lie in a function that it needs, and a line of this one would be blamed for it.
  if (!verdict || checked.needed.length > 0) return undefined;

  const { marked } = work.functions.get(exercise.name)!, { mistake } = verdict;
  const [evidence] = yield* together([evidenceOn(work, checked, verdict, seed)]);
  const placed = ({ kind, fr, en, node }: Lead): Cause => {
    const { helper, ...place } = evidence!.program.placeOf(node);
    return { kind, text: { fr, en }, ...place, ...!marked.names.includes(helper!) && { helper } };
  };
  const found = evidence && likeliest({ ...evidence, mistake: mistake?.id });
  // Where the checker doubts its own verdict, it takes a proof to accuse a line.
  const lead = (!mistake?.isDoubt || found?.isSure) && found;
  const isAuthors = exercise.mistakes?.some(({ en }) => en === mistake?.en);
  if (lead && !isAuthors && !(mistake && lead.kind === "deciding-condition")) return placed(lead);
  const clue = lead || (evidence?.failing[0] && !mistake?.isDoubt && returnTaken(evidence));
  if (!mistake) return clue ? placed(clue) : undefined;
  const { id: kind, fr, en } = mistake;
  // The mistake's sentence comes first. The line's own follows, unless it names the same thing.
  if (clue && clue.kind === kind) return placed({ ...clue, fr, en });
  if (clue) return placed({ ...clue, kind, fr: `${fr} ${clue.fr}`, en: `${en} ${clue.en}` });
  const { file, cell = null } = marked;
  return { kind, text: { fr, en }, file, cell, line: null, code: null };
}
